"""What a program that gets the wall break wrong would print, and what makes one slow."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.problems.cases import Shape
from gridtui.problems.mistakes import (
    ORDERS,
    Corner,
    Mistakes,
    Model,
    Slowness,
    miscounted_ends,
)
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import solve
from gridtui.problems.wall_break import ONE_VISITED, PROBLEM
from gridtui.problems.wall_break.cases import CASES
from gridtui.translation import N_

_LEEWAY = 0.2  # which of two ways marks a cell first depends on more than the order of moves


def _one_visited(order: str, grid: Grid) -> str:
    return solve(Puzzle(PROBLEM, grid), ONE_VISITED, Options(order)).text()


def _models() -> Iterator[Model]:
    yield from miscounted_ends(PROBLEM)
    hint = N_(
        "consistent with one visited mark for both states: "
        "mark a cell once for ways that have broken a wall, and once for ways that have not."
    )
    for order in ORDERS:
        yield Model(hint, partial(_one_visited, order), leeway=_LEEWAY)


_EACH_WALL = Slowness(
    N_(
        "consistent with a search for each wall: "
        "search once, and keep in each state whether a wall has been broken."
    ),
    passes=(Shape("open", 300, 300),),
    fails=(Shape("snake", 150, 150), Shape("random", 150, 150)),
)
_ONE_CELL = Corner(
    N_("consistent with missing the 1×1 grid: there the start is the goal, so the answer is 1."),
    next(CASES.drawn("0")),
    neighbours=tuple(CASES.drawn("00", "0/0", "00/00", "010", "0/1/0")),
)
MISTAKES = Mistakes(_models, slow=(_EACH_WALL,), corners=(_ONE_CELL,))
