"""What a check asks about inputs: which to try, what is right, and how to make one simpler."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, product
from random import Random
from typing import NamedTuple, Protocol

from gridtui.checking.cases import (
    Recipe,
    cases_together,
    fixed_cases,
    is_legal,
    large_recipes,
    probe_recipe,
    size_text,
    small_recipe,
    small_recipes,
)
from gridtui.editing.edits import splice_columns, splice_rows
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid
from gridtui.engine.search import Options
from gridtui.formats.text_grids import likely_grids
from gridtui.formats.writing import judge_input
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle, solve

_FRESH_TRIES = 80
_SMALL_ENOUGH = 16  # cells
_LONGEST_FRESH_SIDE = 7
MOST_CELLS_TO_TIDY = 400
_NARROW_CUT = 2  # rows or columns; a cut no wider is tried at every place
_STAND_IN_MARGIN = 5  # more rows and columns, so that it is at least as hard as a sample


class Input(NamedTuple):
    """All that a program reads in one run."""

    text: str
    puzzles: tuple[Puzzle, ...] = ()  # its cases, if gridtui knows the problem

    @classmethod
    def of(cls, *puzzles: Puzzle) -> "Input":
        return cls(judge_input(puzzles), puzzles)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Input":
        """For an unknown problem. Whatever the encoding, `data` gives the same bytes back."""
        return cls(data.decode(errors="surrogateescape"))

    @property
    def data(self) -> bytes:
        return self.text.encode(errors="surrogateescape")

    @property
    def sizes(self) -> str:
        """Of its grids, for people. Nothing if it seems to have none."""
        grids = [case.grid for case in self.puzzles] or likely_grids(self.text)
        return ", ".join(map(size_text, grids))

    @property
    def has_several_cases(self) -> bool:
        return len(self.puzzles) > 1


Simplifier = Callable[[Input], Iterable[Input]]


class Maker(Protocol):
    """Makes an input, as a command that the user can type would."""

    def make(self) -> Input | Puzzle: ...

    def command(self) -> str: ...


class Oracle(Protocol):
    def answer(self, given: Input, cancel: CancelToken) -> str | None:
        """None if it turns out to have none."""

    def is_legal(self, given: Input) -> bool: ...

    def cells(self, given: Input) -> int: ...

    def fixed(self) -> list[Input]: ...

    def small(self, rng: Random, count: int, cancel: CancelToken) -> Sequence[Maker]: ...

    def varied(self, rng: Random, count: int) -> Iterable[Input]:
        """At most so many, made by changing the fixed ones."""

    def together(self, rng: Random, count: int) -> list[Input]:
        """About so many, with several cases in each. None, unless the judge gives such inputs."""

    def large(self, rng: Random) -> list[Recipe]: ...

    def stand_in(self, given: Input) -> Recipe | None:
        """One that is at least as hard, and that a command can make."""

    def simplifiers(self, rng: Random) -> list[Simplifier]:
        """Ways to propose simpler inputs, the most promising first."""


class EngineOracle(NamedTuple):
    """For a problem that gridtui knows."""

    problem: Problem

    def answer(self, given: Input, cancel: CancelToken) -> str:
        return "".join(solve(case, options=Options(cancel=cancel)).text() for case in given.puzzles)

    def is_legal(self, given: Input) -> bool:
        return all(map(is_legal, given.puzzles))

    def cells(self, given: Input) -> int:
        return sum(case.grid.area for case in given.puzzles)

    def fixed(self) -> list[Input]:
        return list(map(Input.of, fixed_cases(self.problem)))

    def small(self, rng: Random, count: int, cancel: CancelToken) -> list[Recipe]:
        return small_recipes(self.problem, rng, count)

    def varied(self, rng: Random, count: int) -> list[Input]:
        return []

    def together(self, rng: Random, count: int) -> list[Input]:
        return [Input.of(*cases) for cases in cases_together(self.problem, rng, count)]

    def large(self, rng: Random) -> list[Recipe]:
        return large_recipes(self.problem, rng)

    def stand_in(self, given: Input) -> Recipe | None:
        if given.has_several_cases:
            return None
        [(problem, grid)] = given.puzzles
        rows, columns = grid.rows + _STAND_IN_MARGIN, grid.columns + _STAND_IN_MARGIN
        return probe_recipe(problem, Shape(problem.field_kind, rows, columns, grid.layers))

    def simplifiers(self, rng: Random) -> list[Simplifier]:
        ways = _mended_cuts, _plainer, partial(_fresh, rng)
        return [_fewer_cases, *(partial(_in_each_case, way) for way in ways)]


def _fewer_cases(given: Input) -> Iterator[Input]:
    """Each alone, and then all but one."""
    if given.has_several_cases:
        cases = given.puzzles
        yield from map(Input.of, cases)
        for index in reversed(range(len(cases))):
            yield Input.of(*cases[:index], *cases[index + 1 :])


def _in_each_case(simplify: Callable[[Puzzle], Iterable[Puzzle]], given: Input) -> Iterator[Input]:
    cases = given.puzzles
    for index, case in enumerate(cases):
        for simpler in simplify(case):
            yield Input.of(*cases[:index], simpler, *cases[index + 1 :])


class Span(NamedTuple):
    """Rows, columns or layers to cut."""

    start: int
    length: int


def cuts_of(side: int) -> Iterator[Span]:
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
    spans = list(cuts_of(puzzle.grid.rows))
    pairs = [(span, span) for span in spans]
    for rows, columns in product(spans, spans):
        if rows != columns and rows.length == columns.length:
            pairs.append((rows, columns))
    for rows, columns in pairs:
        shorter = splice_rows(puzzle, rows.start, -rows.length)
        yield splice_columns(shorter, columns.start, -columns.length)


def _oblong_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Rows or columns, the largest cuts first."""
    problem, grid = puzzle
    cuts = [(span, splice_rows) for span in cuts_of(grid.rows)]
    cuts += [(span, splice_columns) for span in cuts_of(grid.columns)]
    for span, splice in sorted(cuts, key=lambda cut: cut[0].length, reverse=True):
        flat = (Puzzle(problem, layer) for layer in grid.each_layer())
        cut = [splice(layer, span.start, -span.length).grid for layer in flat]
        yield Puzzle(problem, Grid.stacked(cut))


def _layer_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    layers = list(puzzle.grid.each_layer())
    for start, length in cuts_of(len(layers)):
        yield Puzzle(puzzle.problem, Grid.stacked(layers[:start] + layers[start + length :]))


def _mended_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """A cut may take with it something that the input constraints ask for."""
    cuts = _square_cuts if puzzle.problem.square else _oblong_cuts
    for problem, grid in chain(_layer_cuts(puzzle), cuts(puzzle)):
        if min(grid.rows, grid.columns) >= problem.shortest_side:
            with suppress(ValueError):  # too little is left to mend
                yield Puzzle(problem, problem.repair(grid, (0, 0)))


def _plainer(puzzle: Puzzle) -> Iterator[Puzzle]:
    """As the problem suggests, or with one more cell blank."""
    problem, grid = puzzle
    if grid.area > MOST_CELLS_TO_TIDY:
        return
    yield from (Puzzle(problem, each) for each in problem.plainer(grid))
    for index, value in enumerate(grid.values):
        if value not in (problem.blank, problem.unique_value):
            place = divmod(index, grid.columns)  # its row is counted through all the layers
            yield Puzzle(problem, grid.with_values({place: problem.blank}))


def _fresh(rng: Random, puzzle: Puzzle) -> Iterator[Puzzle]:
    """New smaller grids: cutting alone can get stuck on a grid of which every part matters."""
    problem, grid = puzzle
    if grid.area <= _SMALL_ENOUGH:
        return
    longest = min(_LONGEST_FRESH_SIDE, max(grid.rows, grid.columns))
    for _ in range(_FRESH_TRIES):
        recipe = small_recipe(problem, rng, longest)
        if recipe.rows * recipe.columns * recipe.layers < grid.area:
            yield recipe.make()
