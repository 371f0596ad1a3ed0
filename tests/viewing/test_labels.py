from itertools import product

import pytest

from gridtui.generating import blank
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.recording import record
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.painter import Painter
from tests.grids import example, random_puzzles, rows_of


def painted(painter, step, cursor=None):
    """By place, each cell's colour."""
    rows, columns = painter.puzzle.grid[:2]
    picture = painter.paint(Window(range(rows), range(columns)), step, cursor)
    return {(r, c): picture[r][c] for r, c in product(range(rows), range(columns))}


def labels(painter, step, width, *, tall=False):
    """By place, the lines of each cell but the current one."""
    labeller = Labeller(painter, step, width, tall=tall)
    return {
        place: labeller.label(*place, colour)
        for place, colour in painted(painter, step).items()
        if colour != colours.CURRENT
    }


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_every_label_leaves_a_gap(problem):
    for puzzle, strategy in product(random_puzzles(problem.name, 4, longest=9), problem.strategies):
        recording = record(puzzle, strategy)
        painter = Painter(puzzle, recording, 1)
        for step, width in product((recording.steps // 2, recording.steps), (3, 4)):
            for lines in labels(painter, step, width).values():
                assert max(map(len, lines)) < width


@pytest.mark.parametrize(
    ("width", "tall", "wanted"),
    [(3, False, ["×6", "×", "×"]), (4, True, ["×6", "×70", "×"]), (6, True, ["×6", "×70", "×252"])],
)
def test_a_count_is_whole_or_left_to_its_colour(width, tall, wanted):
    """Marking on pop queues (n, n) once for each of its (2n choose n) shortest paths."""
    maze = find_problem("maze")
    puzzle = blank(maze, 7, 7)
    recording = record(puzzle, maze.strategy("mark-on-pop"))
    shown = labels(Painter(puzzle, recording, 1), recording.steps, width, tall=tall)
    assert [shown[n, n][1 if tall else 0].rstrip("*") for n in (2, 4, 5)] == wanted


def test_narrow_cells_number_every_island_but_not_every_cell():
    puzzle = example("bridge")
    recording = record(puzzle)
    shown = labels(Painter(puzzle, recording, 1), recording.steps, 3)
    on_land = [text for text, _ in shown.values() if "#" in text]
    assert set(on_land) == {"#", "#2", "#3", "#4"}
    assert on_land.count("#") > len(on_land) / 2


def test_no_colour_of_the_way_back_or_the_bridge_is_on_both_land_and_sea():
    ways = {colours.TRAIL, colours.LAND_TRAIL, colours.SEA_TRAIL, colours.ROUTE}
    on_sea, on_land = by_value = set(), set()
    for puzzle in random_puzzles("bridge", 12, longest=7):
        recording, rows = record(puzzle), rows_of(puzzle)
        painter = Painter(puzzle, recording, 1)
        for step, cursor in product(recording.phase_ends, painted(painter, 0)):
            for (r, c), colour in painted(painter, step, cursor).items():
                by_value[rows[r][c]].add(colour)
    assert on_sea & ways == {colours.SEA_TRAIL, colours.ROUTE}
    assert on_land & ways == {colours.LAND_TRAIL}


@pytest.mark.parametrize("tall", [False, True])
def test_land_is_told_from_sea_under_a_search_from_each_coast_cell(tall):
    puzzle = example("bridge")
    recording = record(puzzle, puzzle.problem.strategy("each-coast-cell"))
    shown = labels(Painter(puzzle, recording, 1), recording.steps, 4, tall=tall)
    assert all(("#" in text) == bool(puzzle.grid.at(*place)) for place, (text, _) in shown.items())
