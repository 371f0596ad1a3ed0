"""Puzzles as the judge writes them."""

from collections.abc import Iterable

from gridtui.problems.problem import Puzzle

_DIGITS = bytes.maketrans(bytes([0, 1, 2]), b"012")


def judge_text(puzzle: Puzzle) -> str:
    problem, grid = puzzle
    size = f"{grid.rows}" if problem.square else f"{grid.rows} {grid.columns}"
    rows = (row.translate(_DIGITS).decode() for row in grid.each_row())
    return "\n".join([size, *(map(" ".join, rows) if problem.spaced else rows), ""])


def judge_texts(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join(map(judge_text, puzzles))
