"""The whole check on each wrong program, which runs in this process, to be quick."""

import io
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

import gridtui
from gridtui.checking.cases import small_recipe
from gridtui.checking.judge import Attempt
from gridtui.checking.oracle import Input
from gridtui.checking.shrinking import Shrinker
from gridtui.diagnosis.hints import Hinter
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import FIRST_GUESSES, PROBLEMS, find_problem
from gridtui.problems.shared.problem import solve
from gridtui.programs.runner import Run
from gridtui.programs.verdict import Verdict
from tests import oracle
from tests.checking.catalogue import QUICKLY_WRONG, RIGHT, SLOWLY_WRONG, wrong
from tests.checking.concluding import check_with_hint
from tests.checking.pretending import PretendJudge
from tests.grids import example, rows_of


def in_process_judge(program):
    """It refuses a grid that is not legal, or on which the engine and the oracle differ."""
    code = compile(program.write(Path.cwd()).read_text("utf-8"), "mine.py", "exec")

    def behave(puzzle, limit):
        assert puzzle.problem.is_legal(puzzle.grid)
        assert solve(puzzle).text() == oracle.answer(puzzle.problem.name, rows_of(puzzle))
        stdin, stdout = io.StringIO(gridtui.write(puzzle)), io.StringIO()
        try:
            with patch.object(sys, "stdin", stdin), redirect_stdout(stdout):
                exec(code, {})
        except (IndexError, ValueError, OSError):
            return Run(Verdict.RE, "", traceback.format_exc(limit=0))
        return Run(None, stdout.getvalue())

    return PretendJudge(find_problem(program.problem), behave)


pytestmark = pytest.mark.usefixtures("no_large_grids")


def check(program, **options):
    return check_with_hint(in_process_judge(program), **options)


@pytest.mark.parametrize("name", QUICKLY_WRONG)
def test_a_wrong_solution_is_caught_shrunk_and_explained(name):
    program = QUICKLY_WRONG[name]
    findings = check(program)
    assert findings.verdict in program.verdicts.split()
    assert findings.failure.puzzle.grid.area <= 36
    if program.hint:
        assert program.hint in findings.hint
        assert findings.hint.startswith("consistent with ")
    else:
        assert findings.hint is None


ONE_VISITED = QUICKLY_WRONG["one visited"]
LOSES_THE_WAY, NO_WAY = "2 5\n00101\n10010\n", "1 4\n0110\n"


def hint_on(text, program, *changes):
    judge = in_process_judge(program._replace(changes=program.changes + changes))
    failure = judge.run(gridtui.read(text, program.problem)[0], CancelToken())
    assert failure.verdict == "WA"
    return str(Hinter(judge, failure, CancelToken(), Random(1)).hint())


@pytest.mark.parametrize(
    "other_bug",
    [
        ("return -1", "return 10**9"),
        ("return -1", "return None"),
        ("if r == n - 1", "if n * m > 1 and r == n - 1"),
        (
            "in ((-1, 0), (1, 0), (0, -1), (0, 1))",
            "in [(-1, 0), (1, 0), (0, -1), (0, 1)][::(-1) ** r]",
        ),
    ],
)
def test_one_visited_mark_is_named_beside_another_bug_or_in_no_fixed_order(other_bug):
    assert "one visited" in hint_on(LOSES_THE_WAY, ONE_VISITED, other_bug)


def test_a_mistake_is_not_named_on_a_grid_that_it_gets_right():
    assert hint_on(NO_WAY, ONE_VISITED, ("return -1", "return None")) == "None"


def test_an_endless_recursion_is_not_called_deep():
    judge = in_process_judge(RIGHT["maze.py"])
    passed = judge.run(gridtui.read("2 2\n11\n11\n", "maze")[0], CancelToken())
    failure = passed._replace(verdict="RE", stderr="RecursionError")
    assert Hinter(judge, failure, CancelToken(), Random(1)).hint() is None


def test_shrinking_keeps_the_kind_of_failure():
    two_faults = "if n * m >= 12: print([][0])\nif n == 2: int('x')\nif m == 2: print(0)\nMOVES = "
    judge = in_process_judge(wrong("maze.py", "RE", None, "MOVES = ", two_faults))
    failure = judge.run(example("maze"), CancelToken())
    shrunk = Shrinker(judge, failure, CancelToken(), Random(1)).shrink(lambda _: None)
    assert "IndexError" in shrunk.stderr
    assert 12 <= shrunk.puzzle.grid.area < failure.puzzle.grid.area


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_a_right_solution_passes(problem):
    assert check(RIGHT[f"{problem.name}.py"], effort=30).verdict == "AC"


@pytest.mark.parametrize("name", SLOWLY_WRONG)
def test_a_slow_solution_is_only_slow(name):
    judge, rng = in_process_judge(SLOWLY_WRONG[name]), Random(1)
    puzzles = [small_recipe(judge.submission.problem, rng, 4).make() for _ in range(30)]
    assert {attempt.verdict for attempt in judge.run_each(puzzles, CancelToken())} == {"AC"}


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_the_probes_after_a_time_out_are_legal_and_blame_nothing_that_passes_them(problem):
    probes = []

    def pass_it(puzzle, limit):
        probes.append(puzzle)
        return Run(None, solve(puzzle).text())

    failure = Attempt(Input.of(small_recipe(problem, Random(1), 5).make()), "TLE", "", "", "", 9, 0)
    assert Hinter(PretendJudge(problem, pass_it), failure, CancelToken(), Random(1)).hint() is None
    assert bool(probes) != bool(problem.longest_small_side)
    assert all(problem.is_legal(probe.grid) for probe in probes)
