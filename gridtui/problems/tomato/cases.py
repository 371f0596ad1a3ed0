"""A legal box holds at least one tomato, ripe or not."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.problems.cases import (
    SMALLEST_AND_THINNEST,
    Cases,
    OwnKind,
    OwnKinds,
    Shape,
    pattern_of,
    scatter,
)
from gridtui.problems.patterns import GROUND, below
from gridtui.problems.tomato import EMPTY, PROBLEM, RIPE, UNRIPE
from gridtui.translation import N_

_FROM_PATTERN = {GROUND: UNRIPE, 1 - GROUND: EMPTY}
_MOST_MORE_RIPE = 3
_CROWDED_SHARE = 1 / 3  # any more, and the ripe ones would cut the others into pockets


def _one_ripe(rows: int, columns: int, rng: Random) -> Grid:
    return Grid.filled(rows, columns, UNRIPE).with_values({(0, 0): RIPE})


def _many_ripe(rows: int, columns: int, rng: Random) -> Grid:
    """A very long queue from the first day."""
    values = (RIPE if rng.random() < _CROWDED_SHARE else UNRIPE for _ in range(rows * columns))
    return Grid(rows, columns, bytes(values))


def _few_ripe(rows: int, columns: int, rng: Random) -> Grid:
    """Waves that start apart and go round the empty slots. Every tomato ripens."""
    grid = Grid.filled(rows, columns, UNRIPE)
    # With the even rows and the first and last columns full, no tomato is cut off.
    slots = pattern_of("dense", rows, columns, rng)
    gaps = {
        (row, column): EMPTY
        for row in range(1, rows, 2)
        for column in range(1, columns - 1)
        if slots.at(row, column) != GROUND
    }
    count = 2 + below(_MOST_MORE_RIPE, rng)
    return scatter(grid.with_values(gaps), RIPE, rng, over=UNRIPE, count=count)


class TomatoCases(Cases):
    default_kind = "few-ripe"
    field_kind = "one-ripe"
    small_kinds = ("few-ripe", "few-ripe", "random", "dense", "perfect", "loops", "caves")
    own_kinds: ClassVar[OwnKinds] = {
        "one-ripe": OwnKind(_one_ripe, N_("One ripe tomato, and one wave.")),
        "few-ripe": OwnKind(_few_ripe, N_("A few waves that start apart and meet.")),
        "many-ripe": OwnKind(_many_ripe, N_("Ripe tomatoes all over the box.")),
    }

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = pattern.translated(_FROM_PATTERN).with_values({spot: RIPE})
        if rng is None:
            return grid
        return scatter(grid, RIPE, rng, over=UNRIPE, count=below(_MOST_MORE_RIPE + 1, rng))

    def repair(self, grid: Grid, spot: Place) -> Grid:
        is_empty = grid.values.count(EMPTY) == grid.area
        return grid.with_values({spot: RIPE}) if is_empty else grid

    def corners(self) -> Iterator[Grid]:
        yield from self.drawn(
            "1 1/1 1",  # all ripe
            "0 0/0 0",  # none ripe
            "0 -1/-1 -1",  # one tomato, which never ripens
            "1 -1/-1 0",  # ripeness does not cross corners
            "1 -1 1/-1 1 -1",  # all ripe, among empty slots
            "1 0 0 0 0 1/0 0 0 0 0 0",  # two waves meet
            "1 -1 1/0 -1 0/0 -1 0",  # each part has its own source
        )
        yield from self.uniform_grids(SMALLEST_AND_THINNEST)

    def large(self) -> list[Shape]:
        side = PROBLEM.judge_sides[-1]
        return [*super().large(), Shape("many-ripe", side, side)]


CASES = TomatoCases(PROBLEM)
