import pytest

from gridtui.generating import generate
from gridtui.problems import FIRST_GUESSES, find_problem
from tests import oracle
from tests.checking.legality import answer_of, keeps_the_promise
from tests.grids import rows_of


@pytest.mark.parametrize(
    ("name", "kind"), [(each.name, kind) for each in FIRST_GUESSES for kind in each.kinds]
)
def test_generated_puzzles_keep_the_promises(name, kind):
    problem = find_problem(name)
    sizes = [(2, 2), (2, 9), (3, 3), (8, 2), (6, 7), (9, 12)] * 2
    if problem.shortest_side == 1:
        sizes += [(1, 1), (1, 6), (6, 1)]
    for seed, (rows, columns) in enumerate(sizes):
        size = (rows, rows) if problem.square else (rows, columns)
        puzzle = generate(problem, kind, *size, seed)
        assert puzzle == generate(problem, kind, *size, seed)
        assert puzzle.grid[:2] == size
        assert keeps_the_promise(puzzle)


@pytest.mark.parametrize("name", ["regions", "tomato", "wall-break", "fire"])
def test_the_default_puzzle_is_worth_solving(name):
    problem = find_problem(name)
    for seed in range(5):
        puzzle = generate(problem, problem.default_kind, 21, 21, seed)
        assert int(answer_of(puzzle).split()[0]) > 3


def test_a_kind_of_another_problem_is_refused():
    with pytest.raises(ValueError, match="maze has no kind 'hall'"):
        generate(find_problem("maze"), "hall", 5, 5, 1)


def test_a_perfect_maze_is_a_tree():
    rows = rows_of(generate(find_problem("maze"), "perfect", 11, 15, 3))
    ground = set(oracle.holding(rows, 1))
    edges = sum(each in ground for place in ground for each in oracle.around(place, "DR"))
    assert edges == len(ground) - 1 == len(oracle.distances(rows, (0, 0))) - 1


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_each_kind_has_a_description(problem):
    assert sorted(problem.descriptions) == sorted(problem.kinds)
