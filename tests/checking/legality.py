"""The judge's promises, told without the code that is meant to keep them."""

from tests import oracle
from tests.grids import rows_of

SIDES = {
    "maze": range(2, 101),
    "distance": range(2, 1001),
    "bridge": range(2, 101),
    "regions": range(5, 26),
    "tomato": range(2, 1001),
    "wall-break": range(1, 1001),
    "fire": range(1, 1001),
}


def cells_of(puzzle):
    """As the judge writes them, in reading order."""
    return [puzzle.problem.symbols[value].text for value in puzzle.grid.values]


def answer_of(puzzle):
    return oracle.answer(puzzle.problem.name, rows_of(puzzle)).strip()


def keeps_the_promise(puzzle):
    cells = cells_of(puzzle)
    promises = {
        "maze": lambda: answer_of(puzzle) != "-1",
        "distance": lambda: cells.count("2") == 1,
        "bridge": lambda: answer_of(puzzle) != "-1",
        "regions": lambda: puzzle.grid.rows == puzzle.grid.columns,
        "tomato": lambda: set(cells) != {"-1"},
        "wall-break": lambda: cells[0] == cells[-1] == "0",
        "fire": lambda: cells.count("J") == 1,
    }
    return promises[puzzle.problem.name]()
