"""What a program that gets the regions wrong would print."""

from collections.abc import Iterator
from itertools import accumulate

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.problems.mistakes import Mistakes, Model
from gridtui.problems.regions import COUNT_TWICE
from gridtui.problems.regions.search import Sizes, count_regions, search
from gridtui.problems.strategies import BFS
from gridtui.translation import N_

_MOST_POPS = 100_000  # the late mark would never finish a large region


def _as_found(grid: Grid) -> list[int]:
    _, labels = count_regions(grid, BFS, Options())
    return labels.sizes


def _unsorted(grid: Grid) -> str:
    return Sizes(_as_found(grid)).text()


def _sorted_as_text(grid: Grid) -> str:
    return Sizes(sorted(_as_found(grid), key=str)).text()


def _never_reset(grid: Grid) -> str:
    return Sizes(list(accumulate(_as_found(grid)))).text()


def _lone_house_as_zero(grid: Grid) -> str:
    return Sizes(sorted(0 if size == 1 else size for size in _as_found(grid))).text()


def _first_house_left_out(grid: Grid) -> str:
    return Sizes(sorted(size - 1 for size in _as_found(grid))).text()


def _counted_twice(grid: Grid) -> str | None:
    answer = search(grid, COUNT_TWICE, Options(budget=_MOST_POPS)).answer
    return answer.text() if answer else None


def _models() -> Iterator[Model]:
    yield Model(
        N_("consistent with sizes that are not sorted: print the smallest first."), _unsorted
    )
    yield Model(
        N_(
            "consistent with sizes sorted as text, so that 10 comes before 2: sort them as numbers."
        ),
        _sorted_as_text,
    )
    yield Model(
        N_("consistent with a counter that is not reset: start it again for each region."),
        _never_reset,
    )
    yield Model(
        N_(
            "consistent with a lone house counted as 0: "
            "mark and count a region's first house before the search starts."
        ),
        _lone_house_as_zero,
    )
    yield Model(
        N_(
            "consistent with an off-by-one (every size is one too few): "
            "count a region's first house too."
        ),
        _first_house_left_out,
    )
    yield Model(
        N_(
            "consistent with marking on pop, which counts a house each time it is queued: "
            "mark each house as it is pushed."
        ),
        _counted_twice,
    )


MISTAKES = Mistakes(_models)
