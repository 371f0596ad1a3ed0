"""How a problem describes what people get wrong, and the mistakes that several share.

A hint is a whole sentence, marked with `N_`, which follows the label "Hint:".
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.inputs import Shape
from gridtui.translation import N_

Output = Callable[[Grid], str]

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


class Mistake(NamedTuple):
    """It is known by what a program that makes it would print."""

    hint: str
    predict: Callable[[Grid], str | None]  # None: something wrong, but who knows what
    leeway: float = 0  # the share of inputs on which such a program may print something else


class CornerMistake(NamedTuple):
    """It shows on one grid alone, and on none of the grids most like it. These are pictures."""

    hint: str
    grid: str
    neighbours: tuple[str, ...]


class SlowMistake(NamedTuple):
    """It passes all of some grids, and runs out of time on one of some others."""

    hint: str
    passes: tuple[Shape, ...]
    fails: tuple[Shape, ...]


NO_GROUP = CornerMistake(
    N_("consistent with assuming that there is a group: with none, the largest size is 0."),
    "0",
    neighbours=("1", "0 1", "1/0", "1 0/0 1"),
)
MISSING_ONE_CELL = N_(
    "consistent with missing the 1×1 grid: there the start is the goal, so the answer is 1."
)


def off_by_one(output: Output, *, too_many: str, too_few: str) -> Iterator[Mistake]:
    def shifted(by: int, grid: Grid) -> str:
        right = output(grid).strip()
        return str(int(right) + by) if right.isdigit() else right  # "no way" is not counted

    yield Mistake(too_many, partial(shifted, 1))
    yield Mistake(too_few, partial(shifted, -1))


def miscounted_ends(output: Output) -> Iterator[Mistake]:
    """For an answer that is the number of cells in a path."""
    return off_by_one(
        output,
        too_many=N_(
            "consistent with an off-by-one (always one too many): "
            "count both the first cell and the last, so the start has depth 1."
        ),
        too_few=N_(
            "consistent with an off-by-one (always one too few): "
            "count both the first cell and the last, so the start has depth 1."
        ),
    )


def lost_direction(predict: Callable[[str, Grid], str | None], ways: str) -> Iterator[Mistake]:
    """`predict` takes an order of neighbours, and `ways` has the letters that may be lost."""
    for order, hint in _LOST_DIRECTIONS.items():
        if set(ways) - set(order):
            yield Mistake(hint, partial(predict, order))


def first_source_only(output: Output, grid: Grid, *, source: int, others: int) -> str:
    """The sources after the first are taken for cells of the value `others`."""
    if source not in grid.values:
        return output(grid)
    values = bytearray(grid.translated({source: others}).values)
    values[grid.values.index(source)] = source
    return output(grid._replace(values=bytes(values)))
