"""One search from the top left, which stops when it pops the bottom right."""

from gridtui.engine.counting import mark_on_pop_total
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch, MarkOnPopSearch
from gridtui.problems import pseudocode
from gridtui.problems.answers import Answer, Outcome, Value
from gridtui.problems.maze import DFS, OPEN
from gridtui.problems.phase import PathPhase
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_, Message

_SEARCHES = {BFS: Search, MARK_ON_POP: MarkOnPopSearch, DFS: DepthFirstSearch}
_PSEUDOCODE = {
    BFS: pseudocode.breadth_first(N_("mark, push start"), pseudocode.STOP_AT_GOAL),
    MARK_ON_POP: pseudocode.mark_on_pop(N_("push start"), pseudocode.STOP_AT_GOAL),
    DFS: pseudocode.depth_first(N_("enter(start)"), pseudocode.STOP_AT_GOAL),
}


class Walk(PathPhase):
    title = Message("Find the way")
    first_depth = 1  # the judge counts both ends

    def __init__(self, search: Search, strategy: Strategy) -> None:
        code = _PSEUDOCODE[strategy]
        super().__init__(search.history(), search.passable, code, arrived=search.arrived)
        self.landmarks = {0: "S", search.goal: "G"}


def walk(grid: Grid, strategy: Strategy, options: Options) -> Search:
    goal = grid.cell(grid.rows - 1, grid.columns - 1)
    walked = _SEARCHES[strategy](grid, bytes([OPEN]), options, goal)
    walked.run([grid.cell(0, 0)] if grid.at(0, 0) == OPEN else [])
    return walked


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    walked = walk(grid, strategy, options)
    answer = None if walked.out_of_budget else _answer(walked)
    return Outcome(answer, lambda: [Walk(walked, strategy)])


def _answer(walked: Search) -> Answer:
    if walked.arrived:
        return Value(walked.depth[walked.goal] + Walk.first_depth)
    if walked.grid.values[0] != OPEN:
        return Value(-1, warning=N_("no path: the start is a wall"))
    if walked.grid.values[-1] != OPEN:
        return Value(-1, warning=N_("no path: the goal is a wall"))
    return Value(-1, warning=N_("no path leads from the start to the goal"))


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    walked = walk(grid, BFS, options._replace(recorded=True))
    return mark_on_pop_total(walked, Walk(walked, BFS).route(walked.head))
