"""A problem's inputs: how they are written, which are legal, and how to make hard ones."""

from abc import ABC
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import product
from random import Random
from typing import ClassVar, NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.problems.shared.look import Look, Symbol
from gridtui.problems.shared.patterns import CORRIDORS, GROUND, PATTERNS, Kind, below
from gridtui.translation import _

SMALLEST_AND_THINNEST = ((2, 2), (3, 3), (2, 3), (3, 2), (2, 7), (7, 2))
SINGLE_LINES = ((1, 2), (2, 1), (1, 5), (5, 1))
_SIDE_OF_A_CHEAP_GRID = 100
_SIDE_OF_A_FIELD = 30  # too wide to cross for a search that queues a cell more than once


class SizeLine(Enum):
    ROWS_COLUMNS = auto()
    COLUMNS_ROWS = auto()
    SIDE = auto()
    COLUMNS_ROWS_LAYERS = auto()  # each layer's rows follow, bottom first


class Cells(Enum):
    JOINED = auto()  # rows, with nothing between the cells
    SPACED = auto()
    LISTED = auto()  # the size line ends in a count of `column row` lines, one for each drawn cell
    START_AND_GOAL = auto()  # no grid, but a `row column` line for each of the two


START, GOAL = 1, 2  # their values on a blank grid of 0s; a cell with both holds their sum


class Cases(Enum):
    """How many grids one input holds."""

    ONE = auto()
    COUNTED = auto()  # the first line says
    END_MARK = auto()  # a size line of zeros follows the last


class Layout(NamedTuple):
    """How the judge writes an input. Reading and writing both follow from it."""

    size_line: SizeLine
    cells: Cells
    cases: Cases = Cases.ONE


class Shape(NamedTuple):
    """With a seed, it is all that `gridtui generate` needs."""

    kind: str
    rows: int
    columns: int
    layers: int = 1


Kinds = Mapping[str, Kind]


class Inputs(ABC):
    """The half of a `Problem` that is about its grids, and not about searching them."""

    layout: Layout
    look: Look
    blank: int  # the value that a new cell holds
    drawn: int  # the value that toggling and the pen put in its place
    judge_sides: range
    judge_layers = range(1, 2)

    # A *kind* of grid is one of the shared patterns, or one of the problem's own.
    patterns: ClassVar[Kinds] = PATTERNS
    own_kinds: ClassVar[Kinds] = {}  # each makes a legal grid
    default_kind = "loops"
    # A search must cross both of these: the first by many shortest paths, the second by one.
    field_kind = "open"
    corridor_kind = "snake"
    # Kinds that differ from seed to seed, each as often as it is worth trying.
    small_kinds: tuple[str, ...] = (
        *("random", "dense", "dense", "perfect", "perfect", "loops", "caves", "rings"),
    )
    longest_small_side: int | None = None  # if right programs are slow even on small grids
    large_kinds: tuple[str, ...] = ()  # to try at the largest size, besides the usual ones
    # Small grids that chance would seldom make: plain ones of these sizes, and these pictures.
    corner_sizes: tuple[tuple[int, int], ...] = ((1, 1), *SINGLE_LINES, *SMALLEST_AND_THINNEST)
    corner_pictures: tuple[str, ...] = ()

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        """Turns a pattern of ground and walls into this problem's cells.

        `spot` is on the ground, and suits a target. `rng` is for whatever else the problem
        scatters; it is None for a corridor, which is hardest with nothing else in it.
        """
        return pattern.translated({GROUND: self.look.high, 1 - GROUND: self.look.low})

    def repair(self, grid: Grid, spot: Place) -> Grid:
        """Changes a grid a little, if need be, so that it keeps the input constraints."""
        return grid

    def plainer(self, grid: Grid) -> Iterable[Grid]:
        """Grids of the same size that are easier to read, for a check to try in its place."""
        return ()

    def edited(self, before: Grid, after: Grid) -> Grid:
        """What an edit comes to, if some grids cannot be written as an input at all."""
        return after

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.look.written

    @property
    def unique_value(self) -> int | None:
        """The value that a grid holds exactly once, if there is one."""
        return next((value for value, symbol in enumerate(self.symbols) if symbol.unique), None)

    @property
    def square(self) -> bool:
        return self.layout.size_line is SizeLine.SIDE

    @property
    def spaced(self) -> bool:
        return self.layout.cells is Cells.SPACED

    @property
    def shortest_side(self) -> int:
        return self.judge_sides[0]

    @property
    def kinds(self) -> list[str]:
        return [*self.patterns, *self.own_kinds]

    @property
    def descriptions(self) -> dict[str, str]:
        """By kind, with the problem's own first."""
        return {
            name: kind.description for name, kind in {**self.own_kinds, **self.patterns}.items()
        }

    def opposite(self, value: int) -> int:
        return self.blank if value == self.drawn else self.drawn

    def size_note(self, grid: Grid) -> str:
        """Why the judge would not give a grid of this size, or nothing."""
        sides = self.judge_sides
        if grid.rows in sides and grid.columns in sides:
            return ""
        note = _(
            "the judge would not accept {rows}×{columns}: its sides run from {least} to {most}"
        )
        return note.format(rows=grid.rows, columns=grid.columns, least=sides[0], most=sides[-1])

    def is_legal(self, grid: Grid) -> bool:
        """Whether the judge could give it."""
        shape = Shape("", grid.rows, grid.columns, grid.layers)
        return self.fitted(shape) == shape and self.repair(grid, (0, 0)) == grid

    def fitted(self, shape: Shape) -> Shape:
        """The nearest shape that the judge could give."""
        longest = self.judge_sides[-1]
        rows = min(max(shape.rows, self.shortest_side), longest)
        columns = min(max(shape.columns, self.shortest_side), longest)
        layers = min(shape.layers, self.judge_layers[-1])
        return Shape(shape.kind, rows, rows if self.square else columns, layers)

    def generate(self, shape: Shape, rng: Random) -> Grid:
        kind, rows, columns, _layers = shape
        if kind in self.own_kinds:
            return self.own_kinds[kind].make(rows, columns, rng)
        pattern = self.patterns[kind].make(rows, columns, rng)
        is_corridor = kind in CORRIDORS
        start = 0 if is_corridor else below(pattern.area, rng)
        ground = pattern.values.find(GROUND, start)
        if ground < 0:  # none after the start, and perhaps none at all
            ground = max(0, pattern.values.rfind(GROUND))
        spot = divmod(ground, columns)
        return self.repair(self.furnish(pattern, spot, None if is_corridor else rng), spot)

    @property
    def field(self) -> Shape:
        return self.fitted(Shape(self.field_kind, _SIDE_OF_A_FIELD, _SIDE_OF_A_FIELD))

    def large(self) -> list[Shape]:
        """The largest and hardest grids, the cheaper first."""
        side, shortest = self.judge_sides[-1], self.shortest_side
        shapes = [self.field, Shape("dense", 40, 40), Shape("specks", side // 2, side // 2)]
        if not self.square:
            shapes += [Shape("open", shortest, side), Shape("snake", side, shortest)]
            shapes.append(Shape("loops", side // 3, side // 2))
        kinds = ["open", "snake", "random"]
        if side <= _SIDE_OF_A_CHEAP_GRID:
            kinds += ["spiral", "perfect", "caves", "islands", "specks", "checkerboard"]
        shapes += [Shape(kind, side, side) for kind in [*kinds, *self.large_kinds]]
        return [each for each in shapes if each.kind in self.kinds and self.fitted(each) == each]

    def corners(self) -> Iterator[Grid]:
        yield from self.uniform_grids(self.corner_sizes)
        yield from map(self.pictured, self.corner_pictures)

    def uniform_grids(self, sizes: Iterable[tuple[int, int]]) -> Iterator[Grid]:
        """All ground and all wall in each size, repaired at either corner and in the middle."""
        for (rows, columns), value in product(sizes, (GROUND, 1 - GROUND)):
            if self.fitted(shape := Shape("", rows, columns)) != shape:
                continue
            for spot in (0, 0), (rows - 1, columns - 1), (rows // 2, columns // 2):
                grid = self.furnish(Grid.filled(rows, columns, value), spot, None)
                yield self.repair(grid, spot)

    def pictured(self, picture: str) -> Grid:
        """From rows of symbols, with a slash between rows and a bar between layers."""
        if "|" in picture:
            return Grid.stacked(list(map(self.pictured, picture.split("|"))))
        texts = [symbol.text for symbol in self.symbols]
        rows = [row.split() if self.spaced else list(row) for row in picture.split("/")]
        values = bytes(texts.index(text) for row in rows for text in row)
        return Grid(len(rows), len(rows[0]), values)
