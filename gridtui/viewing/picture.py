"""The colours of a window's dots, and the ways to draw on them. Each costs the window at most."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress, count

from gridtui.viewing.dots import Dots, Window

Rows = list[list[int]]


class Picture:
    def __init__(self, dots: Dots, window: Window, rows: Rows) -> None:
        self.dots = dots
        self.window = window
        self.rows = rows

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

    def draw_by_ground(
        self, by_dot: Sequence[int], ground: Rows, colour_over: Callable[[int], int], plane: int
    ) -> None:
        """Wherever the table is not 0, in a colour that depends on the ground's."""
        spans = self.dots.spans(self.window, plane)
        for row, unders, span in zip(self.rows, ground, spans, strict=True):
            for column in compress(count(), by_dot[span]):
                row[column] = colour_over(unders[column])

    def draw_since(self, steps_by_dot: Sequence[int], step: int, colour: int, plane: int) -> None:
        """Wherever the table's step has come."""
        for row, span in zip(self.rows, self.dots.spans(self.window, plane), strict=True):
            for column, first in enumerate(steps_by_dot[span]):
                if first <= step:
                    row[column] = colour
