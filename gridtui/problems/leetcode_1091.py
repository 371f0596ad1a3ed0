"""LeetCode 1091: the shortest path from corner to corner, with eight neighbours."""

from collections.abc import Iterator
from random import Random

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import DIAGONALS
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Answer
from gridtui.problems.shared.inputs import Cells, Layout, SizeLine
from gridtui.problems.shared.mistakes import (
    MISSING_ONE_CELL,
    CornerMistake,
    Mistake,
    miscounted_ends,
)
from gridtui.problems.shared.paths import CornerProblem, with_corners
from gridtui.problems.shared.problem import Idea, leetcode
from gridtui.translation import N_

OPEN, WALL = 0, 1
_SHARE_WITH_OPEN_CORNERS = 0.8  # left to chance, most answers would be -1


class LeetCode1091(CornerProblem):
    name, number = "leetcode-1091", 1091
    english_title = N_("LeetCode 1091")
    grid_name = N_("a maze")
    statement = N_("Fewest cells from corner to corner, with eight neighbours, or -1.")
    idea = Idea.MOVES
    signature = leetcode("shortestPathBinaryMatrix")
    layout = Layout(SizeLine.SIDE, Cells.SPACED)
    look = look.WALLS_ARE_1
    blank, drawn = OPEN, WALL
    judge_sides = range(1, 101)
    megabytes = 256
    passable = bytes([OPEN])
    more_moves = DIAGONALS
    default_kind = "dense"
    corner_pictures = ("1", "1 0/0 0", "0 0/0 1", "0 1/1 0", "0 0 1/1 1 0/0 0 0")
    corner_mistakes = (CornerMistake(MISSING_ONE_CELL, "0", ("0 0/0 0", "0 1/1 0", "1 0/0 0")),)

    def answer(self, search: Search) -> Answer:
        """A blocked corner breaks no promise here."""
        return super().answer(search) if search.arrived else self.no_way

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = super().furnish(pattern, spot, rng)
        if rng and rng.random() >= _SHARE_WITH_OPEN_CORNERS:
            return grid.with_values({(0, 0): WALL})
        return with_corners(grid, OPEN)

    def mistakes(self) -> Iterator[Mistake]:
        yield from miscounted_ends(self.output)
        hint = N_("consistent with assuming that the start is open: if it is a 1, return -1.")
        yield Mistake(hint, lambda grid: self.output(grid.with_values({(0, 0): OPEN})))
        hint = N_("consistent with trying only four neighbours: cells that share a corner touch.")
        yield Mistake(hint, self.with_more_moves(()).output)


PROBLEM = LeetCode1091()
