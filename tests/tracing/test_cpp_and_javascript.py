"""The two recorders that rewrite the source. A program is built once, and STYLE picks its way."""

import shutil
from collections import deque
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis import watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.programs.languages.instrumenting import build_with_most
from gridtui.programs.languages.language import Build, CompileError
from gridtui.programs.languages.syntax import around, parse
from gridtui.tracing import running
from tests.tracing.following import assert_finding, assert_followed, pops, pops_with_no_problem

PROGRAMS = Path(__file__).with_name("programs")
MAZE = ["111011", "101110", "111011", "001111"]
MAZE_TEXT = "4 6\n" + "\n".join(MAZE)
SHARED_STYLES = ["pairs", "structs", "flat", "two_queues", "layers", "growing", "stacked"]
STYLES = {
    "cpp/styles.cpp": [
        *SHARED_STYLES,
        "tuples",
        "swapped",
        "heap",
        "late_pop",
        "pointer",
        "macros",
    ],
    "javascript/styles.js": [*SHARED_STYLES, "stored", "linked", "wrapping"],
}
POP, PUSH = "// start, missed", "// forbidden, jumped"
OPEN_BOX = "4 3\n1 0 0 0\n0 0 0 0\n0 0 0 0"
BUGS = {
    "start": (POP, "5 2\n1 0 0 0 0\n0 0 0 0 1"),
    "missed": (POP, "3 2\n0 0 0\n1 0 0"),
    "forbidden": (PUSH, "4 2\n1 -1 0 0\n0 -1 0 0"),
    "jumped": (PUSH, OPEN_BOX),
    "order": (POP, "4 4\n0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0"),
    "repeated": (PUSH, "5 5\n1 0 0 0 0" + "\n0 0 0 0 0" * 4),
    "after": (POP, OPEN_BOX),
}


@pytest.fixture(scope="module")
def built():
    with ExitStack() as judges:

        @cache
        def build(problem, program):
            if not shutil.which("g++" if program.endswith(".cpp") else "node"):
                pytest.skip("the language is not installed")
            submission = Submission(find_problem(problem), PROGRAMS / program)
            judge = judges.enter_context(closing(Judge(submission)))
            judge.build(CancelToken())
            return judge, running.build_recorder(judge, CancelToken())

        yield build


@pytest.fixture
def observe(built, monkeypatch):
    def observe(problem, program, style, text):
        judge, recorder = built(problem, program)
        monkeypatch.setitem(judge.runner._environment, "STYLE", style)
        monkeypatch.setattr(watcher, "build_recorder", lambda *_: recorder)
        [puzzle] = gridtui.read(text, problem)
        slow = style == "repeated"
        return watcher.Watcher(judge).observe(puzzle, CancelToken(), known_slow=slow)

    return observe


def new_neighbours(row, column, seen):
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        inside = 0 <= r < len(MAZE) and 0 <= c < len(MAZE[0])
        if inside and MAZE[r][c] == "1" and (r, c) not in seen:
            seen.add((r, c))
            yield r, c


def queue_order(take):
    waiting, seen = deque([(0, 0, 0)]), {(0, 0)}
    while waiting:
        row, column, depth = take(waiting)
        yield row, column, depth
        waiting.extend((*cell, depth + 1) for cell in new_neighbours(row, column, seen))


def recursive_order(row, column, depth, seen):
    yield row, column, depth
    for cell in new_neighbours(row, column, seen):
        yield from recursive_order(*cell, depth + 1, seen)


@pytest.mark.parametrize(
    ("program", "style"), [(program, style) for program in STYLES for style in STYLES[program]]
)
def test_a_style_is_followed_pop_for_pop(observe, program, style):
    observation = observe("maze", program, style, MAZE_TEXT)
    if style == "stacked":
        assert pops(observation) == list(queue_order(deque.pop))
    else:
        assert_followed(observation, queue_order(deque.popleft))


@pytest.mark.parametrize("program", STYLES)
def test_recursion_is_followed_call_for_call(observe, program):
    observation = observe("maze", program, "recursion", MAZE_TEXT)
    assert pops(observation) == list(recursive_order(0, 0, 0, {(0, 0)}))


@pytest.mark.parametrize(
    ("program", "style"),
    [(program, style) for program in STYLES for style in [*STYLES[program], "recursion"]],
)
def test_a_style_is_followed_with_no_problem(built, monkeypatch, program, style):
    judge, recorder = built("maze", program)
    monkeypatch.setitem(judge.runner._environment, "STYLE", style)
    orders = {"stacked": queue_order(deque.pop), "recursion": recursive_order(0, 0, 0, {(0, 0)})}
    wanted = list(orders.get(style, queue_order(deque.popleft)))
    assert pops_with_no_problem(judge, MAZE_TEXT, recorder) == wanted


@pytest.mark.parametrize("program", STYLES)
def test_every_pop_has_its_line_and_the_limit_ends_the_run(built, monkeypatch, program):
    judge, recorder = built("maze", program)
    [puzzle] = gridtui.read(MAZE_TEXT, "maze")
    lines = (PROGRAMS / program).read_text("utf-8").split("\n")
    for style in [*STYLES[program], "recursion"]:
        monkeypatch.setitem(judge.runner._environment, "STYLE", style)
        reach = running.Reach(events=9, accesses=0)
        run = running.run_recorded(judge, recorder, Input.of(puzzle), reach, CancelToken())
        events = run.log.events
        assert len(events) == 9
        marks = {lines[e.line - 1].partition("// ")[2] for e in events if e.kind.value != "+"}
        assert marks == {style}


@pytest.mark.parametrize("program", ["cpp/bugs.cpp", "javascript/bugs.js"])
@pytest.mark.parametrize("kind", BUGS)
def test_a_planted_bug_is_found_on_its_line(observe, program, kind):
    mark, text = BUGS[kind]
    assert_finding(observe("tomato", program, kind, text), kind, PROGRAMS / program, mark)


def test_a_rewrite_that_does_not_compile_gives_way_to_a_smaller_one():
    def adding(text):
        return lambda root: [around(root, after=text)]

    def build(copy):
        if "bad" in copy.source:
            raise CompileError
        return [copy.source]

    plans = [[adding(" good"), adding(" bad")], [adding(" good")], []]
    original = Build("code", None, None, None, None)
    built = build_with_most(original, parse("code", "javascript"), plans, build, ["a site"])
    assert (built.command, built.sites) == (["code good"], ())
