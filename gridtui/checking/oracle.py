"""What a check asks about inputs: which to try, what is right, and how to make one simpler."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from gridtui.checking.cases import (
    Recipe,
    fixed_cases,
    is_legal,
    large_recipes,
    probe_recipe,
    small_recipe,
    small_recipes,
)
from gridtui.editing.edits import splice_columns, splice_rows
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.search import Options
from gridtui.formats.writing import judge_text
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle, solve

Input = TypeVar("Input")  # whatever stands for one run's input; it must be hashable

_FRESH_TRIES = 80
_SMALL_ENOUGH = 16  # cells
_LONGEST_FRESH_SIDE = 7
_MOST_CELLS_TO_TIDY = 400
_NARROW_CUT = 2  # rows or columns; a cut no wider is tried at every place
_STAND_IN_MARGIN = 5  # more rows and columns, so that it is at least as hard as a sample


class Oracle(Protocol[Input]):
    def text(self, case: Input) -> str:
        """As the program reads it."""

    def answer(self, case: Input, cancel: CancelToken) -> str: ...

    def is_legal(self, case: Input) -> bool: ...

    def cells(self, case: Input) -> int: ...

    def fixed(self) -> list[Input]: ...

    def small(self, rng: Random, count: int) -> list[Recipe]: ...

    def large(self, rng: Random) -> list[Recipe]: ...

    def stand_in(self, case: Input) -> Recipe | None:
        """One that is at least as hard, and that a command can make."""

    def simplifiers(self, rng: Random) -> list[Callable[[Input], Iterable[Input]]]:
        """Ways to propose simpler inputs, the most promising first."""


class EngineOracle(NamedTuple):
    """For a problem that gridtui knows."""

    problem: Problem

    def text(self, case: Puzzle) -> str:
        return judge_text(case)

    def answer(self, case: Puzzle, cancel: CancelToken) -> str:
        return solve(case, options=Options(cancel=cancel)).text()

    def is_legal(self, case: Puzzle) -> bool:
        return is_legal(case)

    def cells(self, case: Puzzle) -> int:
        return case.grid.area

    def fixed(self) -> list[Puzzle]:
        return fixed_cases(self.problem)

    def small(self, rng: Random, count: int) -> list[Recipe]:
        return small_recipes(self.problem, rng, count)

    def large(self, rng: Random) -> list[Recipe]:
        return large_recipes(self.problem, rng)

    def stand_in(self, case: Puzzle) -> Recipe:
        rows, columns = case.grid.rows + _STAND_IN_MARGIN, case.grid.columns + _STAND_IN_MARGIN
        return probe_recipe(self.problem, Shape(self.problem.field_kind, rows, columns))

    def simplifiers(self, rng: Random) -> list[Callable[[Puzzle], Iterable[Puzzle]]]:
        return [_mended_cuts, _plainer, partial(_fresh, rng)]


class Span(NamedTuple):
    """Rows, or columns, to cut."""

    start: int
    length: int


def _spans(side: int) -> Iterator[Span]:
    """The longest first."""
    length = side // 2
    while length:
        step = length if length > _NARROW_CUT else 1
        for start in reversed(range(0, side - length + 1, step)):
            yield Span(start, length)
        # Halving must not skip the narrow cut: two lines keep a maze's rooms and walls in step.
        length = max(length // 2, _NARROW_CUT) if length > _NARROW_CUT else length - 1


def _square_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """As many columns as rows. The same ones of each come first."""
    spans = list(_spans(puzzle.grid.rows))
    pairs = [(span, span) for span in spans]
    for rows, columns in product(spans, spans):
        if rows != columns and rows.length == columns.length:
            pairs.append((rows, columns))
    for rows, columns in pairs:
        shorter = splice_rows(puzzle, rows.start, -rows.length)
        yield splice_columns(shorter, columns.start, -columns.length)


def _oblong_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Rows or columns, the largest cuts first."""
    cuts = [(span, splice_rows) for span in _spans(puzzle.grid.rows)]
    cuts += [(span, splice_columns) for span in _spans(puzzle.grid.columns)]
    for span, splice in sorted(cuts, key=lambda cut: cut[0].length, reverse=True):
        yield splice(puzzle, span.start, -span.length)


def _mended_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """A cut may take with it something that the input constraints ask for."""
    cuts = _square_cuts if puzzle.problem.square else _oblong_cuts
    for problem, grid in cuts(puzzle):
        if min(grid.rows, grid.columns) >= problem.shortest_side:
            yield Puzzle(problem, problem.repair(grid, (0, 0)))


def _plainer(puzzle: Puzzle) -> Iterator[Puzzle]:
    """With one more cell blank."""
    problem, grid = puzzle
    if grid.area > _MOST_CELLS_TO_TIDY:
        return
    for index, value in enumerate(grid.values):
        if value not in (problem.blank, problem.unique_value):
            place = divmod(index, grid.columns)
            yield Puzzle(problem, grid.with_values({place: problem.blank}))


def _fresh(rng: Random, puzzle: Puzzle) -> Iterator[Puzzle]:
    """New smaller grids: cutting alone can get stuck on a grid of which every part matters."""
    problem, grid = puzzle
    if grid.area <= _SMALL_ENOUGH:
        return
    longest = min(_LONGEST_FRESH_SIDE, max(grid.rows, grid.columns))
    for _ in range(_FRESH_TRIES):
        recipe = small_recipe(problem, rng, longest)
        if recipe.rows * recipe.columns < grid.area:
            yield recipe.make()
