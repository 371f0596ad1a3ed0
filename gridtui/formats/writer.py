"""Puzzles as the judge writes them."""

from collections.abc import Iterable

from gridtui.problems.problem import Puzzle

_DIGITS = bytes.maketrans(bytes([0, 1, 2]), b"012")


def judge_text(puzzle: Puzzle) -> str:
    problem, grid = puzzle
    size = f"{grid.rows}" if problem.square else f"{grid.rows} {grid.columns}"
    digits = grid._replace(values=grid.values.translate(_DIGITS))
    rows = map(_spaced, digits.each_row()) if problem.spaced else digits.each_row()
    return b"\n".join([size.encode(), *rows, b""]).decode()


def _spaced(row: bytes) -> bytes:
    spaced = bytearray(b" ") * (2 * len(row) - 1)
    spaced[::2] = row
    return bytes(spaced)


def judge_texts(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join(map(judge_text, puzzles))
