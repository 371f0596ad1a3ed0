"""A grid of small numbers in one flat array."""

from collections.abc import Iterator
from itertools import compress, count
from typing import NamedTuple

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Grid(NamedTuple):
    """`values[row * columns + column]` is the digit at that place.

    A search names a place by its *cell*: its index in a copy of the grid that has a wall after
    each row and a row of walls below. A move off any edge lands on one of those (going up or
    left from the first row gives a negative index, which wraps round to the last), so a search
    needs no bounds checks.

    >>> grid = Grid(2, 3, bytes([1, 1, 0, 0, 1, 1]))
    >>> grid.cell(1, 2), grid.place(6), grid.moves("UDLR")
    (6, (1, 2), (-4, 4, -1, 1))
    """

    rows: int
    columns: int
    values: bytes

    @property
    def stride(self) -> int:
        """How far apart two cells are when one is below the other."""
        return self.columns + 1

    @property
    def area(self) -> int:
        return self.rows * self.columns

    def at(self, row: int, column: int) -> int:
        return self.values[row * self.columns + column]

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.rows and 0 <= column < self.columns

    def row(self, row: int) -> bytes:
        return self.values[row * self.columns : (row + 1) * self.columns]

    def each_row(self) -> Iterator[bytes]:
        return map(self.row, range(self.rows))

    def cell(self, row: int, column: int) -> int:
        return row * self.stride + column

    def place(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.stride)

    def moves(self, order: str) -> tuple[int, ...]:
        """What to add to a cell to reach each of its neighbours."""
        return tuple(self.cell(*DIRECTIONS[letter]) for letter in order)

    def mask(self, digits: bytes) -> bytes:
        """One byte a cell: 1 where the grid holds one of `digits`, else 0."""
        table = bytes(value in digits for value in range(256))
        rows = (row.translate(table) for row in self.each_row())
        return b"\0".join(rows) + bytes(self.stride + 1)

    def cells_holding(self, digit: int) -> Iterator[int]:
        """Those cells, in reading order."""
        if self.values.count(digit) > 1:
            return compress(count(), self.mask(bytes([digit])))
        index = self.values.find(digit)  # far quicker, for a lone target
        return iter([index + index // self.columns] if index >= 0 else [])

    def with_values(self, changes: dict[tuple[int, int], int]) -> "Grid":
        values = bytearray(self.values)
        for (row, column), value in changes.items():
            values[row * self.columns + column] = value
        return Grid(self.rows, self.columns, bytes(values))
