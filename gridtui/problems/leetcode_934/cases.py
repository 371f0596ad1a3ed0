"""A legal map has exactly two islands."""

from gridtui.engine.grid import Grid, Place
from gridtui.engine.options import Options
from gridtui.problems.bridge import SEA
from gridtui.problems.bridge.cases import BridgeCases
from gridtui.problems.bridge.search import number_islands
from gridtui.problems.leetcode_934 import PROBLEM
from gridtui.problems.strategies import BFS

_ISLANDS = 2


class TwoIslandCases(BridgeCases):
    def repair(self, grid: Grid, spot: Place) -> Grid:
        """Sinks all but the two largest islands."""
        grid = super().repair(grid, spot)
        numbering, labels = number_islands(grid, BFS, Options())
        islands = [
            numbering.queue[end - size : end]
            for end, size in zip(labels.ends, labels.sizes, strict=True)
        ]
        islands.sort(key=len, reverse=True)
        sunk = {grid.place(cell): SEA for island in islands[_ISLANDS:] for cell in island}
        return grid.with_values(sunk)


CASES = TwoIslandCases(PROBLEM)
