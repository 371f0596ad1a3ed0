"""Which of the problems a text is, and texts that mix them."""

import json
import re
from random import Random

import pytest

import gridtui
from gridtui import PuzzleError
from gridtui.engine.grid import Grid
from gridtui.formats.errors import WhichProblem
from gridtui.formats.reading import read_text
from gridtui.formats.writing import judge_texts
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.problem import Puzzle
from tests.grids import CASES

MAZE = "2 3\n110\n011\n"
TOMATO = "3 2\n1 -1 0\n-1 0 0\n"
FIRE = "2 3\n#J.\n##F\n"


def any_puzzle(problem, rng):
    """It holds the last symbol, so that its text tells which problem it is."""
    rows = rng.randint(2, 9)
    columns = rows if problem.square else rng.randint(1, 5)
    common = [value for value, symbol in enumerate(problem.symbols) if not symbol.unique]
    values = bytearray(rng.choices(common, k=rows * columns))
    one, another = rng.sample(range(len(values)), 2)
    values[one] = len(problem.symbols) - 1
    if problem.unique_value not in (None, values[one]):
        values[another] = problem.unique_value
    return Puzzle(problem, Grid(rows, columns, bytes(values)))


def test_any_mixture_of_cases_reads_back():
    rng, problems = Random(1), [each for each in FIRST_GUESSES if each.name != "wall-break"]
    for _ in range(300):
        puzzles = [any_puzzle(rng.choice(problems), rng) for _ in range(rng.randint(1, 4))]
        reading = read_text(judge_texts(puzzles))
        assert reading.puzzles == puzzles
        assert not any("skipped" in note for note in reading.notes)


@pytest.mark.parametrize("path", sorted(CASES.glob("clean/*.in")), ids=lambda path: path.stem)
def test_clean_cases(path):
    name, text = re.match("wall-break|[a-z]+", path.stem)[0], path.read_text()
    [puzzle] = gridtui.read(text, name if name == "wall-break" else None)
    assert (puzzle.problem.name, gridtui.write(puzzle)) == (name, text)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("2 1\nJ\n.\n", "2 1\nJ\n.\n"),
        ("2 1\n1 -1\n", "2 1\n1 -1\n"),
        ("2 1\n1 0\n", "2 2\n2 1\n1 0\n"),
        (f"{TOMATO}-1\n", TOMATO),
        (f"{MAZE}-1\n{FIRE}IMPOSSIBLE\n{TOMATO}", f"{MAZE}\n{FIRE}\n{TOMATO}"),
        ("2 3\n# J .\n# # F\n", FIRE),
        ("#J.\n##F\n\nanswer\n1\n", FIRE),
        ("1 -1 0\n-1 0 0\n", TOMATO),
        (json.dumps([[1, 0, -1], [-1, 1, 0]], indent=2), "3 2\n1 0 -1\n-1 1 0\n"),
        ("2 4\n...\nrows:\n\n1 1 2 0\n0 1 0 1\n", "2 4\n1 1 2 0\n0 1 0 1\n"),
        ("d = [[1,-1,0,0],[0,0,1,-1]]\nbox = [[1,-1,0],[-1,0,0]]", TOMATO),
        ("d = [[1,0],[-1,0]]\nrows = ['#J.', '##F']", FIRE),
        (f"########\n# J. Kim...\n{MAZE}", MAZE),
        ("# 2 2\n# 1 2\n# 1 1\n#\n", "2 2\n1 2\n1 1\n"),
        ("4 2\n1 1\n1 0\n2 0\n0 1\n\n2 3\n1 0\n0 0\n0 -1\n", "4 2\n1 1\n1 0\n2 0\n0 1\n"),
    ],
)
def test_forms(text, wanted):
    assert judge_texts(gridtui.read(text)) == wanted


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("2 3\n#J.\n.#J\n", 3, 3, "a second start, on line 3; the first is on line 2"),
        ("2 3\n#J.\n#x.\n", 3, 2, "'x' is not a cell"),
        (f"{MAZE}\n2 3\n#J\n###\n", 6, 3, "2 cells, not 3"),
        ("2 3\n1 -1 0\n0 0 0\n", 1, 1, "the grid is 2 by 3: rows and columns look swapped"),
        ("3 2\n1 0 0\n-1 0\n", 3, 5, "2 cells, not 3"),
        ("3 2\n1 -1 0\n-1 2 0\n", 3, 4, "'2' is not a cell"),
        ("2\n10\n21\n", 3, 1, "'2' is not a cell of a regions grid"),
        ("####\n#..#\n####\n", 0, 0, "no puzzle"),
    ],
)
def test_errors(text, line, column, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        gridtui.read(text)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_a_square_box_with_no_empty_slot_is_unclear():
    text = "2 2\n1 0\n0 0\n"
    with pytest.raises(WhichProblem) as caught:
        gridtui.read(text)
    assert [problem.name for problem in caught.value.candidates] == ["maze", "distance", "tomato"]
    assert judge_texts(read_text(text, if_unclear=find_problem("tomato")).puzzles) == text


SQUARE_LIST = "\ngrid = [[1,0,0],[0,0,0],[0,0,1]]"


@pytest.mark.parametrize(
    ("file_name", "text", "names"),
    [
        ("", "3 2\n1 0 0\n0 0 0\n", "tomato"),
        ("", f"2 2\n1 0\n0 0\n\n{TOMATO}", "tomato tomato"),
        ("boj2206-input.txt", MAZE, "wall-break"),
        ("7576.in", "2 2\n1 0\n0 0\n", "tomato"),
        ("2667_1.txt", "2\n1 0\n0 1\n", "regions"),
        ("14940.txt", "2 2\n1 0\n0 0\n", "distance"),
        ("14940.txt", MAZE, "maze"),
        ("7576.txt", MAZE, "maze"),
        ("2206.txt", f"{MAZE}\n{FIRE}", "maze fire"),
        ("2206/in.txt", MAZE, "maze"),
        ("122060.txt", MAZE, "maze"),
        ("2178-or-2206.txt", MAZE, "maze"),
        ("perfect-2206.txt", MAZE, "maze"),  # a seed
        ("", "def shortestBridge(self, grid):" + SQUARE_LIST, "leetcode-934"),
        ("", "int solution(vector<vector<int>> maps) {" + SQUARE_LIST, "programmers-1844"),
        ("7576.py", "def solution(maps):" + SQUARE_LIST, "tomato"),
        ("", "shortestBridge\n2\n1 0\n0 1\n", "bridge"),
        ("", f"shortestBridge\n{MAZE}", "maze"),
    ],
)
def test_what_settles_the_problem(file_name, text, names):
    puzzles = read_text(text, file_name=file_name).puzzles
    assert [puzzle.problem.name for puzzle in puzzles] == names.split()


@pytest.mark.parametrize(
    "text", ["def solution(board):" + SQUARE_LIST, "2 2\n2 1\n1 1\n\n2 2\n1 0\n0 0\n"]
)
def test_what_settles_nothing(text):
    with pytest.raises(WhichProblem):
        gridtui.read(text)
