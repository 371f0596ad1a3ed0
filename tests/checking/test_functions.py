"""Solutions that are only a function, as Programmers and LeetCode ask for."""

import shutil
from contextlib import closing, contextmanager
from random import Random

import pytest

from gridtui.checking import cases, functions
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.languages import CompileError
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.problem import Puzzle
from gridtui.samples import samples_of
from gridtui.tracing.watcher import Watcher

MAZE, BRIDGE = find_problem("programmers-1844"), find_problem("leetcode-934")
TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node"}
RIGHT_MAZE = """\
def solution(maps):
    from collections import deque
    queue, maps[0][0] = deque([(0, 0, 1)]), 0
    while queue:
        r, c, d = queue.popleft()
        if (r, c) == (len(maps) - 1, len(maps[0]) - 1):
            return d
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x]:
                maps[y][x] = 0
                queue.append((y, x, d + 1))
    return -1
print(solution([[1, 1], [0, 1]]))
"""
# Each prints, uses a name that it did not import, and returns the middle of the top row plus one.
GIVEN_NAMES = {
    ".py": "class Solution:\n  def shortestBridge(self, grid: List[List[int]]) -> int:\n"
    "    print(7); return deque(grid[0])[1] + 1\nprint(7)",
    ".java": "class Solution { public int shortestBridge(int[][] g) { System.out.println(7);\n"
    "return List.of(g[0][1]).get(0) + 1; } public static void main(String[] a) {} }",
    ".cpp": "class Solution { public: int shortestBridge(vector<vector<int>>& g) {\n"
    "cout << 7; return g[0][1] + 1; } };\nint main() { return 1; }",
    ".js": "var shortestBridge = function(g) { console.log(7); return g[0][1] + 1; };\n"
    "console.log(shortestBridge([[1, 0], [0, 1]]));\nconsole.log(7)",
}


@contextmanager
def built(tmp_path, problem, suffix, source):
    if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
        pytest.skip(f"needs {TOOLS[suffix]}")
    file = tmp_path / f"mine{suffix}"
    file.write_text(source)
    with closing(Judge(Submission(problem, file))) as judge:
        judge.build(CancelToken())
        yield judge


@pytest.mark.parametrize("suffix", GIVEN_NAMES)
def test_only_the_returned_value_counts(tmp_path, suffix):
    near, far = Grid(2, 2, bytes([1, 0, 0, 1])), Grid(3, 3, bytes([1, *[0] * 7, 1]))
    with built(tmp_path, BRIDGE, suffix, GIVEN_NAMES[suffix]) as judge:
        right, wrong = (judge.run(Puzzle(BRIDGE, grid), CancelToken()) for grid in (near, far))
    assert (right.verdict, wrong.verdict, wrong.output.strip()) == ("AC", "WA", "1")
    assert "7" in right.errors


def test_a_compile_error_has_the_users_line(tmp_path):
    source = GIVEN_NAMES[".cpp"].replace("cout", "nothing")
    with (
        pytest.raises(CompileError, match=r"mine\.cpp:2:"),
        built(tmp_path, BRIDGE, ".cpp", source),
    ):
        pass


@pytest.mark.parametrize("returned", ["None", "2.0", "'2'"])
def test_a_wrong_type_is_shown(tmp_path, returned):
    with built(tmp_path, MAZE, ".py", f"def solution(maps): return {returned}") as judge:
        attempt = judge.run(Puzzle(MAZE, Grid(1, 2, bytes([1, 1]))), CancelToken())
    assert (attempt.verdict, attempt.output.strip()) == ("WA", returned)


def test_a_crash_has_the_users_line(tmp_path):
    with built(tmp_path, MAZE, ".py", "import os\ndef solution(maps):\n  maps[999]") as judge:
        assert judge.run(samples_of(MAZE)[0].puzzle(), CancelToken()).crash.line == 3


def test_a_function_is_watched(tmp_path):
    with built(tmp_path, MAZE, ".py", RIGHT_MAZE) as judge:
        seen = Watcher(judge).observe(samples_of(MAZE)[0].puzzle(), CancelToken())
    assert seen.attempt.verdict == "AC"
    assert seen.recording


def count_islands(grid):
    land = {divmod(index, grid.columns) for index, value in enumerate(grid.values) if value}
    count = 0
    while land:
        count, stack = count + 1, [land.pop()]
        while stack:
            r, c = stack.pop()
            beside = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            land -= beside
            stack += beside
    return count


def inputs(problem):
    rng = Random(1)
    recipes = cases.small_recipes(problem, rng, 200) + cases.large_recipes(problem, rng)
    return [each.grid for each in cases.fixed_cases(problem) + [each.make() for each in recipes]]


def test_every_input_is_legal():
    assert {count_islands(grid) for grid in inputs(BRIDGE)} == {2}
    assert all(grid.area > 1 and grid.values[0] == grid.values[-1] == 1 for grid in inputs(MAZE))


def test_the_wrong_form_gets_the_right_command():
    with pytest.raises(CompileError, match=r"def solution\(maps\)"):
        functions.as_program("print(input())", ".py", MAZE)
    assert "check maze a.py" in str(functions.advice("print(input())", ".py", MAZE, "a.py"))
    assert MAZE.name in str(functions.advice(RIGHT_MAZE, ".py", find_problem("maze"), "a.py"))
    assert functions.advice(RIGHT_MAZE, ".py", MAZE, "a.py") is None
