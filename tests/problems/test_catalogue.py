"""The problems that bring other moves, layers, costs and repeated searches."""

from collections import deque
from itertools import combinations
from random import Random

import pytest

from gridtui.engine.grid import Grid
from gridtui.engine.history import Container
from gridtui.generating import generate
from gridtui.problems import find_problem
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Puzzle, solve
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.checking.legality import SIDES, keeps_the_promise
from tests.grids import ALL_NAMES, ORDERS, puzzle_of, rows_of

NAMES = [name for name in SIDES if name not in ALL_NAMES]


def seeded(name, count, longest=6):
    """Half of them generated, and half any legal values at all."""
    problem, rng = find_problem(name), Random(5)
    longest = 4 if name == "lab" else longest
    for number in range(count):
        sizes = rng.randint(1, longest), rng.randint(1, longest), rng.randint(1, 3)
        kind, rows, columns, layers = problem.fitted(Shape(rng.choice(problem.kinds), *sizes))
        if number % 2:
            yield generate(problem, kind, rows, columns, number, layers)
            continue
        values = rng.choices(range(len(problem.symbols[:6])), k=rows * columns * layers)
        yield Puzzle(problem, problem.repair(Grid(rows, columns, bytes(values), layers), (0, 0)))


@pytest.mark.parametrize("name", NAMES)
def test_agrees_with_the_oracle_on_legal_inputs(name, loop):
    problem, rng = find_problem(name), Random(1)
    for puzzle in [*seeded(name, 60), *(Puzzle(problem, grid) for grid in problem.corners())]:
        if name == "lab" and puzzle.grid.area > 16:
            continue
        assert keeps_the_promise(puzzle) and problem.is_legal(puzzle.grid)
        expected = oracle.answer(name, rows_of(puzzle), puzzle.grid.layers)
        assert solve(puzzle).text() == expected
        assert record(puzzle, order=rng.choice(ORDERS)).answer.text() == expected


@pytest.mark.parametrize("name", NAMES)
def test_each_mistake_is_wrong_on_some_grid(name):
    problem = find_problem(name)
    grids = [*problem.corners(), *(puzzle.grid for puzzle in seeded(name, 200, longest=7))]
    for mistake in problem.mistakes():
        assert any(mistake.predict(each).strip() != problem.output(each).strip() for each in grids)


@pytest.mark.parametrize("strategy", ["bfs", "plain-queue"])
def test_the_deque_is_that_of_a_textbook_at_every_step(strategy):
    for puzzle in seeded("fewest-walls", 60):
        rows = rows_of(puzzle)
        history = record(puzzle, puzzle.problem.strategy(strategy)).phases[0].history
        assert (history.container is Container.DEQUE) == (strategy == "bfs")
        waiting, cost, parents = deque([(0, 0)]), {(0, 0): 0}, {}
        for step in range(1, history.steps + 1):
            assert list(map(history.place, history.waiting(step - 1))) == list(waiting)
            place, entry = waiting.popleft(), history.popped(step)
            assert (history.place(entry), history.distance(entry)) == (place, cost[place])
            assert history.last_steps[entry] == step - 1
            assert not entry or history.place(history.parent(entry)) == parents[place]
            for row, column in oracle.around(place):
                if puzzle.grid.contains(row, column) and (row, column) not in cost:
                    cost[row, column], parents[row, column] = cost[place] + rows[row][column], place
                    is_free = strategy == "bfs" and not rows[row][column]
                    (waiting.appendleft if is_free else waiting.append)((row, column))
        assert place == oracle.last_corner(rows)


def test_each_water_level_can_be_recorded():
    puzzle = puzzle_of("flood", [[4, 0, 2], [0, 0, 0], [2, 0, 0]])
    best = record(puzzle)
    assert (best.trials.total, best.trials.shown, best.steps) == (3, 1, 3)
    assert [record(puzzle, trial=trial).steps for trial in range(3)] == [9, 3, 1]
    assert str(best.trials.describe(2)) == "level 3: 1 group"
    assert record(puzzle, trial=2).answer.text() == "3\n"


def test_each_choice_of_walls_can_be_recorded_and_the_best_comes_first():
    puzzle = puzzle_of("lab", [[2, 0, 0], [0, 0, 1], [0, 0, 2]])
    total, walls, pops = record(puzzle).trials.total, set(), []
    for trial in range(total):
        recording = record(puzzle, trial=trial)
        rows = [list(row) for row in recording.phases[0].history.grid.each_row()]
        walls.add(tuple(oracle.holding(rows, 3)))
        pops.append(recording.steps)
    assert walls == set(combinations(oracle.holding(rows_of(puzzle), 0), 3))
    assert pops == sorted(pops)


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("N../.N./..G", ".../.N./..G"),
        (".../.../..G", "N../.../..G"),
        ("G../.../..G", "B../.../..."),
    ],
)
def test_an_edit_leaves_one_knight_and_one_goal(written, wanted):
    knight = find_problem("knight")
    edited = knight.edited(knight.pictured("N../.../..G"), knight.pictured(written))
    assert edited == knight.pictured(wanted)
