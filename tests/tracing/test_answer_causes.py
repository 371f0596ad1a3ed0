"""The cause of a failure whose fault is not in which neighbours a search pushes."""

import shutil
from contextlib import closing

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from tests.benchmarks.planted import RIGHT

TOOLS = {".cpp": "g++", ".java": "javac", ".js": "node"}
MAZE = "2 3\n111\n011\n"
TOMATOES = "3 2\n1 0 0\n0 0 0\n"
SHUT_IN = "3 2\n1 -1 0\n0 -1 0\n"
TOWN = "5\n11000\n00000\n00100\n00000\n00000\n"
TEN_AND_TWO = "5\n11111\n11111\n00000\n11000\n00000\n"
PAIR = "5\n00000\n00000\n00000\n01100\n00000\n"
FIELD = "1\n3 2 2\n0 0\n2 1\n"
WALLS = "2 3\n000\n100\n"
ROOM = "3 3\n###\n#J.\n###\n"
MAP = "2 3\n2 1 1\n0 1 1\n"
ISLANDS = "3\n1 0 0\n0 0 0\n0 0 1\n"

# A right program, a part of it and the slip that replaces that, an input, and words of the cause.
SLIPS = [
    # The shape of the grid.
    ("maze.py", "[[0] * m for _ in range(n)]", "[[0] * m] * n", MAZE, "all the same list"),
    ("maze.py", "[[0] * m for", "[[0] * n for", MAZE, "`n`, which is 2, for the number of columns"),
    ("tomato.py", "m, n = map", "n, m = map", TOMATOES, "Rows and columns are swapped"),
    ("tomato.py", "i in range(n)", "i in range(1, n)", TOMATOES, "counts only 1, but the number"),
    ("tomato.py", "box[i][j] == 1", "box[j][i] == 1", TOMATOES, "other way round in `box[j][i]`"),
    ("tomato.py", "box[y][x] + 1", "box[y][y] + 1", TOMATOES, "`y` for both"),
    ("maze.py", "x, y = queue.pop", "y, x = queue.pop", "2 2\n10\n11\n", "pops `y, x`"),
    ("cabbages.py", "        field[y][x] = 1", "    field[y][x] = 1", FIELD, "lists (0,0), but"),
    ("programmers-1844.py", "len(maps[0])", "len(maps)", "1 2\n11\n", "gives `m` the value 1"),
    ("cabbages.py", "field[y][x] = 1", "field[x][y] = 1", "1\n2 1 1\n1 0\n", "its column first"),
    ("maze.cpp", '"%1d"', '"%d"', MAZE, "a whole row as one number"),
    (
        "maze.cpp",
        'scanf("%1d", &maze[i][j]);',
        '{ int t = 0; scanf("%d", &t); maze[i][j] = t; }',
        "3 5\n10111\n10101\n11101\n",
        "one number",
    ),
    ("maze.js", 'split("")', 'split(" ")', MAZE, "a whole row as one number"),
    # Crashes.
    ("maze.py", "nx >= n or", "nx > n or", MAZE, "lets `nx` = 2 through"),
    ("maze.py", "[n - 1][m - 1]", "[n][m]", MAZE, "uses the index 2"),
    ("maze.py", "range(4)", "range(5)", MAZE, "the last index of `dx` is 3"),
    ("maze.py", "* m for _ in range(n)", "* m for _ in range(n - 1)", MAZE, "no cell (1,1)"),
    ("tomato.py", "input().split())) for", "input())) for", TOMATOES, "cannot read the input"),
    ("cabbages.py", "deque([(y, x)])", "deque((y, x))", FIELD, "each number in the queue"),
    ("regions.py", "print(len(sizes))", "print(max(sizes))", TOWN.replace("1", "0"), "still empty"),
    ("tomato.py", "exit(0)", "exit(1)", SHUT_IN, "with status 1"),
    # Starts and ends.
    ("regions.py", "dfs(i, j)", "dfs(i, i)", PAIR, "`i` for both"),
    ("distance.py", "== '2'", "== 2", MAP, "No search begins at (0,0)"),
    (
        "regions.py",
        "dfs(i, j)",
        "dfs(j, i)",
        PAIR,
        "line 10 takes them in the other",
    ),
    ("tomato.py", "append([i, j])", "append([i, 0])", "3 2\n0 1 0\n0 0 0\n", "begins at (0,0)"),
    ("wall-break.py", "n - 1 and y", "n - 1 or y", WALLS, "before it gets to (1,2)"),
    ("wall-break.py", "y == m - 1", "y == m", WALLS, "should end at (1,2)"),
    ("leetcode-994.py", "fresh > 0", "fresh > 1", "1 2\n2 1\n", "never begins"),
    # Values.
    ("maze.py", "visited[x][y] = 1", "visited[x][y] = 2", MAZE, "goes back to `visited[x][y] = 2`"),
    ("maze.py", "[n - 1][m - 1]", "[n - 1][m - 2]", MAZE, "from (1,1), not from (1,2)"),
    ("distance.py", "dist[r][c] + 1", "dist[r][c] + 2", MAP, "A step has to add 1"),
    ("programmers-1844.py", "steps + 1", "steps", MAZE, "A step has to add 1"),
    ("programmers-1844.py", "return -1", "return 0", "2 2\n10\n01\n", "the answer is -1"),
    ("wall-break.py", "return -1", "return 10**9", "1 4\n0110\n", "gives 1000000000 instead"),
    ("tomato.py", "day == 0", "day == 9", SHUT_IN, "The test for that case"),
    ("tomato.py", "print(answer - 1)", "print(answer)", TOMATOES, "It prints 4 where 3 is right"),
    ("bridge.py", "min(answer", "max(answer", ISLANDS, "takes the `max`"),
    ("cabbages.py", "worms = 0", "worms = 1", FIELD, "`worms += 1` on line 24 runs 2 times"),
    ("fire.py", "time[i][j] = 0", "time[i][j] == 0", ROOM, "only compares"),
    ("maze.py", "visited[x][y] = 1", "pass", MAZE, "visited[0][0] is never given its value"),
    ("leetcode-994.py", "fresh -= 1", "pass", "1 2\n2 1\n", "nothing in the search counts it down"),
    # Prints.
    ("maze.py", "visited[x][y] = 1", "visited[x][y] = 1; print(queue)", MAZE, "no part of the"),
    ("distance.py", "print(*row)", "print(row)", MAP, "`[0, 1, 2]⏎[0, 2, 3]` where `0 1 2⏎0 2 3`"),
    ("regions.py", "sizes.sort()", "sizes.sort(reverse=True)", TOWN, "sorts them as `2 2 1`"),
    ("regions.py", "sizes.sort()", "sizes.sort(key=str)", TEN_AND_TWO, "order as text"),
    # The other languages.
    ("maze.cpp", "dist[1][1] = 1", "dist[1][1] = 2", MAZE, "It prints 5 where 4 is right"),
    ("maze.cpp", "j <= m", "j < m", MAZE, "counts only 2"),
    ("tomato.cpp", "cur.day + 1", "cur.day", TOMATOES, "A step has to add 1"),
    (
        "tomato.cpp",
        ">> m >> n",
        ">> n >> m",
        "3 2\n1 -1 0\n0 0 0\n",
        "Rows and columns are swapped",
    ),
    ("tomato.java", "nc < M", "nc <= M", TOMATOES, "lets `nc` = 3 through"),
    ("tomato.java", "println(days - 1)", "println(days)", TOMATOES, "It prints 4 where 3"),
    ("wall-break.js", "n - 1 && c", "n - 1 || c", WALLS, "before it gets to (1,2)"),
    ("regions.js", 'town[i][j] === "1"', 'town[i][j] = "1"', TOWN, "compares nothing"),
    ("fire.js", "input[0].split", "input[1].split", ROOM, "into `R`, but the number of rows is 3"),
    ("tomato.cpp", "cur.day + 1", "cur.day - 1", TOMATOES, "A step has to add 1"),
    ("tomato.java", "j < M; j++", "j < M; i++", TOMATOES, "its heading has `i` too"),
    ("maze.cpp", "&maze[i][j]", "&maze[i][i]", MAZE, "`i` for both"),
    (
        "maze.cpp",
        "int maze[101][101];",
        "vector<vector<int>> maze;",
        MAZE,
        "nothing gives it a size",
    ),
    ("regions.js", "count++;", "", TOWN, "Nothing adds to `count`"),
    ("regions.js", "count = 1", "count = 0", TOWN, "`count = 0`"),
    ("leetcode-695.java", "== 0) return 0", "== 0) return 1", "1 2\n0 1\n", "counts (0,0), which"),
    # A search that never gets going.
    ("maze.java", "q.add(new int[] {x, y});", "", MAZE, "nothing pushes a start to `q`"),
    ("fire.js", "queue.push([i, j]);", "", ROOM, "nothing pushes a start to `queue`"),
    ("bridge.py", "q.append((i, j))", "pass", ISLANDS, "nothing pushes a start to `q`"),
    ("leetcode-994.py", "[c] == 2", "[c] != 2", "1 2\n2 1\n", "No search begins at (0,0)"),
    ("leetcode-695.java", "[c] == 0", "[c] != 0", "1 1\n1\n", "from (0,0) returns at once"),
    ("fire.js", "head = 0", "head = 1", ROOM, "The search never begins"),
    ("maze.js", "length > 0", "length > 1", MAZE, "The search never begins"),
    ("fire.js", "head < queue", "head <= queue", ROOM, "nothing left to pop"),
    ("tomato.js", "slice(1)", "slice(0)", TOMATOES, "its first row is the sizes"),
    # A scan that picks the wrong cells.
    ("cabbages.py", "[j] == 1", "[j] != 1", "1\n1 1 1\n0 0\n", "No search begins at (0,0)"),
    ("leetcode-695.java", "[j] == 1", "[j] != 1", "1 1\n1\n", "No search begins at (0,0)"),
    ("regions.cpp", "town[i][j] == '1' && ", "", TOWN.replace("1", "0"), "none should start"),
    ("fire.js", "=== symbol", "= symbol", ROOM, "compares nothing"),
    # A way out that is never tried.
    (
        "fire.cpp",
        "'#') continue;\n            if",
        "'#') break;\n            if",
        "2 2\nJ#\n..\n",
        "`break`",
    ),
    # One subscript against another.
    ("tomato.java", "(box[i][j] == 1", "(box[j][i] == 1", TOMATOES, "In `box[j][i]`"),
    ("tomato.js", "box[nr][nc] = 1", "box[nc][nr] = 1", TOMATOES, "In `box[nc][nr]`"),
    ("leetcode-695.java", "j < grid[0]", "j < grid[1]", "1 1\n0\n", "uses the index 1"),
    # After the search.
    ("fire.js", "j === C - 1", "j === C", ROOM, "passes over (1,2), though it is on the edge"),
    ("fire.js", "best === Inf", "best !== Inf", ROOM, "Line 41 chooses that"),
    ("fire.js", "time[i][j] = 0", "time[i][j] = 1", ROOM, "goes back to `time[i][j] = 1`"),
    ("leetcode-994.py", "minutes += 1", "pass", "1 2\n2 1\n", "Nothing adds to `minutes`"),
    ("bridge.py", "print(answer)", "    print(answer)", ISLANDS, "every round of the loop"),
    ("cabbages.py", "print(worms)", "    print(worms)", FIELD, "of the loop on line 20"),
]


def cause_of(tmp_path, name, source, grid, known_slow=False):
    path = tmp_path / name
    if path.suffix in TOOLS and not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"{TOOLS[path.suffix]} is not installed")
    path.write_text(source, "utf-8")
    cancel, [puzzle] = CancelToken(), gridtui.read(grid, path.stem)
    with closing(Judge(Submission(puzzle.problem, path))) as judge:
        judge.build(cancel)
        watcher = Watcher(judge)
        observation = watcher.observe(puzzle, cancel, known_slow=known_slow)
        assert (observation.attempt.verdict == "AC") == known_slow
        return watcher.recorded_cause(observation)


def line_of(source, part):
    return source[: source.index(part)].count("\n") + 1


@pytest.mark.parametrize(
    ("name", "right", "wrong", "grid", "words"), SLIPS, ids=[f"{s[0]} {s[2]}" for s in SLIPS]
)
def test_a_planted_slip_gets_its_line(tmp_path, name, right, wrong, grid, words):
    source = (RIGHT / name).read_text("utf-8")
    cause = cause_of(tmp_path, name, source.replace(right, wrong, 1), grid)
    assert words in cause.text
    is_a_gap = wrong in ("pass", "")
    assert abs(cause.lines[0] - line_of(source, right)) <= is_a_gap


MAZE_WITH_A_LIST = """\
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
seen = [(0, 0)]
queue = [(0, 0, 1)]
while queue:
    r, c, steps = queue.pop(0)
    if (r, c) == (n - 1, m - 1):
        print(steps)
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and (y, x) not in seen:
            seen.append((y, x))
            queue.append((y, x, steps + 1))
"""
A_SEARCH_FROM_EACH_CELL = """\
from collections import deque
n, m = map(int, input().split())
land = [input().split() for _ in range(n)]
def measure(i, j):
    queue, seen = deque([(i, j, 0)]), {(i, j)}
    while queue:
        r, c, steps = queue.popleft()
        if land[r][c] == "2":
            return steps
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and land[y][x] != "0" and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x, steps + 1))
    return -1
for i in range(n):
    print(*(0 if land[i][j] == "0" else measure(i, j) for j in range(m)))
"""
A_SCAN_FOR_EACH_DAY = """\
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
day, changed = 0, True
while changed:
    day, changed = day + 1, False
    for r in range(n):
        for c in range(m):
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if box[r][c] == day and 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                    box[y][x], changed = day + 1, True
print(-1 if any(0 in row for row in box) else day - 1)
"""


@pytest.mark.parametrize(
    ("name", "source", "grid", "part", "words"),
    [
        ("maze.py", MAZE_WITH_A_LIST, MAZE, "not in seen", "looks through all of `seen`"),
        ("distance.py", A_SEARCH_FROM_EACH_CELL, "2 3\n2 1 1\n1 1 1\n", "print", "6 searches"),
        ("tomato.py", A_SCAN_FOR_EACH_DAY, TOMATOES, "for r in", "whole grid 4 times"),
    ],
    ids=["list", "searches", "scans"],
)
def test_a_slow_program_gets_the_line_that_does_too_much(tmp_path, name, source, grid, part, words):
    cause = cause_of(tmp_path, name, source, grid, known_slow=True)
    assert words in cause.text
    assert cause.lines[0] == line_of(source, part)


@pytest.mark.parametrize(
    ("name", "grid"),
    [("maze.py", MAZE), ("tomato.py", TOMATOES), ("bridge.py", ISLANDS), ("fire.py", ROOM)],
)
def test_nothing_in_a_right_program_is_blamed_for_slowness(tmp_path, name, grid):
    source = (RIGHT / name).read_text("utf-8")
    assert cause_of(tmp_path, name, source, grid, known_slow=True) is None


def test_a_local_that_hides_a_global_size_is_the_cause(tmp_path):
    source = """\
#include <cstdio>
int n, m, dist[101][101], maze[101][101];
void go(int r, int c, int steps) {
    if (r < 0 || c < 0 || r >= n || c >= m) return;
    if (!maze[r][c] || (dist[r][c] && dist[r][c] <= steps)) return;
    dist[r][c] = steps++;
    go(r + 1, c, steps), go(r - 1, c, steps), go(r, c + 1, steps), go(r, c - 1, steps);
}
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%1d", &maze[r][c]);
    go(0, 0, 1);
    printf("%d", dist[n - 1][m - 1]);
}
"""
    cause = cause_of(tmp_path, "maze.cpp", source, MAZE)
    assert cause.lines == (10,)
    assert "second `n`" in cause.text


def test_an_answer_that_is_never_printed_gets_the_test_before_its_print(tmp_path):
    source = (RIGHT / "wall-break.py").read_text("utf-8").replace("print(bfs())", "bfs()")
    source = source.replace("return visited[x][y][broken]", "print(visited[x][y][broken]); return")
    cause = cause_of(tmp_path, "wall-break.py", source, "1 4\n0110\n")
    assert cause.lines[0] == line_of(source, "if x == n - 1")
    assert "should print `-1`" in cause.text


FLOOD = """\
n = int(input())
ground = [list(map(int, input().split())) for _ in range(n)]
def fill(heights, r, c, rain):
    heights[r][c] = 0
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < n and heights[y][x] > rain:
            fill(heights, y, x, rain)
most = 0
for rain in range(0, 4):
    heights = [row[:] for row in ground]
    count = 0
    for i in range(n):
        for j in range(n):
            if heights[i][j] > rain:
                fill(heights, i, j, rain)
                count += 1
    most = max(most, count)
print(most)
"""
PICTURES = """\
n, m = map(int, input().split())
paper = [input().split() for _ in range(n)]
def measure(r, c):
    stack, area = [(r, c)], 0
    paper[r][c] = "0"
    while stack:
        r, c = stack.pop()
        area += 1
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and paper[y][x] == "1":
                paper[y][x] = "0"
                stack.append((y, x))
    return area
count = best = 0
for i in range(n):
    for j in range(m):
        if paper[i][j] == "1":
            count += 1
            size = measure(i, j)
            if size > best:
                best = size
print(count)
print(best)
"""
HILLS = "2\n2 1\n1 2\n"


@pytest.mark.parametrize(
    ("name", "source", "right", "wrong", "grid", "words"),
    [
        ("flood.py", FLOOD, "range(0, 4)", "range(1, 4)", "2\n1 1\n1 1\n", "only from 1 up to"),
        ("flood.py", FLOOD, "print(most)", "print(count)", HILLS, "only the last round's"),
        ("flood.py", FLOOD, "[row[:] for row in ground]", "ground[:]", HILLS, "not copy the rows"),
        ("pictures.py", PICTURES, "size > best", "size < best", "1 2\n1 1\n", "passes that value"),
        ("pictures.py", PICTURES, "return area", "return", "1 2\n1 1\n", "without returning"),
        (
            "pictures.py",
            PICTURES,
            "  return area",
            "      return area",
            "1 3\n1 1 1\n",
            "inside the",
        ),
    ],
    ids=["untried", "lost", "shallow", "passed over", "no return", "early return"],
)
def test_a_slip_among_several_searches_gets_its_line(
    tmp_path, name, source, right, wrong, grid, words
):
    cause = cause_of(tmp_path, name, source.replace(right, wrong), grid)
    assert words in cause.text
    assert cause.lines[0] == line_of(source, right)


@pytest.mark.parametrize(
    ("ending", "line"),
    [
        ("print(dist + 1)", "print(dist + 1)"),
        ("answer = max(dist, 1)\nanswer += 1\nprint(answer)", "answer += 1"),
    ],
    ids=["in the print", "after a harmless max"],
)
def test_a_right_value_that_is_changed_at_the_end(tmp_path, ending, line):
    source = (RIGHT / "maze.py").read_text("utf-8").replace("print(", "dist = (") + ending
    cause = cause_of(tmp_path, "maze.py", source, MAZE)
    assert f"right until `{line}`" in cause.text
    assert cause.lines[0] == line_of(source, line)


def test_a_shortest_bridge_that_a_later_one_replaces(tmp_path):
    source = (RIGHT / "bridge.py").read_text("utf-8").replace("min(answer, ", "(")
    cause = cause_of(tmp_path, "bridge.py", source, "3\n0 1 0\n0 0 1\n1 0 0\n")
    assert "only the last round's" in cause.text
    assert cause.lines[0] == line_of(source, "answer = (")


@pytest.mark.parametrize(
    ("name", "changes", "grid", "untrue"),
    [
        (
            "maze.py",
            {
                "return visited[n - 1][m - 1]": "return visited",
                "print(bfs(0, 0))": "back = bfs(n - 1, m - 1)\nprint(back[0][0] + 1)",
            },
            MAZE,
            "for the number of",
        ),
        ("tomato.py", {"input().split())) for": "inpt().split())) for"}, TOMATOES, "cannot read"),
        ("regions.py", {"sizes.sort()": "if n < 0:\n    sizes.sort()"}, TOWN, "sorts them"),
        (
            "maze.py",
            {"print(bfs(0, 0))": "spare = [[0] * m] * n\nspare[0][0] = 1\nprint(bfs(0, 0) + 1)"},
            MAZE,
            "the same list",
        ),
    ],
    ids=["a call is no table", "a typing slip", "a sort not run", "rows not read"],
)
def test_nothing_is_claimed_from_the_text_alone(tmp_path, name, changes, grid, untrue):
    source = (RIGHT / name).read_text("utf-8")
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    cause = cause_of(tmp_path, name, source, grid)
    assert not cause or untrue not in cause.text


def test_a_runaway_recursion_does_not_swap_rows_and_columns(tmp_path):
    source = """class Solution:
    def maxAreaOfIsland(self, grid):
        rows, columns = len(grid), len(grid[0])
        def area(r, c):
            if not (0 <= r < rows and 0 <= c < columns):
                return 0
            grid[r][c] = 0
            return 1 + area(r - 1, c) + area(r + 1, c) + area(r, c - 1) + area(r, c + 1)
        return max([area(i, j) for i in range(rows) for j in range(columns) if grid[i][j]])
"""
    cause = cause_of(tmp_path, "leetcode-695.py", source, "[[0,1]]")
    assert not cause or cause.lines[0] in (5, 7, 8)


def test_one_unnamed_table_of_moves_for_both_axes(tmp_path):
    source = (RIGHT / "maze.py").read_text("utf-8")
    source = source.replace("dx[i]", "[1, -1, 0, 0][i]").replace("dy[i]", "[1, -1, 0, 0][i]")
    assert "Both nx and ny are moved by" in cause_of(tmp_path, "maze.py", source, MAZE).text


def test_a_break_that_leaves_out_a_source(tmp_path):
    source = (RIGHT / "tomato.py").read_text("utf-8")
    source = source.replace("append([i, j])", "append([i, j])\n            break")
    cause = cause_of(tmp_path, "tomato.py", source, "2 2\n1 1\n0 0\n")
    assert "leaves the loop at (0,0), so no search begins at (0,1)" in cause.text
    assert cause.lines == (line_of(source, "break"),)


def test_a_wall_that_keeps_its_first_value(tmp_path):
    source = """n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
dist, queue = [[-1] * m for _ in range(n)], []
for i in range(n):
    for j in range(m):
        if board[i][j] == "2":
            queue.append((i, j))
            dist[i][j] = 0
while queue:
    r, c = queue.pop(0)
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and dist[y][x] == -1 and board[y][x] == "1":
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))
for row in dist:
    print(*row)
"""
    cause = cause_of(tmp_path, "distance.py", source, "2 2\n2 1\n1 0\n")
    assert "No search goes into (1,1)" in cause.text
    assert cause.lines == (3,)


def test_an_exit_that_is_not_on_the_edge(tmp_path):
    source = (RIGHT / "fire.js").read_text("utf-8").replace("onEdge &&", "onEdge ||")
    cause = cause_of(tmp_path, "fire.js", source, ROOM)
    assert "takes (1,1) for a way out" in cause.text
    assert cause.lines == (line_of(source, "onEdge ||"),)


def test_no_value_is_blamed_when_the_search_is_never_called(tmp_path):
    source = (RIGHT / "maze.java").read_text("utf-8").replace("bfs(0, 0);", "")
    assert cause_of(tmp_path, "maze.java", source, MAZE) is None


@pytest.mark.parametrize("leaving", ["break", "exit()"])
def test_a_jump_out_of_the_loop_over_the_cases(tmp_path, leaving):
    source = (RIGHT / "cabbages.py").read_text("utf-8") + f"    {leaving}\n"
    path, cancel = tmp_path / "cabbages.py", CancelToken()
    path.write_text(source, "utf-8")
    puzzles = gridtui.read("2\n3 2 2\n0 0\n2 1\n1 1 1\n0 0\n", "cabbages")
    with closing(Judge(Submission(puzzles[0].problem, path))) as judge:
        judge.build(cancel)
        cause = (
            Watcher(judge).observe_with_cause(judge.run(Input.of(*puzzles), cancel), cancel).cause
        )
    assert "the later cases get no answer" in cause.text
    assert cause.lines == (line_of(source, leaving),)


@pytest.mark.parametrize(
    ("name", "forgotten", "grid", "words"),
    [
        ("bridge.cpp", "memset(dist, -1, sizeof(dist));", ISLANDS, "filled `dist` with -1"),
        ("maze.java", "map[i][j] = line.charAt(j) - '0';", MAZE, "stores none of it in `map`"),
    ],
)
def test_a_table_that_is_never_filled(tmp_path, name, forgotten, grid, words):
    source = (RIGHT / name).read_text("utf-8")
    cause = cause_of(tmp_path, name, source.replace(forgotten, ""), grid)
    assert words in cause.text
    assert line_of(source, forgotten) - 1 in cause.lines


def test_an_inner_loop_that_takes_the_counter_of_the_scan(tmp_path):
    source = (RIGHT / "cabbages.py").read_text("utf-8")
    source = source.replace("bfs(i, j)", "bfs(i, j)\n                for i in range(4): pass")
    cause = cause_of(tmp_path, "cabbages.py", source, "1\n2 1 1\n0 0\n")
    assert cause.lines == (line_of(source, "range(4)"), line_of(source, "for i in range(n)"))
    assert "sets `i` to 3" in cause.text


def test_no_start_is_missed_where_the_right_search_has_none(tmp_path):
    source = """\
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
today = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
tomorrow = []
days = 0
while today or tomorrow:
    r, c = today.pop(0)
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
            box[y][x] = 1
            tomorrow.append((y, x))
    if not today and tomorrow:
        today, tomorrow, days = tomorrow, [], days + 1
print(days)
"""
    cause = cause_of(tmp_path, "tomato.py", source, "2 2\n0 0\n0 0\n")
    assert "the answer is -1" in cause.text


def test_an_item_that_holds_the_tested_cell_is_not_called_another(tmp_path):
    source = """\
from collections import deque
JUMPS = [(2, 1), (2, -1), (-2, 1), (-2, -1), (1, 2), (1, -2), (-1, 2), (-1, -2)]
for case in range(int(input())):
    side = int(input())
    start, goal = (tuple(map(int, input().split())) for _ in range(2))
    seen = [[False] * side for _ in range(side)]
    seen[start[0]][start[1]] = seen[goal[0]][goal[1]] = True
    queue = deque([(*start, 0)])
    while queue:
        r, c, jumps = queue.popleft()
        if (r, c) == goal:
            print(jumps)
            break
        for down, right in JUMPS:
            y, x = r + down, r + right
            if 0 <= y < side and 0 <= x < side and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x, jumps + 1))
"""
    cause = cause_of(tmp_path, "knight.py", source, "1\n4\n0 0\n1 1\n")
    assert not cause or "pushes (1,1)" not in cause.text
