from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis import watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from tests import oracle
from tests.tracing.following import assert_finding, assert_followed, pops, pops_with_no_problem
from tests.tracing.jdk import needs_java_17

pytestmark = needs_java_17
MAZE = Path(__file__).with_name("programs") / "java" / "Maze.java"
LOOP = ["11111", "11001", "11111"]
WINDING = ["10111", "10101", "11101"]  # its only way through goes up


@pytest.fixture(scope="module")
def observe(tmp_path_factory):
    """Compiles once, though each style is learnt afresh."""
    style_file = tmp_path_factory.mktemp("java") / "style"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STYLE_FILE", str(style_file))
        judge = Judge(Submission(find_problem("maze"), MAZE))
    cancel = CancelToken()
    build_once = cache(watcher.build_recorder)

    def observe(style, rows, known_slow=False, with_no_problem=False):
        style_file.write_text(style)
        text = "\n".join([f"{len(rows)} {len(rows[0])}", *rows])
        if with_no_problem:
            return pops_with_no_problem(judge, text, build_once(judge, cancel))
        [puzzle] = gridtui.read(text, "maze")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(watcher, "build_recorder", build_once)
            return watcher.Watcher(judge).observe(puzzle, cancel, known_slow=known_slow)

    with closing(judge):
        judge.build(cancel)
        yield observe


def ground(rows):
    return oracle.holding(rows, "1")


def breadth_first(rows):
    depths = oracle.distances(rows, (0, 0), ground(rows))
    order = [(0, 0)]
    for place in order:
        order += [each for each in oracle.around(place) if each in depths and each not in order]
    return [(*place, depths[place]) for place in order]


@pytest.mark.parametrize(
    "style", ["plain", "flat", "from one", "two queues", "growing", "layers", "peeking"]
)
def test_a_style_is_followed(observe, style):
    assert_followed(observe(style, LOOP), breadth_first(LOOP))
    assert observe(style, LOOP, with_no_problem=True) == breadth_first(LOOP)


def test_a_priority_queue_of_nested_objects_is_followed(observe):
    by_depth = sorted(breadth_first(LOOP), key=lambda pop: (pop[2], pop))
    assert_followed(observe("objects", LOOP), by_depth)
    assert observe("objects", LOOP, with_no_problem=True) == by_depth


def test_recursion_is_followed(observe):
    assert_followed(observe("recursion", WINDING), breadth_first(WINDING))
    assert observe("recursion", WINDING, with_no_problem=True) == breadth_first(WINDING)


@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("start", WINDING),
        ("missed", WINDING),
        ("forbidden", WINDING),
        ("jumped", LOOP),
        ("order", ["111", "101", "111", "101", "111", "100", "111"]),
        ("after", LOOP),
    ],
)
def test_a_planted_bug_is_found_on_its_line(observe, kind, rows):
    assert_finding(observe(kind, rows), kind, MAZE, f"[{kind}]")


def test_a_program_that_never_marks_is_caught_repeating(observe):
    assert_finding(observe("repeated", LOOP, known_slow=True), "repeated", MAZE, "[repeated]")


def test_harmless_habits_are_not_blamed(observe):
    observation = observe("habits", LOOP)
    assert set(pops(observation)) >= set(breadth_first(LOOP))
    assert_finding(observation, "after", MAZE, "[habits]")
