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
    "pictures": range(1, 501),
    "cabbages": range(1, 51),
    "islands": range(1, 51),
    "colours": range(1, 101),
    "flood": range(2, 101),
    "tomato-3d": range(2, 101),
    "knight": range(4, 301),
    "fewest-walls": range(1, 101),
    "lab": range(3, 9),
    "leetcode-200": range(1, 301),
    "leetcode-695": range(1, 51),
    "leetcode-994": range(1, 11),
    "leetcode-542": range(1, 10_001),
    "leetcode-1091": range(1, 101),
}


def cells_of(puzzle):
    """As the judge writes them, in reading order."""
    return [puzzle.problem.symbols[value].text for value in puzzle.grid.values]


def answer_of(puzzle):
    return oracle.answer(puzzle.problem.name, rows_of(puzzle), puzzle.grid.layers).strip()


def keeps_the_promise(puzzle):
    cells, grid = cells_of(puzzle), puzzle.grid
    is_square = grid.rows == grid.columns
    promises = {
        "maze": lambda: answer_of(puzzle) != "-1",
        "distance": lambda: cells.count("2") == 1,
        "bridge": lambda: answer_of(puzzle) != "-1",
        "regions": lambda: is_square,
        "tomato": lambda: set(cells) != {"-1"},
        "wall-break": lambda: cells[0] == cells[-1] == "0",
        "fire": lambda: cells.count("J") == 1,
        "pictures": lambda: set(cells) <= set("01"),
        "cabbages": lambda: "1" in cells,
        "islands": lambda: set(cells) <= set("01"),
        "colours": lambda: is_square and set(cells) <= set("RGB"),
        "flood": lambda: is_square and all(1 <= int(cell) <= 100 for cell in cells),
        "tomato-3d": lambda: set(cells) != {"-1"} and grid.layers <= 100,
        "knight": lambda: (
            is_square and sorted("".join(cells).replace(".", "")) in (["B"], ["G", "N"])
        ),
        "fewest-walls": lambda: cells[0] == cells[-1] == "0",
        "lab": lambda: 2 <= cells.count("2") <= 10 and cells.count("0") >= 3,
        "leetcode-200": lambda: set(cells) <= set("01"),
        "leetcode-695": lambda: set(cells) <= set("01"),
        "leetcode-994": lambda: set(cells) <= set("012"),
        "leetcode-542": lambda: "0" in cells and len(cells) <= 10_000,
        "leetcode-1091": lambda: is_square,
    }
    return promises[puzzle.problem.name]()
