import signal
import sys
import threading
import traceback
from contextlib import closing

import pytest

from gridtui.checking import judge
from gridtui.cli import main
from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.generating import generate
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.problem import solve
from tests.checking.test_check import until


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_an_abandoned_run_does_not_go_on_solving(problem, monkeypatch):
    cancel, solved = CancelToken(), []

    def abandon_and_solve(*arguments, **options):
        cancel.cancel()
        solved.append(solve(*arguments, **options))
        return solved[-1]

    monkeypatch.setattr("gridtui.checking.oracle.solve", abandon_and_solve)
    submission = judge.Submission(problem, command="echo 9")
    with closing(judge.Judge(submission)) as running:
        running.build(cancel)
        with pytest.raises(Cancelled):
            running.run(generate(problem, problem.field_kind, 100, 100, 0), cancel)
    assert solved == []


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to one thread")
def test_an_interrupt_is_heeded_when_another_thread_receives_it(monkeypatch):
    """The system may hand a signal to any thread, and that does not wake the main one."""
    main_thread, ended, outlasted = threading.main_thread().ident, threading.Event(), []

    def main_thread_waits_for_the_run():
        calls = [call.name for call in traceback.extract_stack(sys._current_frames()[main_thread])]
        return calls[-1] == "wait" and "submit" not in calls

    def receive_the_signal(*_):
        until(main_thread_waits_for_the_run)
        signal.pthread_kill(threading.get_ident(), signal.SIGTERM)
        outlasted.append(not ended.wait(5))

    monkeypatch.setattr(judge, "CORES", 1)
    monkeypatch.setattr(judge.Runner, "run", receive_the_signal)
    assert main(["check", "maze", "-c", "echo 9"]) == 130
    ended.set()
    until(lambda: outlasted)
    assert outlasted == [False]
