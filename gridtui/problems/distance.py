"""Problem 14940: every cell's distance to the target."""

from collections.abc import Sequence

from gridtui.engine.grid import Grid
from gridtui.engine.plan import Plan
from gridtui.problems.answers import Answer, DepthMap, NoAnswer
from gridtui.problems.phase import Phase
from gridtui.problems.problem import TARGET, Problem
from gridtui.problems.strategies import Strategy

GROUND = bytes([1, TARGET])


class Spread(Phase):
    title = "Spread from the target"
    source_words = "target"
    marks_unreachable = True


class Distance(Problem):
    name = "distance"
    number = 14940
    statement = "Steps from every cell to the target; -1 where there is no way."
    cell_names = ("wall", "open", "target")
    one_target = True
    judge_sides = range(2, 1001)

    def search(self, grid: Grid, strategy: Strategy, plan: Plan, budget: int) -> list[Phase]:
        # One search outward from the target does the work of one search from every cell.
        search = strategy.search(grid, GROUND, plan, budget)
        search.run(grid.cells_holding(TARGET))
        return [Spread(search)]

    def answer(self, phases: Sequence[Phase]) -> Answer:
        search = phases[0].search
        if not search.queue:
            return NoAnswer("there is no target: make one cell a 2")
        return DepthMap(search)

    def repair(self, grid: Grid, spot: tuple[int, int]) -> Grid:
        return grid if TARGET in grid.values else grid.with_values({spot: TARGET})
