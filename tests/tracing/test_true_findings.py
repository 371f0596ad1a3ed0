"""Ordinary programs of which a finding, or a piece of advice, could easily be untrue."""

import json
import re
import shutil
import textwrap
from pathlib import Path
from random import Random

import pytest

from gridtui.checking.cases import small_recipes
from gridtui.cli import main
from gridtui.diagnosis.observing.observation import Gap
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.engine.grid import Grid
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages import LANGUAGES
from gridtui.tracing.coordinates import QueueInRun, find_coordinates
from gridtui.tracing.events import parse_log
from gridtui.tracing.queues import find_queues
from gridtui.tracing.subscripts import Coordinates
from tests.grids import CASES
from tests.tracing.following import pops, watch, watching
from tests.tracing.test_interpreting import BY_HAND, MAZE, written

PROGRAMS = CASES / "programs"
RIGHT = (PROGRAMS / "goal-with-or.py").read_text().replace("n - 1 or", "n - 1 and")
OFF_BY_ONE = RIGHT.replace("print(search())", "print(search() + 1)")
GOAL_TEST = "        if r == n - 1 and c == m - 1:\n            return dist[r][c]\n"
PUSH = "                queue.append((y, x))\n"
SEES_GOAL = "                if (y, x) == (n - 1, m - 1):\n                    return 99\n"
OPEN = "2 2\n11\n11\n"
needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")


def kind_of(observation):
    assert observation.attempt.verdict != "AC" and observation.recording
    return observation.finding and observation.finding.kind


@pytest.mark.parametrize(
    "source",
    [
        OFF_BY_ONE,
        OFF_BY_ONE.replace(GOAL_TEST, "").replace(PUSH, PUSH + SEES_GOAL),
        OFF_BY_ONE.replace(GOAL_TEST, "").replace(PUSH, SEES_GOAL + PUSH),
        OFF_BY_ONE + "try:\n    input()\nexcept EOFError:\n    pass\n",
    ],
    ids=["pops the goal", "pushes the goal", "sees the goal", "catches the input's end"],
)
def test_a_right_search_is_called_right(source):
    assert kind_of(watch("maze", written(source), OPEN)) == "after"


CATCHES = "try:\n    print(search())\nexcept IndexError:\n    print(0)"
NO_LAST_ROW = RIGHT.replace("0 <= y < n", "0 <= y")


@pytest.mark.parametrize(
    ("source", "grid"),
    [
        ((PROGRAMS / "goal-with-or.py").read_text(), OPEN),
        (RIGHT.replace(PUSH, PUSH + "        if r + c == 1:\n            return 0\n"), OPEN),
        ((PROGRAMS / "crash-in-thread.py").read_text(), OPEN),
        (NO_LAST_ROW.replace("print(search())", CATCHES), OPEN),
        (
            OFF_BY_ONE.replace(GOAL_TEST, "")
            .replace("return 0", "return dist[-1][-1]")
            .replace("not dist[y][x]", "dist[y][x] in (0, dist[r][c] + 1)"),
            "3 3\n111\n111\n111\n",
        ),
    ],
    ids=["beside the goal", "with the goal waiting", "in a thread", "caught", "cells twice"],
)
def test_a_search_that_stops_short_or_repeats_itself_is_not_called_right(source, grid):
    assert kind_of(watch("maze", written(source), grid)) is None


@needs_cpp
def test_a_cell_that_is_pushed_twice_and_adds_a_day_is_the_finding():
    finding = watch("tomato", PROGRAMS / "late-mark-adds-a-day.cpp", "3 2\n0 0 1\n1 0 0\n").finding
    assert (finding.kind, finding.line) == ("repeated", 24)


TOMATO = """
from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
queue = deque((r, c, 0) for r in range(n) for c in range(m) if box[r][c] == 1)
day = 0
while queue:
    r, c, day = queue.popleft()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
            box[y][x] = 1
            queue.append((y, x, day + 1))
print(-1 if any(0 in row for row in box) else day)
"""


@pytest.mark.parametrize(
    ("old", "new", "grid"),
    [
        ("box[y][x] == 0", "box[y][x] != 1", "2 2\n1 0\n0 -1\n"),
        (
            "print(-1",
            "    if not any(0 in row for row in box):\n        break\nprint(-1",
            "2 2\n1 0\n0 0\n",
        ),
    ],
    ids=["ends on a wall", "leaves cells waiting"],
)
def test_right_depths_alone_do_not_make_a_search_right(old, new, grid):
    assert kind_of(watch("tomato", written(TOMATO.replace(old, new)), grid)) is None


@pytest.mark.parametrize(
    "call",
    [
        "try:\n    solve()\nexcept IndexError:\n    print(0)",
        "import threading\nthreading.Thread(target=solve).start()",
    ],
    ids=["caught", "in a thread"],
)
def test_a_search_that_dies_at_its_very_last_pop_is_not_called_right(call):
    body = textwrap.indent(TOMATO.replace("0 <= y < n", "0 <= y"), "    ")
    source = f"def solve():{body}{call}"
    assert kind_of(watch("tomato", written(source), "2 2\n1 0\n-1 0\n")) is None


def test_a_source_that_was_used_is_not_said_to_be_left_out():
    source = TOMATO.replace("if box[r][c] == 1", "if box[r][c]")
    finding = watch("tomato", written(source), "4 2\n1 0 0 0\n0 0 0 -1\n").finding
    assert finding.text == "The search also began from (1,3), which is not a source."


def test_check_blames_no_line_of_a_right_search(capsys):
    arguments = ["check", "maze", str(written(OFF_BY_ONE)), "--seed", "1"]
    assert main(arguments) == 1
    text = capsys.readouterr().out
    assert "✗ 23 | print(search() + 1)" in text
    assert "goes wrong" not in text and "popleft" not in text
    main([*arguments, "--json"])
    where = json.loads(capsys.readouterr().out)["where"]
    assert (where["kind"], where["line"]) == ("after", 12)


ONE_QUEUE = """
from collections import deque
n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
queue, label = deque(), 1
def around(r, c):
    near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return tuple((y, x) for y, x in near if 0 <= y < n and 0 <= x < n)
for i in range(n * n):
    if land[i // n][i % n] == 1:
        label += 1
        land[i // n][i % n] = label
        queue.append(divmod(i, n))
        while queue:
            for y, x in around(*queue.popleft()):
                if land[y][x] == 1:
                    land[y][x] = label
                    queue.append((y, x))
def cross(own):
    steps = [[-1] * n for _ in range(n)]
    for i in range(n * n):
        if land[i // n][i % n] == own:
            steps[i // n][i % n] = 0
            queue.append(divmod(i, n))
    while queue:
        r, c = queue.popleft()
        for y, x in around(r, c):
            if steps[y][x] == -1:
                if land[y][x]:
                    return steps[r][c]
                steps[y][x] = steps[r][c] + 1
                queue.append((y, x))
print(min(map(cross, range(2, label + 1))) - 9)
"""
ONE_PUSHING_LINE = """
from collections import deque
n = int(input())
house = [list(input()) for _ in range(n)]
queue, sizes = deque(), []
def visit(r, c):
    if 0 <= r < n and 0 <= c < n and house[r][c] == "1":
        house[r][c] = "0"
        queue.append((r, c))
for i in range(n * n):
    visit(*divmod(i, n))
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            visit(y, x)
    if size:
        sizes.append(size)
print(len(sizes) + 1, *sorted(sizes), sep="\\n")
"""


@pytest.mark.parametrize(
    ("problem", "source"),
    [
        ("bridge", ONE_QUEUE),
        ("bridge", ONE_QUEUE.replace("def cross(own):", "def cross(own):\n    queue.clear()")),
        ("bridge", (PROGRAMS / "queue-not-cleared.py").read_text()),
        ("regions", ONE_PUSHING_LINE),
    ],
    ids=["left over", "cleared", "only crossings", "one line seeds and moves"],
)
def test_seeding_the_next_search_is_no_jump(problem, source):
    with watching(problem, written(source)) as observe:
        seen = [
            observe(each.make()) for each in small_recipes(find_problem(problem), Random(1), 12)
        ]
    assert any(each.recording and each.attempt.verdict == "WA" for each in seen)
    assert [each.finding.text for each in seen if each.finding and each.finding.is_fault] == []


def test_the_seeds_of_the_next_search_are_shown_at_depth_0():
    seen = pops(watch("bridge", written(ONE_QUEUE), "4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1\n"))
    assert seen.count((3, 3, 0)) == 2  # as it is numbered, and as its crossing begins


def test_a_line_that_always_makes_one_wrong_move_is_a_jump():
    leap = (
        '        if r % 3 == 0 and maze[r][c + 2 : c + 3] == "1" and not dist[r][c + 2]:\n'
        "            dist[r][c + 2] = dist[r][c] + 1\n"
        "            queue.append((r, c + 2))\n"
    )
    finding = watch("maze", written(RIGHT.replace(PUSH, PUSH + leap)), "2 3\n111\n111\n").finding
    assert (finding.kind, finding.line) == ("jumped", 22)


OWN_GRID = 'n, m = 4, 6\nmaze = ["101111", "101010", "101011", "111011"]\n'
READING = "n, m = map(int, input().split())\nmaze = [input().strip() for _ in range(n)]\n"


@pytest.mark.parametrize(
    "source",
    [
        RIGHT.replace(READING, OWN_GRID),
        RIGHT.replace(READING, READING + OWN_GRID),
        RIGHT.replace(READING, OWN_GRID).replace('== "1"', "== 1"),
    ],
    ids=["reads nothing", "reads and overwrites", "never leaves its start"],
)
def test_a_program_that_ignores_its_input_is_not_drawn_on_it(source):
    observation = watch("maze", written(source), "4 6\n" + "111111\n" * 4)
    assert (observation.recording, observation.finding) == (None, None)
    assert observation.gap is Gap.SAME_ON_EVERY_GRID


@needs_cpp
def test_a_search_that_keeps_to_one_axis_is_not_mirrored():
    observation = watch("distance", PROGRAMS / "always-pushes-below.cpp", "2 3\n2 1 1\n1 1 1\n")
    assert pops(observation)[:2] == [(0, 0, 0), (1, 0, 1)]
    assert observation.finding.cell == (0, 1)


def test_a_layout_that_fits_as_well_as_its_mirror_image_is_refused():
    pushes = "+ 0 1 0 0\n- 0 2 0 0\n+ 0 3 1 0\n+ 0 3 0 1\n- 0 2 1 0\n+ 0 3 1 1\n- 0 2 0 1\n"
    log = pushes + "+ 0 3 0 2\n- 0 2 0 2\n+ 0 3 1 2\n"
    [queue] = find_queues(parse_log(log.splitlines(keepends=True)).events)

    def layout_on(rows, columns):
        grid = Grid(rows, columns, b"\1" * rows * columns)
        right = RightSearch(Puzzle(find_problem("maze"), grid))
        return find_coordinates([QueueInRun(queue, right, tables=[])])

    assert layout_on(2, 3) == Coordinates(axes=(0, 1), origin=0)
    assert layout_on(3, 3) is None


@pytest.mark.parametrize("change", ["print(1)", "raise SystemExit(1)"])
def test_a_recording_is_not_used_if_the_recorder_changed_the_run(change):
    source = f"{RIGHT}import os\nif 'GRIDTUI_EVENTS' in os.environ:\n    {change}\n"
    observation = watch("maze", written(source), OPEN)
    assert (observation.attempt.verdict, observation.recording) == ("AC", None)


def trace(source, capsys):
    status = main(["trace", str(MAZE), "--solution", str(written(source))])
    return status, capsys.readouterr().err


def test_trace_names_a_crash_and_advises_no_print(capsys):
    status, said = trace(RIGHT.replace("input().split()", "input()"), capsys)
    assert status == 2 and "ValueError at line 3: invalid literal" in said
    assert "sys.stderr" not in said
    status, said = trace(NO_LAST_ROW, capsys)
    assert status == 0 and "IndexError at line 17" in said


@pytest.mark.parametrize("first_line", ["", "import sys", "from sys import stdin"])
def test_the_advised_print_works_as_it_is(first_line, capsys):
    source = re.sub(r"\bc\b", "col", re.sub(r"\br\b", "row", BY_HAND))
    source = source.replace("import sys", first_line)
    code = trace(source.replace("PRINT", "pass"), capsys)[1].strip().rpartition(": ")[2]
    assert trace(source.replace("PRINT", code), capsys) == (0, "")


def test_a_print_is_not_advised_once_it_is_there(capsys):
    source = BY_HAND.replace("PRINT", "print(r, c, file=sys.stderr)").replace('== "1"', "== 1")
    status, said = trace(source.replace("print(depth[n - 1, m - 1])", "print(0)"), capsys)
    assert status == 2 and "even in what it prints" in said and "add this" not in said


def test_a_print_is_not_advised_for_a_search_that_only_this_grid_lacks():
    observation = watch("wall-break", PROGRAMS / "searches-for-each-wall.py", "1 2\n00\n")
    assert observation.gap is Gap.NONE_ON_THIS_GRID


@needs_cpp
@pytest.mark.parametrize(
    ("name", "header"), [("a.cpp", "iostream"), ("a.cpp", "cstdio"), ("a.c", "stdio.h")]
)
def test_the_advised_print_needs_no_other_header(name, header):
    source = f"#include <{header}>\nint main() {{ int row = 1, col = 2; PRINT }}\n"
    Path(name).write_text(
        source.replace("PRINT", LANGUAGES[Path(name).suffix].advised_print(source))
    )
    assert watch("maze", name, OPEN).attempt.stderr == "1 2\n"
