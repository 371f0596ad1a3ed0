from itertools import permutations
from random import Random

import pytest

from gridtui.engine.plan import Cancelled, Plan
from gridtui.engine.replay import replay_of
from gridtui.engine.search import Search
from gridtui.engine.variations import DepthFirstSearch, LateMarkSearch
from gridtui.generating import generate
from gridtui.problems import find_problem
from gridtui.problems.islands import Labelling
from tests import oracle
from tests.grids import random_puzzles, rows_of

ORDERS = ["".join(order) for order in permutations("UDLR")]


def waiting(replay, step):
    return [replay.search.grid.place(replay.queue[each]) for each in replay.waiting(step)]


@pytest.mark.parametrize("batch", [3, 8192])
@pytest.mark.parametrize("kind", [Search, LateMarkSearch])
def test_every_step_shows_the_queue_that_a_textbook_search_has(kind, batch, monkeypatch):
    monkeypatch.setattr("gridtui.engine.search._BATCH", batch)
    rng = Random(1)
    for puzzle in random_puzzles("distance", 120, longest=5):
        grid, rows, order = puzzle.grid, rows_of(puzzle), rng.choice(ORDERS)
        source, goal = oracle.holding(rows, 2)[0], (rng.randrange(grid.rows), grid.columns - 1)
        history = list(oracle.queue_history(rows, source, order, kind is LateMarkSearch, goal))
        search = kind(grid, b"\1\2", Plan(order))
        search.run([grid.cell(*source)], grid.cell(*goal))
        replay = replay_of(search)
        assert search.head == len(history)
        for step, (popped, queue) in enumerate(history, 1):
            assert grid.place(search.queue[step - 1]) == popped
            assert waiting(replay, step) == queue
            assert replay.peak(step) == max(1, *(len(each) for _, each in history[:step]))
            everything = [place for place, _ in history[:step]] + queue
            assert replay.times_queued(grid.cell(*goal), step) == everything.count(goal)


def test_depth_first_shows_the_call_stack_of_a_recursion():
    rng = Random(2)
    for puzzle in random_puzzles("maze", 100):
        grid, order = puzzle.grid, rng.choice(ORDERS)
        replay = Labelling(DepthFirstSearch(grid, b"\1", Plan(order))).replay
        stacks = [waiting(replay, step + 1) for step in range(replay.steps)]
        assert stacks == oracle.stack_history(rows_of(puzzle), order)


@pytest.mark.parametrize("kind", [Search, LateMarkSearch])
def test_a_search_stops_exactly_at_its_budget(kind):
    grid = generate(find_problem("maze"), "open", 5, 5, 0).grid
    whole = kind(grid, b"\1")
    whole.run([0])
    for budget in range(whole.head + 2):
        search = kind(grid, b"\1", budget=budget)
        search.run([0])
        assert search.head == min(budget, whole.head)
        assert search.out_of_budget == (budget < whole.head)
        assert search.queue == whole.queue[: replay_of(whole).tails[search.head]]


@pytest.mark.parametrize("kind", [Search, LateMarkSearch, DepthFirstSearch])
def test_a_cancelled_search_gives_up(kind):
    plan = Plan()
    plan.cancelled = True
    with pytest.raises(Cancelled):
        kind(generate(find_problem("maze"), "open", 5, 5, 0).grid, b"\1", plan).run([0])


def test_depth_first_does_not_recurse():
    search = DepthFirstSearch(generate(find_problem("maze"), "open", 100, 100, 0).grid, b"\1")
    search.run([0])
    assert replay_of(search).highest == 10_000
