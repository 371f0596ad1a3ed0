import pytest

import gridtui
from gridtui.cli import main
from gridtui.editing.workbook import Workbook
from gridtui.formats.writing import judge_input
from gridtui.problems import FIRST_GUESSES, PROBLEMS
from gridtui.problems.shared.problem import solve, warnings
from gridtui.problems.shared.recording import record
from gridtui.samples import FOLDER, samples, samples_of
from tests import oracle
from tests.grids import ALL_NAMES, NAMES, rows_of

SAMPLES = {f"{sample.problem.name}/{sample.name}": sample for sample in samples()}


def recorded(name, strategy="bfs"):
    puzzle = SAMPLES[name].puzzle()
    return record(puzzle, puzzle.problem.strategy(strategy))


def rows(name):
    return rows_of(SAMPLES[name].puzzle())


def test_the_index_lists_every_file_and_several_for_each_problem():
    assert {sample.path for sample in samples()} == set(FOLDER.glob("*/*.txt"))
    assert all(sum(each.problem is problem for each in samples()) >= 5 for problem in FIRST_GUESSES)
    assert all(len(samples_of(problem)) >= 2 for problem in PROBLEMS)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_judge_text_that_keeps_the_constraints(name):
    sample = SAMPLES[name]
    text = sample.path.read_text()
    # A wall-break file looks exactly like a maze, and a full tomato box like a distance map.
    puzzles = gridtui.read(text, None if sample.problem.name in NAMES else sample.problem.name)
    assert judge_input(puzzles) == text
    for puzzle in puzzles:
        assert puzzle.problem is sample.problem
        assert warnings(puzzle, solve(puzzle)) == []
        expected = oracle.answer(sample.problem.name, rows_of(puzzle), puzzle.grid.layers)
        assert gridtui.solve(puzzle) == expected


@pytest.mark.parametrize("problem", [name for name in ALL_NAMES if name not in NAMES])
def test_the_first_sample_is_small_and_shows_up_the_wrong_way(problem):
    puzzle = next(sample for sample in samples() if sample.problem.name == problem).puzzle()
    right, wrong = (record(puzzle, strategy) for strategy in puzzle.problem.strategies[:2])
    assert right.answer.text() != wrong.answer.text() or wrong.steps > 2 * right.steps
    assert puzzle.grid.rows <= (7 if puzzle.problem.look.planes_apart else 14)
    assert puzzle.grid.columns <= 11


@pytest.mark.parametrize(
    ("name", "strategy", "first_line"),
    [
        ("regions/village", "bfs", "10"),
        ("regions/corners", "bfs", "13"),
        ("regions/rings", "bfs", "3"),
        ("regions/city", "bfs", "25"),
        ("tomato/shut-in", "bfs", "-1"),
        ("tomato/four-corners", "bfs", "8"),
        ("tomato/shelves", "bfs", "46"),
        ("tomato/nothing-to-do", "bfs", "0"),
        ("wall-break/save-it", "bfs", "22"),
        ("wall-break/save-it", "one-visited", "-1"),
        ("wall-break/shortcut", "bfs", "17"),
        ("wall-break/too-thick", "bfs", "-1"),
        ("fire/two-doors", "bfs", "15"),
        ("fire/two-doors", "runner-first", "6"),
        ("fire/dead-heat", "bfs", "IMPOSSIBLE"),
        ("fire/dead-heat", "runner-first", "7"),
        ("fire/on-its-heels", "bfs", "29"),
        ("fire/walled-in", "bfs", "12"),
        ("fire/surrounded", "bfs", "IMPOSSIBLE"),
        ("fire/surrounded", "runner-first", "5"),
    ],
)
def test_a_sample_has_the_answer_that_its_note_promises(name, strategy, first_line):
    assert recorded(name, strategy).answer.text().splitlines()[0] == first_line


def test_the_core_samples_show_what_they_say():
    assert recorded("maze/open-ground", "mark-on-pop").steps == 136_136
    detour = "maze/dfs-detour"
    assert recorded(detour, "dfs").answer.value > recorded(detour).answer.value
    assert recorded("distance/spiral").peak() == 1
    assert len(oracle.islands(rows("bridge/archipelago"))) == 6
    growing = recorded("bridge/first-touch").phases[1]
    lengths = (len(growing.route(step)) for step in range(growing.history.steps + 1))
    assert list(dict.fromkeys(lengths)) == [0, 3, 2]


def test_the_regions_and_tomato_samples_show_what_they_say():
    assert recorded("regions/one-block").answer.sizes == [16]
    assert recorded("regions/one-block", "mark-on-pop").answer.sizes == [69]
    assert len(oracle.islands(rows("regions/comb"))[0]) == recorded("regions/comb").answer.sizes[-1]
    three = "tomato/three-ripe"
    assert recorded(three, "one-source-at-a-time").steps == 3 * recorded(three).steps
    assert len(oracle.holding(rows("tomato/harvest"), 1)) == 8


def test_the_wall_break_and_fire_samples_show_what_they_say():
    def without_breaking(name):
        return oracle.maze([[1 - value for value in row] for row in rows(name)])

    assert without_breaking("wall-break/shortcut") == [37]
    assert without_breaking("wall-break/no-need") == [recorded("wall-break/no-need").answer.value]
    without_fire = [[1 if value == 3 else value for value in row] for row in rows("fire/offices")]
    assert oracle.fire(without_fire)[0] < recorded("fire/offices").answer.value


def test_the_app_starts_on_a_sample_where_the_first_comparison_matters():
    puzzle = samples()[0].puzzle()
    right, wrong = (record(puzzle, strategy) for strategy in puzzle.problem.strategies[:2])
    assert wrong.steps > 5 * right.steps
    assert wrong.peak() > 5 * right.peak()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_that_is_opened_by_its_path_is_read_as_its_own_problem(name, tmp_path, capsys):
    sample = SAMPLES[name]
    in_a_clone = tmp_path / "puzzles" / f"{name}.txt"
    in_a_clone.parent.mkdir(parents=True)
    in_a_clone.write_bytes(sample.path.read_bytes())
    assert Workbook.read(in_a_clone).puzzles == sample.puzzles()
    main(["solve", str(in_a_clone), "--problem", sample.problem.name])
    told = capsys.readouterr()
    assert main(["solve", str(in_a_clone)]) == 0
    assert capsys.readouterr() == told


def test_another_puzzle_that_is_saved_over_a_sample_is_read_by_its_text(tmp_path):
    path = tmp_path / "puzzles" / "maze" / "example.txt"
    path.parent.mkdir(parents=True)
    path.write_bytes(SAMPLES["distance/example"].path.read_bytes())
    assert Workbook.read(path).puzzles == SAMPLES["distance/example"].puzzles()
