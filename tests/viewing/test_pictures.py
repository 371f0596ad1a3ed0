import re
from collections import defaultdict
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from gridtui.generating import generate
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.recording import record
from gridtui.ui.drawing.canvas import centred
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Window, dots_along
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.painting.viewport import Viewport
from tests import oracle
from tests.grids import random_puzzles, rows_of

DISTANCE = find_problem("distance")
TARGET = colours.TERRAIN + DISTANCE.unique_value


def paint(painter, step, cursor=None):
    rows, columns = painter.puzzle.grid[:2]
    window = Window(*(range(dots_along(side, painter.dots.scale)) for side in (rows, columns)))
    return painter.paint(window, step, cursor)


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_a_step_looks_the_same_however_it_was_reached(problem):
    rng = Random(7)
    for puzzle in random_puzzles(problem.name, 40, longest=6):
        recording, scale = record(puzzle, rng.choice(problem.strategies)), rng.choice([1, 2])
        used = Painter(puzzle, recording, scale)
        for _ in range(12):
            step = rng.choice([rng.randint(0, recording.steps), recording.steps])
            cursor = rng.randrange(puzzle.grid.rows), rng.randrange(puzzle.grid.columns)
            assert paint(used, step, cursor) == paint(
                Painter(puzzle, recording, scale), step, cursor
            )


@pytest.fixture(params=["short queues", "long queues"])
def either_length(request, monkeypatch):
    """A long queue is drawn by other means than a short one."""
    if request.param == "long queues":
        monkeypatch.setattr("gridtui.viewing.painting.painter._FEW_ENTRIES", defaultdict(int))


@pytest.mark.parametrize("scale", [1, 2])
def test_the_stack_shows_in_exactly_the_dots_that_hold_it(scale, either_length):
    for puzzle in random_puzzles("bridge", 30, longest=9):
        recording = record(puzzle, puzzle.problem.strategy("dfs-labels"))
        painter = Painter(puzzle, recording, scale)
        for step, stack in enumerate(oracle.stack_history(rows_of(puzzle), "UDLR")[:-1], 1):
            bright = oracle.holding(
                paint(painter, step), colours.CURRENT, *range(colours.WAVE_FRONT, colours.COUNT)
            )
            assert set(bright) == {(r // scale, c // scale) for r, c in stack}


@pytest.mark.parametrize("scale", [1, 2, 6])
def test_the_frontier_shows_in_exactly_the_dots_that_hold_it(scale, either_length):
    puzzle = generate(DISTANCE, "loops", 25, 31, 2)
    painter, rows = Painter(puzzle, record(puzzle), scale), rows_of(puzzle)
    [target] = oracle.holding(rows, 2)
    history = list(oracle.queue_history(rows, target, "UDLR", late=False))
    for step, (popped, queue) in enumerate(history[:-1], 1):
        wanted = {(r // scale, c // scale): colours.FRONTIER for r, c in queue}
        for (r, c), colour in ((target, TARGET), (popped, colours.CURRENT)):
            wanted[r // scale, c // scale] = colour
        picture = paint(painter, step)
        bright = oracle.holding(picture, colours.FRONTIER, TARGET, colours.CURRENT)
        assert {(r, c): picture[r][c] for r, c in bright} == wanted


def test_the_trail_is_a_shortest_way_to_the_target():
    puzzle = generate(DISTANCE, "random", 9, 11, 3)
    recording, rows = record(puzzle), rows_of(puzzle)
    painter, known = (
        Painter(puzzle, recording, 1),
        oracle.distances(rows, oracle.holding(rows, 2)[0]),
    )
    for cursor, distance in known.items():
        trail = sorted(
            oracle.holding(paint(painter, recording.steps, cursor), colours.TRAIL), key=known.get
        )
        assert [known[place] for place in trail] == list(range(1, distance + 1))
        assert all(b in oracle.around(a) for a, b in pairwise(trail))


@pytest.mark.parametrize("height", range(12, 50, 3))
def test_a_fine_maze_does_not_turn_into_stripes(height):
    puzzle, viewport = generate(DISTANCE, "snake", 400, 400, 0), Viewport()
    viewport.height = height
    viewport.reshape((400, 400))
    picture = paint(Painter(puzzle, None, viewport.zoom.scale), 0)
    assert {row[5] for row in picture} == {colours.MIXED}


@pytest.mark.parametrize("width", [3, 4, 6])
def test_numbers_are_never_cut_or_run_together(width):
    puzzle = generate(DISTANCE, "snake", 3, 700, 0)
    recording = record(puzzle)
    painter = Painter(puzzle, recording, 1)
    for step in (9, 10, 99, 100, 1000, recording.steps):
        labeller = Labeller(painter, step, width, tall=False)
        for y, row in enumerate(paint(painter, step, (0, 300))):
            texts = [
                centred(labeller.label(y, x, colour)[0], width) for x, colour in enumerate(row)
            ]
            assert set(map(len, texts)) == {width}
            for number in re.finditer(r"\d+", "".join(texts)):
                cell = puzzle.grid.cell(y, number.start() // width)
                assert int(number[0]) == recording.answer.at(cell)


def test_zooming_keeps_the_cursor_in_place():
    viewport, cursor = Viewport(), (480, 530)
    viewport.reshape((1000, 1000))
    viewport.zoom_by(4, cursor)

    def on_screen():
        (top, left), (row, column), zoom = viewport.margins, viewport.dot(cursor), viewport.zoom
        y = top + (row - viewport.top + 0.5) * zoom.halves / 2
        return y, left + (column - viewport.left + 0.5) * zoom.width

    for way in [1] * 9 + [-1] * 9:
        before = on_screen()
        viewport.zoom_by(way, cursor)
        assert on_screen() == pytest.approx(before, abs=viewport.zoom.width)


@pytest.mark.parametrize("scheme", get_args(colours.Scheme))
def test_the_main_states_differ_in_every_scheme(scheme):
    states = (
        colours.TERRAIN,
        colours.TERRAIN + 1,
        colours.RAMP,
        colours.FRONTIER,
        colours.CURRENT,
        colours.ROUTE,
    )
    assert (
        len(
            {
                colours.shades(DISTANCE.look, scheme)[colour]
                for colour in (*states, colours.UNREACHED)
            }
        )
        == 7
    )
