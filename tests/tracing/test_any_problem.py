"""Programs of no known problem, each against a copy that prints its pops."""

from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis.calibration import calibration_puzzles
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.tracing.tracer import Tracer
from tests.tracing import test_catalogue_programs as catalogue

CANCEL = CancelToken()


@contextmanager
def tracing(path, text):
    with closing(Judge(Submission(None, Path(path)))) as judge:
        judge.build(CANCEL)
        yield Tracer(judge, Input(text))


def printed(traced):
    return [tuple(map(int, line.split())) for line in traced.attempt.error_prints.splitlines()]


def places(tracer):
    return [pop.entry.place for pop in tracer.pops(CANCEL)]


@pytest.mark.parametrize("name", [name for name in catalogue.NAMES if "leetcode" not in name])
def test_a_program_is_followed_as_well_without_its_problem(name, tmp_path):
    puzzle = calibration_puzzles(find_problem(catalogue.problem_of(name)))[0]
    with tracing(catalogue.printing_copy(name, tmp_path), Input.of(puzzle).text) as tracer:
        traced, followed = tracer.record(CANCEL), places(tracer)
    wanted = printed(traced)  # only the start of standard error is kept
    if name in ("cabbages.py", "cabbages.js"):  # the input has no grid, and their table is [x][y]
        wanted = [place[::-1] for place in wanted]
    assert len(wanted) > 5 and followed[: len(wanted) - 1] == wanted[:-1]
    is_in_the_input = not name.startswith(("knight", "cabbages"))
    for _, _, arena in traced.searches:
        assert bool(arena.text_grid) == is_in_the_input
        assert not is_in_the_input or arena.grid[:2] == puzzle.grid[:2]
