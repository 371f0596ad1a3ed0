"""Problem 7576: the days until every tomato is ripe. One search starts from all the ripe ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options, Search
from gridtui.engine.space import UNSEEN
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Outcome, Value
from gridtui.problems.shared.inputs import Cells, Kinds, Layout, Shape, SizeLine
from gridtui.problems.shared.mistakes import Mistake, SlowMistake, first_source_only, off_by_one
from gridtui.problems.shared.patterns import GROUND, Kind, below, pattern_of, scatter
from gridtui.problems.shared.phase import CodeLine, Phase, Reason, Role, breadth_first
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, CountedMessage, Message, _, ngettext

UNRIPE, RIPE, EMPTY = 0, 1, 2
_MOST_MORE_RIPE = 3
_CROWDED_SHARE = 1 / 3  # any more, and the ripe ones would cut the others into pockets
_ALREADY_RIPE = Reason(N_("ripe"), is_mark=True)

ONE_SOURCE_AT_A_TIME = Strategy(
    "one-source-at-a-time",
    N_("a search from each"),
    lesson=N_(
        "one-source-at-a-time searches the box again from every ripe tomato, where bfs starts "
        "with all of them in one queue."
    ),
)

_SYMBOLS = (
    look.OPEN._replace(text="0", name=N_("unripe"), glyph="o"),
    look.Symbol("1", N_("ripe"), "@", look.LANDMARK_COLOURS),
    look.WALL._replace(text="-1", name=N_("empty")),
)
_RIPENED = look.VISITED._replace(popped_name=N_("ripe, by day"))

# Each of these mistakes is slow for a reason of its own, and quick where that is missing.
_MANY_DAYS = Shape("snake", 200, 200)
_MANY_SOURCES = Shape("many-ripe", 200, 200)
_MANY_CELLS = Shape("one-ripe", 700, 700)  # the largest, so that a merely slow program fails here
_LONG_QUEUE = Shape("many-ripe", 500, 500)

_RESCANNING = SlowMistake(
    N_(
        "consistent with scanning the whole box again each day: "
        "keep the tomatoes that have just ripened in a queue."
    ),
    passes=(_MANY_SOURCES,),
    fails=(_MANY_DAYS,),
)
_POP_FROM_A_LIST = SlowMistake(
    N_(
        "consistent with taking from the front of a list, as pop(0) and shift() do: "
        "use a deque, or an index for the head."
    ),
    passes=(_MANY_SOURCES, _MANY_DAYS, _MANY_CELLS),
    fails=(_LONG_QUEUE,),
)
_TOO_MANY_SEARCHES = SlowMistake(
    N_(
        "consistent with a search from each ripe tomato: put all of them in one queue, for one BFS."
    ),
    passes=(_MANY_DAYS,),
    fails=(_MANY_SOURCES,),
)


def _one_ripe(rows: int, columns: int, rng: Random) -> Grid:
    return Grid.filled(rows, columns, UNRIPE).with_values({(0, 0): RIPE})


def _many_ripe(rows: int, columns: int, rng: Random) -> Grid:
    """A very long queue from the first day."""
    values = (RIPE if rng.random() < _CROWDED_SHARE else UNRIPE for _ in range(rows * columns))
    return Grid(rows, columns, bytes(values))


def _few_ripe(rows: int, columns: int, rng: Random) -> Grid:
    """Waves that start apart and go round the empty slots. Every tomato ripens."""
    grid = Grid.filled(rows, columns, UNRIPE)
    # With the even rows and the first and last columns full, no tomato is cut off.
    slots = pattern_of("dense", rows, columns, rng)
    gaps = {
        (row, column): EMPTY
        for row in range(1, rows, 2)
        for column in range(1, columns - 1)
        if slots.at(row, column) != GROUND
    }
    count = 2 + below(_MOST_MORE_RIPE, rng)
    return scatter(grid.with_values(gaps), RIPE, rng, over=UNRIPE, count=count)


class Tomato(OneSearchProblem):
    name = "tomato"
    number = 7576
    english_title = N_("Tomato (7576)")
    grid_name = N_("a tomato box")
    statement = N_("Days until all tomatoes are ripe; -1 if some never are.")
    idea = Idea.SOURCES
    layout = Layout(SizeLine.COLUMNS_ROWS, Cells.SPACED)
    look = look.Look(
        _SYMBOLS,
        low=EMPTY,
        high=UNRIPE,
        mixed_name=N_("part empty"),
        planes=(_RIPENED,),
        unreached_glyph="o!",
    )
    blank, drawn = UNRIPE, EMPTY
    judge_sides = range(2, 1001)
    megabytes = 256
    passable = bytes([UNRIPE, RIPE])
    sources = bytes([RIPE])
    strategies: tuple[Strategy, ...] = (BFS, ONE_SOURCE_AT_A_TIME)
    rules = Rules(finds_distances=True, calibration_kind="few-ripe")
    slow_mistakes: tuple[SlowMistake, ...] = (_RESCANNING, _POP_FROM_A_LIST, _TOO_MANY_SEARCHES)
    default_kind = "few-ripe"
    field_kind = "one-ripe"
    small_kinds = ("few-ripe", "few-ripe", "random", "dense", "perfect", "loops", "caves")
    own_kinds: ClassVar[Kinds] = {
        "one-ripe": Kind(_one_ripe, N_("One ripe tomato, and one wave.")),
        "few-ripe": Kind(_few_ripe, N_("A few waves that start apart and meet.")),
        "many-ripe": Kind(_many_ripe, N_("Ripe tomatoes all over the box.")),
    }
    large_kinds = ("many-ripe",)
    corner_pictures: tuple[str, ...] = (
        "1 1/1 1",  # all ripe
        "0 0/0 0",  # none ripe
        "0 -1/-1 -1",  # one tomato, which never ripens
        "1 -1/-1 0",  # ripeness does not cross corners
        "1 -1 1/-1 1 -1",  # all ripe, among empty slots
        "1 0 0 0 0 1/0 0 0 0 0 0",  # two waves meet
        "1 -1 1/0 -1 0/0 -1 0",  # each part has its own source
    )

    def answer(self, search: Search) -> Answer:
        grid = search.grid
        return _answer(grid, search.last_depth, never=_tomatoes(grid) - len(search.queue))

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Ripening(search.history(), breadth_first(N_("mark, push every ripe")))

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        if strategy is BFS:
            return super().search(grid, strategy, options)
        search = Search(self.space(grid, options.order), options)
        days = _ripen_in_turn(search)
        answer = _answer(grid, max(days), never=days.count(UNSEEN))
        return Outcome(None if search.out_of_budget else answer, lambda: [RipeningInTurn(search)])

    def count_pops(self, grid: Grid, strategy: Strategy, options: Options) -> int:
        """Each ripe tomato's search pops all the tomatoes that are connected to it."""
        labels = Search(self.space(grid), options).label_groups()
        sizes = labels.sizes
        return sum(sizes[labels.by_cell[source] - 1] for source in grid.cells_holding(RIPE))

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = super().furnish(pattern, spot, rng).with_values({spot: RIPE})
        if rng is None:
            return grid
        return scatter(grid, RIPE, rng, over=UNRIPE, count=below(_MOST_MORE_RIPE + 1, rng))

    def repair(self, grid: Grid, spot: Place) -> Grid:
        is_empty = grid.values.count(EMPTY) == grid.area
        return grid.with_values({spot: RIPE}) if is_empty else grid

    def corners(self) -> Iterator[Grid]:
        """The pictures first, since they make the plainer failures."""
        yield from map(self.pictured, self.corner_pictures)
        yield from self.uniform_grids(self.corner_sizes)

    def mistakes(self) -> Iterator[Mistake]:
        yield from off_by_one(
            self.output,
            too_many=N_(
                "consistent with an off-by-one (always one too many): "
                "the tomatoes that start ripe are ripe on day 0."
            ),
            too_few=N_(
                "consistent with an off-by-one (always one too few): "
                "the neighbours of the first ripe tomatoes ripen on day 1."
            ),
        )
        yield Mistake(
            N_(
                "consistent with empty slots counted as unripe at the end: "
                "print -1 only if a 0 is left."
            ),
            lambda grid: "-1" if EMPTY in grid.values else self.output(grid),
        )
        yield Mistake(
            N_(
                "consistent with empty slots taken for unripe tomatoes: "
                "spread only to a 0, never to a -1."
            ),
            lambda grid: self.output(grid.translated({EMPTY: UNRIPE})),
        )
        yield Mistake(
            N_(
                "consistent with starting from only the first ripe tomato: "
                "put all of them in the queue before the search starts."
            ),
            partial(first_source_only, self.output, source=RIPE, others=EMPTY),
        )


def _ripen_in_turn(search: Search) -> Sequence[int]:
    """By cell, the least day that any source gives it."""
    search.repeats = True
    depth, least = search.depth, search.depth[:]
    for source in search.space.starts():
        start = search.head
        search.run([source])
        if search.out_of_budget:
            break
        for cell in search.queue[start:]:
            if least[cell] == UNSEEN or depth[cell] < least[cell]:
                least[cell] = depth[cell]
            depth[cell] = UNSEEN
    return least


def _tomatoes(grid: Grid) -> int:
    return grid.area - grid.values.count(EMPTY)


def _answer(grid: Grid, last_day: int, never: int) -> Answer:
    if never:
        detail = CountedMessage(
            "{count:,} tomato never ripens", "{count:,} tomatoes never ripen", count=never
        )
        return Value(-1, detail=detail)
    if not _tomatoes(grid):
        return Value(0, warning=N_("there is no tomato in the box"))
    return Value(last_day)


class Ripening(Phase):
    title = Message("Ripen from all at once")
    unreached_name = N_("never ripe")

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        cell, day = self.cell_text(entry), self.depth(entry)
        return _("Pop {cell}, ripe on day {day}.").format(cell=cell, day=day)

    def why_not(self, step: int, cell: int) -> Reason | None:
        return _ALREADY_RIPE if self.history.times_pushed(cell, step) else None

    def remark(self, step: int) -> str:
        history = self.history
        if step == 0:
            sources = history.tails[0]
            remark = ngettext(
                "{count:,} ripe tomato is in the queue.",
                "All {count:,} ripe tomatoes are in the queue.",
                sources,
            )
            return remark.format(count=sources) if sources > 1 else ""
        day = self.depth(history.popped(step))
        waiting = history.waiting(step)
        if waiting and self.depth(waiting[0]) > day:
            return _("The queue now holds all that ripen on day {day}.").format(day=day + 1)
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        entry = self.history.latest_entry(cell, step)
        if entry is None:
            return []
        _distance, parent = super().cell_facts(cell, step)
        return [_("ripe on day {day}").format(day=self.depth(entry)), parent]


class RipeningInTurn(Phase):
    title = Message("Ripen from each in turn")
    unreached_name = Ripening.unreached_name
    repaints = True

    def __init__(self, search: Search) -> None:
        search_from_one = breadth_first(N_("mark, push next ripe"), N_("keep its least day"))
        code = [CodeLine(N_("clear every mark"), Role.START), *search_from_one]
        super().__init__(search.history(), code)

    def rule_applies(self, step: int) -> bool:
        return step > 0

    def remark(self, step: int) -> str:
        if step > 1 and self.depth(self.history.popped(step)) == 0:
            return _("The next ripe tomato: the search starts all over again.")
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        days = list(map(self.depth, self.history.entries(cell, step)))
        if not days:
            return []
        return [
            _("day {day} in this search").format(day=days[-1]),
            _("least day {day}").format(day=min(days)),
        ]


PROBLEM = Tomato()
