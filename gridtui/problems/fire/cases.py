"""A legal maze has exactly one runner, and any number of fires."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.problems.cases import (
    SINGLE_LINES,
    Cases,
    OwnKind,
    OwnKinds,
    Shape,
    pattern_of,
    scatter,
)
from gridtui.problems.fire import FIRE, OPEN, PROBLEM, RUNNER, WALL
from gridtui.problems.patterns import below
from gridtui.translation import N_

_MOST_FIRES, _MOST_DOORS = 3, 4
_HEAD_START = 0.6  # the share of a building that is nearer its door than the runner is
_CELLS_TO_A_FIRE = 10  # where there are many
_OUTER_WALLS = 2  # one at each end of a row or a column


def _walled(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    """A pattern inside an outer wall, if there is room for one."""
    if min(rows, columns) <= _OUTER_WALLS:
        return Grid.filled(rows, columns, OPEN)
    inside = pattern_of(kind, rows - _OUTER_WALLS, columns - _OUTER_WALLS, rng)
    return Grid.filled(rows, columns, WALL).with_block(inside, 1, 1)


def _escape(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    """One door. Every fire is farther from it than the runner is, so the runner gets out."""
    door = (0, min(1, columns - 1))
    grid = _walled(kind, rows, columns, rng).with_values({door: OPEN})
    search = Search(grid, bytes([OPEN]))
    search.run([grid.cell(*door)])
    runner = search.queue[int(len(search.queue) * _HEAD_START)]
    farther = [cell for cell in search.queue if search.depth[cell] > search.depth[runner]]
    fires = [farther[below(len(farther), rng)] for _ in range(_MOST_FIRES if farther else 0)]
    changes = {grid.place(cell): FIRE for cell in fires}
    return grid.with_values(changes | {grid.place(runner): RUNNER})


def _building(rows: int, columns: int, rng: Random) -> Grid:
    return _escape("loops", rows, columns, rng)


def _tunnel(rows: int, columns: int, rng: Random) -> Grid:
    return _escape("snake", rows, columns, rng)


def _hall(rows: int, columns: int, rng: Random) -> Grid:
    """The runner is in the middle, with doors and fires anywhere: it may go either way."""
    grid = _walled("random", rows, columns, rng)
    doors = {}
    for _ in range(_MOST_DOORS):
        row, column = below(rows, rng), below(columns, rng)
        on_each_side = [(0, column), (rows - 1, column), (row, 0), (row, columns - 1)]
        doors[on_each_side[below(len(on_each_side), rng)]] = OPEN
    grid = grid.with_values(doors | {(rows // 2, columns // 2): RUNNER})
    return scatter(grid, FIRE, rng, over=OPEN, count=below(_MOST_FIRES + 1, rng))


def _chase(rows: int, columns: int, rng: Random) -> Grid:
    """An empty room. The runner starts just ahead of a fire, in the corner far from the door."""
    grid = _walled("open", rows, columns, rng)
    door = (rows - 1, max(0, columns - 2))
    row, column = divmod(grid.values.find(OPEN), columns)
    ahead = (min(row + 1, rows - 1), min(column + 1, columns - 1))
    return grid.with_values({door: OPEN, (row, column): FIRE, ahead: RUNNER})


def _many_fires(rows: int, columns: int, rng: Random) -> Grid:
    grid = Grid.filled(rows, columns, OPEN).with_values({(rows // 2, columns // 2): RUNNER})
    return scatter(grid, FIRE, rng, over=OPEN, count=grid.area // _CELLS_TO_A_FIRE)


class FireCases(Cases):
    default_kind = "building"
    field_kind = "chase"
    corridor_kind = "tunnel"
    small_kinds = ("hall", "hall", "hall", "hall", "building", "random", "caves", "many-fires")
    own_kinds: ClassVar[OwnKinds] = {
        "building": OwnKind(_building, N_("Corridors, one door, and fires that come too late.")),
        "hall": OwnKind(_hall, N_("One room, with doors and fires anywhere.")),
        "tunnel": OwnKind(_tunnel, N_("One long corridor to the door.")),
        "chase": OwnKind(_chase, N_("An empty room, with a fire just behind the runner.")),
        "many-fires": OwnKind(_many_fires, N_("Fires everywhere.")),
    }

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = pattern.with_values({spot: RUNNER})
        if rng is None:
            return grid
        return scatter(grid, FIRE, rng, over=OPEN, count=below(_MOST_FIRES + 1, rng))

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.values.count(RUNNER) == 1:
            return grid
        return grid.translated({RUNNER: OPEN}).with_values({spot: RUNNER})

    def corners(self) -> Iterator[Grid]:
        yield from self.uniform_grids([*SINGLE_LINES, (3, 3), (5, 5)])
        yield from self.drawn(
            "JF",  # on the edge, beside a fire
            "FFF/FJF/FFF",
            "###/#J./##F",  # a tie at the door
            "#####/#J..#/#F#.#",  # the fire is just behind, all the way
            "#####/#J.F#/##.##",  # a tie on the way
            "#####/F#J../#####",  # the fire is shut in
            "F####/##J../####F",  # only the last fire matters
            "####F/##J../F####",  # only the first
            "#######/F.J..../#######",  # the nearer way out is burning
        )

    def large(self) -> list[Shape]:
        side = PROBLEM.judge_sides[-1]
        hardest = [Shape(kind, side, side) for kind in ("tunnel", "chase", "many-fires")]
        return super().large() + hardest


CASES = FireCases(PROBLEM)
