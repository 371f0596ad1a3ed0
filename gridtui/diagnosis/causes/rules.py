"""From a failed run to its cause. A rule that is not sure gives none: a wrong cause is worse."""

from collections.abc import Callable

from gridtui.checking.judge import Attempt, Judge
from gridtui.diagnosis.causes.cause import MOST_LINES, Cause
from gridtui.diagnosis.causes.crash_causes import crash_cause
from gridtui.diagnosis.causes.ending_causes import unguarded_exit, wrong_ending
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.output_causes import (
    cases_left_out,
    debug_print,
    extra_print,
    missing_print,
    wrong_format,
)
from gridtui.diagnosis.causes.shape_causes import wrong_shape
from gridtui.diagnosis.causes.slow_causes import too_slow
from gridtui.diagnosis.causes.start_causes import start_never_pushed, wrong_scan
from gridtui.diagnosis.causes.table_causes import idle_comparison
from gridtui.diagnosis.causes.wrong_search.guard_causes import assigning_test
from gridtui.diagnosis.causes.wrong_search.search_rules import wrong_search
from gridtui.diagnosis.causes.wrong_value.value_rules import wrong_value
from gridtui.diagnosis.containing import contained
from gridtui.diagnosis.observing.differences import first_parting
from gridtui.diagnosis.observing.observation import Observation, source_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.tracing.tracer import Traced

# The first that gives a cause counts. Each takes it that those before it found nothing wrong.
_RULES: list[Callable[[FailedRun], Cause | None]] = [
    assigning_test,
    cases_left_out,
    wrong_shape,
    start_never_pushed,
    wrong_scan,
    crash_cause,
    unguarded_exit,
    wrong_search,
    idle_comparison,
    wrong_ending,
    wrong_format,
    extra_print,
    missing_print,
    wrong_value,
    debug_print,
    too_slow,
]


def find_cause(run: FailedRun, cancel: CancelToken) -> Cause | None:
    """None if a rule breaks, since those after it count on its having found nothing."""
    return contained(lambda: _first_cause(run, cancel), otherwise=None)


def _first_cause(run: FailedRun, cancel: CancelToken) -> Cause | None:
    last_line = len(source_lines(run.source))  # below it is our code, which calls their function
    for rule in _RULES:
        cancel.check()
        if cause := rule(run):
            lines = [line for line in dict.fromkeys(cause.lines) if 1 <= line <= last_line]
            if lines:
                return cause._replace(lines=tuple(lines[:MOST_LINES]))
    return None


def observe_under_any(
    judge: Judge, failure: Attempt, own: Traced, reference: Traced | None, cancel: CancelToken
) -> Observation:
    """It holds only the cause. Both are recordings from the start of a run on the failing input."""
    file = judge.submission.file
    if not file:
        return Observation(failure)
    observation = Observation.of(failure, own.evidence(own.searches))
    observation.answer = failure.output
    searches = [found.search for found in own.searches]
    run = FailedRun(observation, judge.source, file.suffix.lower(), searches, reference=reference)
    is_whole = reference and own.reaches_the_end and reference.reaches_the_end
    if reference and is_whole and not _has_states(run, reference):
        run.parting = first_parting(own.searches, reference.searches)
    return Observation(failure, cause=find_cause(run, cancel))


def _has_states(run: FailedRun, reference: Traced) -> bool:
    """Then where a search may go depends on more than its cell, which is all that is compared."""
    if any(size > len(layout.axes) > 1 for (_, size), layout in run.evidence.layouts.items()):
        return True
    return any(
        len({entry.numbers for entry in pops}) > len({entry.place for entry in pops})
        for found in reference.searches
        if (pops := [entry for entry in found.search.pops if entry.children])
    )
