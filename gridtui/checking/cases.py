"""The inputs that a solution is tried on. The judge could give every one of them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.text_grids import TextGrid
from gridtui.generating import generate
from gridtui.problems.shared.inputs import Cases, Shape
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.samples import samples_of
from gridtui.translation import _

DEFAULT_CASES = 240
_USUAL_SHARE = 0.9  # of small grids, which are of the kinds that the problem prefers
_LARGEST_TURNED_SAMPLE = 199  # cells
_FIRST_LONGEST_SIDE, _SIDE_GROWTH = 5, 10
SEEDS = 10**6
_PROBE_SEED = 1
_MOST_TOGETHER = 5  # cases in one input
_LONGEST_SIDE_TOGETHER = 8


class Recipe(NamedTuple):
    problem: Problem
    kind: str
    rows: int
    columns: int
    seed: int
    layers: int = 1

    @classmethod
    def of(cls, problem: Problem, shape: Shape, seed: int) -> "Recipe":
        return cls(problem, shape.kind, shape.rows, shape.columns, seed, shape.layers)

    def make(self) -> Puzzle:
        return generate(*self)

    def command(self) -> str:
        size = f"{self.rows}x{self.columns}"
        if len(self.problem.judge_layers) > 1:  # even one layer, which is not the default
            size += f"x{self.layers}"
        return (
            f"gridtui generate {self.problem.name} --kind {self.kind} "
            f"--size {size} --seed {self.seed}"
        )


def size_text(grid: Grid | TextGrid) -> str:
    """The layers are named, since inputs give them before or after the other sides."""
    size = f"{grid.rows}×{grid.columns}"
    if grid.layers == 1:
        return size
    return _("{layers}-layer {size}").format(layers=grid.layers, size=size)


def is_legal(puzzle: Puzzle) -> bool:
    return puzzle.problem.is_legal(puzzle.grid)


def _orientations(grid: Grid) -> Iterator[Grid]:
    """All eight ways to turn and mirror it, with its top layer still on top."""
    if grid.layers > 1:
        yield from map(Grid.stacked, zip(*map(_orientations, grid.each_layer()), strict=True))
        return
    for each in (grid, grid.transposed()):
        upside_down = b"".join(reversed(list(each.each_row())))
        for values in (each.values, upside_down, each.values[::-1], upside_down[::-1]):
            yield each._replace(values=values)


def fixed_cases(problem: Problem) -> list[Puzzle]:
    """The judge's example, the problem's own corners, and the small samples turned about."""
    own = samples_of(problem)
    grids = [sample.puzzle().grid for sample in own if sample.name == "example"]
    grids += problem.corners()
    for sample in own:
        grid = sample.puzzle().grid
        longest = max(grid.rows, grid.columns)
        if grid.area <= _LARGEST_TURNED_SAMPLE and _kept_small(problem, longest) == longest:
            grids += _orientations(grid)
    distinct = dict.fromkeys(grids)
    return [Puzzle(problem, grid) for grid in distinct if problem.is_legal(grid)]


def _kept_small(problem: Problem, side: int) -> int:
    return min(side, problem.longest_small_side or side)


def small_recipe(problem: Problem, rng: Random, longest: int) -> Recipe:
    kind = rng.choice(problem.small_kinds if rng.random() < _USUAL_SHARE else problem.kinds)
    longest = _kept_small(problem, longest)

    def side() -> int:
        """The larger of two, since few mistakes show on the very smallest grids."""
        least, most = problem.shortest_side, max(problem.shortest_side, longest)
        return max(rng.randint(least, most), rng.randint(least, most))

    layers = rng.randint(1, longest // 2 + 1) if len(problem.judge_layers) > 1 else 1
    shape = problem.fitted(Shape(kind, side(), side(), layers))
    return Recipe.of(problem, shape, rng.randrange(SEEDS))


def small_recipes(problem: Problem, rng: Random, count: int) -> list[Recipe]:
    """They grow, so that the first to fail is among the smallest."""
    longest = (_FIRST_LONGEST_SIDE + _SIDE_GROWTH * number // count for number in range(count))
    return [small_recipe(problem, rng, side) for side in longest]


def cases_together(problem: Problem, rng: Random, count: int) -> list[list[Puzzle]]:
    """The cases of so many inputs, if the judge puts several in one."""
    if problem.layout.cases is Cases.ONE:
        return []

    def small() -> Puzzle:
        return small_recipe(problem, rng, _LONGEST_SIDE_TOGETHER).make()

    mixed = [[small() for _case in range(rng.randint(2, _MOST_TOGETHER))] for _ in range(count)]
    # A table that is cleared only as far as the case in hand needs keeps the rest.
    field = probe_recipe(problem, problem.field).make()
    wide = probe_recipe(problem, problem.field._replace(kind=problem.default_kind)).make()
    return [[small()] * 2, *mixed, [field, small(), wide, small(), field]]


def probe_recipe(problem: Problem, shape: Shape) -> Recipe:
    """The same grid in every check, as near that shape as the judge allows."""
    return Recipe.of(problem, problem.fitted(shape), _PROBE_SEED)


def large_recipes(problem: Problem, rng: Random) -> list[Recipe]:
    return [Recipe.of(problem, shape, rng.randrange(SEEDS)) for shape in problem.large()]
