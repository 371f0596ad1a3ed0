"""A grid of small numbers in one flat array."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

Place = tuple[int, int]  # a row and a column

_FEW = 10  # cells are few if under one in so many
_ROWS_TO_A_COLUMN = 100  # a row lies together in memory, so it is far quicker to copy


class Grid(NamedTuple):
    """`values[row * columns + column]` is the value at that place.

    A search names a place by its *cell*: its index in a copy of the grid that has a wall after
    each row and a row of walls below. A move off any edge lands on one of those (going up or
    left from the first row gives a negative index, which wraps round to the last), so a search
    needs no bounds checks.

    A box has several *layers*, one after another in `values` and in cells. Methods that take no
    layer are for a flat grid: `layer` gives one.

    >>> grid = Grid(2, 3, bytes([1, 1, 0, 0, 1, 1]))
    >>> grid.cell(1, 2), grid.place(6)
    (6, (1, 2))
    """

    rows: int
    columns: int
    values: bytes
    layers: int = 1

    @property
    def stride(self) -> int:
        """How far apart two cells are when one is below the other."""
        return self.columns + 1

    @property
    def area(self) -> int:
        """Of all its layers."""
        return self.layers * self.rows * self.columns

    @property
    def cell_count(self) -> int:
        """Of one layer, with the walls round it."""
        return (self.rows + 1) * self.stride

    def at(self, row: int, column: int) -> int:
        return self.values[row * self.columns + column]

    def value_of(self, cell: int) -> int:
        return self.at(*self.place(cell))

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.rows and 0 <= column < self.columns

    def row(self, row: int) -> bytes:
        return self.values[row * self.columns : (row + 1) * self.columns]

    def each_row(self) -> Iterator[bytes]:
        """Of every layer in turn."""
        return map(self.row, range(self.layers * self.rows))

    def layer(self, layer: int) -> "Grid":
        area = self.rows * self.columns
        return Grid(self.rows, self.columns, self.values[layer * area : (layer + 1) * area])

    def each_layer(self) -> Iterator["Grid"]:
        return map(self.layer, range(self.layers))

    @classmethod
    def stacked(cls, layers: Sequence["Grid"]) -> "Grid":
        values = b"".join(layer.values for layer in layers)
        return cls(layers[0].rows, layers[0].columns, values, len(layers))

    def cell(self, row: int, column: int, layer: int = 0) -> int:
        return (layer * (self.rows + 1) + row) * (self.columns + 1) + column

    def place(self, cell: int) -> Place:
        return divmod(cell, self.stride)

    def mask(self, values: bytes) -> bytes:
        """One byte a cell: 1 where the grid holds one of `values`, else 0."""
        if self.layers > 1:
            return b"".join(layer.mask(values) for layer in self.each_layer())
        table = bytearray(256)
        for value in values:
            table[value] = 1
        inside = self._replace(values=self.values.translate(table))
        return Grid.filled(self.rows + 1, self.stride, 0).with_block(inside, 0, 0).values

    def cells_holding(self, *values: int) -> Iterator[int]:
        """Those cells, in reading order."""
        if len(values) > 1 or self.values.count(values[0]) * _FEW > self.area:
            return compress(count(), self.mask(bytes(values)))
        return self._found_one_by_one(values[0])

    def _found_one_by_one(self, value: int) -> Iterator[int]:
        """Far quicker than a mask, for a few cells in a large grid."""
        index = self.values.find(value)
        while index >= 0:
            row = index // self.columns  # counted through all the layers
            yield index + row + row // self.rows * self.stride
            index = self.values.find(value, index + 1)

    def translated(self, new_values: dict[int, int]) -> "Grid":
        table = bytes.maketrans(bytes(new_values), bytes(new_values.values()))
        return self._replace(values=self.values.translate(table))

    def with_values(self, changes: dict[Place, int]) -> "Grid":
        # Joining views copies a large grid once, where a bytearray would copy it twice.
        old = memoryview(self.values)
        pieces: list[bytes | memoryview] = []
        done = 0
        for (row, column), value in sorted(changes.items()):
            index = row * self.columns + column
            pieces += [old[done:index], bytes([value])]
            done = index + 1
        return self._replace(values=b"".join([*pieces, old[done:]]))

    @classmethod
    def filled(cls, rows: int, columns: int, value: int) -> "Grid":
        return cls(rows, columns, bytes([value]) * (rows * columns))

    def block(self, rows: range, columns: range) -> "Grid":
        """A copy of that rectangle."""
        values = bytearray(len(rows) * len(columns))
        for in_block, in_grid in self._lines_of(rows, columns):
            values[in_block] = self.values[in_grid]
        return Grid(len(rows), len(columns), bytes(values))

    def with_block(self, block: "Grid", top: int, left: int) -> "Grid":
        """With `block` written over the rectangle that has this corner. It must fit."""
        values = bytearray(self.values)
        rows, columns = range(top, top + block.rows), range(left, left + block.columns)
        for in_block, in_grid in self._lines_of(rows, columns):
            values[in_grid] = block.values[in_block]
        return self._replace(values=bytes(values))

    def transposed(self) -> "Grid":
        values = bytearray(self.area)
        if self.rows <= self.columns:
            for row in range(self.rows):
                values[row :: self.rows] = self.row(row)
        else:
            for column in range(self.columns):
                start = column * self.rows
                values[start : start + self.rows] = self.values[column :: self.columns]
        return Grid(self.columns, self.rows, bytes(values))

    def _lines_of(self, rows: range, columns: range) -> Iterator[tuple[slice, slice]]:
        """A rectangle's rows or its columns, as slices of the rectangle and of this grid.

        A tall one goes by columns, so that a million rows cost no more than a square does.
        """
        height, width = len(rows), len(columns)
        corner = rows.start * self.columns + columns.start
        if height <= _ROWS_TO_A_COLUMN * width:
            for row in range(height):
                start = corner + row * self.columns
                yield slice(row * width, (row + 1) * width), slice(start, start + width)
        else:
            for column in range(width):
                start = corner + column
                stop = start + height * self.columns
                yield slice(column, None, width), slice(start, stop, self.columns)
