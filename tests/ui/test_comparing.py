"""What a comparison, the queue's line and the chart make visible."""

import re
from collections import deque

import pytest

import gridtui
from gridtui.generating import generate
from gridtui.problems import find_problem
from gridtui.problems.shared.recording import record
from gridtui.samples import samples
from gridtui.ui.playing.queue_line import queue_line
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.side_by_side import table_by_phase
from tests.grids import rows_of
from tests.ui.driving import opened

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def recorded(name, strategy):
    puzzle = next(each for each in samples() if each.name == name).puzzle()
    return record(puzzle, puzzle.problem.strategy(strategy))


def marking_on_pop(recording):
    """For each pop but the goal's: the cells that it pushes again, and the queue after it."""
    rows = rows_of(recording.puzzle)
    free = {(r, c) for r, row in enumerate(rows) for c, value in enumerate(row) if value}
    queue = deque([((0, 0), 1)])
    while queue[0][0] != (len(rows) - 1, len(rows[0]) - 1):
        (row, column), depth = queue.popleft()
        free.discard((row, column))
        around = [(row + MOVES[way][0], column + MOVES[way][1]) for way in recording.order]
        again = [cell for cell in around if cell in dict(queue) and cell in free]
        queue.extend((cell, depth + 1) for cell in around if cell in free)
        yield again, list(queue)


def places(text):
    return [(int(row), int(column)) for row, column in re.findall(r"\((\d+),(\d+)\)", text)]


def test_a_cell_is_said_to_be_waiting_exactly_when_the_queue_holds_it():
    recording = recorded("courtyards", "mark-on-pop")
    for step, (again, _) in enumerate(marking_on_pop(recording), 1):
        sentences = narration.sentence(recording, step).split(". ")
        assert places("".join(each for each in sentences if "already waiting" in each)) == again


def test_a_search_that_starts_again_does_not_call_popped_cells_waiting():
    recording = recorded("three-ripe", "one-source-at-a-time")
    for step in range(recording.steps + 1):
        assert "waiting" not in narration.sentence(recording, step)


@pytest.mark.parametrize("width", [37, 75, 200])
def test_the_queue_gives_true_depths_and_fills_its_line(width):
    recording = recorded("courtyards", "mark-on-pop")
    for step, (_, queue) in list(enumerate(marking_on_pop(recording), 1))[::7]:
        line = queue_line(recording, step, width).plain.rstrip()
        layers = re.findall(r"(?:d|depth )(\d+):?((?: \(\d+,\d+\)!?)+)", line)
        shown = [(cell, int(depth)) for depth, cells in layers for cell in places(cells)]
        heads = len(places(line.partition("…")[0]))
        assert shown == queue[:heads] + queue[len(queue) - len(shown) + heads :]
        assert len(line) <= width
        assert shown == queue or len(line) + len(" depth 17: (6,10)!") > width


def test_each_phase_of_a_bridge_has_its_own_peak():
    both = [recorded("big-island", strategy) for strategy in ("bfs", "dfs-labels")]
    heading, *rows = table_by_phase(both)
    assert heading.endswith("numbering peak   crossing peak")
    peaks = [[int(figure) for figure in row.split()[-2:]] for row in rows]
    assert peaks == [[7, peaks[0][1]], [49, peaks[0][1]]]
    assert peaks[0][1] == both[0].peak() == both[1].peak()


def test_a_phase_that_the_budget_cut_off_has_no_peak():
    puzzle = gridtui.read("16\n" + ("1 " * 14 + "0 1\n") * 16, "bridge")[0]
    both = [record(puzzle, puzzle.problem.strategy(name)) for name in ("bfs", "mark-on-pop")]
    assert re.search(r"\d\+ +-$", table_by_phase(both)[2])


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
async def test_a_comparison_shows_the_code_that_differs_and_narrates_both_sides(size):
    async with opened(samples()[0].path, size) as user:
        await user.sees("◂ queue size")
        await user.press("c")
        await user.sees("peak queue", "the judge calls this a memory limit", "mark-on-pop: queue")
        await user.sees("≠ cell = pop() ≠ cell = pop(); mark it", "15 16 17")
        await user.press(*"(...")
        await user.sees(
            "≠▸ cell = pop() ≠▸ cell = pop(); mark it if goal: stop if goal: stop",
            "Pop (0,1), depth 2. Push (0,2). Pop (0,1), depth 2. Push (1,1) (0,2).",
            "already waiting.",
        )
        await user.press(*"),")
        await user.sees(f"Finished at step {user.session.recordings[0].steps}.")
        last_row = user.screen.split("\n")[-2]
        assert last_row.index("head", 5) < size[0] // 3  # the right queue takes the spare room


async def test_a_bridge_is_compared_on_the_phase_that_differs():
    async with opened("bridge/big-island", (120, 30)) as user:
        await user.press("c", "s")
        await user.answer("Strategy", "dfs")
        await user.sees("numbering peak", "enter(new land)")


async def test_the_pane_gives_up_lines_that_let_the_grid_fit():
    async with opened(gridtui.write(generate(find_problem("maze"), "open", 12, 3, 0))) as user:
        pane = user.app.query_one("Comparison")
        await user.press("c")
        await user.until(lambda: pane.size.height == 5 and user.shows("memory limit"))
        await user.pilot.resize_terminal(80, 30)
        await user.sees("while queue not empty:")
