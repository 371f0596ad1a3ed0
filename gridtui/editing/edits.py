"""Every edit, as a function from a puzzle to a changed one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.search import Search
from gridtui.formats.limits import too_many_cells
from gridtui.problems.problem import TARGET, Problem, Puzzle

Place = tuple[int, int]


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
    for _ in range(height + width):
        if (2 * across + 1) * height < (2 * down + 1) * width:
            across += 1
        else:
            down += 1
        yield start[0] + down * row_step, start[1] + across * column_step


def _without_targets(grid: Grid) -> Grid:
    return grid._replace(values=grid.values.replace(bytes([TARGET]), b"\1"))


def paint(puzzle: Puzzle, places: Iterable[Place], digit: int) -> Puzzle:
    problem, grid = puzzle
    if digit == TARGET and problem.one_target:
        grid, places = _without_targets(grid), list(places)[-1:]
    return Puzzle(problem, grid.with_values(dict.fromkeys(places, digit)))


def copy(grid: Grid, area: Rectangle) -> Grid:
    return grid.block(area.rows, area.columns)


def paste(puzzle: Puzzle, clip: Grid, corner: Place) -> Puzzle:
    """What hangs over the edge is left out."""
    (problem, grid), (top, left) = puzzle, corner
    fitting = range(min(clip.rows, grid.rows - top)), range(min(clip.columns, grid.columns - left))
    clip = copy(clip, Rectangle(*fitting))
    if not problem.has_targets:
        clip = _without_targets(clip)
    elif problem.one_target and TARGET in clip.values:
        grid = _without_targets(grid)
    return Puzzle(problem, grid.with_block(clip, top, left))


def fill(puzzle: Puzzle, area: Rectangle, digit: int) -> Puzzle:
    block = Grid.filled(len(area.rows), len(area.columns), digit)
    return paste(puzzle, block, (area.rows.start, area.columns.start))


def opposite(digit: int) -> int:
    return 0 if digit else 1


def flood(puzzle: Puzzle, place: Place) -> Puzzle:
    """Flips the region of equal cells round `place`."""
    problem, grid = puzzle
    digit = grid.at(*place)
    search = Search(grid, bytes([digit]))
    search.run([grid.cell(*place)])
    values, stride, flipped = bytearray(grid.values), grid.stride, opposite(digit)
    for cell in search.queue:
        values[cell - cell // stride] = flipped
    return Puzzle(problem, grid._replace(values=bytes(values)))


def invert(puzzle: Puzzle) -> Puzzle:
    problem, grid = puzzle
    values = grid.values.translate(bytes.maketrans(b"\0\1", b"\1\0"))
    return Puzzle(problem, grid._replace(values=values))


def _checked(rows: int, columns: int) -> None:
    if cause := too_many_cells(rows, columns):
        raise EditRefused(cause)
    if rows < 1 or columns < 1:
        raise EditRefused("a grid keeps at least one row and one column")


def splice_rows(puzzle: Puzzle, at: int, count: int) -> Puzzle:
    """Inserts `count` blank rows before row `at`, or deletes that many if it is negative."""
    problem, (rows, columns, values) = puzzle
    _checked(rows + count, columns)
    blank = bytes([problem.background]) * (count * columns)
    values = values[: at * columns] + blank + values[(at - min(count, 0)) * columns :]
    return Puzzle(problem, Grid(rows + count, columns, values))


def splice_columns(puzzle: Puzzle, at: int, count: int) -> Puzzle:
    problem, grid = puzzle
    _checked(grid.rows, grid.columns + count)
    before = grid.block(range(grid.rows), range(at))
    after = grid.block(range(grid.rows), range(at - min(count, 0), grid.columns))
    spliced = Grid.filled(grid.rows, grid.columns + count, problem.background)
    spliced = spliced.with_block(before, 0, 0).with_block(after, 0, spliced.columns - after.columns)
    return Puzzle(problem, spliced)


def resize(puzzle: Puzzle, rows: int, columns: int) -> list[Puzzle]:
    """In two stages, so that undo need keep only the cells that were cut or added."""
    _checked(rows, columns)
    grid = puzzle.grid

    def set_rows(source: Puzzle) -> Puzzle:
        return splice_rows(source, min(rows, grid.rows), rows - grid.rows)

    def set_columns(source: Puzzle) -> Puzzle:
        return splice_columns(source, min(columns, grid.columns), columns - grid.columns)

    # Shrink first, or the stage in between could be over the limit.
    first, second = (set_rows, set_columns) if rows < grid.rows else (set_columns, set_rows)
    return [halfway := first(puzzle), second(halfway)]


def convert(puzzle: Puzzle, problem: Problem, spot: Place) -> list[Puzzle]:
    """The same grid as another problem: padded to a square, or given a target, if need be."""
    grid = puzzle.grid if problem.has_targets else _without_targets(puzzle.grid)
    if problem.has_targets and TARGET not in grid.values:
        grid = grid.with_values({spot: TARGET})
    converted, side = Puzzle(problem, grid), max(grid.rows, grid.columns)
    return [converted, *(resize(converted, side, side) if problem.square else [])]
