"""Any square map is legal, even one with no house."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.problems.cases import Cases, OwnKind, OwnKinds, Shape, pattern_of, scatter
from gridtui.problems.regions import EMPTY, HOUSE, PROBLEM
from gridtui.translation import N_


def _villages(rows: int, columns: int, rng: Random) -> Grid:
    """Regions of many sizes, with lone houses between them."""
    grid = pattern_of("islands", rows, columns, rng)
    return scatter(grid, HOUSE, rng, over=EMPTY, count=rows // 2)


class RegionsCases(Cases):
    default_kind = "villages"
    small_kinds = ("villages", "villages", "dense", "dense", "specks", "islands", "rings")
    own_kinds: ClassVar[OwnKinds] = {
        "villages": OwnKind(_villages, N_("Regions of many sizes, with lone houses between them."))
    }

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        return pattern

    def repair(self, grid: Grid, spot: Place) -> Grid:
        return grid

    def corners(self) -> Iterator[Grid]:
        yield from self.uniform_grids([(5, 5)])
        yield from self.drawn(
            "00000/00000/00100/00000/00000",  # a lone house
            "10001/00000/00000/00000/10001",  # opposite edges do not touch
            "10000/01000/00100/00010/00001",  # nor do corners
            "11111/11111/00000/11000/00001",  # 10 sorts after 2, and the largest comes first
            "10101/10101/10101/10101/11111",  # arms that meet only in the last row
        )

    def large(self) -> list[Shape]:
        side = PROBLEM.judge_sides[-1]
        return [*super().large(), Shape("dense", side, side), Shape("villages", side, side)]


CASES = RegionsCases(PROBLEM)
