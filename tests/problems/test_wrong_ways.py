"""Each wrong way goes wrong as its lesson says, and the pops counted for it are its real ones."""

from random import Random

import pytest

import gridtui
from gridtui.engine.search import Options
from gridtui.generating import generate
from gridtui.problems import find_problem
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.grids import CASES, ORDERS, example, puzzle_of, random_puzzles, rows_of

WASTEFUL = [
    *((name, "mark-on-pop") for name in ("maze", "distance", "bridge", "regions")),
    ("bridge", "each-coast-cell"),
    ("tomato", "one-source-at-a-time"),
]


def recorded(puzzle, strategy, order="UDLR"):
    return record(puzzle, puzzle.problem.strategy(strategy), order)


def test_the_first_arrival_is_not_the_shortest():
    assert recorded(example("maze"), "dfs").answer.value == 17


@pytest.mark.parametrize(
    ("name", "case", "strategy"),
    [("fire", "fire-tie", "runner-first"), ("wall-break", "wall-break-save-it", "one-visited")],
)
def test_a_wrong_way_fails_on_the_case_made_for_it(name, case, strategy):
    [puzzle] = gridtui.read((CASES / "clean" / f"{case}.in").read_bytes(), name)
    answers = [recorded(puzzle, each).answer.value for each in ("bfs", strategy)]
    assert answers[0] != answers[1]
    assert answers[0] == "IMPOSSIBLE" if name == "fire" else answers[1] == -1


def test_runner_first_allows_a_tie_and_nothing_worse():
    for puzzle in random_puzzles("fire", 300):
        rows = rows_of(puzzle)
        assert [recorded(puzzle, "runner-first").answer.value] == oracle.fire(rows, ties=True)


def test_marking_on_pop_counts_a_house_at_every_pop():
    square = puzzle_of("regions", [[1, 1], [1, 1]])
    assert recorded(square, "mark-on-pop").answer.sizes == [5]
    for puzzle in random_puzzles("regions", 60, longest=5):
        rows = rows_of(puzzle)
        runs = (oracle.queue_history(rows, min(i), "UDLR", late=True) for i in oracle.islands(rows))
        assert recorded(puzzle, "mark-on-pop").answer.sizes == sorted(len(list(r)) for r in runs)


def test_one_source_at_a_time_pops_sources_times_cells():
    box = puzzle_of("tomato", [[1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])
    assert recorded(box, "one-source-at-a-time").steps == 3 * 12


@pytest.mark.parametrize(("name", "strategy"), WASTEFUL)
def test_counted_totals_equal_real_runs(name, strategy):
    rng = Random(4)
    for puzzle in random_puzzles(name, 150):
        order, (problem, grid) = rng.choice(ORDERS), puzzle
        if strategy == "each-coast-cell" and gridtui.solve(puzzle) == "-1\n":
            continue  # it has nothing to search for, so it is never counted
        counted = problem.count_pops(grid, problem.strategy(strategy), Options(order))
        assert counted == recorded(puzzle, strategy, order).steps


@pytest.mark.parametrize(("name", "strategy"), WASTEFUL)
def test_at_any_budget_the_answer_is_right_and_the_total_is_real(name, strategy, monkeypatch):
    rng = Random(5)
    for puzzle in random_puzzles(name, 100, longest=5):
        whole, right = recorded(puzzle, strategy), record(puzzle)
        if whole.steps <= right.steps:
            continue
        budget = rng.randrange(right.steps, whole.steps)  # a budget is always enough for bfs
        with monkeypatch.context() as patch:
            patch.setattr(
                "gridtui.problems.shared.recording.pop_budget", lambda area, pops=budget: pops
            )
            cut = recorded(puzzle, strategy)
        assert (cut.stopped, cut.steps, cut.total_pops) == (True, budget, whole.steps)
        assert cut.answer.text() == right.answer.text()


def test_an_explosion_stops_at_the_budget_and_takes_its_answer_from_bfs():
    recording = recorded(generate(find_problem("maze"), "open", 100, 100, 0), "mark-on-pop")
    assert (recording.stopped, recording.steps, recording.answer.value) == (True, 500_000, 199)
    assert f"{recording.total_pops:.2e}" == "6.78e+58"


def test_a_search_from_each_coast_cell_stops_at_the_budget():
    cut = recorded(generate(find_problem("bridge"), "stripes", 100, 100, 0), "each-coast-cell")
    assert (cut.steps, cut.total_pops, cut.answer.value) == (500_000, 50_005_000, 1)
