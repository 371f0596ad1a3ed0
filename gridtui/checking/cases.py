"""The inputs that a solution is tried on. The judge could give every one of them."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.generating import KINDS, generate
from gridtui.problems.problem import Problem, Puzzle
from gridtui.samples import samples

DEFAULT_CASES = 240
# Kinds that differ from seed to seed, as often as each is worth trying.
_LAND_KINDS = ["random", "dense", "dense", "perfect", "perfect", "loops", "caves", "rings"]
_SEA_KINDS = ["specks"] * 4 + ["islands", "islands", "dense", "rings"]


class Recipe(NamedTuple):
    problem: Problem
    kind: str
    rows: int
    columns: int
    seed: int

    def make(self) -> Puzzle:
        return generate(*self)

    def command(self) -> str:
        return (
            f"gridtui generate {self.problem.name} --kind {self.kind} "
            f"--size {self.rows}x{self.columns} --seed {self.seed}"
        )


def is_legal(puzzle: Puzzle) -> bool:
    problem, grid = puzzle
    if min(grid.rows, grid.columns) < 2 or problem.size_note(grid):
        return False
    return problem.repair(grid, (0, 0)) == grid


def _orientations(grid: Grid) -> Iterator[Grid]:
    turned = b"".join(grid.values[column :: grid.columns] for column in range(grid.columns))
    for each in (grid, Grid(grid.columns, grid.rows, turned)):
        upside_down = b"".join(reversed(list(each.each_row())))
        for values in (each.values, upside_down, each.values[::-1], upside_down[::-1]):
            yield each._replace(values=values)


def fixed_cases(problem: Problem) -> list[Puzzle]:
    """The judge's example, the smallest and thinnest grids, and the small samples turned about."""
    own = [sample for sample in samples() if sample.problem is problem]
    grids = [sample.puzzle().grid for sample in own if sample.name == "example"]
    sizes = [(2, 2), (3, 3)] + ([(5, 5)] if problem.square else [(2, 3), (3, 2), (2, 7), (7, 2)])
    for (rows, columns), digit in product(sizes, (1, 0)):
        flat = Grid(rows, columns, bytes([digit]) * (rows * columns))
        spots = (0, 0), (rows - 1, columns - 1), (rows // 2, columns // 2)
        grids += [problem.repair(flat, spot) for spot in spots]
    for grid in (sample.puzzle().grid for sample in own):
        grids += _orientations(grid) if grid.area < 200 else []
    return list(filter(is_legal, (Puzzle(problem, grid) for grid in dict.fromkeys(grids))))


def small_recipe(problem: Problem, rng: Random, longest: int) -> Recipe:
    usual = _LAND_KINDS if problem.background else _SEA_KINDS
    kind = rng.choice(usual if rng.random() < 0.9 else list(KINDS))
    rows, columns = (max(rng.randint(2, longest), rng.randint(2, longest)) for _ in range(2))
    return Recipe(problem, kind, rows, rows if problem.square else columns, rng.randrange(10**6))


def small_recipes(problem: Problem, rng: Random, count: int) -> list[Recipe]:
    """They grow, so that the first to fail is among the smallest."""
    return [small_recipe(problem, rng, 5 + 10 * number // count) for number in range(count)]


def large_recipes(problem: Problem, rng: Random) -> list[Recipe]:
    side = problem.judge_sides[-1]
    shapes = [("open", 30, 30), ("dense", 40, 40), ("specks", side // 2, side // 2)]
    if not problem.square:
        shapes += [("open", 2, side), ("snake", side, 2), ("loops", side // 3, side // 2)]
    kinds = ["open", "snake", "random"]
    if side <= 100:  # cheap enough to try more
        kinds += ["spiral", "perfect", "caves", "islands", "specks", "checkerboard"]
    if not problem.background:
        kinds += ["corners", "halves", "comb", "stripes"]
    shapes += [(kind, side, side) for kind in kinds]
    return [Recipe(problem, *shape, rng.randrange(10**6)) for shape in shapes]
