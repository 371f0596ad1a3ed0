"""Cost follows cells whatever the shape, and a frame costs its window. Nothing is timed."""

import sys
import tracemalloc
from collections import deque

import pytest

from gridtui.editing import edits
from gridtui.editing.document import Document
from gridtui.generating import generate
from gridtui.problems import find_problem
from gridtui.problems.shared.recording import record
from gridtui.ui.playing.queue_line import queue_line
from gridtui.viewing.painting.dots import Window, scale_to_fit
from gridtui.viewing.painting.painter import Painter

SIDE = 150


def peak_bytes(work, *arguments):
    tracemalloc.start()
    try:
        work(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def make_solve_draw_and_edit(name, rows, columns):
    puzzle = generate(find_problem(name), "open", rows, columns, 1)
    recording = record(puzzle)
    deque(recording.answer.pieces(), maxlen=0)
    painter = Painter(puzzle, recording, scale_to_fit((rows, columns), (20, 40)))
    painter.paint(painter.dots.whole, recording.steps, (0, 0))
    document = Document(puzzle)
    document.change(edits.invert(puzzle))
    document.splice(columns=1)
    document.undo()


@pytest.mark.parametrize("name", ["maze", "distance"])
def test_a_thin_grid_takes_at_most_three_times_the_memory_of_a_square(name, monkeypatch):
    # These thresholds are scaled down with the grids.
    monkeypatch.setattr("gridtui.engine.space._LONGEST_SIDE_FOR_A_LIST", SIDE)
    monkeypatch.setattr("gridtui.problems.shared.answers._NUMBERS_AT_ONCE", SIDE)
    square = peak_bytes(make_solve_draw_and_edit, name, SIDE, SIDE)
    for shape in (1, SIDE**2), (SIDE**2, 1):
        assert peak_bytes(make_solve_draw_and_edit, name, *shape) < 3 * square


def lines_run(work):
    lines = 0

    def trace(frame, event, argument):
        nonlocal lines
        lines += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return lines


@pytest.mark.parametrize(
    ("name", "kind", "strategy"), [("bridge", "checkerboard", "bfs"), ("maze", "snake", "dfs")]
)
def test_a_frame_costs_no_more_when_the_queue_is_longer(name, kind, strategy):
    def cost_of_a_frame(side):
        puzzle = generate(find_problem(name), kind, side, side, 1)
        recording = record(puzzle, puzzle.problem.strategy(strategy))
        painter, step = Painter(puzzle, recording, 1), recording.steps - 5

        def frame(step):
            painter.paint(Window(range(8), range(8)), step, (0, 2))
            queue_line(recording, step, 70)

        frame(step)
        return lines_run(lambda: frame(step - 1)), peak_bytes(frame, step - 2)

    for small, large in zip(cost_of_a_frame(121), cost_of_a_frame(241), strict=True):
        assert large < 1.5 * small
