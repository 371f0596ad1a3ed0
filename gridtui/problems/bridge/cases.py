"""A legal map has at least two islands."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.engine.options import Options
from gridtui.problems.bridge import LAND, PROBLEM, SEA
from gridtui.problems.bridge.search import number_islands
from gridtui.problems.cases import Cases, Shape
from gridtui.problems.strategies import BFS
from gridtui.translation import _


class BridgeCases(Cases):
    default_kind = "islands"
    small_kinds = ("specks", "specks", "specks", "specks", "islands", "islands", "dense", "rings")

    @property
    def shortest_side(self) -> int:
        return 2

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.rows < self.shortest_side:
            raise ValueError(_("two islands need a grid of at least 2x2"))
        _numbering, labels = number_islands(grid, BFS, Options())
        if len(labels.ends) > 1:
            return grid
        # Cut the last corner off as an island, and make sure that there is another.
        last = grid.rows - 1
        moat = {(last - 1, last): SEA, (last, last - 1): SEA}
        grid = grid.with_values(moat | {(last, last): LAND})
        return grid if grid.values.count(LAND) > 1 else grid.with_values({(0, 0): LAND})

    def corners(self) -> Iterator[Grid]:
        return self.uniform_grids([(2, 2), (3, 3), (5, 5)])

    def large(self) -> list[Shape]:
        side = PROBLEM.judge_sides[-1]
        far_or_long_coasts = ("corners", "halves", "comb", "stripes")
        return super().large() + [Shape(kind, side, side) for kind in far_or_long_coasts]


CASES = BridgeCases(PROBLEM)
