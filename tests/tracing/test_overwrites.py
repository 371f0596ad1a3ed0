"""A variable that one round of a loop spoils for the next is named, and a harmless one is not."""

import shutil

import pytest

from tests.tracing.following import watch
from tests.tracing.test_search_causes import COMPILERS, RIGHT, cause_in, cause_of

WINDING = "3 5\n10111\n10101\n11101\n"
A_CORNER = "5\n01000\n11000\n" + "00000\n" * 3
IN_PLACE = {"nx = x + dx": "x += dx", "ny = y + dy": "y += dy", "nx": "x", "ny": "y"}

# The program, its changes, the grid, and some of the sentence. The first change is to blame.
SLIPS = {
    "the cell": ("maze.py", IN_PLACE, "2 2\n11\n11\n", "begins with x = -1 instead of 0"),
    "the cell in a recursion": ("regions.py", IN_PLACE, A_CORNER, "x = 1 instead of 0"),
    "the cell in C++": (
        "maze.cpp",
        {"int nx = x + dx": "x += dx", "int ny = y + dy": "y += dy", "nx": "x", "ny": "y"},
        WINDING,
        "x = 2 instead of 1",
    ),
    "the cell in JavaScript": (
        "regions.js",
        {"const ny": "ny", "const nx": "nx", "const [y": "let [y"} | IN_PLACE,
        A_CORNER,
        "y = 1 instead of 0",
    ),
    "the state": (
        "wall-break.py",
        {"q.append((nx, ny, 1))": "broken = 1; q.append((nx, ny, broken))"},
        "3 2\n01\n11\n00\n",
        "broken = 1 instead of 0",
    ),
    "a count of steps": (
        "wall-break.py",
        {
            "q.append((nx, ny, broken))": "steps += 1; q.append((nx, ny, broken, steps))",
            "(0, 0, 0)": "(0, 0, 0, 1)",
            "ny, 1)": "ny, 1, steps + 1)",
            "broken = q": "broken, steps = q",
            "return visited[x][y][broken]": "return steps",
        },
        "3 3\n001\n011\n000\n",
        "steps = 2 instead of 1",
    ),
    "a field for the cell": (
        "wall-break.java",
        {"int nx = cur.x + dx[i];": "cur.x += dx[i]; int nx = cur.x;"},
        "2 2\n00\n00\n",
        "overwrites `cur.x`",
    ),
    "a field for the state": (
        "wall-break.java",
        {"visited[1][nx][ny] = true": "cur.broken = 1; visited[1][nx][ny] = true"},
        "3 2\n01\n11\n00\n",
        "overwrites `cur.broken`",
    ),
}
HARMLESS = {
    "a step that is taken back": {
        "nx = x + dx[i]": "x += dx[i]\n            nx = x\n            x -= dx[i]"
    },
    "a state that is put back": {
        "q.append((nx, ny, 1))": "broken = 1; q.append((nx, ny, broken)); broken = 0"
    },
    "a copy for each move": {
        "        for i in range(4):": "        now = broken\n"
        "        for i in range(4):\n            now = broken",
        "q.append((nx, ny, 1))": "now = 1; q.append((nx, ny, now))",
        "q.append((nx, ny, broken))": "q.append((nx, ny, now))",
    },
    "a slide within one move": {
        "nx = x + dx[i]": "nx, ny = x, y\n            for far in 3, -1, -1:",
        "ny = y + dy[i]": "    nx, ny = nx + far * dx[i], ny + far * dy[i]",
    },
    "a walk round the cell": {
        "dx = [0, 0, 1, -1]": "dx = [0, 0, 1, -2]",
        "dy = [1, -1, 0, 0]": "dy = [1, -2, 1, 0]",
        "        for i in range(4):": "        nx, ny = x, y\n        for i in range(4):",
        "nx = x + dx[i]": "nx += dx[i]",
        "ny = y + dy[i]": "ny += dy[i]",
    },
}


def with_changes(name, changes):
    source = (RIGHT / name).read_text()
    line = source[: source.index(next(iter(changes)))].count("\n") + 1
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return source, line


@pytest.mark.parametrize("slip", SLIPS)
def test_the_line_that_overwrites_what_was_popped_is_named(tmp_path, slip):
    name, changes, grid, words = SLIPS[slip]
    program = RIGHT / name
    if program.suffix in COMPILERS and not shutil.which(COMPILERS[program.suffix]):
        pytest.skip("the language is not installed")
    source, line = with_changes(name, changes)
    cause = cause_of(tmp_path, program.stem, source, grid, program.suffix)
    assert words in cause.text and cause.lines[0] == line


@pytest.mark.skipif(not shutil.which("javac"), reason="the language is not installed")
def test_right_steps_are_not_blamed_when_the_overwrite_is_unseen(tmp_path):
    source, _ = with_changes("maze.java", {"] + dx": "] += dx", "] + dy": "] += dy"})
    assert cause_of(tmp_path, "maze", source, "2 2\n11\n11\n", ".java") is None


@pytest.mark.parametrize("habit", HARMLESS)
def test_a_harmless_change_is_not_blamed(tmp_path, habit):
    source, _ = with_changes("wall-break.py", HARMLESS[habit])
    (path := tmp_path / "main.py").write_text(source)
    seen = watch("wall-break", path, "3 3\n010\n110\n000\n")
    assert seen.attempt.verdict == "AC" and seen.searches
    seen.attempt = seen.attempt._replace(verdict="WA")
    assert cause_in(seen, source) is None


def test_a_search_that_pops_into_the_counters_of_the_scan(tmp_path):
    source = """\
n = int(input())
town, sizes = [list(input()) for _ in range(n)], []
for x in range(n):
    for y in range(n):
        if town[x][y] == "1":
            queue, town[x][y], size = [(x, y)], "0", 0
            while queue:
                x, y = queue.pop(0)
                size += 1
                for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if 0 <= nx < n and 0 <= ny < n and town[nx][ny] == "1":
                        town[nx][ny] = "0"
                        queue.append((nx, ny))
            sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\\n")
"""
    cause = cause_of(tmp_path, "regions", source, "5\n10001\n10000\n" + "00000\n" * 3)
    assert "line 5 goes on with x = 1 instead of 0" in cause.text
    assert cause.lines == (8, 3)
