import pytest

from gridtui.generating import generate, shape_asked_for
from gridtui.problems import PROBLEMS, find_problem
from tests import oracle
from tests.checking.legality import SIDES, answer_of, keeps_the_promise
from tests.grids import rows_of


@pytest.mark.parametrize(
    ("name", "kind"),
    [(each.name, kind) for each in PROBLEMS if not each.variant_of for kind in each.kinds],
)
def test_generated_puzzles_keep_the_promises(name, kind):
    problem = find_problem(name)
    sizes = [(2, 2), (2, 9), (3, 3), (8, 2), (6, 7), (9, 12)] * 2
    if problem.shortest_side == 1:
        sizes += [(1, 1), (1, 6), (6, 1)]
    for seed, (rows, columns) in enumerate(sizes):
        size = (rows, rows) if problem.square else (rows, columns)
        if min(size) < problem.shortest_side and problem.longest_small_side:
            continue  # too small to hold its pieces
        layers = min(1 + seed % 3, problem.judge_layers[-1])
        puzzle = generate(problem, kind, *size, seed, layers)
        assert puzzle == generate(problem, kind, *size, seed, layers)
        assert puzzle.grid.layers == layers
        assert puzzle.grid[:2] == size
        assert keeps_the_promise(puzzle)


@pytest.mark.parametrize("name", ["regions", "tomato", "wall-break", "fire"])
def test_the_default_puzzle_is_worth_solving(name):
    problem = find_problem(name)
    for seed in range(5):
        puzzle = generate(problem, problem.default_kind, 21, 21, seed)
        assert int(answer_of(puzzle).split()[0]) > 3


@pytest.mark.parametrize("name", SIDES)
def test_the_default_size_is_the_nearest_to_21_that_the_judge_accepts(name):
    side = min(21, SIDES[name][-1])
    layers = 3 if name == "tomato-3d" else 1
    assert shape_asked_for(find_problem(name), None, None)[1:] == (side, side, layers)


def test_a_kind_of_another_problem_is_refused():
    with pytest.raises(ValueError, match="maze has no kind 'hall'"):
        generate(find_problem("maze"), "hall", 5, 5, 1)


def test_a_perfect_maze_is_a_tree():
    rows = rows_of(generate(find_problem("maze"), "perfect", 11, 15, 3))
    ground = set(oracle.holding(rows, 1))
    edges = sum(each in ground for place in ground for each in oracle.around(place, "DR"))
    assert edges == len(ground) - 1 == len(oracle.distances(rows, (0, 0))) - 1


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_each_kind_has_a_description(problem):
    assert sorted(problem.descriptions) == sorted(problem.kinds)
