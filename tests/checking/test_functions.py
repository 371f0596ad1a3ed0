"""Solutions that are only a function, as Programmers and LeetCode ask for."""

import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from gridtui.checking import cases
from gridtui.checking.judge import Judge, Submission, as_program
from gridtui.diagnosis.hints import wrong_form
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.language import CompileError
from gridtui.samples import samples_of
from tests.tracing.following import pops

MAZE, BRIDGE = find_problem("programmers-1844"), find_problem("leetcode-934")
TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node", ".mjs": "node"}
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
    "return Arrays.asList(g[0][1]).get(0) + 1; } public static void main(String[] a) {} }",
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
        as_program("print(input())", LANGUAGES[".py"], MAZE)
    assert "check maze a.py" in str(wrong_form("print(input())", ".py", MAZE, "a.py"))
    assert MAZE.name in str(wrong_form(RIGHT_MAZE, ".py", find_problem("maze"), "a.py"))
    assert wrong_form(RIGHT_MAZE, ".py", MAZE, "a.py") is None


NEAR = Puzzle(BRIDGE, Grid(2, 2, bytes([1, 0, 0, 1])))
JAVA_METHOD = "class Solution { public int shortestBridge(int[][] g) { %s } }"
USES_PAIR = JAVA_METHOD % (
    "Set<Pair<Integer, Integer>> seen = new HashSet<>();"
    "seen.add(new Pair<>(3, 2)); seen.add(new Pair<>(3, 2));"
    "return seen.stream().collect(Collectors.summingInt(p -> p.getKey() - p.getValue()));"
)
JS_FUNCTION = "var shortestBridge = function(g) { %s };"
# Each returns 1.
AS_ON_THE_SITE = {
    "modules.py": "class Solution:\n def shortestBridge(self, g):\n"
    "  return bisect.bisect_left(copy.deepcopy([0]), min(maxsize, sys.maxsize, inf))",
    "pair.java": USES_PAIR,
    "imported pair.java": "import javafx.util.Pair;\n" + USES_PAIR,
    "own pair.java": "class Pair { int row = 1; }" + JAVA_METHOD % "return new Pair().row;",
    "visit.cpp": "int visit = 1;\n"
    "class Solution { public: int shortestBridge(vector<vector<int>>& g) { return visit; } };",
    "queue.js": "const q = new Queue([5]);"
    + JS_FUNCTION % "q.enqueue(2).enqueue(9); return q.dequeue() - q.front() - q.size();",
    "own queue.js": "class Queue { one = 1 }" + JS_FUNCTION % "return new Queue().one;",
    "heap.js": JS_FUNCTION
    % "const all = [...Array(99).keys()].map((n) => (n * 37) % 99), q = new MaxPriorityQueue();"
    "all.forEach((n) => q.enqueue(n)); return +all.every((_, n) => q.dequeue() === 98 - n);",
    "heap by key.js": JS_FUNCTION
    % "const q = new MinPriorityQueue((c) => c[1]); q.enqueue([0, 5]); q.enqueue([1, 2]);"
    "return q.dequeue()[0];",
    "heap by order.js": JS_FUNCTION
    % "const q = new PriorityQueue((a, b) => b - a); q.push(0); q.push(1); return q.pop();",
    "older heap.js": JS_FUNCTION
    % "const q = new MinPriorityQueue({ priority: (n) => -n }); q.enqueue(0); q.enqueue(1);"
    "return q.dequeue().element;",
    "await.mjs": "const one = await 1;" + JS_FUNCTION % "return one;",
}


@pytest.mark.parametrize("name", AS_ON_THE_SITE)
def test_what_the_site_gives_is_given(tmp_path, name):
    with built(tmp_path, BRIDGE, Path(name).suffix, AS_ON_THE_SITE[name]) as judge:
        run = judge.run(NEAR, CancelToken())
    assert run.verdict == "AC", run.errors


def test_the_site_allows_deep_recursion(tmp_path):
    source = (Path(__file__).parents[1] / "cases/programs/deep-recursion-on-site.py").read_text()
    large_island = Grid(100, 100, bytes([1] * 9800 + [0] * 199 + [1]))
    with built(tmp_path, BRIDGE, ".py", source) as judge:
        assert judge.run(Puzzle(BRIDGE, large_island), CancelToken()).verdict == "AC"


# Each floods the first island.
JS_SEARCH = """const q = new QUEUE, n = g.length, first = g.flat().indexOf(1);
const visit = (r, c) => { if (g[r]?.[c] === 1) { g[r][c] = 2; q.enqueue([r, c]); } };
visit(Math.floor(first / n), first % n);
while (!q.isEmpty()) {
  const [r, c] = q.dequeue(); visit(r - 1, c); visit(r + 1, c); visit(r, c - 1); visit(r, c + 1);
}
return 4;"""
JAVA_SEARCH = """Queue<Pair<Integer, Integer>> q = new LinkedList<>(); int n = g.length, at = 0;
while (g[at / n][at % n] == 0) at++;
q.add(new Pair<>(at / n, at % n)); g[at / n][at % n] = 2;
while (!q.isEmpty()) {
  Pair<Integer, Integer> p = q.poll();
  for (int[] d : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    int r = p.getKey() + d[0], c = p.getValue() + d[1];
    if (r < 0 || c < 0 || r == n || c == n || g[r][c] != 1) continue;
    g[r][c] = 2; q.add(new Pair<>(r, c));
  }
}
return 4;"""
SEARCHES = {
    "queue.js": JS_FUNCTION % JS_SEARCH.replace("QUEUE", "Queue()"),
    "heap.js": JS_FUNCTION % JS_SEARCH.replace("QUEUE", "MinPriorityQueue((cell) => cell[1])"),
    "module.mjs": "await 0;" + JS_FUNCTION % JS_SEARCH.replace("QUEUE", "Queue()"),
    "pair.java": JAVA_METHOD % JAVA_SEARCH,
}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_with_what_the_site_gives_is_watched(tmp_path, name):
    top_row_and_a_corner = Grid(6, 6, bytes([*[1] * 6, *[0] * 29, 1]))
    with built(tmp_path, BRIDGE, Path(name).suffix, SEARCHES[name]) as judge:
        seen = Watcher(judge).observe(Puzzle(BRIDGE, top_row_and_a_corner), CancelToken())
    assert [pop[:2] for pop in pops(seen)] == [(0, column) for column in range(6)]
