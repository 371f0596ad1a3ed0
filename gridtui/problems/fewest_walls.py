"""Problem 1261: the fewest walls to break from corner to corner, by 0-1 BFS."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DEFAULT_ORDER, CornerToCorner, Space
from gridtui.engine.zero_one import PlainQueueSearch, ZeroOneSearch
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import ORDERS, Mistake
from gridtui.problems.shared.paths import FIND_THE_WAY, CornerProblem, Walk, with_corners
from gridtui.problems.shared.phase import CodeLine, Phase, Role, place_text
from gridtui.problems.shared.problem import Idea, Rules
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, _, ngettext

OPEN, WALL = 0, 1
_SYMBOLS = (look.OPEN._replace(text="0"), look.WALL._replace(text="1", glyph="#"))

PLAIN_QUEUE = Strategy(
    "plain-queue",
    N_("push everything at the back"),
    lesson=N_(
        "plain-queue pops in order of steps, not of walls, so a short way through walls marks a "
        "cell before a longer, cheaper way comes to it."
    ),
    caveat=N_("It may break too many walls: c compares it with bfs."),
    search=PlainQueueSearch,
)


class WallsCost(CornerToCorner):
    def cost(self, state: int) -> int:
        return int(self.grid.value_of(state) == WALL)


class Digging(Walk):
    first_depth = 0
    contact_name = N_("broken wall")

    def __init__(self, search: Search, strategy: Strategy) -> None:
        free = N_("open: push back") if strategy is PLAIN_QUEUE else N_("open: push front")
        pushes = [
            CodeLine(N_("for unseen neighbour:"), Role.PUSH, level=1),
            CodeLine(free, Role.FREE_PUSH, level=2),
            CodeLine(N_("wall: +1, push back"), Role.COSTLY_PUSH, level=2),
        ]
        *start, _for_free_neighbour, _push = FIND_THE_WAY
        super().__init__(search, start + pushes)

    @cached_property
    def _broken_walls(self) -> Sequence[int]:
        return list(filter(self.history.space.cost, self.path))

    def highlights(self, step: int) -> Sequence[int]:
        return self._broken_walls if self.rule_applies(step) else ()

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        cell, walls = place_text(self.history.place(entry)), self.depth(entry)
        pop = ngettext("Pop {cell}, after {count} wall.", "Pop {cell}, after {count} walls.", walls)
        return pop.format(cell=cell, count=walls)

    def cell_facts(self, cell: int, step: int) -> list[str]:
        entry = self.history.latest_entry(cell, step)
        if entry is None:
            return []
        _distance, parent = super().cell_facts(cell, step)
        return [_("walls broken {count}").format(count=self.depth(entry)), parent]


class FewestWalls(CornerProblem):
    name, number = "fewest-walls", 1261
    english_title = N_("Fewest walls (1261)")
    grid_name = N_("a fewest-walls grid")
    statement = N_("Fewest walls to break from top left to bottom right.")
    idea = Idea.STATES
    layout = Layout(SizeLine.COLUMNS_ROWS, Cells.JOINED)
    look = look.WALLS_ARE_1._replace(symbols=_SYMBOLS)
    blank, drawn = OPEN, WALL
    judge_sides = range(1, 101)
    gives_extra_time = False
    passable = bytes([OPEN, WALL])
    bfs, has_costs = ZeroOneSearch, True
    strategies = (BFS, PLAIN_QUEUE)
    rules = Rules()
    default_kind = "dense"
    small_kinds = ("dense", "dense", "dense", "random", "perfect", "caves", "specks")
    large_kinds = ("dense", "stripes")
    corner_pictures = ("010", "0110", "010/000", "01000/01010/01010/00010")

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return WallsCost(grid, self.passable, self.moves(order))

    def answer(self, search: Search) -> Answer:
        is_legal = with_corners(search.grid, OPEN) == search.grid
        warning = "" if is_legal else N_("the judge keeps both corners open")
        return Value(search.depth[search.space.goal], warning=warning)

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Digging(search, strategy)

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return with_corners(grid, OPEN)

    def mistakes(self) -> Iterator[Mistake]:
        hint = N_(
            "consistent with a plain queue that marks a cell once: "
            "push an open cell at the front of a deque, and a wall at the back."
        )
        for order in ORDERS:
            yield Mistake(hint, partial(self.output, strategy=PLAIN_QUEUE, order=order))
        hint = N_(
            "consistent with moving only right and down: "
            "a way that turns back can break fewer walls, so try all four."
        )
        yield Mistake(hint, partial(self.output, order="DDRR"))


PROBLEM = FewestWalls()
