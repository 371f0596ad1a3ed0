"""The cause of a failure. It is looked for once the failure is on screen, a stage at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.overruns import find_overruns
from gridtui.diagnosis.causes.proof import prove
from gridtui.diagnosis.causes.rules import find_cause_under_any
from gridtui.diagnosis.conclusion import Conclusion, add_hint
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages.language import CannotCheck
from gridtui.programs.languages.python import PYTHON
from gridtui.translation import N_
from gridtui.viewing.background import PATIENCE, JobRunner
from gridtui.viewing.following import AnyProgram
from gridtui.viewing.their_run import TheirRun

_LOOKING, _TRYING = N_("Looking for the cause"), N_("Trying small changes")
_PROOF_SECONDS = 10  # more than in `check`, since nobody waits for it


class Explanation(NamedTuple):
    cause: Cause | None = None  # the best so far
    next_activity: str = ""


Stages = Callable[[CancelToken], Iterator[Explanation]]


class Explainer:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.latest = Explanation()
        self.has_found_any = False  # on any grid: the layout must not change with every edit
        self._runner = runner
        self._changed = changed

    def start(self, stages: Stages) -> None:
        cancel = CancelToken()
        self.latest = Explanation(None, _LOOKING)
        self._go_on(stages(cancel), cancel, PATIENCE)

    def forget(self) -> None:
        self._runner.abandon()
        self.latest = Explanation()

    def _go_on(
        self, stages: Iterator[Explanation], cancel: CancelToken, patience: float = 0
    ) -> None:
        def work() -> Explanation | None:
            try:
                return next(stages, None)
            except (CannotCheck, OSError):  # the next run will meet it too, and say so
                return None

        self._runner.start(work, partial(self._keep, stages, cancel), cancel, patience)

    def _keep(
        self, stages: Iterator[Explanation], cancel: CancelToken, stage: Explanation | None
    ) -> None:
        self.latest = stage or Explanation(self.latest.cause)
        self.has_found_any |= self.latest.cause is not None
        if stage:
            self._go_on(stages, cancel)
        self._changed()


def on_a_puzzle(
    watcher: Watcher, run: TheirRun, findings: Conclusion, cancel: CancelToken
) -> Iterator[Explanation]:
    """`findings` has a failure of this program, on any grid. With no cause, it gets a hint."""
    assert findings.failure
    judge, failure = watcher.judge, findings.failure if run.agrees else run.attempt
    overruns = find_overruns(judge, failure, cancel)
    with run.lock:
        cause = overruns.or_else(watcher.recorded_cause(run.observation, cancel))
    if not cause:
        add_hint(findings, judge, cancel, lambda *_progress: None)
    if judge.runner.language is PYTHON:
        yield Explanation(cause, _TRYING)
    observation = replace(run.observation, cause=cause)
    yield Explanation(prove(judge, findings, observation, cancel, _PROOF_SECONDS))


def on_any_input(
    program: AnyProgram, failure: Attempt, cancel: CancelToken
) -> Iterator[Explanation]:
    yours, reference = program
    judge, theirs = yours.tracer.judge, reference.start(cancel) if reference else None
    cause = find_cause_under_any(judge, failure, yours.start(cancel), theirs, cancel)
    if not reference:
        yield Explanation(cause)
        return
    judge = judge.against(reference.tracer.judge, failure.input)
    assert judge.reference_oracle
    with closing(judge.reference_oracle):
        cause = find_overruns(judge, failure, cancel).or_else(cause)
        if judge.runner.language is PYTHON:
            yield Explanation(cause, _TRYING)
        findings = Conclusion(0, failure.verdict, failure=failure)
        proven = prove(judge, findings, Observation(failure, cause=cause), cancel, _PROOF_SECONDS)
    yield Explanation(proven)
