"""A legal maze has more than one cell and two open corners, which a path need not join."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.problems.cases import SINGLE_LINES, SMALLEST_AND_THINNEST, Cases, Shape
from gridtui.problems.maze import OPEN
from gridtui.problems.maze.cases import CASES as MAZES
from gridtui.problems.programmers_1844 import PROBLEM
from gridtui.translation import _

_SHARE_WITH_A_DUG_PATH = 0.7  # left to chance, most answers would be -1


class OpenCornerCases(Cases):
    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        if rng and rng.random() < _SHARE_WITH_A_DUG_PATH:
            return MAZES.repair(pattern, spot)
        return pattern

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.area == 1:
            raise ValueError(_("a start and a goal need a grid of at least two cells"))
        return grid.with_values({(0, 0): OPEN, (grid.rows - 1, grid.columns - 1): OPEN})

    def is_legal(self, grid: Grid) -> bool:
        return grid.area > 1 and super().is_legal(grid)

    def fitted(self, shape: Shape) -> Shape:
        shape = super().fitted(shape)
        return shape._replace(columns=2) if shape.rows == shape.columns == 1 else shape

    def corners(self) -> Iterator[Grid]:
        lines = [size for size in SINGLE_LINES if size != (1, 1)]
        return self.uniform_grids(SMALLEST_AND_THINNEST + lines)


CASES = OpenCornerCases(PROBLEM)
