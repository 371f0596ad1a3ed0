"""The quiz, marked against a plain search that is written here."""

from collections import deque

import pytest

import gridtui
from gridtui import generating
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.recording import record
from gridtui.viewing.quiz import Quiz, Topic


def plain_search(grid):
    """Each pop of a maze, with the cells that it pushes."""
    queue, seen = deque([(0, 0)]), {(0, 0)}
    while queue:
        row, column = cell = queue.popleft()
        if cell == (grid.rows - 1, grid.columns - 1):
            yield cell, []
            return
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        pushed = [at for at in around if grid.contains(*at) and grid.at(*at) and at not in seen]
        seen.update(pushed)
        queue.extend(pushed)
        yield cell, pushed


def quiz_on(text, *topics):
    return Quiz(record(gridtui.read(text, "maze")[0]), topics)


@pytest.mark.parametrize("seed", range(10))
def test_a_plain_search_gets_full_marks(seed):
    puzzle = generating.generate(find_problem("maze"), "random", 6, 7, seed)
    quiz, pops = Quiz(record(puzzle, order="UDLR"), list(Topic)), list(plain_search(puzzle.grid))
    for number, (popped, pushed) in enumerate(pops):
        assert quiz.step_shown == number
        for place in (popped, *pushed):
            quiz.pick(place)
        quiz.hand_in_picks()
    assert (quiz.question, quiz.right, quiz.asked) == (None, 2 * len(pops), 2 * len(pops))


@pytest.mark.parametrize(
    ("guess", "miss"),
    [
        ((0, 1), "(1,0) was pushed before (0,1), and a queue pops its oldest entry first."),
        ((0, 0), "(0,0) had been popped already; the head of the queue was (1,0)."),
        ((1, 1), "(1,1) was not in the queue, whose head was (1,0)."),
    ],
)
def test_a_wrong_pop_is_explained(guess, miss):
    quiz = quiz_on("2 3\n111\n111\n", Topic.POP)
    quiz.pick((0, 0))
    quiz.pick(guess)
    assert (quiz.miss, quiz.right, quiz.asked) == (miss, 1, 2)


@pytest.mark.parametrize(
    ("picks", "miss"),
    [
        ([], "You missed (0,2)"),
        ([(0, 2), (0, 2)], "You missed (0,2)"),
        ([(0, 2), (0, 0)], "(0,0) was marked already"),
        ([(0, 2), (1, 1)], "never enters wall cells"),
        ([(0, 2), (1, 2)], "(1,2) is not one step"),
    ],
)
def test_wrong_pushes_are_explained(picks, miss):
    quiz = quiz_on("2 3\n111\n001\n", Topic.PUSHES)
    quiz.hand_in_picks()
    for place in picks:
        quiz.pick(place)
    quiz.hand_in_picks()
    assert miss in quiz.miss


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_on_every_problem_a_learner_who_picks_every_cell_is_told_why_not(problem):
    puzzle = generating.generate(problem, problem.default_kind, 6, 6, seed=2)
    quiz = Quiz(record(puzzle), [Topic.PUSHES])
    while quiz.question:
        quiz.picks = {(row, column) for row in range(6) for column in range(6)}
        quiz.hand_in_picks()
        assert quiz.miss.endswith(".")
    assert quiz.asked > quiz.right == 0


def test_a_cell_that_is_marked_in_the_other_state_is_not_called_unmarked():
    quiz = Quiz(record(gridtui.read("2 3\n010\n010\n", "wall-break")[0]), [Topic.PUSHES])
    while quiz.popped(quiz.question.step) != (0, 1):
        quiz.hand_in_picks()
    quiz.hand_in_picks()
    assert quiz.miss.startswith("You missed (0,0): its mark was the other state's")
