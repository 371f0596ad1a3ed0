"""The difference between two puzzles, which is all that undo keeps."""

from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.problems.problem import Problem, Puzzle


class Frame(NamedTuple):
    problem: Problem
    rows: int
    columns: int


class Splice(NamedTuple):
    piece: int
    start: int
    old: bytes
    new: bytes


class Patch(NamedTuple):
    """One splice for each row that changed, or one for the whole grid if rows came or went."""

    before: Frame
    after: Frame
    splices: list[Splice]

    @classmethod
    def between(cls, old: Puzzle, new: Puzzle) -> "Patch":
        before, after = (Frame(problem, grid.rows, grid.columns) for problem, grid in (old, new))
        by_row = before.rows == after.rows
        pairs = enumerate(zip(_pieces(old.grid, by_row), _pieces(new.grid, by_row), strict=True))
        return cls(before, after, [_splice(at, a, b) for at, (a, b) in pairs if a != b])

    def reversed(self) -> "Patch":
        splices = [Splice(piece, start, new, old) for piece, start, old, new in self.splices]
        return Patch(self.after, self.before, splices)

    def apply(self, puzzle: Puzzle) -> Puzzle:
        problem, rows, columns = self.after
        pieces = _pieces(puzzle.grid, by_row=self.before.rows == rows)
        for at, start, old, new in self.splices:
            pieces[at] = pieces[at][:start] + new + pieces[at][start + len(old) :]
        return Puzzle(problem, Grid(rows, columns, b"".join(pieces)))


def _pieces(grid: Grid, by_row: bool) -> list[bytes]:
    return list(grid.each_row()) if by_row else [grid.values]


def _splice(piece: int, old: bytes, new: bytes) -> Splice:
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return Splice(piece, start, old[start : len(old) - end], new[start : len(new) - end])


def _shared_start(one: bytes, other: bytes) -> int:
    """How many leading bytes are equal. As numbers, they cancel without a Python loop."""
    length = min(len(one), len(other))
    difference = int.from_bytes(one[:length]) ^ int.from_bytes(other[:length])
    return length - (difference.bit_length() + 7) // 8
