"""What a program that gets the distance map wrong would print."""

from collections.abc import Iterator

from gridtui.engine.bfs import UNSEEN
from gridtui.engine.grid import Grid
from gridtui.engine.options import DEFAULT_ORDER, Options
from gridtui.problems.answers import DepthMap
from gridtui.problems.distance import WALL
from gridtui.problems.distance.search import spread
from gridtui.problems.mistakes import Mistakes, Model, lost_direction
from gridtui.problems.strategies import BFS
from gridtui.translation import N_


def _moving_only(order: str, grid: Grid) -> str:
    return DepthMap(spread(grid, BFS, Options(order))).text()


def _unreachable_as_zero(grid: Grid) -> str:
    return _moving_only(DEFAULT_ORDER, grid).replace("-1", "0")


def _untouched_walls(grid: Grid) -> str:
    search = spread(grid, BFS, Options())
    touched = {cell + move for cell in search.queue for move in search.moves}
    for wall in grid.cells_holding(WALL):
        if wall not in touched:
            search.depth[wall] = UNSEEN
    return DepthMap(search).text()


def _models() -> Iterator[Model]:
    yield from lost_direction(_moving_only, DEFAULT_ORDER)
    hint = N_(
        "consistent with no -1 for unreachable ground: "
        "print -1 for an open cell that was never visited."
    )
    yield Model(hint, _unreachable_as_zero)
    hint = N_(
        "consistent with -1 for walls that the search never touched: "
        "print 0 for every wall, by the input."
    )
    yield Model(hint, _untouched_walls)


MISTAKES = Mistakes(_models)
