"""Patterns of ground (1) and walls (0), from which each problem makes its grids.

Only `Random.random` is used: Python keeps its sequence the same from version to version.
"""

import math
from array import array
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.space import FOUR_WAYS
from gridtui.translation import N_

GROUND = 1


class Kind(NamedTuple):
    make: Callable[[int, int, Random], Grid]  # from rows and columns
    description: str  # marked with `N_`


def below(limit: int, rng: Random) -> int:
    """A random number from 0 up to `limit`, but not `limit` itself."""
    return int(rng.random() * limit)


def _random(rows: int, columns: int, rng: Random) -> bytearray:
    return bytearray(rng.random() >= 0.25 for _ in range(rows * columns))


def _dense(rows: int, columns: int, rng: Random) -> bytearray:
    return bytearray(rng.random() >= 0.45 for _ in range(rows * columns))


def _specks(rows: int, columns: int, rng: Random) -> bytearray:
    """A few lone cells."""
    values = bytearray(rows * columns)
    for _ in range(3 + int(rng.random() * (2 + len(values) / 100))):
        values[below(len(values), rng)] = 1
    return values


def _corners(rows: int, columns: int, rng: Random) -> bytearray:
    """Two cells as far apart as can be."""
    values = bytearray(rows * columns)
    values[0] = values[-1] = 1
    return values


def _rings(rows: int, columns: int, rng: Random) -> bytearray:
    """Squares round a random cell: sealed rooms, or islands in lakes."""
    y, x = below(rows, rng), below(columns, rng)
    period = 2 + below(3, rng)
    places = (divmod(index, columns) for index in range(rows * columns))
    return bytearray(max(abs(row - y), abs(column - x)) % period == 0 for row, column in places)


def _comb(rows: int, columns: int, rng: Random) -> bytearray:
    """One piece with a very long edge, which keeps well away from the last corner."""
    values = bytearray(rows * columns)
    for row in range(rows):
        tooth = min(columns, max(1, (rows + columns) * 3 // 5 - row)) if row % 2 == 0 else 1
        values[row * columns : row * columns + tooth] = bytes([1]) * tooth
    return values


def _open(rows: int, columns: int, rng: Random) -> bytearray:
    return bytearray([1]) * (rows * columns)


def _perfect(rows: int, columns: int, rng: Random) -> bytearray:
    """Rooms at even places, joined by a random walk that backs out of dead ends."""
    values = bytearray(rows * columns)
    values[0] = 1
    trail = array("I", [0])
    while trail:
        row, column = divmod(trail[-1], columns)
        doors = [
            (down, right)
            for down, right, _rise, _name in FOUR_WAYS
            if 0 <= (y := row + 2 * down) < rows
            and 0 <= (x := column + 2 * right) < columns
            and not values[y * columns + x]
        ]
        if not doors:
            trail.pop()
            continue
        down, right = doors[below(len(doors), rng)]
        for reach in (1, 2):
            values[(row + reach * down) * columns + column + reach * right] = 1
        trail.append((row + 2 * down) * columns + column + 2 * right)
    return values


def _loops(rows: int, columns: int, rng: Random) -> bytearray:
    values = _perfect(rows, columns, rng)
    for row in range(rows):
        for column in range(1 - row % 2, columns, 2):  # the walls between two rooms
            if rng.random() < 0.15:
                values[row * columns + column] = 1
    return values


def _spiral(rows: int, columns: int, rng: Random) -> bytearray:
    values = bytearray(rows * columns)
    values[0] = 1
    index, lengths = 0, [columns - 1, rows - 1]
    for turn in range(2 * min(rows, columns)):
        if turn > 2:  # the first three legs run along the edges
            lengths[turn % 2] -= 2
        if turn and lengths[turn % 2] < 2:
            break
        for _ in range(lengths[turn % 2]):
            index += (1, columns, -1, -columns)[turn % 4]
            values[index] = 1
    return values


def _alternating(rows: int, even_row: bytes, odd_row: bytes) -> bytearray:
    return bytearray((even_row + odd_row) * (rows // 2) + even_row * (rows % 2))


def _stripes(rows: int, columns: int, rng: Random) -> bytearray:
    return _alternating(rows, bytes([1]) * columns, bytes(columns))


def _halves(rows: int, columns: int, rng: Random) -> bytearray:
    values = _open(rows, columns, rng)
    values[rows // 2 * columns : (rows // 2 + 1) * columns] = bytes(columns)
    return values


def _snake(rows: int, columns: int, rng: Random) -> bytearray:
    values = _stripes(rows, columns, rng)
    for row in range(1, rows, 2):
        values[row * columns + (columns - 1 if row % 4 == 1 else 0)] = 1
    return values


def _checkerboard(rows: int, columns: int, rng: Random) -> bytearray:
    pattern = b"\1\0" * columns
    return _alternating(rows, pattern[:columns], pattern[1 : columns + 1])


def _landscape(rows: int, columns: int, rng: Random, feature: float, ground: float) -> bytearray:
    """Random heights `feature` cells apart, sloping in between; the highest share is ground."""
    heights = array("d", [0.0]) * (rows * columns)
    for size, weight in ((feature, 1.0), (feature / 2.3, 0.45)):
        across = int(columns / size) + 2
        posts = array("d", (rng.random() for _ in range(across * (int(rows / size) + 2))))
        lefts = array("I", (int(column / size) for column in range(columns)))
        shares = array("d", (column / size % 1 for column in range(columns)))
        for row in range(rows):
            above, part = divmod(row / size, 1)
            upper = range(int(above) * across, int(above + 1) * across)
            slopes = (posts[at] + (posts[at + across] - posts[at]) * part for at in upper)
            line = array("d", (weight * height for height in slopes))
            for index, (left, share) in enumerate(zip(lefts, shares, strict=True), row * columns):
                heights[index] += line[left] * (1 - share) + line[left + 1] * share
    sample = sorted(heights[:: max(1, len(heights) // 9973)])
    level = sample[int(len(sample) * (1 - ground))]
    return bytearray(height >= level for height in heights)


def _caves(rows: int, columns: int, rng: Random) -> bytearray:
    return _landscape(rows, columns, rng, max(2.5, math.sqrt(min(rows, columns)) * 0.7), 0.64)


def _islands(rows: int, columns: int, rng: Random) -> bytearray:
    return _landscape(rows, columns, rng, max(2.5, min(rows, columns) / 6), 0.2)


def _kind(pattern: Callable[[int, int, Random], bytearray], description: str) -> Kind:
    def make(rows: int, columns: int, rng: Random) -> Grid:
        return Grid(rows, columns, bytes(pattern(rows, columns, rng)))

    return Kind(make, description)


PATTERNS = {
    "random": _kind(_random, N_("About a quarter of the cells are 0, anywhere.")),
    "dense": _kind(_dense, N_("Nearly half of the cells are 0, so parts are cut off.")),
    "open": _kind(_open, N_("Nothing in the way: many shortest paths.")),
    "perfect": _kind(_perfect, N_("A maze with exactly one way between any two cells.")),
    "loops": _kind(_loops, N_("A maze with some walls knocked out, so there are several ways.")),
    "spiral": _kind(_spiral, N_("One corridor that winds inwards.")),
    "snake": _kind(_snake, N_("One corridor, to and fro: the deepest search.")),
    "caves": _kind(_caves, N_("Smooth shapes, mostly ground.")),
    "islands": _kind(_islands, N_("Smooth shapes, far apart.")),
    "specks": _kind(_specks, N_("A few lone cells.")),
    "rings": _kind(_rings, N_("Squares inside squares: sealed rooms, or islands in lakes.")),
    "corners": _kind(_corners, N_("Two cells as far apart as can be.")),
    "halves": _kind(_halves, N_("Two slabs with one row between them.")),
    "comb": _kind(_comb, N_("One piece with a very long edge.")),
    "stripes": _kind(_stripes, N_("Rows of 1 and rows of 0, in turn.")),
    "checkerboard": _kind(_checkerboard, N_("No two equal cells side by side.")),
}
CORRIDORS = ("spiral", "snake")  # their target goes at one end


def pattern_of(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    return PATTERNS[kind].make(rows, columns, rng)


def scatter(grid: Grid, value: int, rng: Random, *, over: int, count: int) -> Grid:
    """Puts `value` in `count` random cells that hold `over`, or in all if there are fewer."""
    values = bytearray(grid.values)
    for _ in range(min(count, values.count(over))):
        index = values.find(over, below(len(values), rng))
        values[index if index >= 0 else values.find(over)] = value
    return grid._replace(values=bytes(values))
