"""Problem 7562: the fewest moves of a chess knight. Only the moves differ from a maze."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DEFAULT_ORDER, Move, Moves, Space
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer, Value
from gridtui.problems.shared.inputs import GOAL, START, Cases, Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake, off_by_one
from gridtui.problems.shared.paths import STOP_AT_GOAL, PathPhase
from gridtui.problems.shared.patterns import Kind, below
from gridtui.problems.shared.phase import CodeLine, Phase, Role, breadth_first
from gridtui.problems.shared.problem import Idea, OneSearchProblem, Rules
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_

OPEN, KNIGHT, BOTH = 0, START, START + GOAL
JUMPS = tuple(
    Move(down, right)
    for down, right in [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
)
_CLOSE = 4  # rows and columns

_SYMBOLS = (
    look.OPEN._replace(text="."),
    look.Symbol("N", N_("knight"), "N", look.LANDMARK_COLOURS),
    look.Symbol("G", N_("goal"), "G", look.LANDMARK_COLOURS),
    look.Symbol("B", N_("both"), "NG", look.LANDMARK_COLOURS),
)


def _find(grid: Grid, piece: int) -> Place | None:
    index = max(grid.values.find(piece), grid.values.find(BOTH))
    return divmod(index, grid.columns) if index >= 0 else None


def _board(rows: int, columns: int, knight: Place, goal: Place) -> Grid:
    pieces = {knight: BOTH} if knight == goal else {knight: KNIGHT, goal: GOAL}
    return Grid.filled(rows, columns, OPEN).with_values(pieces)


def _anywhere(rows: int, columns: int, rng: Random) -> Grid:
    knight, goal = ((below(rows, rng), below(columns, rng)) for _piece in (KNIGHT, GOAL))
    return _board(rows, columns, knight, goal)


def _far_corners(rows: int, columns: int, rng: Random) -> Grid:
    return _board(rows, columns, (0, 0), (rows - 1, columns - 1))


def _close(rows: int, columns: int, rng: Random) -> Grid:
    corner = _anywhere(min(rows, _CLOSE), min(columns, _CLOSE), rng)
    return Grid.filled(rows, columns, OPEN).with_block(corner, 0, 0)


class Jumping(PathPhase):
    def __init__(self, search: Search) -> None:
        each_jump = CodeLine(N_("for free jump:"), Role.PUSH, level=1)
        code = breadth_first(N_("mark, push knight"), STOP_AT_GOAL, each=each_jump)
        super().__init__(search, code)
        self.landmarks = {search.space.goal: "G"} | dict.fromkeys(search.space.starts(), "N")


class Knight(OneSearchProblem):
    name, number = "knight", 7562
    english_title = N_("Knight (7562)")
    grid_name = N_("a chessboard")
    statement = N_("The fewest knight's moves to the goal, in each case.")
    idea = Idea.MOVES
    layout = Layout(SizeLine.SIDE, Cells.START_AND_GOAL, Cases.COUNTED)
    look = look.Look(
        _SYMBOLS,
        low=BOTH,
        high=OPEN,
        mixed_name=N_("open"),
        planes=(look.VISITED,),
    )
    blank, drawn = OPEN, KNIGHT
    judge_sides = range(4, 301)
    megabytes = 256
    passable, sources = bytes([OPEN, KNIGHT, GOAL, BOTH]), bytes([KNIGHT, BOTH])
    more_moves = JUMPS
    rules = Rules(finds_distances=True, calibration_kind="anywhere")
    patterns: ClassVar[Kinds] = {}
    own_kinds: ClassVar[Kinds] = {
        "anywhere": Kind(_anywhere, N_("The knight and its goal are anywhere.")),
        "far-corners": Kind(_far_corners, N_("From one corner to the opposite one.")),
        "close": Kind(_close, N_("Near one corner, where a short way can be awkward.")),
    }
    default_kind, field_kind, corridor_kind = "anywhere", "far-corners", "close"
    small_kinds = ("anywhere", "anywhere", "anywhere", "close")
    large_kinds = ("close", "anywhere", "far-corners")
    corner_sizes = ()
    corner_pictures = (
        "B.../..../..../....",
        "..../..../..B./....",
        "N.../.G../..../....",  # four moves for one step
        "N..G/..../..../....",
        "G.../..../..../...N",
    )

    def moves(self, order: str) -> Moves:
        return self.more_moves

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        space = super().space(grid, order)
        if goal := _find(grid, GOAL):
            space.goal = grid.cell(*goal)
        return space

    def answer(self, search: Search) -> Answer:
        if search.arrived:
            return Value(search.last_depth)
        return Value(-1, warning=N_("no path leads from the start to the goal"))

    def phase(self, search: Search, strategy: Strategy) -> Phase:
        return Jumping(search)

    def repair(self, grid: Grid, spot: Place) -> Grid:
        last = grid.rows - 1, grid.columns - 1
        return _board(
            grid.rows, grid.columns, _find(grid, KNIGHT) or spot, _find(grid, GOAL) or last
        )

    def edited(self, before: Grid, after: Grid) -> Grid:
        """There is always one knight and one goal: writing another moves it."""
        if (before.rows, before.columns) != (after.rows, after.columns):
            return self.repair(after, (0, 0))
        before = self.repair(before, (0, 0))
        places = []
        for piece in KNIGHT, GOAL:
            old = _find(before, piece) or (0, 0)
            places.append(_find(after.with_values({old: OPEN}), piece) or old)
        return _board(after.rows, after.columns, *places)

    def mistakes(self) -> Iterator[Mistake]:
        hint = N_("consistent with a mistyped jump: check that all eight pairs of offsets differ.")
        for lost in JUMPS:
            rest = tuple(jump for jump in JUMPS if jump != lost)
            yield Mistake(hint, self.with_more_moves(rest).output)
        yield from off_by_one(
            self.output,
            too_many=N_(
                "consistent with an off-by-one (always one too many): the start is 0 moves away."
            ),
            too_few=N_(
                "consistent with an off-by-one (always one too few): the start is 0 moves away."
            ),
        )


PROBLEM = Knight()
