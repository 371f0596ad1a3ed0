"""Making sense of a run from its log and its input alone, with no problem's rules."""

from contextlib import closing

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis.calibration import calibration_puzzles
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.tracing.events import parse_log
from gridtui.tracing.inference import infer
from gridtui.tracing.running import build_recorder, run_recorded
from tests.tracing.test_catalogue_programs import printed_pops, printing_copy, problem_of


@pytest.mark.parametrize(
    ("name", "grid_name", "moves"),
    [
        ("pictures.py", "paper", 4),
        ("islands.py", "land", 8),
        ("knight.py", None, 8),
        ("tomato-3d.py", "box", 6),
        ("tomato-3d.java", "box", 6),
        ("fewest-walls.heap.py", "maze", 4),
        ("fewest-walls.cpp", "maze", 4),
        ("fewest-walls.js", "maze", 4),
    ],
)
def test_the_grid_the_moves_and_the_pops_are_inferred(name, grid_name, moves, tmp_path):
    problem, cancel = find_problem(problem_of(name)), CancelToken()
    puzzle = calibration_puzzles(problem)[0]
    with closing(Judge(Submission(problem, printing_copy(name, tmp_path)))) as judge:
        judge.build(cancel)
        printed = printed_pops(judge, puzzle)
        attempt, log = run_recorded(judge, build_recorder(judge, cancel), puzzle, cancel)
    inferred = infer(log, attempt.input.text)
    assert [entry.place for search in inferred.searches for entry in search.pops] == printed
    assert (inferred.grid_name, len(inferred.arena.moves)) == (grid_name, moves)


def test_a_queue_that_indexes_no_table_is_no_search():
    log = parse_log("".join(f"+ 0 1 {n} {n + 1}\n- 0 2 {n} {n + 1}\n" for n in range(9)))
    assert infer(log, "2 2\n1 0\n0 1\n") is None
