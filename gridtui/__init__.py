"""Explore grid BFS puzzles. These five names are the whole public API.

>>> [puzzle] = read("2 3\\n110\\n011\\n")
>>> solve(puzzle)
'4\\n'
>>> write(puzzle)
'2 3\\n110\\n011\\n'
"""

from gridtui.formats.errors import PuzzleError
from gridtui.problems.shared.problem import Puzzle

__all__ = ["Puzzle", "PuzzleError", "read", "solve", "write"]
__version__ = "0.3.0"

# Every command imports this module first, so each function imports what only it needs.


def read(text: str | bytes, problem: str | None = None) -> list[Puzzle]:
    """Every puzzle in a text, or in a file's bytes. Raises `PuzzleError`."""
    from gridtui.formats.reading import read_text
    from gridtui.formats.sources import decode
    from gridtui.problems import find_problem

    text = decode(text)[0] if isinstance(text, bytes) else text
    return read_text(text, find_problem(problem) if problem else None).puzzles


def solve(puzzle: Puzzle) -> str:
    """The judge's output. Raises `PuzzleError` for a grid that lacks its target or start."""
    from gridtui.problems.shared.problem import solve as answer_to

    problem, grid = puzzle
    if refusal := problem.refusal(grid):
        raise PuzzleError(refusal)
    return answer_to(puzzle).text()


def write(puzzle: Puzzle) -> str:
    """The judge's input."""
    from gridtui.formats.writing import judge_text

    return judge_text(puzzle)
