"""The difference between two puzzles, which is all that undo keeps."""

from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.problems.shared.problem import Problem, Puzzle

_BLOCK = 2**14  # cells that are compared at once


class Shape(NamedTuple):
    problem: Problem
    rows: int
    columns: int


class Splice(NamedTuple):
    start: int
    old: bytes
    new: bytes


class Patch(NamedTuple):
    """Splices of the grid's flat array: one if its shape changed, else one a changed block."""

    before: Shape
    after: Shape
    splices: list[Splice]

    @classmethod
    def between(cls, old: Puzzle, new: Puzzle) -> "Patch":
        before, after = (Shape(problem, grid.rows, grid.columns) for problem, grid in (old, new))
        patch = cls(before, after, [])
        old_values, new_values = patch._flat(old.grid), patch._flat(new.grid)
        if len(old_values) != len(new_values):
            patch.splices.append(_splice(0, old_values, new_values))
            return patch
        for start in range(0, len(old_values), _BLOCK):
            block = slice(start, start + _BLOCK)
            if old_values[block] != new_values[block]:
                patch.splices.append(_splice(start, old_values[block], new_values[block]))
        return patch

    def reversed(self) -> "Patch":
        splices = [Splice(start, new, old) for start, old, new in self.splices]
        return Patch(self.after, self.before, splices)

    def apply(self, puzzle: Puzzle) -> Puzzle:
        problem, rows, columns = self.after
        values = bytearray(self._flat(puzzle.grid))
        for start, old, new in self.splices:
            values[start : start + len(old)] = new
        if self._by_columns:
            return Puzzle(problem, Grid(columns, rows, bytes(values)).transposed())
        return Puzzle(problem, Grid(rows, columns, bytes(values)))

    @property
    def _by_columns(self) -> bool:
        """A column that comes or goes is one splice only if the array runs down the columns."""
        return self.before.columns != self.after.columns

    def _flat(self, grid: Grid) -> bytes:
        return grid.transposed().values if self._by_columns else grid.values


def _splice(offset: int, old: bytes, new: bytes) -> Splice:
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return Splice(offset + start, old[start : len(old) - end], new[start : len(new) - end])


def _shared_start(one: bytes, other: bytes) -> int:
    """How many leading bytes are equal. As numbers, they cancel without a Python loop."""
    length = min(len(one), len(other))
    difference = int.from_bytes(one[:length]) ^ int.from_bytes(other[:length])
    return length - (difference.bit_length() + 7) // 8
