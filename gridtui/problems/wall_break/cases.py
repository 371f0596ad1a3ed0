"""A legal grid has both corners open. There need not be a way between them."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.problems.cases import (
    SINGLE_LINES,
    SMALLEST_AND_THINNEST,
    Cases,
    OwnKind,
    OwnKinds,
    Shape,
    pattern_of,
)
from gridtui.problems.patterns import GROUND
from gridtui.problems.wall_break import OPEN, PROBLEM, WALL
from gridtui.translation import N_

_FROM_PATTERN = {GROUND: OPEN, 1 - GROUND: WALL}


def _open_corners(grid: Grid) -> Grid:
    return grid.with_values({(0, 0): OPEN, (grid.rows - 1, grid.columns - 1): OPEN})


def _walled_goal(rows: int, columns: int, rng: Random) -> Grid:
    """A maze full of tempting short cuts, in which the break must be saved for the last wall."""
    grid = pattern_of("loops", rows, columns, rng).translated(_FROM_PATTERN)
    beside_goal = [(rows - 2, columns - 1), (rows - 1, columns - 2)]
    walls = {place: WALL for place in beside_goal if grid.contains(*place)}
    return _open_corners(grid.with_values(walls))


class WallBreakCases(Cases):
    default_kind = "walled-goal"
    small_kinds = ("walled-goal", "walled-goal", "random", "dense", "dense", "perfect", "caves")
    own_kinds: ClassVar[OwnKinds] = {
        "walled-goal": OwnKind(
            _walled_goal, N_("The goal is walled in, so the break must be saved for the end.")
        )
    }

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern.translated(_FROM_PATTERN)

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return _open_corners(grid)

    def corners(self) -> Iterator[Grid]:
        yield from self.uniform_grids(SINGLE_LINES + SMALLEST_AND_THINNEST)
        yield from self.drawn(
            "010",  # one wall
            "0110",  # a thick wall
            "01010",  # two walls
            "010010/000010",  # the short cut uses up the break that the last wall needs
            "00/10/00/00/11/00",
            "00000/11110/11110/00000/01111/01111/00000",  # the way turns back
        )

    def large(self) -> list[Shape]:
        side = PROBLEM.judge_sides[-1]
        no_way = Shape("stripes", side, side)
        both_planes_full = Shape("walled-goal", side // 3, side // 3)
        return [*super().large(), no_way, both_planes_full]


CASES = WallBreakCases(PROBLEM)
