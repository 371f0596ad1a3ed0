from collections import Counter
from random import Random

import pytest

from gridtui.checking import cases
from gridtui.checking.oracle import EngineOracle, Input
from gridtui.engine.grid import Grid
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.problem import Puzzle
from tests.checking.legality import SIDES, answer_of, cells_of, keeps_the_promise
from tests.grids import NAMES, example


def small_puzzles(problem):
    return [recipe.make() for recipe in cases.small_recipes(problem, Random(1), 60)]


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_every_input_is_one_the_judge_could_give(problem):
    sides = SIDES[problem.name]
    for puzzle in cases.fixed_cases(problem) + small_puzzles(problem):
        assert puzzle.grid.rows in sides and puzzle.grid.columns in sides
        assert keeps_the_promise(puzzle)
    large = cases.large_recipes(problem, Random(1))
    assert all(recipe.rows in sides and recipe.columns in sides for recipe in large)
    largest = {recipe.kind for recipe in large if recipe.rows == recipe.columns == sides[-1]}
    assert largest >= {"open", "snake", "random"}


@pytest.mark.parametrize("name", NAMES)
def test_the_judge_s_example_comes_first(name):
    assert cases.fixed_cases(find_problem(name))[0] == example(name)


@pytest.mark.parametrize("name", ["regions", "tomato", "wall-break", "fire"])
def test_small_grids_have_a_mix_of_answers(name):
    answers = Counter(map(answer_of, small_puzzles(find_problem(name))))
    assert len(answers) >= 6
    assert max(answers.values()) < answers.total() / 2


@pytest.mark.parametrize(
    ("name", "is_the_corner"),
    [
        ("regions", lambda cells, answer: answer == "0"),
        ("regions", lambda cells, answer: "0" not in cells),
        ("tomato", lambda cells, answer: set(cells) == {"1"}),
        ("tomato", lambda cells, answer: "1" not in cells),
        ("tomato", lambda cells, answer: cells.count("1") > 1 and int(answer) > 0),
        ("wall-break", lambda cells, answer: len(cells) == 1),
        ("wall-break", lambda cells, answer: answer == "-1"),
        ("fire", lambda cells, answer: len(cells) == 1),
        ("fire", lambda cells, answer: "F" not in cells and answer == "3"),
        ("fire", lambda cells, answer: cells.count("F") > 1 and answer == "IMPOSSIBLE"),
    ],
)
def test_a_problem_s_corners_are_always_tried(name, is_the_corner):
    fixed = cases.fixed_cases(find_problem(name))
    assert any(is_the_corner(cells_of(puzzle), answer_of(puzzle)) for puzzle in fixed)


def test_a_grid_of_two_cells_can_be_offered_for_shrinking():
    problem = find_problem("programmers-1844")
    oracle, given = EngineOracle(problem), Input.of(Puzzle(problem, Grid.filled(1, 2, 1)))
    simpler = [each for way in oracle.simplifiers(Random(1)) for each in way(given)]
    assert not any(map(oracle.is_legal, simpler))
