"""A legal maze has a path from corner to corner."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.engine.options import Options
from gridtui.problems.cases import SMALLEST_AND_THINNEST, Cases
from gridtui.problems.maze import OPEN, PROBLEM
from gridtui.problems.maze.search import walk
from gridtui.problems.strategies import BFS


class MazeCases(Cases):
    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern

    def repair(self, grid: Grid, spot: Place) -> Grid:
        grid = grid.with_values({(0, 0): OPEN})
        # Dig from the reachable cell that is nearest the goal.
        row, column = max(map(grid.place, walk(grid, BFS, Options()).queue), key=sum)
        across = Grid.filled(1, grid.columns - column, OPEN)
        down = Grid.filled(grid.rows - row, 1, OPEN)
        return grid.with_block(across, row, column).with_block(down, row, grid.columns - 1)

    def corners(self) -> Iterator[Grid]:
        return self.uniform_grids(SMALLEST_AND_THINNEST)


CASES = MazeCases(PROBLEM)
