"""Problem 14940: every cell's distance to the target, by one search outward from the target."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options, Search
from gridtui.engine.space import DEFAULT_ORDER, UNSEEN
from gridtui.engine.variations import mark_on_pop_total
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, DepthMap
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake, lost_direction
from gridtui.problems.shared.phase import Phase, breadth_first, mark_on_pop
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules
from gridtui.problems.shared.strategies import BFS, MARK_ON_POP, Strategy
from gridtui.translation import N_, Message

WALL, OPEN, TARGET = 0, 1, 2

_TARGET = look.Symbol(
    "2",
    N_("target"),
    "T",
    look.LANDMARK_COLOURS,
    unique=True,
    missing=N_("there is no target: make one cell a 2"),
)
_PSEUDOCODE = {
    BFS: breadth_first(N_("mark, push target")),
    MARK_ON_POP: mark_on_pop(N_("push target")),
}


class Spread(Phase):
    title = Message("Spread from the target")
    unreached_name = N_("unreachable")


class Distance(OneSearchProblem):
    name = "distance"
    number = 14940
    english_title = N_("Distance (14940)")
    grid_name = N_("a distance grid")
    statement = N_("Steps from every cell to the target; -1 where there is no way.")
    unclear_name = N_("a distance map with no target")
    idea = Idea.CORE
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    look = look.WALLS_ARE_0._replace(symbols=(look.WALL, look.OPEN, _TARGET))
    blank, drawn = OPEN, WALL
    answers_with_steps = True
    judge_sides = range(2, 1001)
    passable = bytes([OPEN, TARGET])
    sources = bytes([TARGET])
    strategies = (BFS, MARK_ON_POP)
    rules = Rules(finds_distances=True)

    def answer(self, search: Search) -> Answer:
        return DepthMap(search)

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Spread(search.history(), _PSEUDOCODE[strategy])

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        return mark_on_pop_total(self.run(grid, BFS, options))

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern.with_values({spot: TARGET})

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return grid if TARGET in grid.values else grid.with_values({spot: TARGET})

    def mistakes(self) -> Iterator[Mistake]:
        yield from lost_direction(lambda order, grid: self.output(grid, order=order), DEFAULT_ORDER)
        hint = N_(
            "consistent with no -1 for unreachable ground: "
            "print -1 for an open cell that was never visited."
        )
        yield Mistake(hint, lambda grid: self.output(grid).replace("-1", "0"))
        hint = N_(
            "consistent with -1 for walls that the search never touched: "
            "print 0 for every wall, by the input."
        )
        yield Mistake(hint, self._untouched_walls)

    def _untouched_walls(self, grid: Grid) -> str:
        search = self.run(grid)
        touched = {cell + move for cell in search.queue for move in search.space.offsets}
        for wall in grid.cells_holding(WALL):
            if wall not in touched:
                search.depth[wall] = UNSEEN
        return DepthMap(search).text()


PROBLEM = Distance()
