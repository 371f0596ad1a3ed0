"""Makes puzzles that keep the input constraints. The same seed always gives the same puzzle."""

from random import Random

from gridtui.engine.grid import Grid
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.translation import _

DEFAULT_SIDE = 21


def generate(
    problem: Problem, kind: str, rows: int, columns: int, seed: int, layers: int = 1
) -> Puzzle:
    """Raises ValueError."""
    if kind not in problem.kinds:
        known = ", ".join(problem.kinds)
        cause = _("{problem} has no kind {kind!r}: choose from {known}")
        raise ValueError(cause.format(problem=problem.name, kind=kind, known=known))
    return Puzzle(problem, problem.generate(Shape(kind, rows, columns, layers), Random(seed)))


def blank(problem: Problem, rows: int, columns: int) -> Puzzle:
    """Open ground to build walls on, or open sea to put land in."""
    grid = Grid.filled(rows, columns, problem.blank)
    if problem.unique_value is not None:
        grid = grid.with_values({(rows // 2, columns // 2): problem.unique_value})
    return Puzzle(problem, problem.edited(grid, grid))
