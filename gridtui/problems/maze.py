"""Problem 2178: the fewest cells from the top left to the bottom right."""

from collections.abc import Sequence

from gridtui.engine.counting import late_mark_pops
from gridtui.engine.grid import Grid
from gridtui.engine.plan import Plan
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch
from gridtui.problems.answers import Answer, Number
from gridtui.problems.phase import Phase
from gridtui.problems.problem import Problem
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy

OPEN = 1

DFS = Strategy(
    "dfs",
    "take the first arrival",
    DepthFirstSearch,
    "dfs follows one corridor as far as it goes, so its first arrival need not be the shortest.",
    exact=False,
)


def _goal(grid: Grid) -> int:
    return grid.cell(grid.rows - 1, grid.columns - 1)


class Walk(Phase):
    title = "Find the way"
    rule = "if goal: stop"
    first_depth = 1  # the judge counts both ends

    def __init__(self, search: Search) -> None:
        super().__init__(search)
        self.goal = _goal(search.grid)
        self.landmarks = {0: "S", self.goal: "G"}
        self._path: Sequence[int] = ()

    def rule_applies(self, step: int) -> bool:
        return step == self.search.head and self.search.arrived

    def route(self, step: int) -> Sequence[int]:
        if not self.rule_applies(step):
            return ()
        self._path = self._path or self.replay.path_to(_goal(self.search.grid))
        return self._path

    def remark(self, step: int) -> str:
        return "It is the goal: stop." if self.rule_applies(step) else ""


class Maze(Problem):
    name = "maze"
    number = 2178
    statement = "Fewest cells from top left to bottom right, both counted."
    spaced = False
    judge_sides = range(2, 101)
    megabytes = 192
    strategies = (BFS, MARK_ON_POP, DFS)

    def search(self, grid: Grid, strategy: Strategy, plan: Plan, budget: int) -> list[Phase]:
        search = strategy.search(grid, bytes([OPEN]), plan, budget)
        search.run([0] if grid.at(0, 0) == OPEN else [], _goal(grid))
        return [Walk(search)]

    def answer(self, phases: Sequence[Phase]) -> Answer:
        search = phases[0].search
        if search.arrived:
            return Number(phases[0].depth(_goal(search.grid)))
        if search.grid.values[0] != OPEN:
            return Number(-1, "no path: the start is a wall")
        if search.grid.values[-1] != OPEN:
            return Number(-1, "no path: the goal is a wall")
        return Number(-1, "no path leads from the start to the goal")

    def total_pops(self, strategy: Strategy, bfs_phases: Sequence[Phase]) -> int:
        walk = bfs_phases[0]
        return late_mark_pops(walk.search, walk.route(walk.search.head))

    def repair(self, grid: Grid, spot: tuple[int, int]) -> Grid:
        grid = grid.with_values({(0, 0): OPEN})
        search = Search(grid, bytes([OPEN]))
        search.run([0], _goal(grid))
        # Dig from the reachable cell that is nearest the goal.
        row, column = max(map(grid.place, search.queue), key=sum)
        across = Grid.filled(1, grid.columns - column, OPEN)
        down = Grid.filled(grid.rows - row, 1, OPEN)
        return grid.with_block(across, row, column).with_block(down, row, grid.columns - 1)
