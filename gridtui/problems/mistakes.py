"""How a problem describes what people get wrong, and the mistakes that several share."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.options import DEFAULT_ORDER
from gridtui.problems.cases import Shape
from gridtui.problems.problem import Problem, Puzzle
from gridtui.problems.solving import solve
from gridtui.translation import N_

LEAST_EVIDENCE = 3  # different inputs on which a program errs just as the mistake would
ORDERS = ["".join(order) for order in permutations(DEFAULT_ORDER)]
# An order that repeats one direction leaves another out.
_LOST_DIRECTIONS = {
    "DDLR": N_(
        "consistent with a mistyped direction (it never moves up): check the four pairs of offsets."
    ),
    "UULR": N_(
        "consistent with a mistyped direction (it never moves down): "
        "check the four pairs of offsets."
    ),
    "UDRR": N_(
        "consistent with a mistyped direction (it never moves left): "
        "check the four pairs of offsets."
    ),
    "UDLL": N_(
        "consistent with a mistyped direction (it never moves right): "
        "check the four pairs of offsets."
    ),
}


class Model(NamedTuple):
    """A mistake, as what a program that makes it would print."""

    hint: str  # a whole sentence, marked with `N_`, which follows the label "Hint:"
    predict: Callable[[Grid], str | None]  # None: something wrong, but who knows what
    leeway: float = 0  # the share of inputs on which such a program may print something else


class Corner(NamedTuple):
    """A mistake that shows on one grid alone, and on none of the grids most like it."""

    hint: str
    grid: Grid
    neighbours: tuple[Grid, ...]


class Slowness(NamedTuple):
    """A mistake that passes all of some grids, and runs out of time on one of some others."""

    hint: str
    passes: tuple[Shape, ...]
    fails: tuple[Shape, ...]


class Mistakes(NamedTuple):
    models: Callable[[], Iterable[Model]]
    slow: tuple[Slowness, ...] = ()
    corners: tuple[Corner, ...] = ()
    swapped_sides: str = ""  # the hint, if the judge does not call the rows N and the columns M


def printed(problem: Problem, grid: Grid) -> str:
    """What a right program prints. Many a mistake is the right answer to another grid."""
    return solve(Puzzle(problem, grid)).text()


def off_by_one(problem: Problem, *, too_many: str, too_few: str) -> Iterator[Model]:
    def shifted(by: int, grid: Grid) -> str:
        right = printed(problem, grid).strip()
        return str(int(right) + by) if right.isdigit() else right  # "no way" is not counted

    yield Model(too_many, partial(shifted, 1))
    yield Model(too_few, partial(shifted, -1))


def miscounted_ends(problem: Problem) -> Iterator[Model]:
    """For an answer that is the number of cells in a path."""
    return off_by_one(
        problem,
        too_many=N_(
            "consistent with an off-by-one (always one too many): "
            "count both the first cell and the last, so the start has depth 1."
        ),
        too_few=N_(
            "consistent with an off-by-one (always one too few): "
            "count both the first cell and the last, so the start has depth 1."
        ),
    )


def lost_direction(predict: Callable[[str, Grid], str | None], ways: str) -> Iterator[Model]:
    """`predict` takes an order of neighbours, and `ways` has the letters that may be lost."""
    for order, hint in _LOST_DIRECTIONS.items():
        if set(ways) - set(order):
            yield Model(hint, partial(predict, order))
