"""Problem 2146: the fewest sea cells that join two islands."""

from collections.abc import Sequence

from gridtui.engine.counting import late_mark_pops
from gridtui.engine.grid import Grid
from gridtui.engine.plan import Plan
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch
from gridtui.problems.answers import Answer, Number
from gridtui.problems.islands import LAND, SEA, CoastSearch, Crossing, Growing, Labelling
from gridtui.problems.phase import Phase
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy

EACH_COAST_CELL = Strategy(
    "each-coast-cell",
    "a search from each",
    Search,
    "each-coast-cell searches the whole map again from every coast cell, where bfs grows all "
    "islands in one pass.",
)
DFS_LABELS = Strategy(
    "dfs-labels",
    "number depth first",
    DepthFirstSearch,
    "dfs-labels gives the same numbers, but its stack can grow as deep as an island is large.",
)


class Bridge(Problem):
    name = "bridge"
    number = 2146
    statement = "Fewest sea cells that join two different islands."
    cell_names = ("sea", "land")
    background = SEA
    square = True
    judge_sides = range(1, 101)
    seconds = 2
    megabytes = 192
    strategies = (BFS, EACH_COAST_CELL, DFS_LABELS, MARK_ON_POP)

    def search(self, grid: Grid, strategy: Strategy, plan: Plan, budget: int) -> list[Phase]:
        labelling = Labelling(strategy.search(grid, bytes([LAND]), plan, budget))
        phases: list[Phase] = [labelling]
        if labelling.count < 2 or labelling.search.out_of_budget:
            return phases
        budget -= labelling.search.head
        if strategy is not EACH_COAST_CELL:
            return [labelling, Growing(labelling, budget)]
        latest = None
        for source in labelling.coast():
            phases.append(latest := CoastSearch(labelling, source, latest, budget))
            budget -= latest.search.head
            if latest.search.out_of_budget:
                break
        return phases

    def answer(self, phases: Sequence[Phase]) -> Answer:
        if isinstance(last := phases[-1], Crossing):
            return Number(last.length)
        land = "only one island" if last.search.queue else "no island"
        return Number(-1, f"no bridge: there is {land}")

    def total_pops(self, strategy: Strategy, bfs_phases: Sequence[Phase]) -> int:
        labelling, *growing = bfs_phases
        assert isinstance(labelling, Labelling)
        if strategy is EACH_COAST_CELL:
            return labelling.search.head + len(labelling.coast()) * labelling.search.grid.area
        return late_mark_pops(labelling.search) + sum(phase.search.head for phase in growing)

    def repair(self, grid: Grid, spot: tuple[int, int]) -> Grid:
        if grid.rows < 2:
            raise ValueError("two islands need a grid of at least 2x2")
        if Labelling(Search(grid, bytes([LAND]))).count >= 2:
            return grid
        # Cut the last corner off as an island, and make sure that there is another.
        last = grid.rows - 1
        moat = {(last - 1, last): SEA, (last, last - 1): SEA}
        grid = grid.with_values(moat | {(last, last): LAND})
        return grid if grid.values.count(LAND) > 1 else grid.with_values({(0, 0): LAND})
