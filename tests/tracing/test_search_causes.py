"""Each slip in a right program's search gets its line, and a sentence that is true of the run."""

import re
import shutil
from contextlib import closing
from random import Random

import pytest

import gridtui
from gridtui.checking.cases import small_recipe
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.rules import observe_under_any
from gridtui.diagnosis.causes.wrong_search.guard_causes import assigning_test
from gridtui.diagnosis.causes.wrong_search.search_rules import wrong_search
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.tracing.tracer import Tracer
from tests.grids import CASES
from tests.tracing.following import watch, watching

RIGHT = CASES / "right"
BENT = "3 3\n110\n011\n001\n"
WINDING = "5 5\n10111\n10101\n11101\n00001\n00001\n"
OPEN = "3 3\n2 1 1\n1 1 1\n1 1 1\n"
A_DETOUR = (CASES / "clean" / "wall-break-save-it.in").read_text()
MARK = "visited[nx][ny] = visited[x][y] + 1"

# The program, what is replaced and by what, the grid, and some of the sentence.
# The line to blame is the one that was changed, unless another is given after it.
SLIPS = {
    "a table of moves": (
        "maze",
        "dy = [0, 0, -1, 1]",
        "dy = [0, 0, -1, -1]",
        BENT,
        "and never (0,1)",
    ),
    "a diagonal move": (
        "maze",
        "dx = [-1, 1, 0, 0]",
        "dx = [-1, 1, 0, 1]",
        BENT,
        "moves to (1,1), which is not its neighbour",
    ),
    "too few moves": ("maze", "range(4)", "range(3)", BENT, "makes only 3 of the moves"),
    "one table twice": (
        "maze",
        "y + dy[i]",
        "y + dx[i]",
        BENT,
        "Both nx and ny are moved by `dx[i]`",
    ),
    "one coordinate twice": ("maze", "ny = y +", "ny = x +", BENT, "works out ny from x"),
    "swapped at the pop": (
        "maze",
        "x, y = queue.p",
        "y, x = queue.p",
        BENT,
        "or line 16 takes them in the other order",
        24,
    ),
    "swapped at the push": (
        "maze",
        "append((nx, ny))",
        "append((ny, nx))",
        BENT,
        "tested is (0,1), but line 24 pushes (1,0)",
    ),
    "break for continue": ("maze", "continue", "break", BENT, "`break` on line 21 leaves the loop"),
    "a tight bound": (
        "maze",
        "nx < 0",
        "nx <= 0",
        BENT,
        "turns (0,1) away, though the search has to go there: `nx <= 0` is true, with nx = 0",
    ),
    "text for a number": ("maze", "ny] == 1", "ny] == '1'", BENT, "graph[0][1] holds the number 1"),
    "another cell tested": (
        "maze",
        "graph[nx][ny]",
        "graph[nx][nx]",
        "3 3\n100\n100\n111\n",
        "reads `graph[nx][nx]`, which is",
    ),
    "another cell marked": (
        "maze",
        MARK,
        "visited[ny][ny] = visited[x][y] + 1",
        BENT,
        "writes to `visited[ny][ny]`, which is (1,1)",
    ),
    "no push": ("maze", "queue.append((nx, ny))", "pass", BENT, "nothing pushes it", 23),
    "no test for walls": (
        "maze",
        "graph[nx][ny] == 1 and ",
        "",
        WINDING,
        "may not be entered (wall)",
    ),
    "no near edge": ("distance", "0 <= nc < m", "nc < m", OPEN, "but lets nc = -1 through"),
    "a stack": ("distance", "popleft()", "pop()", OPEN, "That is a stack"),
    "pushes at the front": (
        "distance",
        "q.append((nr",
        "q.appendleft((nr",
        OPEN,
        "in the order of their pushes",
    ),
    "a wrong start": (
        "programmers-1844",
        "(0, 0, 1)",
        "(1, 1, 1)",
        "[[1,1,0],[0,1,1],[0,0,1]]",
        "starts a search at (1,1)",
    ),
    "never marked": (
        "cabbages",
        "field[ny][nx] = 0",
        "pass",
        "1\n3 1 3\n0 0\n1 0\n2 0\n",
        "Nothing marks",
        11,
    ),
    "a comparison for a mark": (
        "leetcode-994",
        "grid[nr][nc] = 2",
        "grid[nr][nc] == 2",
        "[[2,1],[1,1]]",
        "only compares",
    ),
    "a mark that changes nothing": (
        "leetcode-994",
        "grid[nr][nc] = 2",
        "grid[nr][nc] = 1",
        "[[2,1],[1,1]]",
        "sets grid[1][1] to 1, which does not stop",
    ),
    "a state that is not passed on": (
        "wall-break",
        "q.append((nx, ny, 1))",
        "q.append((nx, ny, 0))",
        "1 5\n01010\n",
        "with broken = 0, though a wall has been broken",
    ),
    "the popped cell put back": (
        "leetcode-994",
        "append((nr, nc))",
        "append((r, c))",
        "[[1,1,2]]",
        "tested is (0,1), but line 21 pushes (0,2)",
    ),
    "or for and": (
        "programmers-1844",
        "or maps[nx][ny] == 0",
        "or maps[nx][ny] == 0 and dx > 1",
        "[[1,0,1],[1,0,1],[0,0,1]]",
        "the rest of the test overrules that",
    ),
    "another cell marked at the call": (
        "regions",
        "visited[x][y] = T",
        "visited[x][0] = T",
        "5\n01100\n" + "00000\n" * 4,
        "writes to `visited[x][0]`",
    ),
    "a front that stays": ("maze", "queue.popleft()", "queue[0]", BENT, "nothing removes it"),
    "a push outside its test": (
        "distance",
        "    q.append((nr",
        "q.append((nr",
        "2 2\n2 0\n0 1\n",
        "outside the `if` of line 22",
    ),
    "the fire ties": (
        "fire",
        "+ 1 < fire",
        "+ 1 <= fire",
        "3 4\n####\n#J..\n##F#\n",
        "on fire by then",
    ),
    "a state that is not pushed": (
        "wall-break",
        "append((nx, ny, 1))",
        "append((nx, ny, 0))",
        "2 2\n01\n00\n",
        "with broken = 0, though a wall has been broken",
    ),
    "a push that runs away": (
        "programmers-1844",
        "    queue.append((nx",
        "queue.append((nx",
        "[[1,1]]",
        "comes only after the loop over the moves",
    ),
    "no mark in a recursion": (
        "regions",
        "    visited[x][y] = True\n",
        "",
        "5\n11000\n" + "00000\n" * 4,
        "Nothing marks",
    ),
}
TWO_ISLANDS = "2\n1 0\n0 1\n"
COMPILERS = {".cpp": "g++", ".java": "javac", ".js": "node"}

# As above, but with all the lines to blame at the end.
SLIPS_IN_OTHER_LANGUAGES = {
    "no mark after the guards": (
        "leetcode-695.java",
        "grid[r][c] = 0;",
        "",
        "[[1,1]]",
        "Nothing marks",
        (18, 16, 22),
    ),
    "no mark before the push": (
        "tomato.js",
        "box[nr][nc] = 1;",
        "",
        "2 2\n1 0\n0 0\n",
        "Nothing marks",
        (24, 21),
    ),
    "one field twice": (
        "bridge.java",
        "cur[1] + dx",
        "cur[0] + dx",
        TWO_ISLANDS,
        "works out nx from cur[0]",
        (34,),
    ),
    "a state in a field": (
        "wall-break.java",
        "+ 1, 1)",
        "+ 1, 0)",
        "1 4\n0110\n",
        "(0,1) with cur.broken = 0",
        (44,),
    ),
    "a marked start let through": (
        "bridge.js",
        "[ny] === 0",
        "[ny] !== 0",
        "3\n1 1 1\n1 1 0\n1 0 1\n",
        "Line 39 lets it through",
        (39,),
    ),
    "a value from a third cell": (
        "bridge.js",
        "] = map[x][y]",
        "] = map[x][x]",
        "3\n0 0 1\n0 0 0\n1 0 0\n",
        "from `map[x][x]`, which is (0,0)",
        (40,),
    ),
    "the first of two tests": (
        "wall-break.cpp",
        "== '0'",
        "!= '0'",
        "1 2\n00\n",
        "Line 24 turns (0,1) away",
        (24, 28),
    ),
    "the state as the first index": (
        "wall-break.js",
        "fill(0)",
        "fill(1)",
        "1 2\n00\n",
        "with dist[0][0][1] = 1",
        (18, 3),
    ),
    "starts at sea": (
        "bridge.cpp",
        "[j] == id",
        "[j] != id",
        TWO_ISLANDS,
        "starts a search at (0,1)",
        (28,),
    ),
}


def cause_in(seen, source, suffix=".py"):
    right = RightSearch(seen.attempt.puzzle)
    return wrong_search(FailedRun(seen, source, suffix, seen.searches, right))


def cause_of(tmp_path, problem, source, grid, suffix=".py"):
    (path := tmp_path / f"main{suffix}").write_text(source)
    with closing(Judge(Submission(find_problem(problem), path))) as judge:
        judge.build(cancel := CancelToken())
        attempt = judge.run(Input.of(*gridtui.read(grid, problem)), cancel, 1)
        assert attempt.verdict != "AC"
        return cause_in(Watcher(judge).observe_failure(attempt, cancel), source, suffix)


def changed(problem, old, new):
    """With the number of the line."""
    source = (RIGHT / f"{problem}.py").read_text()
    return source.replace(old, new, 1), source[: source.index(old)].count("\n") + 1


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_gets_its_line(tmp_path, slip):
    problem, old, new, grid, words, *other_line = SLIPS[slip]
    source, line = changed(problem, old, new)
    cause = cause_of(tmp_path, problem, source, grid)
    assert words in cause.text
    assert cause.lines[0] == (other_line or [line])[0]


@pytest.mark.parametrize("slip", SLIPS_IN_OTHER_LANGUAGES)
def test_a_slip_in_another_language_gets_its_lines(tmp_path, slip):
    name, old, new, grid, words, lines = SLIPS_IN_OTHER_LANGUAGES[slip]
    program = RIGHT / name
    if not shutil.which(COMPILERS[program.suffix]):
        pytest.skip("the language is not installed")
    source = program.read_text().replace(old, new, 1)
    cause = cause_of(tmp_path, program.stem, source, grid, program.suffix)
    assert words in cause.text
    assert tuple(dict.fromkeys(cause.lines)) == lines


def test_one_mark_for_both_states(tmp_path):
    source = (RIGHT / "wall-break.py").read_text()
    source = source.replace("[[[0] * 2 for _ in range(m)] for", "[[0] * m for")
    source = re.sub(r"(visited\[\w+\]\[\w+\])\[\w+\]", r"\1", source)
    cause = cause_of(tmp_path, "wall-break", source, A_DETOUR)
    assert "another state of the cell" in cause.text
    assert 5 in cause.lines


def test_marks_kept_from_an_earlier_search(tmp_path):
    making = "dist = [[-1] * n for _ in range(n)]\n"
    source, line = changed(
        "bridge", f"def build(number):\n    {making}", f"{making}def build(number):\n"
    )
    grid = "3\n0 1 0\n0 0 0\n1 0 1\n"
    source = source.replace("if land[nx][ny] != 0", "if dist[nx][ny] == -1 and land[nx][ny] != 0")
    cause = cause_of(tmp_path, "bridge", source, grid)
    assert "wrote for an earlier search" in cause.text
    assert cause.lines[0] == line


def test_the_size_of_a_layer_read_each_time_round(tmp_path):
    loop = "done = 0\n            while done < len(queue):\n                done += 1"
    source, line = changed("leetcode-994", "for _ in range(len(queue)):", loop)
    cause = cause_of(tmp_path, "leetcode-994", source, "[[2,1,1],[1,1,1],[1,1,1]]")
    assert "asks for `len(queue)` each time round" in cause.text
    assert cause.lines == (line + 1,)


def test_marks_kept_from_an_earlier_case(tmp_path):
    source, line = changed("cabbages", "def bfs", "seen = [[0] * 50 for _ in range(50)]\ndef bfs")
    source = re.sub(r"field(\[\w+\]\[\w+\]) = 0", r"seen\1 = 1", source)
    source = re.sub(r"field(\[\w+\]\[\w+\]) == 1", r"field\1 and not seen\1", source)
    cause = cause_of(tmp_path, "cabbages", source, "2\n" + "2 1 2\n0 0\n1 0\n" * 2)
    assert "seen[0][0] still holds the 1" in cause.text
    assert cause.lines[0] == line


@pytest.mark.skipif(not shutil.which("g++"), reason="the language is not installed")
def test_a_test_that_assigns(tmp_path):
    source = (RIGHT / "distance.cpp").read_text().replace("[nc] == -1", "[nc] = 0")
    (path := tmp_path / "main.cpp").write_text(source)
    cause = assigning_test(FailedRun(watch("distance", path, OPEN), source, ".cpp", []))
    assert "`dist[nr][nc] = 0` on line 30 stores a value" in cause.text


@pytest.mark.parametrize("slip", ["a tight bound", "a table of moves", "no test for walls"])
def test_against_a_reference(tmp_path, slip):
    problem, old, new, *_ = SLIPS[slip]
    source, line = changed(problem, old, new)
    (path := tmp_path / "main.py").write_text(source)
    with closing(Judge(Submission(None, path, reference=RIGHT / "maze.py"))) as judge:
        judge.build(cancel := CancelToken())
        attempt = judge.run(Input(WINDING), cancel)
        traced = [Tracer(each, attempt.input).start(cancel) for each in (judge, judge.reference)]
        assert observe_under_any(judge, attempt, *traced, cancel).cause.lines[0] == line


@pytest.mark.parametrize("program", sorted(RIGHT.glob("*.py")), ids=lambda path: path.stem)
def test_a_right_search_is_never_blamed(program):
    """Even if the program's answer were wrong."""
    rng, problem = Random(1), find_problem(program.stem)
    with watching(program.stem, program) as observe:
        for _ in range(4):
            puzzle = small_recipe(problem, rng, 6).make()
            seen = observe(puzzle)
            seen.attempt = seen.attempt._replace(verdict="WA")
            assert cause_in(seen, program.read_text()) is None


@pytest.mark.skipif(not shutil.which("g++"), reason="the language is not installed")
def test_a_global_table_is_to_be_cleared_beside_the_other(tmp_path):
    source = """#include <cstdio>
#include <cstring>
int field[9][9], seen[9][9], m, n, k, cases;
void fill_from(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || !field[r][c] || seen[r][c]) return;
    seen[r][c] = 1;
    fill_from(r + 1, c); fill_from(r - 1, c); fill_from(r, c + 1); fill_from(r, c - 1);
}
int main() {
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d", &m, &n, &k);
        memset(field, 0, sizeof field);
        for (int i = 0, x, y; i < k; i++) { scanf("%d %d", &x, &y); field[y][x] = 1; }
        int worms = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (field[i][j] && !seen[i][j]) { fill_from(i, j); worms++; }
        printf("%d\\n", worms);
    }
}
"""
    cause = cause_of(tmp_path, "cabbages", source, "2\n" + "2 1 2\n0 0\n1 0\n" * 2, ".cpp")
    assert cause.lines[:2] == (13, 3)
