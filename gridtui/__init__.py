"""Explore grid BFS puzzles. These five names are the whole public API.

>>> [puzzle] = read("2 3\\n110\\n011\\n")
>>> solve(puzzle)
'4\\n'
>>> write(puzzle)
'2 3\\n110\\n011\\n'
"""

from gridtui.formats.errors import PuzzleError
from gridtui.formats.reader import read_text as _read_text
from gridtui.formats.sources import decode as _decode
from gridtui.formats.writer import judge_text as _judge_text
from gridtui.problems import find_problem as _find_problem
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import solve as _solve

__all__ = ["Puzzle", "PuzzleError", "read", "solve", "write"]
__version__ = "0.1.0"


def read(text: str | bytes, problem: str | None = None) -> list[Puzzle]:
    """Every puzzle in a text, or in a file's bytes. Raises `PuzzleError`."""
    text = _decode(text)[0] if isinstance(text, bytes) else text
    return _read_text(text, _find_problem(problem) if problem else None).puzzles


def solve(puzzle: Puzzle) -> str:
    """The judge's output. Raises `PuzzleError` for a grid that lacks its target or start."""
    problem, grid = puzzle
    if refusal := problem.refusal(grid):
        raise PuzzleError(refusal)
    return _solve(puzzle).text()


def write(puzzle: Puzzle) -> str:
    """The judge's input."""
    return _judge_text(puzzle)
