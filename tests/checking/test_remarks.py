"""What a check says beside its verdict."""

import json
from pathlib import Path
from random import Random

import pytest

from gridtui.checking.cases import Recipe, fixed_cases
from gridtui.checking.debug_prints import find_picker
from gridtui.checking.judge import Judge, Submission
from gridtui.cli import main
from gridtui.diagnosis import conclusion
from gridtui.diagnosis.hints import Hinter
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.problem import solve
from gridtui.programs.runner import Run
from gridtui.programs.verdict import Verdict
from gridtui.samples import samples
from tests.checking.concluding import check_with_hint
from tests.checking.pretending import PretendJudge

MAZE = (Path(__file__).parent / "solutions" / "maze.py").read_text()
NOISY = MAZE.replace("        if (r, c) ==", "        print(r, c)\n        if (r, c) ==", 1)
NOISY_AND_WRONG = NOISY.replace("(0, 0, 1)", "(0, 0, 0)")


def example(name):
    return next(each for each in samples() if each.problem.name == name).puzzle()


pytestmark = pytest.mark.usefixtures("only_the_example")


def report(capsys, source):
    Path("mine.py").write_text(source)
    assert main(["check", "maze", "mine.py", "--seed", "1", "--json"]) == 1
    return json.loads(capsys.readouterr().out)


def pretend(name, answer=lambda right: right, seconds=lambda _puzzle: 0.1, source=""):
    """A judge with a limit of one second, whose program is two functions."""

    def behave(puzzle, limit):
        took = seconds(puzzle)
        fault = Verdict.TLE if took > limit else None
        return Run(fault, answer(solve(puzzle).text()), "", min(took, limit), 1)

    return PretendJudge(example(name).problem, behave, source)


def slow_from(area, name, seconds):
    return pretend(name, seconds=lambda puzzle: seconds if puzzle.grid.area >= area else 0.1)


def check(judge):
    return check_with_hint(judge)


@pytest.mark.parametrize(
    ("seconds", "verdict", "said"),
    [(0.8, "AC", "80%"), (1.5, "TLE", "1.50 times"), (9, "TLE", "still running when given 2.0")],
)
def test_time_is_compared_with_the_limit(seconds, verdict, said):
    findings = check(slow_from(example("distance").grid.area, "distance", seconds))
    assert findings.verdict == verdict
    assert said in findings.remarks[0]


@pytest.mark.parametrize(("side", "is_kinder"), [(30, False), (100, True)])
def test_the_judge_may_be_kinder_only_than_a_large_grid(side, is_kinder, monkeypatch):
    large = Recipe(example("maze").problem, "open", side, side, seed=1)
    monkeypatch.setattr("gridtui.checking.oracle.large_recipes", lambda *_: [large])
    findings = check(slow_from(side * side, "maze", 9))
    assert findings.verdict == "TLE"
    assert ("kinder" in " ".join(findings.remarks)) == is_kinder


def test_a_program_that_never_ends_is_told_so_on_the_smallest_grid(monkeypatch):
    monkeypatch.setattr("gridtui.checking.oracle.fixed_cases", fixed_cases)
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Hinter", None)
    areas = []
    findings = check(pretend("maze", seconds=lambda puzzle: areas.append(puzzle.grid.area) or 9))
    assert (findings.verdict, areas) == ("TLE", [24, 4])
    assert findings.remarks == [
        "It does not end: even on a 2×2 grid, it was still running after 2 s."
    ]


def test_a_program_that_is_slow_to_start_is_not_called_endless():
    findings = check(pretend("maze", seconds=lambda _: 1.5))
    assert findings.remarks == ["Given longer, it took 1.50 s, which is 1.50 times the limit."]


def test_a_search_that_circles_is_not_called_backtracking():
    def hint(stuck_from):
        def seconds(puzzle):
            is_open = 0 not in puzzle.grid.values
            return 9 if is_open and puzzle.grid.area >= stuck_from else 0.1

        judge = pretend("maze", seconds=seconds)
        slow = judge.run(example("maze"), CancelToken())._replace(verdict="TLE")
        return Hinter(judge, slow, CancelToken(), Random(1)).hint()

    assert "backtracking" in str(hint(stuck_from=36))
    assert hint(stuck_from=4) is None


def test_a_confirming_run_within_the_limit_clears_a_time_out():
    times = iter([9])
    findings = check(pretend("maze", seconds=lambda _: next(times, 0.1)))
    assert (findings.verdict, findings.remarks) == ("AC", [])


@pytest.mark.usefixtures("no_rules")
def test_a_debug_print_does_not_hide_the_real_bug(capsys):
    found = report(capsys, NOISY_AND_WRONG)
    assert found["verdict"] == "WA"
    assert "debug" not in found["hint"]
    assert "also prints extra lines" in found["remarks"][0]
    assert found["output"].startswith("0 0\n")


def test_the_quick_hunt_looks_past_a_debug_print():
    Path("mine.py").write_text(NOISY_AND_WRONG)
    judge = Judge(Submission(example("maze").problem, Path("mine.py")))
    try:
        judge.build(CancelToken())
        findings = conclusion.find_quickly(judge, 1, CancelToken(), lambda *_: None)
        assert int(findings.answer) == int(findings.failure.expected) - 1
    finally:
        judge.close()


def test_a_cause_is_not_followed_by_a_guess_at_a_debug_print(capsys):
    found = report(capsys, NOISY)
    assert found["cause"] and found["hint"] is None


@pytest.mark.usefixtures("no_rules")
def test_a_print_that_is_the_only_fault_is_called_so(capsys):
    found = report(capsys, NOISY)
    assert "debug print" in found["hint"]
    assert "only fault" in found["remarks"][0]


def test_a_word_that_is_the_answer_is_not_taken_for_a_debug_print():
    judge = pretend("fire", lambda right: f"popped 0 0\n{right}")
    failure = judge.run(example("fire"), CancelToken())
    picker = find_picker(judge, failure, CancelToken(), Random(1))
    assert picker("popped 0 0\nIMPOSSIBLE\n", "IMPOSSIBLE\n") == "IMPOSSIBLE"


def test_white_space_is_remarked_on():
    findings = check(pretend("distance", lambda right: right.replace(" ", "  ")))
    assert "spaces or line breaks" in findings.remarks[0]


def test_a_function_checked_as_a_program_gets_the_right_command(capsys):
    found = report(capsys, "def solution(maps):\n    return 1\n")
    assert "gridtui check programmers-1844 mine.py" in found["hint"]


@pytest.mark.parametrize(
    ("source", "is_hard_coded"),
    [
        ("print(15)", True),
        ("import io, sys\nsys.stdin = io.StringIO('15')\nprint(input())", True),
        ("input()\nprint(0)", False),
        ("import mmap\nmmap.mmap(0, 0, access=mmap.ACCESS_READ)\nprint(0)", False),
        ("import sys\nprint('start')\nsys.stdin.readline.split()", False),
        ("open(0).read()\nprint(15)", False),
    ],
)
@pytest.mark.usefixtures("no_rules")
def test_only_a_program_that_never_reads_its_input_is_hard_coded(source, is_hard_coded, capsys):
    assert ("hard-coded" in (report(capsys, source)["hint"] or "")) == is_hard_coded


def test_a_missing_module_is_explained(capsys):
    assert "standard library" in " ".join(report(capsys, "import no_such_module")["remarks"])


def test_a_slow_java_program_that_prints_each_cell():
    def hint(source, cost):
        judge = pretend("distance", source=source, seconds=lambda each: cost(each.grid) / 2000)
        slow = judge.run(
            Recipe(example("distance").problem, "open", 50, 50, 1).make(), CancelToken()
        )
        assert slow.verdict == "TLE"
        return Hinter(judge, slow, CancelToken(), Random(1)).hint()

    each_cell = 'System.out.print(steps[r][c] + " ");'
    assert "StringBuilder" in str(hint(each_cell, lambda grid: grid.area))
    assert hint("System.out.print(builder);", lambda grid: grid.area) is None
    assert hint(each_cell, lambda grid: grid.values.count(1)) is None  # its search is what is slow
