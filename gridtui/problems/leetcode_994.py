"""LeetCode 994: the minutes until no orange is fresh. One search starts from all rotten ones."""

from collections.abc import Iterator
from functools import partial
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake, first_source_only
from gridtui.problems.shared.patterns import below, scatter
from gridtui.problems.shared.phase import Phase, breadth_first
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules, leetcode
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, Message, _

EMPTY, FRESH, ROTTEN = 0, 1, 2
_MOST_ROTTEN = 3

_SYMBOLS = (
    look.WALL._replace(name=N_("empty")),
    look.OPEN._replace(name=N_("fresh"), glyph="o"),
    look.Symbol("2", N_("rotten"), "@", look.LANDMARK_COLOURS),
)
_ROTTED = look.VISITED._replace(popped_name=N_("rotten, by minute"))


class Rotting(Phase):
    title = Message("Rot from all at once")
    unreached_name = N_("never rotten")

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        cell, minute = self.cell_text(entry), self.depth(entry)
        return _("Pop {cell}, rotten at minute {minute}.").format(cell=cell, minute=minute)

    def depth_text(self, entry: int) -> str:
        return _("rotten at minute {minute}").format(minute=self.depth(entry))


class LeetCode994(OneSearchProblem):
    name, number = "leetcode-994", 994
    english_title = N_("LeetCode 994")
    grid_name = N_("a box of oranges")
    statement = N_("Minutes until no orange is fresh; -1 if some never rot.")
    idea = Idea.SOURCES
    signature = leetcode("orangesRotting")
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    look = look.WALLS_ARE_0._replace(symbols=_SYMBOLS, planes=(_ROTTED,), unreached_glyph="o!")
    blank, drawn = FRESH, EMPTY
    judge_sides = range(1, 11)
    megabytes = 256
    passable, sources = bytes([FRESH, ROTTEN]), bytes([ROTTEN])
    rules = Rules(finds_distances=True)
    default_kind = "random"
    small_kinds = ("random", "random", "open", "dense", "loops", "specks", "corners")
    corner_pictures = ("0", "1", "0 2", "2 2/2 0", "2 0/0 1", "2 1 1 1 1 2")

    def answer(self, search: Search) -> Answer:
        oranges = search.grid.area - search.grid.values.count(EMPTY)
        return Value(search.last_depth if len(search.queue) == oranges else -1)

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Rotting(search.history(), breadth_first(N_("mark, push every rotten")))

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = pattern.with_values({spot: ROTTEN})
        return (
            scatter(grid, ROTTEN, rng, over=FRESH, count=below(_MOST_ROTTEN, rng)) if rng else grid
        )

    def mistakes(self) -> Iterator[Mistake]:
        hint = N_("consistent with assuming that some orange is fresh: with none, the answer is 0.")
        for wrong in "-1", "1":
            yield Mistake(hint, partial(self._with_none_fresh, wrong))
        hint = N_(
            "consistent with starting from only the first rotten orange: "
            "put all of them in the queue before the search starts."
        )
        yield Mistake(hint, partial(first_source_only, self.output, source=ROTTEN, others=EMPTY))

    def _with_none_fresh(self, returned: str, grid: Grid) -> str:
        return self.output(grid) if FRESH in grid.values else returned


PROBLEM = LeetCode994()
