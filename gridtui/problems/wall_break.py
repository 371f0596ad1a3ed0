"""Problem 2206: the fewest cells from corner to corner, through at most one wall."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DEFAULT_ORDER, NO_GOAL, CornerToCorner, Space
from gridtui.problems.shared import look
from gridtui.problems.shared.inputs import Cells, Kinds, Layout, Shape, SizeLine
from gridtui.problems.shared.mistakes import (
    MISSING_ONE_CELL,
    ORDERS,
    CornerMistake,
    Mistake,
    SlowMistake,
    miscounted_ends,
)
from gridtui.problems.shared.paths import STOP_AT_GOAL, CornerProblem, Walk, with_corners
from gridtui.problems.shared.patterns import GROUND, Kind, pattern_of
from gridtui.problems.shared.phase import (
    MARKED,
    WHILE_QUEUE,
    CodeLine,
    Phase,
    Reason,
    Role,
    place_text,
)
from gridtui.problems.shared.problem import Idea
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, _

OPEN, WALL = 0, 1
UNBROKEN, BROKEN = 0, 1  # the planes: whether the one wall has been broken on the way


class OneBreak(CornerToCorner):
    """State `cell` is unbroken, and state `cell + grid.cell_count` is broken."""

    states_per_cell = 2
    is_plain = False

    def enter(self, state: int, cell: int) -> int | None:
        plane = state // self.grid.cell_count
        if not self.is_open[cell]:
            if plane == BROKEN:
                return None
            plane = BROKEN
        return plane * self.grid.cell_count + cell

    def is_goal(self, state: int) -> bool:
        """As in a maze, a goal that is a wall is never reached."""
        return state % self.grid.cell_count == self.goal and self.grid.values[-1] == OPEN

    def state_mask(self) -> bytes:
        return self.grid.mask(bytes([OPEN])) + self.grid.mask(bytes([OPEN, WALL]))


class OneVisitedSearch(Search):
    """An open cell that either state has marked is closed to the other."""

    def is_marked(self, state: int) -> bool:
        cell = state % self.grid.cell_count
        if not self.space.is_open[cell]:
            return super().is_marked(state)
        return super().is_marked(cell) or super().is_marked(cell + self.grid.cell_count)


class TunedBreakSearch(Search):
    """Does what `OneBreak` says, at the speed that the judge's 1000×1000 needs."""

    has_own_loop = True

    @cached_property
    def is_wall(self) -> bytes:
        """By state."""
        return self.grid.mask(bytes([WALL])) * 2

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        depth, is_wall, plane = self.depth, self.is_wall, self.grid.cell_count
        goal = self.space.goal if self.grid.values[-1] == OPEN else NO_GOAL
        broken_goal = NO_GOAL if goal == NO_GOAL else goal + plane
        up, down, left, right = self.space.offsets  # written out, because a loop is slower
        next_depth = 0
        for state in pops:
            if depth[state] >= next_depth:
                next_depth = depth[state] + 1
            if state >= plane:  # broken: a wall stops it
                if state == broken_goal:
                    return state
                if depth[neighbour := state + up] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + down] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + left] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                if depth[neighbour := state + right] < 0 and not is_wall[neighbour]:
                    depth[neighbour] = next_depth
                    front.append(neighbour)
                continue
            # Unbroken: a wall takes it to the other plane.
            if state == goal:
                return state
            if is_wall[neighbour := state + up]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + down]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + left]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if is_wall[neighbour := state + right]:
                neighbour += plane
            if depth[neighbour] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
        return None


ONE_VISITED = Strategy(
    "one-visited",
    N_("one mark for both states"),
    lesson=N_(
        "one-visited lets a way that has used its break mark a cell, and so shuts out a slower "
        "way that still has it."
    ),
    caveat=N_("It may lose the way: c compares it with bfs."),
    search=OneVisitedSearch,
)

_UNBROKEN = look.VISITED._replace(popped_name=N_("no wall broken"))
_BROKEN = look.OTHER._replace(popped_name=N_("a wall broken"), tag="b")
_LEEWAY = 0.2  # which of two ways marks a cell first depends on more than the order of moves
_EACH_WALL = SlowMistake(
    N_(
        "consistent with a search for each wall: "
        "search once, and keep in each state whether a wall has been broken."
    ),
    passes=(Shape("open", 300, 300),),
    fails=(Shape("snake", 150, 150), Shape("random", 150, 150)),
)


def _walled_goal(rows: int, columns: int, rng: Random) -> Grid:
    """A maze full of tempting short cuts, in which the break must be saved for the last wall."""
    grid = pattern_of("loops", rows, columns, rng).translated({GROUND: OPEN, 1 - GROUND: WALL})
    beside_goal = [(rows - 2, columns - 1), (rows - 1, columns - 2)]
    walls = {place: WALL for place in beside_goal if grid.contains(*place)}
    return with_corners(grid.with_values(walls), OPEN)


class WallBreak(CornerProblem):
    name = "wall-break"
    number = 2206
    english_title = N_("Wall-break (2206)")
    grid_name = N_("a wall-break grid")
    statement = N_("Fewest cells from top left to bottom right, breaking one wall at most.")
    idea = Idea.STATES
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.JOINED)
    look = look.WALLS_ARE_1._replace(planes=(_UNBROKEN, _BROKEN), planes_apart=True)
    blank, drawn = OPEN, WALL
    judge_sides = range(1, 1001)
    seconds, megabytes = 2, 192
    passable = bytes([OPEN])
    bfs = TunedBreakSearch
    strategies = (BFS, ONE_VISITED)
    # A broken state is of no use where an unbroken one has already been.
    rules = CornerProblem.rules._replace(optional_planes=(BROKEN,))
    slow_mistakes = (_EACH_WALL,)
    corner_mistakes = (
        CornerMistake(MISSING_ONE_CELL, "0", ("00", "0/0", "00/00", "010", "0/1/0")),
    )
    default_kind = "walled-goal"
    small_kinds = ("walled-goal", "walled-goal", "random", "dense", "dense", "perfect", "caves")
    own_kinds: ClassVar[Kinds] = {
        "walled-goal": Kind(
            _walled_goal, N_("The goal is walled in, so the break must be saved for the end.")
        )
    }
    large_kinds = ("stripes",)  # with no way
    corner_pictures = (
        "010",  # one wall
        "0110",  # a thick wall
        "01010",  # two walls
        "010010/000010",  # the short cut uses up the break that the last wall needs
        "00/10/00/00/11/00",
        "00000/11110/11110/00000/01111/01111/00000",  # the way turns back
    )

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return OneBreak(grid, self.passable, self.moves(order))

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Breaking(search, strategy)

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return with_corners(grid, OPEN)

    def large(self) -> list[Shape]:
        side = self.judge_sides[-1] // 3
        return [*super().large(), Shape("walled-goal", side, side)]  # it fills both planes

    def mistakes(self) -> Iterator[Mistake]:
        yield from miscounted_ends(self.output)
        hint = N_(
            "consistent with one visited mark for both states: "
            "mark a cell once for ways that have broken a wall, and once for ways that have not."
        )
        for order in ORDERS:
            yield Mistake(
                hint, partial(self.output, strategy=ONE_VISITED, order=order), leeway=_LEEWAY
            )


class Breaking(Walk):
    contact_name = N_("broken wall")

    def __init__(self, search: Search, strategy: Strategy) -> None:
        mark = N_("mark (next, broken)") if strategy is BFS else N_("mark next")
        code = [
            CodeLine(N_("push (start, unbroken)"), Role.START),
            WHILE_QUEUE,
            CodeLine("cell, broken = pop()", Role.POP, level=1),
            CodeLine(STOP_AT_GOAL, Role.RULE, level=1),
            CodeLine(N_("for next (wall: break):"), Role.PUSH, level=1),
            CodeLine(mark, Role.PUSH, level=2),
            CodeLine("push (next, broken)", Role.PUSH, level=2),
        ]
        super().__init__(search, code)

    def _is_broken(self, entry: int) -> bool:
        return self.history.plane(self.history.states[entry]) == BROKEN

    @cached_property
    def _broken_wall(self) -> Sequence[int]:
        """The path's first state in the broken plane, if it has one."""
        first_broken = self.history.grid.cell_count
        return next(([state] for state in self.path if state >= first_broken), ())

    def highlights(self, step: int) -> Sequence[int]:
        return self._broken_wall if self.rule_applies(step) else ()

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        place, depth = place_text(self.history.place(entry)), self.depth(entry)
        if self._is_broken(entry):
            return _("Pop {cell}, depth {depth}, broken.").format(cell=place, depth=depth)
        return _("Pop {cell}, depth {depth}, unbroken.").format(cell=place, depth=depth)

    def why_not(self, step: int, cell: int) -> Reason | None:
        history, broken = self.history, self._is_broken(self.history.popped(step))
        if history.grid.value_of(cell) == WALL:
            return Reason(N_("a second wall")) if broken else MARKED
        own_state = history.states_of(cell)[BROKEN if broken else UNBROKEN]
        if history.times_pushed(own_state, step):
            return None
        return Reason(N_("the other state's mark"))

    def remark(self, step: int) -> str:
        if not self.rule_applies(step):
            return ""
        if not self._broken_wall:
            return _("It is the goal, and no wall was broken.")
        wall = self.history.grid.place(self.history.cell(self._broken_wall[0]))
        return _("It is the goal, by breaking the wall at {cell}.").format(cell=place_text(wall))

    def cell_facts(self, cell: int, step: int) -> list[str]:
        unbroken, broken = (
            self.history.latest_entry(state, step) for state in self.history.states_of(cell)
        )
        facts = []
        if unbroken is not None:
            facts.append(_("unbroken at {depth}").format(depth=self.depth(unbroken)))
        if broken is not None:
            facts.append(_("broken at {depth}").format(depth=self.depth(broken)))
        return facts


PROBLEM = WallBreak()
