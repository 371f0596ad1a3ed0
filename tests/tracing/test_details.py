"""The details of C, C++, Java and JavaScript, held against Python's and against plain runs."""

import shutil
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.events import MOST_EVENTS, EventKind, most_accesses
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import Branch, Jump, Write
from gridtui.tracing.running import Reach, build_recorder, run_recorded
from tests.tracing.following import watch
from tests.tracing.jdk import needs_java_17

PROGRAMS = Path(__file__).parent / "programs" / "details"
MAZE = "3 4\n1101\n0111\n1101\n"


needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="it needs g++")
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
C, CPP = pytest.param("c", marks=needs_cpp), pytest.param("cpp", marks=needs_cpp)
JS = pytest.param("js", marks=needs_node)
JAVA = pytest.param("java", marks=needs_java_17)


def described(note):
    return note and (note.line, note.value)


@cache
def story(suffix):
    """What the evidence says of each neighbour, of the end and of the answer."""
    observation = watch("maze", PROGRAMS / f"same.{suffix}", MAZE)
    evidence = observation.evidence
    assert evidence.is_complete
    told = []
    for turn in evidence.turns():
        for tried in turn.tries:
            refusal = tried.turned_away_by
            why = refusal and [
                (refusal.line, refusal.text),
                *(
                    (each.text, each.value, described(evidence.origin(each)))
                    for each in refusal.operands
                    if each.text not in ("n", "m", "maze[nx][ny]")  # each reads these its own way
                ),
            ]
            writes = [(each.text, each.cell, each.value) for each in tried.writes[:1]]
            computed = [(each.text, each.value) for each in tried.computed]
            told.append((turn.entry.place, tried.cell, computed, bool(tried.push), writes, why))
    ending = evidence.ending(evidence.shown[0])
    tests = (each for each in evidence.before(ending, Branch) if each.decider)
    settled = (evidence.guard_of(ending) or next(tests)).decider.innermost
    printed = evidence.print_behind(observation.attempt.output, 0)
    return told, (ending.text, ending.value, settled.text), printed.line


def test_python_tells_the_story_of_the_maze():
    told, ending, print_line = story("py")
    assert len(told) == 4 * 7  # the last pop returns, and so tries none
    assert told[1][:2] == ((0, 0), (-1, 0))
    assert told[1][-1] == [(9, "r >= 0"), ("r", "-1", (8, "-1"))]
    assert (ending, print_line) == (("return dist[x][y]", "6", "y == m - 1"), 31)


@pytest.mark.parametrize("suffix", [C, CPP, JAVA, JS])
def test_the_same_program_gives_the_same_evidence(suffix):
    assert story(suffix) == story("py")


def record(path, text="", *, has_details=True):
    """The plain run, and the recorded one."""
    with closing(Judge(Submission(None, path))) as judge:
        judge.build(CancelToken())
        recorder = build_recorder(judge, CancelToken())
        reach = Reach(MOST_EVENTS, most_accesses(MOST_EVENTS), has_details=has_details)
        run = run_recorded(judge, recorder, Input(text), reach, CancelToken())
        return judge.run(Input(text), CancelToken()), run


@cache
def awkward(suffix):
    return record(PROGRAMS / f"awkward.{suffix}", "1 2 3\n")


def lines_of(suffix):
    return (PROGRAMS / f"awkward.{suffix}").read_text("utf-8").split("\n")


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_details_change_no_output(suffix):
    plain, run = awkward(suffix)
    assert "77777" in plain.output and not plain.crash
    assert run.attempt.output == plain.output
    assert Evidence(run.log).is_complete


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_each_site_is_where_it_says(suffix):
    lines, sites = lines_of(suffix), awkward(suffix)[1].log.sites
    assert sites
    for site in sites:
        assert lines[site.line - 1][slice(*site.span)] == site.text.split("\n")[0].rstrip()


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_a_print_keeps_its_line_when_another_comes_in_the_middle_of_it(suffix):
    plain, run = awkward(suffix)
    for word, code in ("77777", "prints 77777"), ("noise", '"noise"'):
        for place in plain.output.index(word), plain.output.index(word) + len(word) - 1:
            printed = Evidence(run.log).print_behind(plain.output, place)
            assert code in lines_of(suffix)[printed.line - 1]


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_each_recursive_call_returns(suffix):
    log = awkward(suffix)[1].log
    calls = sum(event.kind is EventKind.CALL for event in log.events)
    assert calls and log.in_order.count("<\n") == calls


@needs_cpp
def test_a_break_leaves_the_loop_of_a_macro_and_not_a_switch():
    jumps = Evidence(awkward("cpp")[1].log).all(Jump)
    breaks = [each for each in jumps if each.kind is SiteKind.BREAK]
    assert [each.text for each in breaks] == ["break", "goto done"]
    assert "REP(i, MAX)" in lines_of("cpp")[breaks[0].leaves[0] - 1]


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_a_large_run_has_no_details(suffix):
    _, run = record(PROGRAMS / f"same.{suffix}", MAZE, has_details=False)
    assert run.log.events and not run.log.in_order


@needs_cpp
def test_if_the_details_do_not_compile_only_they_are_lost(tmp_path):
    source = (PROGRAMS / "same.cpp").read_text()
    unwrappable = "auto g = [] {};\nauto h() { return g(); }\n"
    (path := tmp_path / "a.cpp").write_text(source + unwrappable)
    plain, run = record(path, MAZE)
    assert run.attempt.output == plain.output == "6\n"
    assert run.log.events and run.log.accesses and not Evidence(run.log).is_recorded


@needs_cpp
def test_filling_a_fixed_array_leaves_room_for_the_search(tmp_path):
    fill = "for (int i = 0; i < 200; i++) for (int j = 0; j < 200; j++) dist[i][j] = 0;"
    source = (PROGRAMS / "same.cpp").read_text().replace("[9][9]", "[200][200]")
    (path := tmp_path / "a.cpp").write_text(source.replace("    answer();", fill + "answer();"))
    evidence = Evidence(record(path, MAZE)[1].log)
    assert evidence.is_complete and evidence.all(Write)[-1].site


IN_A_THREAD = {
    "cpp": """#include <thread>
#include <vector>
int main() { std::thread([] { std::vector<int>().at(1); }).join(); }""",
    "java": """public class Main { public static void main(String[] args) {
    new Thread(null, () -> { int[] row = {}; row[1] = 0; }, "deep", 1 << 20).start(); } }""",
    "js": """const { Worker, isMainThread } = require("worker_threads");
if (isMainThread) new Worker(__filename); else null.row;""",
}


@pytest.mark.parametrize("suffix", [CPP, JAVA, JS])
def test_an_exception_in_any_thread_is_a_crash(suffix, tmp_path):
    (path := tmp_path / f"a.{suffix}").write_text(IN_A_THREAD[suffix])
    plain, run = record(path)
    name = {"cpp": "out_of_range", "java": "ArrayIndexOutOfBounds", "js": "TypeError"}[suffix]
    assert name in plain.crash.name and name in run.attempt.crash.name
