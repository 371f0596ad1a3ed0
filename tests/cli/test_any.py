"""`check` and `watch` with the problem left out, with `any`, and against a reference."""

import json
import shlex
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridtui.checking.hunt import Hunt
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.naming import problem_of
from gridtui.cli.arguments import parse
from gridtui.cli.submissions import input_file
from gridtui.engine.cancelling import Cancelled, CancelToken
from tests.cli.test_commands import call

__all__ = ["call"]

# The cells that S reaches. It refuses any input whose size line is wrong.
REFERENCE = """
import sys
size, *rows = sys.stdin.read().splitlines()
width, height = map(int, size.split())
assert [len(row) for row in rows] == [width] * height, "size"
[start] = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "S"]
seen = [start]
for r, c in seen:
    for y, x in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < height and 0 <= x < width and rows[y][x] != "#" and (y, x) not in seen:
            seen.append((y, x))
print(len(seen))
"""
NEVER_LEFT = REFERENCE.replace(", (r, c - 1)", "")
PASSES, FAILS = "5 3\nS.#..\n..#..\n.....\n", "5 3\n..#..\n..#S.\n.....\n"
CHANGED = "gridtui changed"


@pytest.fixture
def check(call):
    def run(*flags, mine=NEVER_LEFT, reference=REFERENCE, given=PASSES):
        for name, text in ("mine.py", mine), ("blog.py", reference), ("in.txt", given):
            Path(name).write_bytes(text.encode(errors="surrogateescape"))
        common = "--against", "blog.py", "--seed", 1, "--cases", 20, "--json"
        status, out, error = call("check", "any", "mine.py", *common, *flags)
        return status, json.loads(out) if out else error

    return run


def test_a_varied_input_finds_a_bug_that_the_example_hides(check):
    status, found = check("--input", "in.txt", "--save", "failing.txt")
    assert (status, found["verdict"], found["generate"], found["where"]) == (1, "WA", None, None)
    size, *rows = found["input"].splitlines()
    assert (size, len(rows), "".join(rows).count("S")) == ("2 2", 2, 1)
    assert int(found["output"]) < int(found["expected"])
    assert Path("failing.txt").read_text() == found["input"]
    [remark] = found["remarks"]
    assert CHANGED in remark


def test_a_right_program_passes_and_no_change_breaks_the_reference(check):
    status, found = check("--input", "in.txt", mine=REFERENCE)
    assert (status, found["remarks"]) == (0, []) and found["cases"] > 10


def test_a_failing_example_is_named(check):
    Path("second.txt").write_text(FAILS)
    _, found = check("--input", "in.txt", "--input", "second.txt")
    [remark] = found["remarks"]
    assert found["cases"] == 2 and "second.txt, and also on the simpler input shown" in remark


def test_an_input_arrives_byte_for_byte_and_is_not_called_changed(check):
    given = "\ufeff7 \r\n\udcb0\udca1\0"
    echo = "import sys; print(sys.stdin.buffer.read().hex())"
    _, found = check("--input", "in.txt", mine="print(1)", reference=echo, given=given)
    assert bytes.fromhex(found["expected"]) == Path("in.txt").read_bytes()
    assert found["remarks"] == ["It fails on in.txt as you gave it."]


def test_inputs_on_which_the_reference_fails_are_dropped(check):
    picky = REFERENCE.replace("seen = [start]", "seen = [start]; assert start[1] == 0")
    Path("second.txt").write_text(FAILS)
    mine = REFERENCE.replace("print(len(seen))", "print(len(seen) + start[1])")
    status, found = check("--input", "in.txt", "--input", "second.txt", mine=mine, reference=picky)
    assert status == 0
    assert "second.txt was left out" in found["remarks"][-1]
    assert "Inputs left out" in found["remarks"][0]


def test_a_border_is_kept(check):
    walled = (
        REFERENCE + "assert set(rows[0] + rows[-1]) | {r[0] + r[-1] for r in rows} == {'#', '##'}"
    )
    given = "6 4\n######\n#S.#.#\n#....#\n######\n"
    assert check("--input", "in.txt", mine=walled, given=given)[0] == 0
    _, found = check("--input", "in.txt", given=given)
    assert found["input"] == "4 3\n####\n#.S#\n####\n"


def test_a_generator_gets_a_seed(check):
    Path("gen.py").write_text("import sys; print(sys.argv[1])")
    generator = f'"{sys.executable}" gen.py'
    odd = "print(int(input()) % 2)"
    status, found = check("--generator", generator, mine="print(0)", reference=odd)
    assert (status, found["generate"]) == (1, f"{generator} {found['input'].strip()}")
    assert int(found["input"]) % 2 and found["remarks"] == []


@pytest.mark.parametrize("hunt", [Hunt.quickly, lambda hunt: hunt.thoroughly(5)])
def test_cancelling_does_not_wait_for_the_generator(hunt):
    class OnceItRuns(CancelToken):
        cancelled = property(lambda _: Path("running").exists(), lambda *_: None)

    Path("mine.py").write_text("print(1)")
    Path("gen.py").write_text("import time; open('running', 'w').close(); time.sleep(60)")
    generator = f'"{sys.executable}" gen.py'
    judge = Judge(Submission(None, Path("mine.py"), reference=Path("mine.py"), generator=generator))
    with closing(judge):
        judge.build(CancelToken())
        with pytest.raises(Cancelled):  # and not the generator's time-out
            hunt(Hunt(judge, 1, OnceItRuns(), lambda *_: None))


def test_a_functions_arguments_are_varied_and_shrunk(check):
    right = "def solution(grid, k): return k * sum(map(sum, grid))"
    wrong = "def solution(grid, k): return k * sum(row[0] for row in grid)"
    given = "grid = [[0,0,0],[1,0,0],[2,0,0]], k = 3"
    _, found = check("--input", "in.txt", mine=wrong, reference=right, given=given)
    grid = json.loads(found["input"].removeprefix("grid = ").removesuffix(", k = 3"))
    assert int(found["expected"]) == 3 * sum(map(sum, grid)) and len(grid) * len(grid[0]) < 9


def test_a_cell_that_an_argument_names_stays_as_it_is(check):
    given = 'maze = [["+",".","+"],[".","+","."],["+",".","."]], entrance = [1,2]'
    reads = "def solution(maze, at): return maze[at[0]][at[1]]"
    dot = "def solution(maze, at): return '.'"
    assert check("--input", "in.txt", mine=dot, reference=reads, given=given)[0] == 0
    zero = "def solution(maze, at): return 0"
    _, found = check("--input", "in.txt", mine=zero, reference=dot, given=given)
    assert found["input"].endswith('"."]], entrance = [1,2]') and found["input"].count('"') == 12


@pytest.mark.parametrize(
    ("flags", "changes", "words"),
    [
        ("", {}, "--against REFERENCE --input FILE"),
        ("--input missing", {}, "missing: there is no such file"),
        ("--input in.txt --save in.txt", {}, "would overwrite in.txt"),
        ("--input in.txt --save blog.py", {}, "would overwrite blog.py"),
        ("--input in.txt", {"reference": "("}, "blog.py does not compile"),
        ("--input in.txt", {"reference": "1 / 0"}, "fails on it: ZeroDivisionError at line 1"),
        ("--input in.txt", {"mine": "def solution(a): 1"}, "in.txt: line 2, column 1"),
        ("--generator 'exit 3'", {}, "the generator fails"),
    ],
)
def test_a_comparison_that_cannot_be_made_is_no_verdict(check, flags, changes, words):
    status, error = check(*shlex.split(flags), **changes)
    assert status == 2 and words in error


def test_a_known_problem_needs_no_reference(call, only_the_example):
    Path("2178.py").write_text("print(9)")
    Path("blog.py").write_text("print(1)")
    status, _, error = call("check", "2178.py", "--against", "blog.py")
    assert status == 0
    assert "maze, from the number in 2178.py" in error and "blog.py is not run" in error


@pytest.mark.parametrize(
    ("arguments", "problem", "solution", "given"),
    [
        ("watch maze a.py", "maze", "a.py", None),
        ("watch maze a.py in", "maze", "a.py", "in"),
        ("watch 2178 maze", "maze", "maze", None),
        ("watch -c run maze", "maze", None, None),
        ("watch maze -c run maze", "maze", None, "maze"),
        ("check maze -c run", "maze", None, None),
        ("watch maze.py", None, "maze.py", None),
        ("watch 2178.py maze", None, "2178.py", "maze"),
        ("watch a.py --seed 1 -", None, "a.py", "-"),
        ("watch -c run in.txt", None, None, "in.txt"),
        ("watch ANY a.py in", "any", "a.py", "in"),
        ("check a.py", None, "a.py", None),
    ],
)
def test_a_first_name_that_is_a_problem_stays_one(arguments, problem, solution, given):
    for name in "maze", "2178", "any":
        Path(name).touch()
    parsed = parse(arguments.split())
    assert ("any" if parsed.is_any else parsed.problem and parsed.problem.name) == problem
    assert (None if parsed.shell else parsed.solution, input_file(parsed)) == (solution, given)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("check 2583 a.py", "not one that gridtui knows, but it can follow your program"),
        ("check mase a.py", "no problem is called 'mase'"),
        ("check a.py b.py", "no problem is called 'a.py'"),
        ("check", "either a solution file or -c"),
        ("check maze a.py --input in", "--input needs --against"),
        ("generate any", "gridtui watch any SOLUTION INPUT"),
        ("solve -p any", "gridtui watch any SOLUTION INPUT"),
        ("-p any", "gridtui watch any SOLUTION INPUT"),
        ("trace -p any", "--solution SOLUTION"),
    ],
)
def test_a_call_that_makes_no_sense_is_explained(call, arguments, words):
    status, _, error = call(*arguments.split())
    assert status == 2 and words in error


@pytest.mark.parametrize("text", ["2 3\nWBW\nBBW\n", "2 3\n1 0 0\n0 0\n"])
def test_a_text_that_is_refused_points_to_watch(call, text):
    status, _, error = call("solve", stdin=text.encode())
    assert status == 2 and error.count("SOLUTION INPUT") == 1


PROGRAM = "print(input())"


def method(name):
    return f"class Solution:\n    def {name}(self, grid): return 0"


@pytest.mark.parametrize(
    ("path", "source", "problem"),
    [
        ("백준/Silver/2178. 미로 탐색/미로 탐색.py", PROGRAM, "maze"),
        ("백준/Gold/2206. 벽/벽 2.py", PROGRAM, "wall-break"),
        ("boj_7576/src/main.py", PROGRAM, "tomato"),
        ("2178/1600.py", PROGRAM, None),
        ("2178/solution_240315.py", PROGRAM, "maze"),
        ("2178/2024-03-15.py", PROGRAM, "maze"),
        ("x/250121/a.py", "def solution(maps): pass", None),
        ("x/y/12178.py", PROGRAM, None),
        ("x/y/2178_7576.py", PROGRAM, None),
        ("x/y/1091.py", PROGRAM, None),  # Baekjoon's 1091
        ("x/1926-nearest-exit/a.py", method("nearestExit"), None),  # LeetCode's 1926
        ("x/0200-number-of-islands/a.py", method("numIslands"), "leetcode-200"),
        ("2024/0101/a.py", method("orangesRotting"), "leetcode-994"),
        ("x/1844. 게임 맵/a.py", "def solution(board): pass", "programmers-1844"),
        ("x/y/a.py", "def solution(maps): pass", "programmers-1844"),
        ("x/159993. 미로 탈출/a.py", "def solution(maps): pass", None),
        ("x/y/a.py", "def solution(board): pass", None),
    ],
)
def test_the_problem_is_taken_from_a_name(path, source, problem):
    file = Path(path)
    file.parent.mkdir(parents=True)
    file.write_text(source)
    found, sentence = problem_of(file)
    assert (found and found.name) == problem and (problem or "any") in sentence
