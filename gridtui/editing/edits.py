"""Every edit, as a function from a puzzle to a changed one.

Those that change the shape take a box of layers too. The others are given one layer.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Search
from gridtui.engine.space import Space
from gridtui.formats.limits import too_many_cells
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import _


class EditRefused(ValueError):
    """An edit that would leave no grid, or too large a one."""


class Rectangle(NamedTuple):
    rows: range
    columns: range

    @classmethod
    def between(cls, one: Place, other: Place) -> "Rectangle":
        return cls(*(range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True)))


def line(start: Place, end: Place) -> Iterator[Place]:
    """From `start` to `end` by side steps only, so that a drawn corridor can be walked.

    >>> list(line((0, 0), (1, 2)))
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    height, width = abs(end[0] - start[0]), abs(end[1] - start[1])
    row_step, column_step = (1 if b > a else -1 for a, b in zip(start, end, strict=True))
    down = across = 0
    yield start
    for _step in range(height + width):
        if (2 * across + 1) * height < (2 * down + 1) * width:
            across += 1
        else:
            down += 1
        yield start[0] + down * row_step, start[1] + across * column_step


def _without_unique(problem: Problem, grid: Grid) -> Grid:
    unique = problem.unique_value
    return grid if unique is None else grid.translated({unique: problem.blank})


def paint(puzzle: Puzzle, places: Iterable[Place], value: int) -> Puzzle:
    problem, grid = puzzle
    if value == problem.unique_value:
        grid, places = _without_unique(problem, grid), list(places)[-1:]
    return Puzzle(problem, grid.with_values(dict.fromkeys(places, value)))


def copy(puzzle: Puzzle, area: Rectangle) -> Puzzle:
    return Puzzle(puzzle.problem, puzzle.grid.block(area.rows, area.columns))


def paste(puzzle: Puzzle, copied: Puzzle, corner: Place) -> Puzzle:
    """What hangs over the edge is left out."""
    (problem, grid), (top, left) = puzzle, corner
    block = _in_values_of(problem, copied)
    height, width = min(block.rows, grid.rows - top), min(block.columns, grid.columns - left)
    block = block.block(range(height), range(width))
    if problem.unique_value is not None and problem.unique_value in block.values:
        grid = _without_unique(problem, grid)
    return Puzzle(problem, grid.with_block(block, top, left))


def fill(puzzle: Puzzle, area: Rectangle, value: int) -> Puzzle:
    problem, grid = puzzle
    block = Grid.filled(len(area.rows), len(area.columns), value)
    return Puzzle(problem, grid.with_block(block, area.rows.start, area.columns.start))


def flood(puzzle: Puzzle, place: Place) -> Puzzle:
    """Flips the region of equal cells round `place`."""
    problem, grid = puzzle
    value = grid.at(*place)
    search = Search(Space(grid, bytes([value])))
    search.run([grid.cell(*place)])
    values, stride, flipped = bytearray(grid.values), grid.stride, problem.opposite(value)
    for cell in search.queue:
        values[cell - cell // stride] = flipped
    return Puzzle(problem, grid._replace(values=bytes(values)))


def invert(puzzle: Puzzle) -> Puzzle:
    problem, grid = puzzle
    swapped = {problem.blank: problem.drawn, problem.drawn: problem.blank}
    return Puzzle(problem, grid.translated(swapped))


def _in_values_of(problem: Problem, source: Puzzle) -> Grid:
    """Walls and ground stay what they are. Other symbols, such as a target, pair up in order."""
    if source.problem is problem:
        return source.grid
    new_values = dict.fromkeys(range(len(source.problem.symbols)), problem.look.high)
    is_written = problem.look.low < len(problem.symbols)  # water, for one, is only drawn
    new_values[source.problem.look.low] = problem.look.low if is_written else problem.blank
    grid = source.grid
    for old, new in zip(_special_values(source.problem), _special_values(problem), strict=False):
        if new != problem.unique_value or grid.values.count(old) == 1:
            new_values[old] = new
    return grid.translated(new_values)


def _special_values(problem: Problem) -> list[int]:
    plain = (problem.look.low, problem.look.high)
    return [value for value in range(len(problem.symbols)) if value not in plain]


def _check_size(rows: int, columns: int) -> None:
    if cause := too_many_cells(rows, columns):
        raise EditRefused(str(cause))
    if rows < 1 or columns < 1:
        raise EditRefused(_("a grid keeps at least one row and one column"))


def splice_rows(puzzle: Puzzle, at: int, count: int) -> Puzzle:
    """Inserts `count` blank rows before row `at`, or deletes that many if it is negative."""
    problem, (rows, columns, values, layers) = puzzle
    _check_size(layers * (rows + count), columns)
    if layers > 1:
        return _in_each_layer(puzzle, partial(splice_rows, at=at, count=count))
    blank = bytes([problem.blank]) * (count * columns)
    values = values[: at * columns] + blank + values[(at - min(count, 0)) * columns :]
    return Puzzle(problem, Grid(rows + count, columns, values))


def splice_columns(puzzle: Puzzle, at: int, count: int) -> Puzzle:
    problem, grid = puzzle
    _check_size(grid.layers * grid.rows, grid.columns + count)
    if grid.layers > 1:
        return _in_each_layer(puzzle, partial(splice_columns, at=at, count=count))
    before = grid.block(range(grid.rows), range(at))
    after = grid.block(range(grid.rows), range(at - min(count, 0), grid.columns))
    spliced = Grid.filled(grid.rows, grid.columns + count, problem.blank)
    spliced = spliced.with_block(before, 0, 0).with_block(after, 0, spliced.columns - after.columns)
    return Puzzle(problem, spliced)


def splice_layers(puzzle: Puzzle, at: int, count: int) -> Puzzle:
    problem, grid = puzzle
    if grid.layers + count < 1:
        raise EditRefused(_("a box keeps at least one layer"))
    _check_size((grid.layers + count) * grid.rows, grid.columns)
    layers = list(grid.each_layer())
    layers[at : at - min(count, 0)] = [Grid.filled(grid.rows, grid.columns, problem.blank)] * count
    return Puzzle(problem, Grid.stacked(layers))


def _in_each_layer(puzzle: Puzzle, edit: Callable[[Puzzle], Puzzle]) -> Puzzle:
    problem, grid = puzzle
    layers = [edit(Puzzle(problem, layer)).grid for layer in grid.each_layer()]
    return Puzzle(problem, Grid.stacked(layers))


def resize(puzzle: Puzzle, rows: int, columns: int) -> list[Puzzle]:
    """In two stages, so that undo need keep only the cells that were cut or added."""
    _check_size(rows, columns)
    height, width = puzzle.grid.rows, puzzle.grid.columns
    set_rows = partial(splice_rows, at=min(rows, height), count=rows - height)
    set_columns = partial(splice_columns, at=min(columns, width), count=columns - width)
    # Shrink first, or the stage in between could be over the limit.
    first, second = (set_rows, set_columns) if rows < height else (set_columns, set_rows)
    return [halfway := first(puzzle), second(halfway)]


def convert(puzzle: Puzzle, problem: Problem, spot: Place) -> list[Puzzle]:
    """The same grid as another problem: padded to a square, or given a target, if need be."""
    grid = _in_values_of(problem, puzzle)
    if problem.unique_value is not None and problem.unique_value not in grid.values:
        grid = grid.with_values({spot: problem.unique_value})
    converted, side = Puzzle(problem, grid), max(grid.rows, grid.columns)
    return [converted, *(resize(converted, side, side) if problem.square else [])]
