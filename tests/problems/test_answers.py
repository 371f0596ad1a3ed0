from itertools import pairwise
from random import Random

import pytest

import gridtui
from gridtui.engine.plan import Plan
from gridtui.generating import generate
from gridtui.problems import PROBLEMS, find_problem
from gridtui.problems.solution import Solution, count_text
from tests import oracle
from tests.engine.test_recording import ORDERS
from tests.grids import CASES, example, random_puzzles, rows_of

EXACT = [
    (problem.name, strategy.name)
    for problem in PROBLEMS
    for strategy in problem.strategies
    if strategy.name != "dfs"
]


def solve(puzzle, strategy="bfs", order="UDLR"):
    return Solution(puzzle, puzzle.problem.strategy(strategy), Plan(order))


def drawn(solution):
    phase, step = solution.moment(solution.steps)
    return list(map(solution.puzzle.grid.place, phase.route(step)))


def is_walk(places):
    return len(set(places)) == len(places) and all(
        b in oracle.around(a) for a, b in pairwise(places)
    )


@pytest.mark.parametrize("path", sorted(CASES.glob("clean/*.in")), ids=lambda path: path.stem)
def test_clean_cases(path):
    [puzzle] = gridtui.read(path.read_bytes())
    assert gridtui.solve(puzzle) == path.with_suffix(".out").read_text()


@pytest.mark.parametrize(("name", "strategy"), EXACT)
def test_agrees_with_the_oracle(name, strategy):
    rng = Random(3)
    for puzzle in random_puzzles(name, 250):
        solution = solve(puzzle, strategy, rng.choice(ORDERS))
        assert solution.answer.text() == oracle.answer(name, rows_of(puzzle))


def test_a_wide_distance_map_agrees_with_the_oracle():
    """Large enough for its output to be put together from a table of words."""
    puzzle = generate(find_problem("distance"), "random", 40, 45, 1)
    assert gridtui.solve(puzzle) == oracle.answer("distance", rows_of(puzzle))
    assert " -1 " in gridtui.solve(puzzle)


@pytest.mark.parametrize("strategy", ["bfs", "mark-on-pop", "dfs"])
def test_the_path_drawn_is_real(strategy):
    for puzzle in random_puzzles("maze", 200):
        solution, (rows, columns, _) = solve(puzzle, strategy), puzzle.grid
        path = drawn(solution)
        assert (len(path) or -1) == solution.answer.value
        assert bool(path) == (oracle.answer("maze", rows_of(puzzle)) != "-1\n")
        if path:
            assert (path[0], path[-1]) == ((0, 0), (rows - 1, columns - 1))
            assert is_walk(path) and all(puzzle.grid.at(*place) for place in path)


@pytest.mark.parametrize("strategy", [name for problem, name in EXACT if problem == "bridge"])
def test_the_bridge_drawn_is_real(strategy):
    for puzzle in random_puzzles("bridge", 200, longest=9):
        solution = solve(puzzle, strategy)
        bridge = drawn(solution)
        assert (len(bridge) or -1) == solution.answer.value
        if bridge:
            assert is_walk(bridge) and not any(puzzle.grid.at(*place) for place in bridge)
            islands = oracle.islands(rows_of(puzzle))
            ends = [[i for i in islands if i & set(oracle.around(bridge[end]))] for end in (0, -1)]
            assert any(one != other for one in ends[0] for other in ends[1])


def test_the_bridge_example_is_labelled_in_29_pops_and_grown_in_55():
    solution = solve(puzzle := example("bridge"))
    assert [phase.search.head for phase in solution.phases] == [29, 55]
    labels = [
        solution.phases[0].islands[puzzle.grid.cell(r, c)] for r in range(10) for c in range(10)
    ]
    assert labels == list(map(int, (CASES / "clean/bridge-sample.labels").read_text().split()))


def test_the_first_arrival_is_not_the_shortest():
    assert solve(example("maze"), "dfs").answer.value == 17


@pytest.mark.parametrize(
    ("name", "strategy"), [pair for pair in EXACT if pair[1] in ("mark-on-pop", "each-coast-cell")]
)
def test_counted_totals_equal_real_runs(name, strategy):
    rng = Random(4)
    for puzzle in random_puzzles(name, 200):
        order, problem = rng.choice(ORDERS), puzzle.problem
        if solve(puzzle).answer.text() == "-1\n" and strategy == "each-coast-cell":
            continue  # it has nothing to search for, so it is never counted
        counted = problem.total_pops(problem.strategy(strategy), solve(puzzle, order=order).phases)
        assert counted == solve(puzzle, strategy, order).steps


def test_an_explosion_stops_at_the_budget_and_takes_its_answer_from_bfs():
    solution = solve(generate(find_problem("maze"), "open", 100, 100, 0), "mark-on-pop")
    assert (solution.stopped, solution.steps, solution.answer.value) == (True, 500_000, 199)
    assert count_text(solution.total_pops) == "about 6.78×10^58"


def test_a_search_from_each_coast_cell_stops_at_the_budget():
    solution = solve(generate(find_problem("bridge"), "stripes", 100, 100, 0), "each-coast-cell")
    assert (solution.steps, solution.total_pops, solution.answer.value) == (500_000, 50_005_000, 1)


def test_a_very_long_grid_is_solved_and_written_like_any_other(monkeypatch):
    monkeypatch.setattr("gridtui.engine.search._LONGEST_SIDE_FOR_A_LIST", 2)
    monkeypatch.setattr("gridtui.problems.answers._NUMBERS_AT_ONCE", 3)
    for puzzle in random_puzzles("distance", 100):
        assert gridtui.solve(puzzle) == oracle.answer("distance", rows_of(puzzle))
