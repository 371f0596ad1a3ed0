"""Runs a program under its language's recorder."""

from typing import NamedTuple

from gridtui.checking.judge import Attempt, Judge, Variant
from gridtui.checking.languages import CompileError
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.problem import Puzzle
from gridtui.tracing.events import MOST_EVENTS, Log, parse_log
from gridtui.tracing.recorders import recorder_for

_MOST_BYTES = 2**25  # of a log; a recorder stops far short of it


class RecordedRun(NamedTuple):
    attempt: Attempt  # its verdict says nothing about the program
    log: Log


def build_recorder(judge: Judge, cancel: CancelToken) -> list[str] | None:
    """For a judge that has built the program. None if it cannot be recorded."""
    builder = recorder_for(judge.submission.file)
    try:
        return judge.build_variant(builder, cancel) if builder else None
    except CompileError:  # the program does compile, so it is the recorder that does not fit
        return None


def run_recorded(
    judge: Judge,
    command: list[str],
    puzzle: Puzzle,
    cancel: CancelToken,
    seconds: float | None = None,
    most_events: int = MOST_EVENTS,
) -> RecordedRun:
    path = judge.scratch_file()
    environment = {
        "GRIDTUI_EVENTS": str(path),
        "GRIDTUI_SHAPE": f"{puzzle.grid.rows} {puzzle.grid.columns}",
        "GRIDTUI_MOST_EVENTS": str(most_events),
    }
    try:
        attempt = judge.run(puzzle, cancel, seconds, Variant(command, environment))
        with path.open("a+", encoding="utf-8", errors="replace") as file:
            file.seek(0)
            return RecordedRun(attempt, parse_log(file.read(_MOST_BYTES), most_events))
    finally:
        path.unlink(missing_ok=True)
