"""One search outward from the target does the work of one search from every cell."""

from gridtui.engine.counting import mark_on_pop_total
from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.engine.search import Search
from gridtui.engine.variations import MarkOnPopSearch
from gridtui.problems import pseudocode
from gridtui.problems.answers import Answer, DepthMap, NoAnswer, Outcome
from gridtui.problems.distance import OPEN, PROBLEM, TARGET
from gridtui.problems.phase import Phase
from gridtui.problems.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_, Message

_SEARCHES = {BFS: Search, MARK_ON_POP: MarkOnPopSearch}
_PSEUDOCODE = {
    BFS: pseudocode.breadth_first(N_("mark, push target")),
    MARK_ON_POP: pseudocode.mark_on_pop(N_("push target")),
}


class Spread(Phase):
    title = Message("Spread from the target")
    unreached_name = N_("unreachable")


def spread(grid: Grid, strategy: Strategy, options: Options) -> Search:
    outward = _SEARCHES[strategy](grid, bytes([OPEN, TARGET]), options)
    outward.run(grid.cells_holding(TARGET))
    return outward


def search(grid: Grid, strategy: Strategy, options: Options) -> Outcome:
    outward, code = spread(grid, strategy, options), _PSEUDOCODE[strategy]
    answer: Answer | None = None
    if not outward.queue:
        answer = NoAnswer(PROBLEM.refusal(grid))
    elif not outward.out_of_budget:
        answer = DepthMap(outward)
    return Outcome(answer, lambda: [Spread(outward.history(), outward.passable, code)])


def count_pops(grid: Grid, strategy: Strategy, options: Options) -> int:
    return mark_on_pop_total(spread(grid, BFS, options))
