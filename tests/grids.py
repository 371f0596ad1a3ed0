"""Puzzles for tests."""

from itertools import permutations
from pathlib import Path
from random import Random

import gridtui
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Puzzle

CASES = Path(__file__).parent / "cases"
NAMES = ["maze", "distance", "bridge"]
ALL_NAMES = [*NAMES, "regions", "tomato", "wall-break", "fire"]
ORDERS = ["".join(order) for order in permutations("UDLR")]


def example(name):
    return gridtui.read((CASES / "clean" / f"{name}-sample.in").read_bytes())[0]


def rows_of(puzzle):
    return [list(row) for row in puzzle.grid.each_row()]


def puzzle_of(name, rows):
    """From rows of values."""
    values = bytes(value for row in rows for value in row)
    return Puzzle(find_problem(name), Grid(len(rows), len(rows[0]), values))


def _random_values(name, area, rng):
    if name == "tomato":
        weights = [1, rng.choice([0.03, 0.1, 0.5]), rng.choice([0, 0.1, 0.5])]
    elif name == "wall-break":
        weights = [1, rng.choice([0.2, 0.5, 0.8])]
    elif name == "fire":
        weights = [rng.choice([0.1, 0.4]), 1, 0, rng.choice([0, 0.05, 0.15])]
    else:
        ground = rng.choice(
            {"bridge": [0.1, 0.25, 0.5], "regions": [0.2, 0.5, 0.7]}.get(name, [0.6, 0.8, 0.95])
        )
        return bytearray(rng.random() < ground for _ in range(area))
    return bytearray(rng.choices(range(len(weights)), weights, k=area))


def random_puzzles(name, count, longest=7, seed=0):
    """Any grid that the problem can be asked about, kept promise or not."""
    rng, problem = Random(seed), find_problem(name)
    for _ in range(count):
        rows = rng.randint(1, longest)
        columns = rows if problem.square else rng.randint(1, longest)
        values = _random_values(name, rows * columns, rng)
        if name == "wall-break" and rng.random() < 0.9:
            values[0] = values[-1] = problem.blank
        if name == "fire" and min(rows, columns) > 2 and rng.random() < 0.8:
            # On an edge, J is out at once.
            row, column = rng.randrange(1, rows - 1), rng.randrange(1, columns - 1)
            values[row * columns + column] = problem.unique_value
        elif problem.unique_value is not None:
            values[rng.randrange(len(values))] = problem.unique_value
        yield Puzzle(problem, Grid(rows, columns, bytes(values)))
