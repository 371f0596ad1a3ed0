"""Puzzles for tests."""

from pathlib import Path
from random import Random

import gridtui
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.problem import Puzzle

CASES = Path(__file__).parent / "cases"
NAMES = ["maze", "distance", "bridge"]


def example(name):
    return gridtui.read((CASES / "clean" / f"{name}-sample.in").read_bytes())[0]


def rows_of(puzzle):
    return [list(row) for row in puzzle.grid.each_row()]


def random_puzzles(name, count, longest=7, seed=0):
    """Any grid that the problem can be asked about, kept promise or not."""
    rng, problem = Random(seed), find_problem(name)
    for _ in range(count):
        rows = rng.randint(1, longest)
        columns = rows if problem.square else rng.randint(1, longest)
        ground = rng.choice([0.1, 0.25, 0.5] if problem.square else [0.6, 0.8, 0.95])
        values = bytearray(rng.random() < ground for _ in range(rows * columns))
        if problem.has_targets:
            values[rng.randrange(len(values))] = 2
        yield Puzzle(problem, Grid(rows, columns, bytes(values)))
