import pytest

import gridtui
from gridtui.generating import KINDS, generate
from gridtui.problems import PROBLEMS, find_problem
from gridtui.problems.solution import Solution
from gridtui.samples import FOLDER, samples
from tests import oracle
from tests.grids import rows_of


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_generated_puzzles_keep_the_promises(problem, kind):
    for seed, (rows, columns) in enumerate([(2, 2), (2, 9), (3, 3), (8, 2), (6, 7), (9, 12)] * 2):
        size = (rows, rows) if problem.square else (rows, columns)
        puzzle = generate(problem, kind, *size, seed)
        assert puzzle == generate(problem, kind, *size, seed)
        assert puzzle.grid[:2] == size
        assert puzzle.grid.values.count(2) == problem.has_targets
        assert oracle.answer(problem.name, rows_of(puzzle)) != "-1\n"


def test_a_perfect_maze_is_a_tree():
    rows = rows_of(generate(find_problem("maze"), "perfect", 11, 15, 3))
    ground = set(oracle.holding(rows, 1))
    edges = sum(each in ground for place in ground for each in oracle.around(place, "DR"))
    assert edges == len(ground) - 1 == len(oracle.distances(rows, (0, 0))) - 1


def test_samples_are_judge_text_that_keeps_the_promises():
    assert {sample.path for sample in samples()} == set(FOLDER.glob("*/*.txt"))
    for sample in samples():
        [puzzle] = gridtui.read(text := sample.path.read_text())
        assert (puzzle.problem, gridtui.write(puzzle)) == (sample.problem, text)
        assert not Solution(puzzle).answer.warning + puzzle.problem.size_note(puzzle.grid)
    assert all(sum(each.problem is problem for each in samples()) >= 5 for problem in PROBLEMS)


def test_samples_show_what_they_say():
    def solved(problem, name, strategy="bfs"):
        [puzzle] = gridtui.read((FOLDER / problem / f"{name}.txt").read_bytes())
        return Solution(puzzle, puzzle.problem.strategy(strategy))

    assert solved("maze", "open-ground", "mark-on-pop").steps == 136_136
    assert (
        solved("maze", "dfs-detour", "dfs").answer.value > solved("maze", "dfs-detour").answer.value
    )
    assert [touch.length for touch in solved("bridge", "first-touch").phases[1].records] == [3, 2]
    assert solved("bridge", "archipelago").phases[0].count == 6
    assert solved("distance", "spiral").peak() == 1
