"""What a program that gets the fire wrong would print."""

from collections.abc import Iterator
from functools import partial

from gridtui.engine.grid import Grid
from gridtui.engine.search import Search
from gridtui.problems.fire import FIRE, OPEN, PROBLEM, RUNNER, RUNNER_FIRST, WALL
from gridtui.problems.fire.search import FLOOR
from gridtui.problems.mistakes import Mistakes, Model, off_by_one, printed
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import solve
from gridtui.translation import N_

_FIRST, _LAST = 0, -1


def _allows_a_tie(grid: Grid) -> str:
    return solve(Puzzle(PROBLEM, grid), RUNNER_FIRST).text()


def _one_fire(grid: Grid, *, kept: int, others: int) -> str:
    """`kept` says which fire spreads, in reading order. The rest are taken for `others`."""
    fires = list(grid.cells_holding(FIRE))
    if fires:
        grid = grid.translated({FIRE: others}).with_values({grid.place(fires[kept]): FIRE})
    return printed(PROBLEM, grid)


def _unreached_as_burning(grid: Grid) -> str:
    """Where no fire can reach the runner, the runner dare not move."""
    reach = Search(grid, FLOOR)
    reach.run(grid.cells_holding(RUNNER))
    if any(grid.at(*grid.place(cell)) == FIRE for cell in reach.queue):
        return printed(PROBLEM, grid)
    return printed(PROBLEM, grid.translated({OPEN: WALL}))


def _models() -> Iterator[Model]:
    yield from off_by_one(
        PROBLEM,
        too_many=N_(
            "consistent with an off-by-one at the exit (always one too many): "
            "J starts at minute 0, and leaves an edge cell in one minute."
        ),
        too_few=N_(
            "consistent with an off-by-one at the exit (always one too few): "
            "stepping off the grid takes a minute too."
        ),
    )
    yield Model(
        N_(
            "consistent with allowing a tie with the fire: "
            "J must reach a cell before the fire does, so move the fire first."
        ),
        _allows_a_tie,
    )
    hint = N_("consistent with spreading only one fire: put every F in the queue at minute 0.")
    for kept in (_FIRST, _LAST):
        for others in (OPEN, WALL):
            yield Model(hint, partial(_one_fire, kept=kept, others=others))
    yield Model(
        N_(
            "consistent with taking cells that the fire never reaches as burning: "
            "J may always enter those."
        ),
        _unreached_as_burning,
    )


MISTAKES = Mistakes(
    _models,
    swapped_sides=N_(
        "consistent with rows and columns swapped (it is right on square grids): "
        "R is rows, C columns."
    ),
)
