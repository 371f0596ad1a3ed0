"""What a program that gets the maze wrong would print."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid
from gridtui.engine.options import Options
from gridtui.problems.maze import DFS, PROBLEM
from gridtui.problems.mistakes import ORDERS, Mistakes, Model, lost_direction, miscounted_ends
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import solve
from gridtui.problems.strategies import BFS
from gridtui.translation import N_


def _moving_only(order: str, grid: Grid) -> str | None:
    answer = solve(Puzzle(PROBLEM, grid), BFS, Options(order))
    return None if answer.warning else answer.text()


def _first_arrival(order: str, grid: Grid) -> str:
    return solve(Puzzle(PROBLEM, grid), DFS, Options(order)).text()


def _through_walls(grid: Grid) -> str:
    return str(grid.rows + grid.columns - 1)


def _models() -> Iterator[Model]:
    yield from miscounted_ends(PROBLEM)
    # Without down or right it never arrives, which any broken program would match.
    yield from lost_direction(_moving_only, "UL")
    hint = N_(
        "consistent with moving only right and down "
        "(it is wrong only where the path must turn back): "
        "try all four ways, and let nothing cut a long path short."
    )
    yield Model(hint, partial(_moving_only, "DDRR"))
    hint = N_(
        "consistent with going through walls (it answers as if there were none): "
        "enter only a cell that holds 1, and see whether your cells are text or numbers."
    )
    yield Model(hint, _through_walls)
    hint = N_(
        "consistent with taking the first depth-first arrival as the shortest: "
        "use a queue, not a stack."
    )
    for order in ORDERS:
        yield Model(hint, partial(_first_arrival, order))


MISTAKES = Mistakes(_models)
