"""What a problem says about its inputs: which are legal, how to make them, and which are hard."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from random import Random
from typing import ClassVar, NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.problems.patterns import CORRIDORS, DESCRIPTIONS, GROUND, PATTERNS, below
from gridtui.problems.problem import Problem

SMALLEST_AND_THINNEST = [(2, 2), (3, 3), (2, 3), (3, 2), (2, 7), (7, 2)]
SINGLE_LINES = [(1, 1), (1, 2), (2, 1), (1, 5), (5, 1)]
_SIDE_OF_A_CHEAP_GRID = 100
_SIDE_OF_A_FIELD = 30  # too wide to cross for a search that queues a cell more than once


class Shape(NamedTuple):
    """With a seed, it is all that `gridtui generate` needs."""

    kind: str
    rows: int
    columns: int


class OwnKind(NamedTuple):
    make: Callable[[int, int, Random], Grid]
    description: str  # marked with `N_`


OwnKinds = Mapping[str, OwnKind]


class Cases(ABC):
    default_kind = "loops"
    # A search must cross both of these: the first by many shortest paths, the second by one.
    field_kind = "open"
    corridor_kind = "snake"
    # Kinds that differ from seed to seed, each as often as it is worth trying.
    small_kinds: tuple[str, ...] = (
        *("random", "dense", "dense", "perfect", "perfect", "loops", "caves", "rings"),
    )
    # Kinds that only this problem has. Each makes a legal grid from its rows and columns.
    own_kinds: ClassVar[OwnKinds] = {}

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        """Turns a pattern of ground and walls into this problem's cells.

        `spot` is on the ground, and suits a target. `rng` is for whatever else the problem
        scatters; it is None for a corridor, which is hardest with nothing else in it.
        """

    @abstractmethod
    def repair(self, grid: Grid, spot: Place) -> Grid:
        """Changes a grid a little, if need be, so that it keeps the input constraints."""

    @abstractmethod
    def corners(self) -> Iterator[Grid]:
        """Small grids for the corners of this problem, which random grids would seldom hit."""

    @property
    def kinds(self) -> list[str]:
        return [*PATTERNS, *self.own_kinds]

    @property
    def descriptions(self) -> dict[str, str]:
        """By kind, with the problem's own first."""
        return {name: kind.description for name, kind in self.own_kinds.items()} | DESCRIPTIONS

    @property
    def shortest_side(self) -> int:
        return self.problem.judge_sides[0]

    def generate(self, shape: Shape, rng: Random) -> Grid:
        kind, rows, columns = shape
        if kind in self.own_kinds:
            return self.own_kinds[kind].make(rows, columns, rng)
        values = bytes(PATTERNS[kind](rows, columns, rng))
        is_corridor = kind in CORRIDORS
        start = 0 if is_corridor else below(len(values), rng)
        ground = values.find(GROUND, start)
        if ground < 0:  # none after the start, and perhaps none at all
            ground = max(0, values.rfind(GROUND))
        spot = divmod(ground, columns)
        grid = self.furnish(Grid(rows, columns, values), spot, None if is_corridor else rng)
        return self.repair(grid, spot)

    def is_legal(self, grid: Grid) -> bool:
        """Whether the judge could give it."""
        if min(grid.rows, grid.columns) < self.shortest_side or self.problem.size_note(grid):
            return False
        return self.repair(grid, (0, 0)) == grid

    def fitted(self, shape: Shape) -> Shape:
        """The nearest shape that the judge could give."""
        longest = self.problem.judge_sides[-1]
        rows = min(max(shape.rows, self.shortest_side), longest)
        columns = min(max(shape.columns, self.shortest_side), longest)
        return Shape(shape.kind, rows, rows if self.problem.square else columns)

    @property
    def field(self) -> Shape:
        return self.fitted(Shape(self.field_kind, _SIDE_OF_A_FIELD, _SIDE_OF_A_FIELD))

    def large(self) -> list[Shape]:
        """The largest and hardest grids, the cheaper first."""
        side, shortest = self.problem.judge_sides[-1], self.shortest_side
        shapes = [self.field, Shape("dense", 40, 40)]
        shapes.append(Shape("specks", side // 2, side // 2))
        if not self.problem.square:
            shapes += [Shape("open", shortest, side), Shape("snake", side, shortest)]
            shapes.append(Shape("loops", side // 3, side // 2))
        kinds = ["open", "snake", "random"]
        if side <= _SIDE_OF_A_CHEAP_GRID:
            kinds += ["spiral", "perfect", "caves", "islands", "specks", "checkerboard"]
        shapes += [Shape(kind, side, side) for kind in kinds]
        return [shape for shape in shapes if max(shape.rows, shape.columns) <= side]

    def uniform_grids(self, sizes: list[tuple[int, int]]) -> Iterator[Grid]:
        """All ground and all wall in each size, repaired at either corner and in the middle."""
        for (rows, columns), value in product(sizes, (GROUND, 1 - GROUND)):
            for spot in (0, 0), (rows - 1, columns - 1), (rows // 2, columns // 2):
                grid = self.furnish(Grid.filled(rows, columns, value), spot, None)
                yield self.repair(grid, spot)

    def drawn(self, *pictures: str) -> Iterator[Grid]:
        """Grids written as at the judge, with a slash between rows."""
        texts = [symbol.text for symbol in self.problem.symbols]
        for picture in pictures:
            rows = [row.split() if self.problem.spaced else list(row) for row in picture.split("/")]
            values = bytes(texts.index(text) for row in rows for text in row)
            yield Grid(len(rows), len(rows[0]), values)


def pattern_of(kind: str, rows: int, columns: int, rng: Random) -> Grid:
    return Grid(rows, columns, bytes(PATTERNS[kind](rows, columns, rng)))


def scatter(grid: Grid, value: int, rng: Random, *, over: int, count: int) -> Grid:
    """Puts `value` in `count` random cells that hold `over`, or in all if there are fewer."""
    values = bytearray(grid.values)
    for _ in range(min(count, values.count(over))):
        index = values.find(over, below(len(values), rng))
        values[index if index >= 0 else values.find(over)] = value
    return grid._replace(values=bytes(values))
