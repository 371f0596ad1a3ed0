"""The bridge as LeetCode asks it: a function, and exactly two islands."""

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options
from gridtui.problems import bridge
from gridtui.problems.shared.problem import leetcode
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import N_

_ISLANDS = 2


class LeetCode934(bridge.Bridge):
    name = "leetcode-934"
    number = 934
    english_title = N_("LeetCode 934")
    statement = N_("Fewest sea cells that join the two islands.")
    judge_sides = range(2, 101)
    signature = leetcode("shortestBridge")
    variant_of = bridge.PROBLEM

    def repair(self, grid: Grid, spot: Place) -> Grid:
        """Sinks all but the two largest islands."""
        grid = super().repair(grid, spot)
        numbering, labels = bridge.number_islands(grid, BFS, Options())
        islands = [
            numbering.queue[end - size : end]
            for end, size in zip(labels.ends, labels.sizes, strict=True)
        ]
        islands.sort(key=len, reverse=True)
        sunk = {grid.place(cell): bridge.SEA for island in islands[_ISLANDS:] for cell in island}
        return grid.with_values(sunk)


PROBLEM = LeetCode934()
