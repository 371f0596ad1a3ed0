"""A grid seen as dots, each a square of `scale` × `scale` cells, and the ways to draw on them."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.history import NEVER, History


class Window(NamedTuple):
    """Part of a picture, in dots."""

    rows: range
    columns: range


NO_CELLS = Window(range(0), range(0))


def dots_along(cells: int, scale: int) -> int:
    return -(-cells // scale)


def scale_to_fit(shape: tuple[int, int], room: tuple[int, int]) -> int:
    """The least scale at which that many rows and columns fit in that many dots.

    Above 1 it is even, so that a dot holds as many wall rows of a fine maze as corridor rows.
    """
    scale = max(map(dots_along, shape, room))
    return scale if scale == 1 else scale + scale % 2


class Dots:
    """Dots are numbered as states are, plane after plane. At scale 1, a dot is a state."""

    def __init__(self, grid: Grid, scale: int, planes: int) -> None:
        self.grid = grid
        self.scale = scale
        self.stride = dots_along(grid.columns, scale) + 1
        self.plane_size = self.stride * (dots_along(grid.rows, scale) + 1)
        self.count = planes * self.plane_size

    @property
    def whole(self) -> Window:
        grid, scale = self.grid, self.scale
        return Window(range(dots_along(grid.rows, scale)), range(dots_along(grid.columns, scale)))

    def at(self, state: int) -> int:
        """For a few states: `of` is quicker once it has made its table."""
        plane, cell = divmod(state, self.grid.cell_count)
        row, column = self.grid.place(cell)
        return plane * self.plane_size + row // self.scale * self.stride + column // self.scale

    def of(self, states: Iterable[int]) -> Iterable[int]:
        return states if self.scale == 1 else map(self._by_state.__getitem__, states)

    @cached_property
    def _by_state(self) -> "array[int]":
        grid, scale, table = self.grid, self.scale, array("I")
        for first_dot in range(0, self.count, self.plane_size):
            for top in range(0, grid.rows + 1, scale):
                one_row = array("I")
                for left in range(0, grid.stride, scale):
                    dot = first_dot + top // scale * self.stride + left // scale
                    one_row += array("I", [dot]) * min(scale, grid.stride - left)
                table += one_row * min(scale, grid.rows + 1 - top)
        return table

    def spans(self, window: Window, plane: int) -> list[slice]:
        """The dots of each of its rows."""
        corner = plane * self.plane_size + window.columns.start
        starts = (corner + row * self.stride for row in window.rows)
        return [slice(start, start + len(window.columns)) for start in starts]

    def first_pops(self, history: History) -> Sequence[int]:
        """By dot: how many pops come before the first in it."""
        if self.scale == 1:
            return history.first_pops
        first, by_state = [NEVER] * self.count, self._by_state
        pops_before = history.steps
        for state in reversed(history.pops):
            pops_before -= 1
            first[by_state[state]] = pops_before
        return array("I", first)


class Trail:
    """The way back from one entry, kept up as it moves: only the part that differs is walked."""

    def __init__(self, history: History, dots: Dots) -> None:
        self._history = history
        self._dots = dots
        self._entries = array("I")  # source first, so an entry's index is its depth
        self.crossings = array("I", [0]) * dots.count  # by dot

    def lead_to(self, last: int) -> None:
        entries, crossings, states = self._entries, self.crossings, self._history.states
        depth, fresh = self._history.depth(last), array("I")
        for entry in self._history.lineage(last):
            if depth < len(entries) and entries[depth] == entry:
                break
            fresh.append(entry)
            depth -= 1
        for dot in self._dots.of(map(states.__getitem__, entries[depth + 1 :])):
            crossings[dot] -= 1
        for dot in self._dots.of(map(states.__getitem__, fresh)):
            crossings[dot] += 1
        entries[depth + 1 :] = fresh[::-1]


Rows = list[list[int]]


@dataclass
class Picture:
    dots: Dots
    window: Window
    rows: Rows

    def draw_dots(self, coloured: Iterable[tuple[int, int]], plane: int) -> None:
        """Dots outside the window or the plane are passed over."""
        (rows, columns), first_dot = self.window, plane * self.dots.plane_size
        for dot, colour in coloured:
            row, column = divmod(dot - first_dot, self.dots.stride)
            if row in rows and column in columns:
                self.rows[row - rows.start][column - columns.start] = colour

    def draw_where(self, by_dot: Sequence[int], colour: int, plane: int) -> None:
        """Wherever the table is not 0."""
        for row, span in zip(self.rows, self.dots.spans(self.window, plane), strict=True):
            for column in compress(count(), by_dot[span]):
                row[column] = colour
