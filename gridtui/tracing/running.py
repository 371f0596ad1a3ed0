"""Runs a program under its language's recorder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NamedTuple

from gridtui.checking.judge import Attempt, Judge, judged_lines
from gridtui.checking.oracle import Input
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages import LANGUAGES
from gridtui.programs.languages.language import CompileError
from gridtui.programs.languages.sites import Recorder
from gridtui.programs.runner import Variant
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.tracing.events import MOST_DETAILS, Log, parse_log

STOPPED = (*OUT_OF_RESOURCES, Verdict.OLE)


class RecordedRun(NamedTuple):
    attempt: Attempt  # its verdict says nothing about the program
    log: Log


def build_recorder(judge: Judge, cancel: CancelToken) -> Recorder | None:
    """For a judge that has built the program. None if it cannot be recorded."""
    file = judge.submission.file
    recorder = LANGUAGES[file.suffix.lower()].recorder if file else ""
    if not recorder:
        return None
    try:
        built: Recorder = judge.runner.build_variant(import_module(recorder).build, cancel)
    except CompileError:  # the program does compile, so it is the recorder that does not fit
        return None
    return built


class Reach(NamedTuple):
    """How much of a run is recorded."""

    events: int  # at which the program is ended
    accesses: int
    first_event: int = 0  # no reads are recorded before it
    seconds: float | None = None
    stretch: float = 1  # of the time limit
    has_details: bool = False


@contextmanager
def recorded_lines(
    judge: Judge, recorder: Recorder, given: Input, reach: Reach, cancel: CancelToken
) -> Iterator[tuple[Attempt, Iterator[str]]]:
    """Runs it, and gives the lines of its log, which stay on the disk."""
    path = judge.runner.scratch_file()
    environment = {
        "GRIDTUI_EVENTS": str(path),
        "GRIDTUI_MOST_ACCESSES": str(reach.accesses),
        "GRIDTUI_MOST_EVENTS": str(reach.events),
        "GRIDTUI_MOST_DETAILS": str(MOST_DETAILS if reach.has_details and recorder.sites else 0),
        "GRIDTUI_FIRST_EVENT": str(reach.first_event),
    }
    try:
        plain_command = None if reach.has_details else recorder.plain_command
        variant = Variant(plain_command or recorder.command, environment)
        attempt = judge.run(given, cancel, reach.seconds, variant, stretch=reach.stretch)
        with path.open("a+", encoding="utf-8", errors="replace") as file:
            file.seek(0)
            yield attempt, file
    finally:
        path.unlink(missing_ok=True)


def run_recorded(
    judge: Judge, recorder: Recorder, given: Input, reach: Reach, cancel: CancelToken
) -> RecordedRun:
    with recorded_lines(judge, recorder, given, reach, cancel) as (attempt, lines):
        log = parse_log(lines, reach.events - reach.first_event, reach.first_event)
    source = re.split("\r\n|\r|\n", judge.source.rstrip())
    sites = [
        site.placed_in(source[site.line - 1]) if site.line <= len(source) else None
        for site in recorder.sites
    ]
    log = log._replace(sites=sites, last_line=len(source), language=judge.runner.language.name)
    return RecordedRun(attempt, log)


def behaved_otherwise(run: RecordedRun, attempt: Attempt) -> bool:
    """Then the log is not of the run that was judged."""
    if run.log.cut_short or {run.attempt.verdict, attempt.verdict} & {*STOPPED}:
        return False
    if Verdict.RE in (run.attempt.verdict, attempt.verdict):
        return run.attempt.verdict != attempt.verdict
    return judged_lines(run.attempt.output) != judged_lines(attempt.output)
