"""What a program that gets the tomatoes wrong would print, and what makes one slow."""

from collections.abc import Iterator

from gridtui.engine.grid import Grid
from gridtui.problems.cases import Shape
from gridtui.problems.mistakes import Mistakes, Model, Slowness, off_by_one, printed
from gridtui.problems.tomato import EMPTY, PROBLEM, RIPE, UNRIPE
from gridtui.translation import N_


def _waits_for_empty_slots(grid: Grid) -> str:
    return "-1" if EMPTY in grid.values else printed(PROBLEM, grid)


def _ripens_empty_slots(grid: Grid) -> str:
    return printed(PROBLEM, grid.translated({EMPTY: UNRIPE}))


def _first_source_only(grid: Grid) -> str:
    """The other ripe tomatoes spread nothing, so they are only in the way."""
    if RIPE not in grid.values:
        return printed(PROBLEM, grid)
    first = divmod(grid.values.index(RIPE), grid.columns)
    return printed(PROBLEM, grid.translated({RIPE: EMPTY}).with_values({first: RIPE}))


def _models() -> Iterator[Model]:
    yield from off_by_one(
        PROBLEM,
        too_many=N_(
            "consistent with an off-by-one (always one too many): "
            "the tomatoes that start ripe are ripe on day 0."
        ),
        too_few=N_(
            "consistent with an off-by-one (always one too few): "
            "the neighbours of the first ripe tomatoes ripen on day 1."
        ),
    )
    yield Model(
        N_(
            "consistent with empty slots counted as unripe at the end: "
            "print -1 only if a 0 is left."
        ),
        _waits_for_empty_slots,
    )
    yield Model(
        N_(
            "consistent with empty slots taken for unripe tomatoes: "
            "spread only to a 0, never to a -1."
        ),
        _ripens_empty_slots,
    )
    yield Model(
        N_(
            "consistent with starting from only the first ripe tomato: "
            "put all of them in the queue before the search starts."
        ),
        _first_source_only,
    )


# Each of these mistakes is slow for a reason of its own, and quick where that is missing.
_MANY_DAYS = Shape("snake", 200, 200)
_MANY_SOURCES = Shape("many-ripe", 200, 200)
_MANY_CELLS = Shape("one-ripe", 700, 700)  # the largest, so that a merely slow program fails here
_LONG_QUEUE = Shape("many-ripe", 500, 500)

_RESCANNING = Slowness(
    N_(
        "consistent with scanning the whole box again each day: "
        "keep the tomatoes that have just ripened in a queue."
    ),
    passes=(_MANY_SOURCES,),
    fails=(_MANY_DAYS,),
)
_POP_FROM_A_LIST = Slowness(
    N_(
        "consistent with taking from the front of a list, as pop(0) and shift() do: "
        "use a deque, or an index for the head."
    ),
    passes=(_MANY_SOURCES, _MANY_DAYS, _MANY_CELLS),
    fails=(_LONG_QUEUE,),
)
_ONE_SOURCE_AT_A_TIME = Slowness(
    N_(
        "consistent with a search from each ripe tomato: put all of them in one queue, for one BFS."
    ),
    passes=(_MANY_DAYS,),
    fails=(_MANY_SOURCES,),
)
MISTAKES = Mistakes(_models, slow=(_RESCANNING, _POP_FROM_A_LIST, _ONE_SOURCE_AT_A_TIME))
