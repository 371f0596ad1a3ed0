from random import Random

import pytest

from gridtui.engine.bfs import BreadthFirst
from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.engine.grid import Grid
from gridtui.engine.search import Options, Search
from gridtui.engine.space import Space
from gridtui.engine.variations import DepthFirstSearch, MarkOnPopSearch
from gridtui.problems import find_problem
from gridtui.problems.bridge import number_islands
from gridtui.problems.shared.recording import record
from gridtui.problems.shared.strategies import BFS
from gridtui.samples import samples
from tests.grids import ALL_NAMES, ORDERS, random_puzzles
from tests.loops import use_loop

OPEN_GROUND = Space(Grid.filled(5, 5, 1), b"\1")


def first_search(puzzle, strategy, options):
    problem, grid = puzzle
    if problem.name == "bridge":
        return number_islands(grid, strategy, options)[0]
    if hasattr(problem, "label"):
        return problem.label(grid, strategy, options)[0]
    return problem.run(grid, strategy, options)


def kept(search):
    tails = search.tails if search.options.recorded else None
    return search.queue, search.head, tails, search.source_counts, search.depth, search.arrived


@pytest.mark.parametrize("name", ALL_NAMES)
def test_a_tuned_loop_records_the_same_as_the_plain_one(name, monkeypatch):
    rng = Random(1)
    for puzzle in random_puzzles(name, 250, longest=9):
        budget = rng.choice([10**9, rng.randrange(40)])
        options = Options(rng.choice(ORDERS), budget=budget, recorded=rng.random() < 0.7)
        strategy = rng.choice(puzzle.problem.strategies) if name == "fire" else BFS
        monkeypatch.setattr("gridtui.engine.search._BATCH", rng.choice([1, 2, 3, 7, 8192]))
        use_loop(monkeypatch, "plain")
        plain = first_search(puzzle, strategy, options)
        use_loop(monkeypatch, "tuned")
        assert kept(first_search(puzzle, strategy, options)) == kept(plain)


def test_the_plain_loop_makes_every_pop_of_every_sample_but_the_largest(monkeypatch):
    pops, advance = [], BreadthFirst.advance

    def counted(search, last_step):
        before = search.head
        advance(search, last_step)
        pops.append(search.head - before)

    monkeypatch.setattr(BreadthFirst, "advance", counted)
    tuned = []
    for sample in samples():
        pops.clear()
        if record(sample.puzzle()).steps != sum(pops):
            assert not pops
            tuned.append(f"{sample.problem.name}/{sample.name}")
    showpieces = {"maze/labyrinth", "distance/caves", "bridge/ocean"}
    with_a_deque = {"fewest-walls/long-way-round", "fewest-walls/thick-walls"}
    assert set(tuned) == showpieces | {"tomato/harvest", "fire/offices"} | with_a_deque


@pytest.mark.parametrize("kind", [Search, MarkOnPopSearch])
def test_a_search_stops_exactly_at_its_budget(kind, loop):
    whole = kind(OPEN_GROUND, Options(recorded=True))
    whole.run([0])
    for budget in range(whole.head + 2):
        search = kind(OPEN_GROUND, Options(budget=budget))
        search.run([0])
        assert search.head == min(budget, whole.head)
        assert search.out_of_budget == (budget < whole.head)
        assert search.queue == whole.queue[: whole.tails[search.head]]


def test_layers_are_the_cells_at_each_depth(loop):
    layers = Search(OPEN_GROUND).waves([0])
    depths = [[sum(OPEN_GROUND.grid.place(cell)) for cell in layer] for layer in layers]
    assert depths == [[depth] * (5 - abs(4 - depth)) for depth in range(9)]


@pytest.mark.parametrize("kind", [Search, MarkOnPopSearch, DepthFirstSearch])
def test_a_cancelled_search_gives_up(kind, loop):
    cancel = CancelToken()
    cancel.cancel()
    with pytest.raises(Cancelled):
        kind(OPEN_GROUND, Options(cancel=cancel)).run([0])


def test_labelling_lone_cells_can_be_cancelled(loop):
    cancel = CancelToken()
    cancel.cancel()
    with pytest.raises(Cancelled):
        find_problem("regions").label(Grid(2, 2, bytes([1, 0, 0, 1])), BFS, Options(cancel=cancel))
