"""The route that is drawn can be walked, and is as long as the answer says."""

from itertools import pairwise
from random import Random

import pytest

from gridtui.problems import find_problem
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.grids import ORDERS, random_puzzles, rows_of


def routes(name, strategy, longest=7):
    """The rows, the answer, the route's places and the places highlighted on it."""
    rng = Random(5)
    for puzzle in random_puzzles(name, 200, longest):
        recording = record(puzzle, puzzle.problem.strategy(strategy), rng.choice(ORDERS))
        phase, step = recording.moment(recording.steps)
        route, highlights = (
            [puzzle.grid.place(phase.history.cell(state)) for state in states]
            for states in (phase.route(step), phase.highlights(step))
        )
        assert len(set(route)) == len(route)
        assert all(after in oracle.around(before) for before, after in pairwise(route))
        yield rows_of(puzzle), recording.answer.value, route, highlights


def strategies(name):
    return [strategy.name for strategy in find_problem(name).strategies]


@pytest.mark.parametrize("strategy", strategies("maze"))
def test_the_path_is_real(strategy):
    for rows, answer, path, _ in routes("maze", strategy):
        assert (len(path) or -1) == answer
        assert bool(path) == (oracle.maze(rows) != [-1])
        if path:
            assert (path[0], path[-1]) == ((0, 0), oracle.last_corner(rows))
            assert set(path) <= set(oracle.holding(rows, 1))


@pytest.mark.parametrize("strategy", strategies("bridge"))
def test_the_bridge_is_real(strategy):
    for rows, answer, bridge, _ in routes("bridge", strategy, longest=8):
        assert (len(bridge) or -1) == answer
        if bridge:
            assert set(bridge) <= set(oracle.holding(rows, 0))
            islands = oracle.islands(rows)
            ends = [[i for i in islands if i & set(oracle.around(bridge[end]))] for end in (0, -1)]
            assert any(one != other for one in ends[0] for other in ends[1])


@pytest.mark.parametrize("strategy", strategies("wall-break"))
def test_the_way_goes_through_at_most_one_wall_and_shows_which(strategy):
    for rows, answer, path, highlights in routes("wall-break", strategy):
        assert (len(path) or -1) == answer
        if path:
            assert (path[0], path[-1]) == ((0, 0), oracle.last_corner(rows))
            walls = [(row, column) for row, column in path if rows[row][column] == 1]
            assert walls == highlights and len(walls) <= 1


def test_the_way_out_is_never_in_the_fire():
    for rows, answer, path, _ in routes("fire", "bfs"):
        assert (len(path) or "IMPOSSIBLE") == answer
        if path:
            assert [path[0]] == oracle.holding(rows, 2)
            assert set(path[1:]) <= set(oracle.holding(rows, 1))
            assert set(oracle.around(path[-1])) - set(oracle.holding(rows, 0, 1, 2, 3))
            for place, burning in zip(path, oracle.burning_by_minute(rows), strict=False):
                assert place not in burning
