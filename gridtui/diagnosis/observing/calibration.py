"""Picks the grids of a known problem on which a program's ways are learnt."""

from functools import cache

from gridtui.checking.cases import Recipe
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.problems.shared.recording import record

# A 2×2 grid would fit too many readings.
# Lopsided, so that rows cannot pass for columns; and square, for a program that mixes them up.
_SIZES = ((7, 11), (10, 10))
_LAYERS = 3  # where there are any
_SEEDS = 16
_EARLY_POPS = 12  # a search that explodes gets no further than these


@cache
def calibration_puzzles(problem: Problem) -> list[Puzzle]:
    puzzles = []
    longest = problem.longest_small_side
    for rows, columns in ((longest - 1, longest), (longest, longest)) if longest else _SIZES:
        shape = problem.fitted(Shape(problem.rules.calibration_kind, rows, columns, _LAYERS))
        made = (Recipe.of(problem, shape, seed).make() for seed in range(_SEEDS))
        puzzles.append(max(made, key=_worth))
    return puzzles


def _worth(puzzle: Puzzle) -> int:
    """More if the search goes far, and if its first cells differ from their mirror images."""
    recording, grid = record(puzzle), puzzle.grid
    history = recording.phases[0].history
    early = map(history.place, range(min(_EARLY_POPS, history.steps)))
    lopsided = sum(
        not grid.contains(column, row) or grid.at(column, row) != grid.at(row, column)
        for row, column in early
    )
    return recording.steps * (1 + lopsided)
