"""Reading, writing and saving the problems that are named, or known by their whole layout."""

import json
from random import Random

import pytest

import gridtui
from gridtui import PuzzleError
from gridtui.editing.document import Document
from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Grid
from gridtui.formats.reading import read_text
from gridtui.formats.writing import judge_input, judge_texts
from gridtui.problems import PROBLEMS, find_problem
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Puzzle

LATER = [each for each in PROBLEMS if each.number not in (1844, 934)][7:]
INPUTS = {  # with the judge's output
    "cabbages": ("2\n3 2 3\n2 1\n0 0\n1 0\n2 4 1\n1 3\n", "2\n1\n"),
    "islands": ("1 1\n0\n3 2\n1 0 0\n0 1 0\n3 1\n1 0 1\n0 0\n", "0\n1\n2\n"),
    "knight": ("2\n8\n0 0\n1 2\n4\n3 1\n3 1\n", "1\n0\n"),
    "tomato-3d": ("3 2 2\n1 0 0\n0 0 -1\n0 0 0\n0 0 0\n", "4\n"),
    "colours": ("2\nRG\nBB\n", "3 2\n"),
    "flood": ("2\n100 7\n7 42\n", "2\n"),
}


def any_puzzle(problem, rng):
    shape = Shape(problem.default_kind, rng.randint(3, 7), rng.randint(3, 7), rng.randint(1, 3))
    return Puzzle(problem, problem.generate(problem.fitted(shape), rng))


@pytest.mark.parametrize("name", INPUTS)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text, answer: text,
        lambda text, answer: "\ufeff" + text.replace("\n", " \r\n\r\n"),
        lambda text, answer: f"Example 1\n{text}\nOutput\n{answer}",
        lambda text, answer: text.replace(" ", "\t") + answer.strip(),
    ],
)
def test_only_one_problem_fits(name, saved):
    text, answer = INPUTS[name]
    puzzles = gridtui.read(saved(text, answer))
    assert {puzzle.problem.name for puzzle in puzzles} == {name}
    assert "".join(map(gridtui.solve, puzzles)) == answer
    assert sorted(judge_input(puzzles).splitlines()) == sorted(text.splitlines())


def test_a_list_gives_columns_first_and_a_knight_rows():
    assert gridtui.read("1\n3 2 1\n2 0\n")[0].grid == Grid(2, 3, bytes([0, 0, 1, 0, 0, 0]))
    grid = gridtui.read("1\n4\n0 3\n2 1\n")[0].grid
    assert (grid.at(0, 3), grid.at(2, 1)) == (1, 2)


@pytest.mark.parametrize("name", INPUTS)
def test_two_examples_with_their_answers(name):
    text, answer = INPUTS[name]
    assert gridtui.read(f"In\n{text}Out\n{answer}" * 2, name) == gridtui.read(text, name) * 2


@pytest.mark.parametrize("problem", LATER, ids=lambda each: each.name)
def test_what_is_written_reads_back_by_name(problem):
    rng = Random(1)
    for _ in range(20):
        puzzles = [any_puzzle(problem, rng) for _ in range(rng.randint(1, 3))]
        text = judge_texts(puzzles)
        assert gridtui.read(text, problem.name) == puzzles
        stem = problem.name if problem.signature else problem.number
        assert read_text(text, file_name=f"{stem}.txt").puzzles == puzzles


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        ("cabbages", "3\n2 2 1\n0 0\n", 1, "as 3, but they stop after 1"),
        ("cabbages", "1\n2 2 1\n0 0\n2 2 1\n1 1\n", 4, "more follows here than line 1"),
        ("cabbages", "1\n2 2 2\n0 0\n", 3, "line 2 ends 1 line early"),
        ("cabbages", "1\n2 3 1\n2 0\n", 3, "a column runs from 0 to 1"),
        ("cabbages", "1\n9999 9999 0\n", 2, "size limit"),
        ("knight", "1\n8\n0 0\n1 1\n8\n0 0\n2 2\n", 6, "more follows"),
        ("knight", "1\n8\n0 0\n-1 1\n", 4, "should give a row, a column"),
        ("knight", "9\n" + "4000\n0 0\n1 1\n" * 9, 14, "size limit"),
        ("islands", "2 1\n1 0\n2 2\n1 0\n0\n0 0\n", 5, "1 cell, not 2"),
        ("islands", "1 1\n1\n0 2\n", 3, "the columns cannot be 0"),
        ("tomato-3d", "2 2 2\n1 0\n0 0\n0 0\n", 4, "ends 1 line early"),
        ("tomato-3d", "1000 1000 17\n", 1, "size limit"),
        ("colours", "2\nRG\nBX\n", 3, "'X' is not a cell"),
        ("colours", "2\nRG\nBB\nRR\n", 4, "more follows"),
        ("flood", "2\n1 101\n1 1\n", 2, "'101' is not a cell"),
        ("flood", "2\n1 2\n3 4\n\n2\n1 2\n3 x\n", 7, "'x' is not a cell"),
    ],
)
def test_errors(name, text, line, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        gridtui.read(text, name)
    assert caught.value.line == line
    with pytest.raises(PuzzleError):
        read_text(text, file_name=f"{find_problem(name).number}.txt")


def test_a_missing_end_mark_is_noted():
    reading = read_text("2 1\n1 0\n1 1\n1\n", file_name="4963.txt")
    assert len(reading.cases) == 2 and reading.notes == ["the end mark 0 0 is missing after line 4"]


@pytest.mark.parametrize(
    "text",
    [
        "5 7 2\n0 2 4 4\n1 1 2 5\n",  # rectangles
        "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n",  # a robot's place, then its room
        "1\n3 3\n0 0 0\n1 0 0\n0 1 0\n",  # a number of jumps, then a grid
        "3 2 2\n1 0 0\n0 0 -1\n",
        "2 4 1\n0100\n1110\n",
        "4 3 1\n1 2\n1 3\n2 4\n",
        "5\n4\n1 2\n2 3\n1 5\n4 2\n",
        "3\n5 5 4\n3 9 1\n3 2 7\n0\n",  # costs, and an end mark
        "3\n0 0 1\n0 9 0\n4 3 0\n",
        "3 3\n2 0 0\n0 1 0\n0 0 2\n",
    ],
)
def test_lookalikes_are_refused(text):
    with pytest.raises(PuzzleError):
        gridtui.read(text)


@pytest.mark.parametrize(
    ("file_name", "text", "answers"),
    [
        ("", 'numIslands\nInput: grid = [\n  ["1","0"],\n  ["0","1"]\n]\nOutput: 2', "2\n"),
        ("0200-islands.txt", '[["1","0","1"]]', "2\n"),
        ("695.txt", "Input: grid = [[0,0,0]]\nOutput: 0", "0\n"),
        ("994.txt", "Input: grid = [[2,1,1],[1,1,0],[0,1,1]]\nOutput: 4", "4\n"),
        ("994.txt", "grid = [[2,1,2]]\ngrid = [[0,2]]", "1\n0\n"),
        ("1091.txt", "Input: grid = [[0]]\nInput: grid = [[0,1],[1,0]]", "1\n2\n"),
        ("1261.txt", "3 2\n011\n110\n", "2\n"),
        # These numbers name no problem, since the text is plainly another's.
        ("200.txt", "2 3\n110\n011\n", "4\n"),
        ("1926.txt", "2 3\n110\n011\n", "4\n"),
        ("maze-1012.txt", "2 3\n110\n011\n", "4\n"),
        ("2206-200.txt", "1 3\n010\n", "3\n"),
        ("grid_200x200.txt", '["110", "011"]', "4\n"),
        ("", "2 1\n1 1\n0 0\n", "0 1\n1 2\n0 0\n"),
        ("", "Title\n2 1\n1 1\n0 0\n", "0 1\n1 2\n0 0\n"),
    ],
)
def test_names(file_name, text, answers):
    assert "".join(map(gridtui.solve, read_text(text, file_name=file_name).puzzles)) == answers


def test_returned_rows_are_no_case():
    rows = [[0, 0, 0], [0, 1, 0], [1, 1, 1]]
    text = f"Input: mat = {json.dumps(rows)}\nOutput: [[0,0,0],[0,1,0],[1,2,1]]\n"
    [puzzle] = read_text(text, file_name="542.txt").puzzles
    assert list(map(list, puzzle.grid.each_row())) == rows


def test_a_list_keeps_its_order_and_the_count_stays_right(tmp_path):
    path = tmp_path / "fields.txt"
    path.write_bytes("배추\r\n2 \r\n3 2 3\r\n2\t1\r\n0\t0\r\n1\t0\r\n2 4 1\r\n1 3".encode("utf-16"))
    workbook = Workbook.read(path)
    problem, grid = workbook.puzzles[0]
    workbook.document.change(Puzzle(problem, grid.with_values({(0, 0): 0, (1, 0): 1, (1, 1): 1})))
    workbook.documents.append(Document(Puzzle(problem, Grid(1, 1, b"\1"))))
    workbook.save(path)
    wanted = "배추|3 |3 2 4|2\t1|1\t0|0\t1|1\t1|2 4 1|1 3|1 1 1|0 0"
    assert path.read_bytes() == wanted.replace("|", "\r\n").encode("utf-16")


@pytest.mark.parametrize("problem", LATER, ids=lambda each: each.name)
def test_edits_are_recovered_and_saved_in_place(problem, tmp_path):
    def page(puzzles):
        return f"Title\n\n{judge_texts(puzzles)}\nThe end\n".replace("\n", "\r\n").encode()

    rng, path = Random(2), tmp_path / "input.txt"
    for _ in range(8):
        puzzles = [any_puzzle(problem, rng) for _ in range(3)]
        path.write_bytes(page(puzzles))
        workbook, index = Workbook.read(path, problem=problem), rng.randrange(3)
        puzzles[index] = any_puzzle(problem, rng)
        workbook.documents[index].change(puzzles[index])
        record = Record(tmp_path / "record.json")
        record.keep(workbook)
        recovered = record.restore()
        record.discard()
        assert recovered.puzzles == puzzles and recovered.can_save_in_place()
        recovered.save(path)
        assert gridtui.read(path.read_bytes(), problem.name) == puzzles
        in_any_order = sorted if problem.name == "cabbages" else list
        assert in_any_order(path.read_bytes().split(b"\n")) == in_any_order(
            page(puzzles).split(b"\n")
        )


def test_a_save_keeps_the_quotes_that_close_an_input(tmp_path):
    path = tmp_path / "test.py"
    path.write_text('text = """\n1\n2 2 2\n0 0\n1 1"""\n')
    workbook = Workbook.read(path)
    problem, grid = workbook.puzzles[0]
    workbook.document.change(Puzzle(problem, grid.with_values({(1, 1): 0})))
    assert not workbook.can_save_in_place()
