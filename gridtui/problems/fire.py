"""Problem 4179: the minutes in which a runner can leave a burning maze.

The fire and the runner share one queue, so a depth is a minute for both. The fires are pushed
first. In each minute they therefore spread before the runner moves.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import chain
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DEFAULT_ORDER, Space
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.inputs import SINGLE_LINES, Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake, off_by_one
from gridtui.problems.shared.paths import PathPhase
from gridtui.problems.shared.patterns import Kind, below, pattern_of, scatter
from gridtui.problems.shared.phase import (
    MARK_AND_PUSH,
    WHILE_QUEUE,
    CodeLine,
    Phase,
    Reason,
    Role,
    place_text,
)
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import N_, Message, _

WALL, OPEN, RUNNER, FIRE = 0, 1, 2, 3
FIRE_PLANE, RUNNER_PLANE = 0, 1
IMPOSSIBLE = "IMPOSSIBLE"
_MOST_FIRES, _MOST_DOORS = 3, 4
_HEAD_START = 0.6  # the share of a building that is nearer its door than the runner is
_CELLS_TO_A_FIRE = 10  # where there are many
_OUTER_WALLS = 2  # one at each end of a row or a column
_FIRST, _LAST = 0, -1


class Race(Space):
    """State `cell` is the fire there, and state `cell + grid.cell_count` is the runner there."""

    states_per_cell = 2
    is_plain = False

    def starts(self) -> Iterable[int]:
        return chain(self.grid.cells_holding(FIRE), self.runner())

    def runner(self) -> Iterable[int]:
        return (cell + self.grid.cell_count for cell in self.grid.cells_holding(RUNNER))

    def enter(self, state: int, cell: int) -> int | None:
        return state - state % self.grid.cell_count + cell if self.is_open[cell] else None

    def start_at(self, cell: int) -> int | None:
        is_fire = self.grid.value_of(cell) == FIRE
        return self.enter(cell if is_fire else cell + self.grid.cell_count, cell)

    def is_goal(self, state: int) -> bool:
        is_runner, cell = divmod(state, self.grid.cell_count)
        return bool(is_runner and self.is_edge[cell])

    def state_mask(self) -> bytes:
        return super().state_mask() * 2

    @cached_property
    def is_edge(self) -> bytes:
        """By cell."""
        rows, columns = self.grid.rows, self.grid.columns
        edges = Grid.filled(rows, columns, 1)
        if min(rows, columns) > 2:
            edges = edges.with_block(Grid.filled(rows - 2, columns - 2, 0), 1, 1)
        return edges.mask(b"\1")


class FireSearch(Search):
    space: Race
    has_own_loop = True

    def is_marked(self, state: int) -> bool:
        """The fire's mark stops the runner too."""
        return super().is_marked(state) or super().is_marked(state % self.grid.cell_count)

    def tuned_loop(self, pops: Iterable[int], front: list[int]) -> int | None:
        depth, is_edge, plane = self.depth, self.space.is_edge, self.grid.cell_count
        up, down, left, right = self.space.offsets
        next_depth = 0
        for state in pops:
            if depth[state] >= next_depth:
                next_depth = depth[state] + 1
            cell = state  # to test the fire's mark, which for the fire is its own
            if state >= plane:
                cell -= plane
                if is_edge[cell]:
                    return state
            if depth[neighbour := state + up] < 0 and depth[cell + up] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + down] < 0 and depth[cell + down] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + left] < 0 and depth[cell + left] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
            if depth[neighbour := state + right] < 0 and depth[cell + right] < 0:
                depth[neighbour] = next_depth
                front.append(neighbour)
        return None


class RunnerFirstSearch(FireSearch):
    def run(self, sources: Iterable[int] | None = None) -> None:
        super().run(chain(self.space.runner(), self.grid.cells_holding(FIRE)))


RUNNER_FIRST = Strategy(
    "runner-first",
    N_("J moves before the fire"),
    lesson=N_(
        "runner-first moves J before the fire, so J may enter a cell in the very minute that it "
        "catches fire."
    ),
    caveat=N_("It lets J tie with the fire: c compares it with bfs."),
    search=RunnerFirstSearch,
)

_SYMBOLS = (
    look.WALL._replace(text="#", key="#"),
    look.OPEN._replace(text="."),  # the key . steps forward, so only its digit types it
    look.Symbol(
        "J",
        N_("start"),
        "J",
        look.LANDMARK_COLOURS,
        key="J",
        unique=True,
        missing=N_("there is no start: make one cell a J"),
    ),
    look.Symbol("F", N_("fire"), "F", look.OTHER.waiting, key="F"),
)
_BURNING = look.OTHER._replace(popped_name=N_("burning"), waiting_name=N_("flames"), tag="F")
_RUNNING = look.VISITED._replace(popped_name=N_("J was here"), waiting_name="J", tag="J")


def _walled(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    """A pattern inside an outer wall, if there is room for one."""
    if min(rows, columns) <= _OUTER_WALLS:
        return Grid.filled(rows, columns, OPEN)
    inside = pattern_of(kind, rows - _OUTER_WALLS, columns - _OUTER_WALLS, rng)
    return Grid.filled(rows, columns, WALL).with_block(inside, 1, 1)


def _escape(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    """One door. Every fire is farther from it than the runner is, so the runner gets out."""
    door = (0, min(1, columns - 1))
    grid = _walled(kind, rows, columns, rng).with_values({door: OPEN})
    search = Search(Space(grid, bytes([OPEN])))
    search.run([grid.cell(*door)])
    runner = search.queue[int(len(search.queue) * _HEAD_START)]
    farther = [cell for cell in search.queue if search.depth[cell] > search.depth[runner]]
    fires = [farther[below(len(farther), rng)] for _count in range(_MOST_FIRES if farther else 0)]
    changes = {grid.place(cell): FIRE for cell in fires}
    return grid.with_values(changes | {grid.place(runner): RUNNER})


def _building(rows: int, columns: int, rng: Random) -> Grid:
    return _escape("loops", rows, columns, rng)


def _tunnel(rows: int, columns: int, rng: Random) -> Grid:
    return _escape("snake", rows, columns, rng)


def _hall(rows: int, columns: int, rng: Random) -> Grid:
    """The runner is in the middle, with doors and fires anywhere: it may go either way."""
    grid = _walled("random", rows, columns, rng)
    doors = {}
    for _count in range(_MOST_DOORS):
        row, column = below(rows, rng), below(columns, rng)
        on_each_side = [(0, column), (rows - 1, column), (row, 0), (row, columns - 1)]
        doors[on_each_side[below(len(on_each_side), rng)]] = OPEN
    grid = grid.with_values(doors | {(rows // 2, columns // 2): RUNNER})
    return scatter(grid, FIRE, rng, over=OPEN, count=below(_MOST_FIRES + 1, rng))


def _chase(rows: int, columns: int, rng: Random) -> Grid:
    """An empty room. The runner starts just ahead of a fire, in the corner far from the door."""
    grid = _walled("open", rows, columns, rng)
    door = (rows - 1, max(0, columns - 2))
    row, column = divmod(grid.values.find(OPEN), columns)
    ahead = (min(row + 1, rows - 1), min(column + 1, columns - 1))
    return grid.with_values({door: OPEN, (row, column): FIRE, ahead: RUNNER})


def _many_fires(rows: int, columns: int, rng: Random) -> Grid:
    grid = Grid.filled(rows, columns, OPEN).with_values({(rows // 2, columns // 2): RUNNER})
    return scatter(grid, FIRE, rng, over=OPEN, count=grid.area // _CELLS_TO_A_FIRE)


class Fire(OneSearchProblem):
    name = "fire"
    number = 4179
    english_title = N_("Fire (4179)")
    grid_name = N_("a fire grid")
    statement = N_("Minutes until J steps off the grid, ahead of the fire.")
    idea = Idea.STATES
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.JOINED)
    look = look.WALLS_ARE_0._replace(symbols=_SYMBOLS, planes=(_BURNING, _RUNNING))
    blank, drawn = OPEN, WALL
    judge_sides = range(1, 1001)
    megabytes = 256
    passable = bytes([OPEN, RUNNER, FIRE])
    bfs = FireSearch
    strategies = (BFS, RUNNER_FIRST)
    rules = Rules(one_clock=True, calibration_kind="building")
    swapped_sides = N_(
        "consistent with rows and columns swapped (it is right on square grids): "
        "R is rows, C columns."
    )
    default_kind = "building"
    field_kind = "chase"
    corridor_kind = "tunnel"
    small_kinds = ("hall", "hall", "hall", "hall", "building", "random", "caves", "many-fires")
    own_kinds: ClassVar[Kinds] = {
        "building": Kind(_building, N_("Corridors, one door, and fires that come too late.")),
        "hall": Kind(_hall, N_("One room, with doors and fires anywhere.")),
        "tunnel": Kind(_tunnel, N_("One long corridor to the door.")),
        "chase": Kind(_chase, N_("An empty room, with a fire just behind the runner.")),
        "many-fires": Kind(_many_fires, N_("Fires everywhere.")),
    }
    large_kinds = ("tunnel", "chase", "many-fires")
    corner_sizes = ((1, 1), *SINGLE_LINES, (3, 3), (5, 5))
    corner_pictures = (
        "JF",  # on the edge, beside a fire
        "FFF/FJF/FFF",
        "###/#J./##F",  # a tie at the door
        "#####/#J..#/#F#.#",  # the fire is just behind, all the way
        "#####/#J.F#/##.##",  # a tie on the way
        "#####/F#J../#####",  # the fire is shut in
        "F####/##J../####F",  # only the last fire matters
        "####F/##J../F####",  # only the first
        "#######/F.J..../#######",  # the nearer way out is burning
    )

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return Race(grid, self.passable, self.moves(order))

    def answer(self, search: Search) -> Answer:
        # Stepping off the grid takes a minute too.
        return Value(search.last_depth + 1 if search.arrived else IMPOSSIBLE)

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Escape(search, strategy)

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = pattern.with_values({spot: RUNNER})
        if rng is None:
            return grid
        return scatter(grid, FIRE, rng, over=OPEN, count=below(_MOST_FIRES + 1, rng))

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.values.count(RUNNER) == 1:
            return grid
        return grid.translated({RUNNER: OPEN}).with_values({spot: RUNNER})

    def mistakes(self) -> Iterator[Mistake]:
        yield from off_by_one(
            self.output,
            too_many=N_(
                "consistent with an off-by-one at the exit (always one too many): "
                "J starts at minute 0, and leaves an edge cell in one minute."
            ),
            too_few=N_(
                "consistent with an off-by-one at the exit (always one too few): "
                "stepping off the grid takes a minute too."
            ),
        )
        yield Mistake(
            N_(
                "consistent with allowing a tie with the fire: "
                "J must reach a cell before the fire does, so move the fire first."
            ),
            partial(self.output, strategy=RUNNER_FIRST),
        )
        hint = N_("consistent with spreading only one fire: put every F in the queue at minute 0.")
        for kept in (_FIRST, _LAST):
            for others in (OPEN, WALL):
                yield Mistake(hint, partial(self._one_fire, kept=kept, others=others))
        yield Mistake(
            N_(
                "consistent with taking cells that the fire never reaches as burning: "
                "J may always enter those."
            ),
            self._unreached_as_burning,
        )

    def _one_fire(self, grid: Grid, *, kept: int, others: int) -> str:
        """`kept` says which fire spreads, in reading order. The rest are taken for `others`."""
        fires = list(grid.cells_holding(FIRE))
        if fires:
            grid = grid.translated({FIRE: others}).with_values({grid.place(fires[kept]): FIRE})
        return self.output(grid)

    def _unreached_as_burning(self, grid: Grid) -> str:
        """Where no fire can reach the runner, the runner dare not move."""
        reach = Search(Space(grid, self.passable))
        reach.run(grid.cells_holding(RUNNER))
        if any(grid.value_of(cell) == FIRE for cell in reach.queue):
            return self.output(grid)
        return self.output(grid.translated({OPEN: WALL}))


class Escape(PathPhase):
    title = Message("Race the fire")
    route_name = N_("way out")

    def __init__(self, search: Search, strategy: Strategy) -> None:
        start = N_("push every F, then J") if strategy is BFS else N_("push J, then every F")
        code = [
            CodeLine(start, Role.START),
            WHILE_QUEUE,
            CodeLine("who, cell = pop()", Role.POP, level=1),
            CodeLine(N_("if J at edge: stop"), Role.RULE, level=1),
            CodeLine(N_("for unburnt neighbour:"), Role.PUSH, level=1),
            MARK_AND_PUSH,
        ]
        super().__init__(search, code)
        self._has_runner = RUNNER in search.grid.values

    def _is_runner(self, entry: int) -> bool:
        return self.history.plane(self.history.states[entry]) == RUNNER_PLANE

    def describe_pop(self, step: int) -> str:
        entry = self.history.popped(step)
        place, minute = place_text(self.history.place(entry)), self.depth(entry)
        if self._is_runner(entry):
            return _("Minute {minute}: pop J at {cell}.").format(minute=minute, cell=place)
        return _("Minute {minute}: pop the fire at {cell}.").format(minute=minute, cell=place)

    def why_not(self, step: int, cell: int) -> Reason | None:
        history, popped = self.history, self.history.popped(step)
        fire = history.latest_entry(history.states_of(cell)[FIRE_PLANE], step)
        if fire is None:
            return None
        if self._is_runner(popped) and self.depth(fire) > self.depth(popped):
            return Reason(N_("burns in the same minute"))
        return Reason(N_("burning"))

    def remark(self, step: int) -> str:
        if not self._has_runner:
            return _("There is no J, so only the fire moves.") if step == 0 else ""
        if step == 0:
            return _("The fire and J start together, in minute 0.")
        if self.rule_applies(step):
            minute = self.depth(self.history.popped(step)) + 1
            return _("It is at the edge: J steps off in minute {minute}.").format(minute=minute)
        if step == self.history.steps:
            return _("The queue is empty, and J never came to an edge.")
        return ""

    def cell_facts(self, cell: int, step: int) -> list[str]:
        fire, runner = (
            self.history.latest_entry(state, step) for state in self.history.states_of(cell)
        )
        facts = []
        if runner is not None:
            facts.append(_("J in minute {minute}").format(minute=self.depth(runner)))
        if fire is not None:
            facts.append(_("fire in minute {minute}").format(minute=self.depth(fire)))
        return facts


PROBLEM = Fire()
