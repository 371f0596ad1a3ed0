"""Runs a program under its language's recorder."""

from importlib import import_module
from typing import NamedTuple

from gridtui.checking.judge import Attempt, Judge
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.language import CompileError
from gridtui.programs.runner import Variant
from gridtui.tracing.events import ACCESSES_PER_EVENT, MOST_EVENTS, Log, parse_log

_MOST_CELLS_WITH_TABLES = 10_000
_MOST_BYTES = 2**25  # of a log; a recorder stops far short of it


class RecordedRun(NamedTuple):
    attempt: Attempt  # its verdict says nothing about the program
    log: Log


def build_recorder(judge: Judge, cancel: CancelToken) -> list[str] | None:
    """For a judge that has built the program. None if it cannot be recorded."""
    file = judge.submission.file
    recorder = LANGUAGES[file.suffix.lower()].recorder if file else ""
    if not recorder:
        return None
    try:
        return judge.runner.build_variant(import_module(recorder).build, cancel)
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
    path = judge.runner.scratch_file()
    is_small = puzzle.grid.area <= _MOST_CELLS_WITH_TABLES
    environment = {
        "GRIDTUI_EVENTS": str(path),
        "GRIDTUI_MOST_ACCESSES": str(ACCESSES_PER_EVENT * most_events if is_small else 0),
        "GRIDTUI_MOST_EVENTS": str(most_events),
    }
    try:
        attempt = judge.run(puzzle, cancel, seconds, Variant(command, environment))
        with path.open("a+", encoding="utf-8", errors="replace") as file:
            file.seek(0)
            return RecordedRun(attempt, parse_log(file.read(_MOST_BYTES), most_events))
    finally:
        path.unlink(missing_ok=True)
