"""A grid seen as dots, each standing for a square of `scale` × `scale` cells."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.replay import Replay


class Window(NamedTuple):
    """Part of a picture, in dots."""

    rows: range
    columns: range


def dots_along(cells: int, scale: int) -> int:
    return -(-cells // scale)


def scale_to_fit(shape: tuple[int, int], room: tuple[int, int]) -> int:
    """The least scale at which that many rows and columns fit in that many dots.

    Above 1 it is even, so that a dot holds as many wall rows of a fine maze as corridor rows.
    """
    scale = max(map(dots_along, shape, room))
    return scale if scale == 1 else scale + scale % 2


class Dots:
    def __init__(self, grid: Grid, scale: int) -> None:
        self.grid = grid
        self.scale = scale
        self.stride = dots_along(grid.columns, scale) + 1  # at scale 1, a dot is a cell
        self.count = self.stride * (dots_along(grid.rows, scale) + 1)
        self._by_cell = array("I")

    @property
    def whole(self) -> Window:
        grid, scale = self.grid, self.scale
        return Window(range(dots_along(grid.rows, scale)), range(dots_along(grid.columns, scale)))

    def at(self, row: int, column: int) -> int:
        return row // self.scale * self.stride + column // self.scale

    def of(self, cells: Iterable[int]) -> Iterable[int]:
        if self.scale == 1:
            return cells
        if not self._by_cell:
            self._by_cell = self._table()
        return map(self._by_cell.__getitem__, cells)

    def _table(self) -> "array[int]":
        grid, scale, table = self.grid, self.scale, array("I")
        for top in range(0, grid.rows, scale):
            one_row = array("I")
            for left in range(0, grid.stride, scale):
                one_row += array("I", [self.at(top, left)]) * min(scale, grid.stride - left)
            table += one_row * min(scale, grid.rows - top)
        return table

    def spans(self, window: Window) -> list[slice]:
        """The dots of each of its rows."""
        starts = (row * self.stride + window.columns.start for row in window.rows)
        return [slice(start, start + len(window.columns)) for start in starts]

    def first_positions(self, replay: Replay) -> Sequence[int]:
        """By dot: where in the queue the search first came to it."""
        if self.scale == 1:
            return replay.first
        return replay.first_positions(array("I", self.of(replay.queue)), self.count)

    def ground(self, row: int, columns: range) -> list[int]:
        """For each of these dots, whether its cells are zeros: 0 all, 1 many, 2 few.

        Three coarse classes, none of which ends near a half, keep a fine maze from striping.
        """
        grid, scale = self.grid, self.scale
        if scale == 1:
            start = row * grid.columns
            values = grid.values[start + columns.start : start + columns.stop]
            return [2 if value else 0 for value in values]
        rows = range(row * scale, min((row + 1) * scale, grid.rows))
        left, right = columns.start * scale, min(columns.stop * scale, grid.columns)
        edges = [*range(left, right, scale), right]
        if grid.columns <= scale:  # a tall grid: this dot's cells lie together, in very many rows
            zeros = [grid.values.count(0, rows.start * grid.columns, rows.stop * grid.columns)]
        else:
            counts = (map(grid.row(each).count, repeat(0), edges, edges[1:]) for each in rows)
            zeros = list(map(sum, zip(*counts, strict=True)))
        sizes = chain(repeat(scale, len(columns) - 1), [right - edges[-2]])
        shares = (count / (size * len(rows)) for count, size in zip(zeros, sizes, strict=True))
        return [0 if share > 0.85 else 1 if share > 0.36 else 2 for share in shares]


class Trail:
    """The way back from one cell, kept up as it moves: only the part that differs is walked."""

    def __init__(self, replay: Replay, dots: Dots) -> None:
        self._replay = replay
        self._dots = dots
        self._cells = array("I")  # source first, so a cell's index is its depth
        self.crossings = array("I", [0]) * dots.count  # by dot

    def lead_to(self, cell: int) -> None:
        replay, cells, crossings = self._replay, self._cells, self.crossings
        queue, parents = replay.queue, replay.parents
        position, depth = replay.first[cell], replay.search.depth[cell]
        fresh = array("I")
        while depth >= len(cells) or (depth >= 0 and cells[depth] != queue[position]):
            fresh.append(queue[position])
            position = parents[position]
            depth -= 1
        for dot in self._dots.of(cells[depth + 1 :]):
            crossings[dot] -= 1
        for dot in self._dots.of(fresh):
            crossings[dot] += 1
        cells[depth + 1 :] = fresh[::-1]
