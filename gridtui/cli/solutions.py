"""What the commands that run somebody's program share."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gridtui.checking.judge import VERDICTS, Attempt, Judge, Submission
from gridtui.checking.languages import CannotCheck, CompileError
from gridtui.checking.report import clipped
from gridtui.cli.common import Refusal, load, say, warn
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.recording import Recording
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
            watcher = Watcher(judge)
            observation = watcher.observe(puzzle, CancelToken())
        note, failure = watcher.note(observation.gap), _failure(file, observation.attempt)
        if not observation.recording:
            warn(origin, failure)
            raise Refusal(f"{file}: {note}")
        yield observation.recording
        warn(origin, [note, *failure] if note else failure)


def _failure(file: Path, attempt: Attempt) -> list[str]:
    lines = []
    if attempt.verdict != "AC":
        failure = _("{file} fails on this grid: {verdict}")
        lines.append(failure.format(file=file, verdict=_(VERDICTS[attempt.verdict])))
    if crash := attempt.crash:
        words = ": ".join(filter(None, [crash.summary(), crash.explanation()]))
        lines += clipped(_("Crash: {error}").format(error=words))
    return lines
