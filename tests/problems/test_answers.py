from random import Random

import pytest

import gridtui
from gridtui.generating import generate
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.problem import solve, warnings
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.grids import ALL_NAMES, CASES, NAMES, ORDERS, example, puzzle_of, random_puzzles, rows_of

EXACT = [
    (problem.name, strategy.name)
    for problem in FIRST_GUESSES
    for strategy in problem.strategies
    if not strategy.caveat
]


def test_the_oracle_knows_every_problem():
    assert [problem.name for problem in FIRST_GUESSES] == ALL_NAMES


@pytest.mark.parametrize("path", sorted(CASES.glob("clean/*.in")), ids=lambda path: path.stem)
def test_clean_cases(path):
    [name] = [name for name in ALL_NAMES if path.stem.startswith(name)]
    [puzzle] = gridtui.read(path.read_bytes(), None if name in NAMES else name)
    expected = path.with_suffix(".out").read_text()
    assert gridtui.solve(puzzle) == expected == oracle.answer(name, rows_of(puzzle))


@pytest.mark.parametrize(("name", "strategy"), EXACT)
def test_agrees_with_the_oracle(name, strategy, loop):
    rng = Random(3)
    for puzzle in random_puzzles(name, 150):
        expected = oracle.answer(name, rows_of(puzzle))
        recording = record(puzzle, puzzle.problem.strategy(strategy), rng.choice(ORDERS))
        assert recording.answer.text() == expected
        assert gridtui.solve(puzzle) == expected


def test_a_wide_distance_map_agrees_with_the_oracle():
    """Large enough for its output to be put together from a table of words."""
    puzzle = generate(find_problem("distance"), "random", 40, 45, 1)
    assert gridtui.solve(puzzle) == oracle.answer("distance", rows_of(puzzle))
    assert " -1 " in gridtui.solve(puzzle)


@pytest.mark.parametrize("name", ALL_NAMES)
def test_a_very_long_grid_is_solved_and_written_like_any_other(name, loop, monkeypatch):
    monkeypatch.setattr("gridtui.engine.space._LONGEST_SIDE_FOR_A_LIST", 2)
    monkeypatch.setattr("gridtui.problems.shared.answers._NUMBERS_AT_ONCE", 3)
    for puzzle in random_puzzles(name, 40):
        assert gridtui.solve(puzzle) == oracle.answer(name, rows_of(puzzle))


def test_the_bridge_example_is_labelled_in_29_pops_and_grown_in_55():
    phases = record(puzzle := example("bridge")).phases
    assert [phase.history.steps for phase in phases] == [29, 55]
    labels = [phases[0].groups[puzzle.grid.cell(r, c)] for r in range(10) for c in range(10)]
    assert labels == list(map(int, (CASES / "clean/bridge-sample.labels").read_text().split()))


@pytest.mark.parametrize(
    ("name", "rows", "warning"),
    [
        ("tomato", [[2, 2], [2, 2]], "there is no tomato in the box"),
        ("wall-break", [[1, 0]], "no path: the start is a wall"),
        ("wall-break", [[0, 1]], "no path: the goal is a wall"),
        ("fire", [[1, 3]], "there is no start: make one cell a J"),
    ],
)
def test_a_broken_constraint_is_named(name, rows, warning):
    puzzle = puzzle_of(name, rows)
    assert warnings(puzzle, record(puzzle).answer) == [warning]


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("tomato", [[1, 2], [2, 0]]),
        ("wall-break", [[0, 1, 1, 0]]),
        ("fire", [[0, 0, 0], [0, 2, 0], [0, 0, 0]]),
    ],
)
def test_no_way_is_an_answer_like_any_other_where_none_is_promised(name, rows):
    puzzle = puzzle_of(name, rows)
    assert gridtui.solve(puzzle) in ("-1\n", "IMPOSSIBLE\n")
    assert warnings(puzzle, solve(puzzle)) == []
