"""The inputs that a solution is tried on. The judge could give every one of them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.generating import generate
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.samples import samples_of

DEFAULT_CASES = 240
_USUAL_SHARE = 0.9  # of small grids, which are of the kinds that the problem prefers
_LARGEST_TURNED_SAMPLE = 199  # cells
_FIRST_LONGEST_SIDE, _SIDE_GROWTH = 5, 10
_SEEDS = 10**6
_PROBE_SEED = 1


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
        return (
            f"gridtui generate {self.problem.name} --kind {self.kind} "
            f"--size {self.rows}x{self.columns} --seed {self.seed}"
        )


def is_legal(puzzle: Puzzle) -> bool:
    return puzzle.problem.is_legal(puzzle.grid)


def _orientations(grid: Grid) -> Iterator[Grid]:
    """All eight ways to turn and mirror it."""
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
        if grid.area <= _LARGEST_TURNED_SAMPLE:
            grids += _orientations(grid)
    distinct = dict.fromkeys(grids)
    return [Puzzle(problem, grid) for grid in distinct if problem.is_legal(grid)]


def small_recipe(problem: Problem, rng: Random, longest: int) -> Recipe:
    kind = rng.choice(problem.small_kinds if rng.random() < _USUAL_SHARE else problem.kinds)

    def side() -> int:
        """The larger of two, since few mistakes show on the very smallest grids."""
        least, most = problem.shortest_side, max(problem.shortest_side, longest)
        return max(rng.randint(least, most), rng.randint(least, most))

    shape = problem.fitted(Shape(kind, side(), side()))
    return Recipe.of(problem, shape, rng.randrange(_SEEDS))


def small_recipes(problem: Problem, rng: Random, count: int) -> list[Recipe]:
    """They grow, so that the first to fail is among the smallest."""
    longest = (_FIRST_LONGEST_SIDE + _SIDE_GROWTH * number // count for number in range(count))
    return [small_recipe(problem, rng, side) for side in longest]


def probe_recipe(problem: Problem, shape: Shape) -> Recipe:
    """The same grid in every check, as near that shape as the judge allows."""
    return Recipe.of(problem, problem.fitted(shape), _PROBE_SEED)


def large_recipes(problem: Problem, rng: Random) -> list[Recipe]:
    return [Recipe.of(problem, shape, rng.randrange(_SEEDS)) for shape in problem.large()]
