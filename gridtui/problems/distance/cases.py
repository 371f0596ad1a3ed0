"""A legal distance map has exactly one target."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.problems.cases import SMALLEST_AND_THINNEST, Cases
from gridtui.problems.distance import PROBLEM, TARGET


class DistanceCases(Cases):
    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern.with_values({spot: TARGET})

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return grid if TARGET in grid.values else grid.with_values({spot: TARGET})

    def corners(self) -> Iterator[Grid]:
        return self.uniform_grids(SMALLEST_AND_THINNEST)


CASES = DistanceCases(PROBLEM)
