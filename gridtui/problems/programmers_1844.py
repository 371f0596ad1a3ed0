"""The maze as Programmers asks it: a function, and no path is promised."""

from collections.abc import Iterator
from functools import partial
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.problems import maze
from gridtui.problems.shared.inputs import SINGLE_LINES, SMALLEST_AND_THINNEST, Shape
from gridtui.problems.shared.mistakes import Mistake
from gridtui.problems.shared.paths import with_corners
from gridtui.problems.shared.problem import Signature
from gridtui.translation import N_, _

_NO_PATH = "-1"
_LEFT_IN_THE_GOAL = ("0", "1", "None", "undefined")
_SHARE_WITH_A_DUG_PATH = 0.7  # left to chance, most answers would be -1


class Programmers1844(maze.Maze):
    name = "programmers-1844"
    number = 1844
    english_title = N_("Programmers 1844")
    statement = N_("Fewest cells from top left to bottom right, both counted, or -1.")
    judge_sides = range(1, 101)
    signature = Signature("solution", "maps")
    variant_of = maze.PROBLEM
    corner_sizes = (*SMALLEST_AND_THINNEST, *SINGLE_LINES)

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        if rng and rng.random() < _SHARE_WITH_A_DUG_PATH:
            return super().repair(pattern, spot)
        return pattern

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.area == 1:
            raise ValueError(_("a start and a goal need a grid of at least two cells"))
        return with_corners(grid, maze.OPEN)

    def fitted(self, shape: Shape) -> Shape:
        shape = super().fitted(shape)
        return shape._replace(columns=2) if shape.rows == shape.columns == 1 else shape

    def mistakes(self) -> Iterator[Mistake]:
        for mistake in super().mistakes():
            yield mistake._replace(predict=partial(_or_no_path, mistake))
        hint = N_(
            "consistent with assuming that there is a path: return -1 if the goal is never reached."
        )
        for returned in _LEFT_IN_THE_GOAL:
            yield Mistake(hint, partial(self._without_a_path, returned))

    def _without_a_path(self, returned: str, grid: Grid) -> str:
        right = self.output(grid).strip()
        return returned if right == _NO_PATH else right


def _or_no_path(mistake: Mistake, grid: Grid) -> str:
    """Here a search that never arrives has something to say."""
    return mistake.predict(grid) or _NO_PATH


PROBLEM = Programmers1844()
