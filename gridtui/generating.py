"""Makes puzzles that keep the input constraints. The same seed always gives the same puzzle."""

import re
from random import Random

from gridtui.engine.grid import Grid
from gridtui.formats.limits import MAX_CELLS, parse_size
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import _

DEFAULT_SIDE, DEFAULT_LAYERS = 21, 3
_SIZE_WITH_LAYERS = re.compile(r"\s*(\d+[\sxX×*,]+\d+)[\sxX×*,]+0*([1-9]\d{0,11})\s*")


def shape_asked_for(problem: Problem, kind: str | None, size: str | None) -> Shape:
    """What is not given is the default, or the nearest that the judge takes. Raises ValueError."""
    kind = kind or problem.default_kind
    default = problem.fitted(Shape(kind, DEFAULT_SIDE, DEFAULT_SIDE, DEFAULT_LAYERS))
    if size is None:
        return default
    layers = default.layers
    if match := _SIZE_WITH_LAYERS.fullmatch(size):
        if default.layers == 1:
            cause = _("{problem} has no layers: write rows and columns, such as 20x30")
            raise ValueError(cause.format(problem=problem.name))
        size, layers = match[1], int(match[2])
    rows, columns = parse_size(size, problem)
    if rows * columns * layers > MAX_CELLS:
        cause = _("{layers} layers of {rows} by {columns} are over the limit of {limit:,} cells")
        raise ValueError(cause.format(layers=layers, rows=rows, columns=columns, limit=MAX_CELLS))
    return Shape(kind, rows, columns, layers)


def generate(
    problem: Problem, kind: str, rows: int, columns: int, seed: int, layers: int = 1
) -> Puzzle:
    """Raises ValueError."""
    if kind not in problem.kinds:
        known = ", ".join(problem.kinds)
        cause = _("{problem} has no kind {kind!r}: choose from {known}")
        raise ValueError(cause.format(problem=problem.name, kind=kind, known=known))
    return Puzzle(problem, problem.generate(Shape(kind, rows, columns, layers), Random(seed)))


def blank(problem: Problem, rows: int, columns: int, layers: int = 1) -> Puzzle:
    """Open ground to build walls on, or open sea to put land in."""
    grid = Grid.stacked([Grid.filled(rows, columns, problem.blank)] * layers)
    if problem.unique_value is not None:
        grid = grid.with_values({(rows // 2, columns // 2): problem.unique_value})
    return Puzzle(problem, problem.edited(grid, grid))
