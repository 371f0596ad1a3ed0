"""What the commands that run somebody's program share."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gridtui.checking.judge import VERDICTS, Judge, Submission
from gridtui.checking.languages import CannotCheck, CompileError
from gridtui.checking.report import clipped
from gridtui.cli.common import Refusal, load, say, warn
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.recording import Recording
from gridtui.tracing import advice
from gridtui.tracing.watcher import Watcher
from gridtui.translation import _

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT")


@contextmanager
def open_judge(submission: Submission) -> Iterator[Judge]:
    """It is closed however the command ends: being told to end must clean up as Ctrl+C does."""
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        with closing(Judge(submission)) as judge:
            yield judge
    except CannotCheck as error:
        raise Refusal(error) from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def build_or_refuse(judge: Judge) -> None:
    try:
        judge.build(CancelToken())
    except CompileError as error:
        for line in clipped(str(error)):
            say(line)
        raise Refusal(_("{name} does not compile").format(name=judge.submission.name)) from None


def their_recordings(arguments: Namespace) -> Iterator[Recording]:
    file = Path(arguments.solution)
    for origin, puzzle in load(arguments):
        with open_judge(Submission(puzzle.problem, file)) as judge:
            build_or_refuse(judge)
            observation = Watcher(judge).observe(puzzle, CancelToken())
        if not observation.recording:
            raise Refusal(f"{file}: {advice.no_search(file)}")
        yield observation.recording
        if observation.cut_short:
            warn(origin, [advice.cut_short()])
        if (verdict := observation.attempt.verdict) != "AC":
            failure = _("{file} fails on this grid: {verdict}")
            warn(origin, [failure.format(file=file, verdict=_(VERDICTS[verdict]))])
