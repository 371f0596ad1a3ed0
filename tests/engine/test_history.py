"""Every question that a history answers, against a textbook search that keeps everything."""

from collections import deque
from random import Random
from typing import NamedTuple

import pytest

from gridtui.engine.grid import Grid
from gridtui.engine.history import NEVER, Container
from gridtui.engine.search import Options, Search
from gridtui.engine.space import Space, sides
from gridtui.engine.variations import DepthFirstSearch, MarkOnPopSearch
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.grids import ORDERS, puzzle_of, random_puzzles, rows_of


class Entry(NamedTuple):
    place: tuple
    depth: int
    lineage: list  # of entries, from this one back to its source


class Step(NamedTuple):
    popped: int | None
    pushed: list
    waiting: list
    entry_count: int


class Textbook:
    def __init__(self, rows, order, *, mark_on_pop=False, goal=None, budget=10**9):
        self.ground, self.marked = set(oracle.holding(rows, 1)), set()
        self.order, self.mark_on_pop, self.goal, self.budget = order, mark_on_pop, goal, budget
        self.entries, self.steps, self.layer_ends, self.queue = [], [], [], deque()
        self.stopped = False

    def push(self, place, ancestors):
        number = len(self.entries)
        self.entries.append(Entry(place, len(ancestors), [number, *ancestors]))
        self.queue.append(number)
        if not self.mark_on_pop:
            self.marked.add(place)
        return number

    def run(self, sources):
        for source in sources:
            self.push(source, [])
        if not self.steps:
            self.steps.append(Step(None, [], list(self.queue), len(self.entries)))
        while self.queue and not self.stopped and len(self.steps) <= self.budget:
            popped = self.queue.popleft()
            place, depth, lineage = self.entries[popped]
            self.marked.add(place)
            self.stopped = place == self.goal
            around = [] if self.stopped else oracle.around(place, self.order)
            free = [each for each in around if each in self.ground - self.marked]
            pushed = [self.push(each, lineage) for each in free]
            if not self.queue or self.entries[self.queue[0]].depth > depth:
                self.layer_ends.append(len(self.steps))
            self.steps.append(Step(popped, pushed, list(self.queue), len(self.entries)))
        self.stopped = self.stopped or bool(self.queue)


def assert_same(history, textbook):
    grid, steps = history.grid, textbook.steps
    entries = textbook.entries[: steps[-1].entry_count]
    cells = [grid.cell(*entry.place) for entry in entries]
    assert history.steps == len(steps) - 1
    assert list(history.pops) == [cells[step.popped] for step in steps[1:]]
    for number, entry in enumerate(entries):
        assert (history.place(number), history.depth(number)) == (entry.place, entry.depth)
        assert list(history.lineage(number)) == entry.lineage
        assert history.parent(number) == (entry.lineage[1] if entry.depth else None)
        assert list(history.path_to(number)) == [cells[each] for each in reversed(entry.lineage)]
    lengths = [len(step.waiting) for step in steps]
    assert list(history.lengths(range(len(steps)))) == lengths
    assert history.highest == max(lengths)
    assert history.farthest == max((entry.depth for entry in entries), default=0)
    assert history.most_pushes == max(map(cells.count, cells), default=1)
    # A search that stops may also list the layers that it never finished.
    assert [end for end in history.layer_ends if end <= history.steps] == textbook.layer_ends
    pops = list(history.pops)
    for cell in range(grid.cell_count):
        first = history.first_entries[cell]
        assert first == cells.index(cell) if cell in cells else first >= len(cells)
        first = history.first_pops[cell]
        assert first == pops.index(cell) if cell in pops else first >= history.steps
    for number, step in enumerate(steps):
        if number:
            assert history.popped(number) == step.popped
            assert list(history.pushed(number)) == step.pushed
        assert list(history.waiting(number)) == step.waiting
        assert all(history.last_steps[entry] >= number for entry in step.waiting)
        assert not number or history.last_steps[step.popped] == number - 1
        assert history.tails[number] == step.entry_count
        assert history.peak(number) == max(lengths[: number + 1])
        for cell in set(cells):
            copies = [entry for entry in range(step.entry_count) if cells[entry] == cell]
            assert history.times_pushed(cell, number) == len(copies)
            assert history.latest_entry(cell, number) == max(copies, default=None)


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr("gridtui.engine.history._PEAK_BLOCK", 4)
    monkeypatch.setattr("gridtui.engine.search._BATCH", 3)


def random_budget(rng):
    return rng.choice([10**9, rng.randrange(20)])


@pytest.mark.parametrize("kind", [Search, MarkOnPopSearch])
def test_several_sources_a_goal_and_a_budget(kind):
    rng = Random(1)
    for puzzle in random_puzzles("maze", 150, longest=5):
        grid, rows, order = puzzle.grid, rows_of(puzzle), rng.choice(ORDERS)
        ground, budget = oracle.holding(rows, 1), random_budget(rng)
        sources = rng.sample(ground, min(len(ground), rng.choice([0, 1, 1, 2, 3])))
        if kind is MarkOnPopSearch:
            sources = sources[:1]  # no problem gives it more
        goal = rng.randrange(grid.rows), rng.randrange(grid.columns)
        late = kind is MarkOnPopSearch
        textbook = Textbook(rows, order, mark_on_pop=late, goal=goal, budget=budget)
        textbook.run(sources)
        space = Space(grid, b"\1", sides(order))
        space.goal = grid.cell(*goal)
        search = kind(space, Options(budget=budget, recorded=True))
        search.run(grid.cell(*source) for source in sources)
        assert search.history().container is Container.QUEUE
        assert_same(search.history(), textbook)


@pytest.mark.parametrize("kind", [Search, MarkOnPopSearch])
def test_a_search_that_starts_again_in_each_group(kind, loop):
    rng = Random(2)
    for puzzle in random_puzzles("regions", 80, longest=5):
        rows, order, budget = rows_of(puzzle), rng.choice(ORDERS), random_budget(rng)
        textbook = Textbook(rows, order, mark_on_pop=kind is MarkOnPopSearch, budget=budget)
        for island in oracle.islands(rows) or [set()]:
            if not textbook.stopped:
                textbook.run(sorted(island)[:1])
        search = kind(
            Space(puzzle.grid, b"\1", sides(order)), Options(budget=budget, recorded=True)
        )
        search.label_groups()
        assert_same(search.history(), textbook)
        assert search.out_of_budget == textbook.stopped


def test_a_search_that_clears_its_marks_and_starts_again(loop):
    for puzzle in random_puzzles("tomato", 40, longest=4):
        rows = rows_of(puzzle)
        textbook = Textbook([[int(value != 2) for value in row] for row in rows], "UDLR")
        for sources in [[place] for place in oracle.holding(rows, 1)] or [[]]:
            textbook.marked.clear()
            textbook.run(sources)
        [phase] = record(puzzle, puzzle.problem.strategy("one-source-at-a-time")).phases
        assert_same(phase.history, textbook)


def test_a_state_is_a_cell_in_a_plane():
    puzzle = puzzle_of("wall-break", [[0, 1, 0]])
    history, cell = record(puzzle).phases[0].history, puzzle.grid.cell(0, 2)
    assert [history.plane(state) for state in history.pops] == [0, 1, 1, 1]
    assert [history.place(entry) for entry in range(4)] == [(0, 0), (0, 1), (0, 0), (0, 2)]
    assert [history.cell(state) for state in history.states_of(cell)] == [cell, cell]
    assert [history.first_entries[state] for state in history.states_of(cell)] == [NEVER, 3]


def test_depth_first_shows_the_call_stack_of_a_recursion():
    rng = Random(3)
    for puzzle in random_puzzles("maze", 100):
        order = rng.choice(ORDERS)
        search = DepthFirstSearch(Space(puzzle.grid, b"\1", sides(order)), Options(recorded=True))
        search.label_groups()
        history, stacks = search.history(), oracle.stack_history(rows_of(puzzle), order)
        assert (history.container, history.steps) == (Container.STACK, len(stacks))
        assert not history.waiting(0)
        assert history.highest == max(map(len, stacks), default=0)
        for step, stack in enumerate(stacks, 1):
            entry, waiting = history.popped(step), history.waiting(step)
            assert list(map(history.place, waiting)) == stack
            assert list(map(history.place, waiting[-2:])) == stack[-2:]
            assert list(map(puzzle.grid.place, history.path_to(entry))) == stack
            assert history.depth(entry) == len(stack) - 1
            assert not history.pushed(step)
            on_stack = [each for each in range(step) if history.last_steps[each] >= step]
            assert on_stack == list(waiting)
        starts = [step for step, stack in enumerate(stacks) if len(stack) == 1]
        assert list(history.layer_ends) == [*starts[1:], len(stacks)]


def test_depth_first_does_not_recurse():
    search = DepthFirstSearch(Space(Grid.filled(100, 100, 1), b"\1"))
    search.run([0])
    assert search.history().highest == 10_000
