"""The cause of a failure. It is looked for once the failure is on screen, a stage at a time."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gridtui.checking.judge import Attempt
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.rules import observe_under_any
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.diagnosis.explanation import Explained, Seconds, explain
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages.language import CannotCheck
from gridtui.translation import N_
from gridtui.viewing.background import PATIENCE, JobRunner
from gridtui.viewing.following import AnyProgram
from gridtui.viewing.their_run import TheirRun

_LOOKING = N_("Looking for the cause")
_TIME = Seconds(least_for_proof=10)  # more than in `check`, since nobody waits for it


class CauseSoFar(NamedTuple):
    cause: Cause | None = None  # the best so far
    next_activity: str = ""


Stages = Callable[[CancelToken], Iterator[Explained]]


class Explainer:
    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.latest = CauseSoFar()
        self.has_found_any = False  # on any grid: the layout must not change with every edit
        self._runner = runner
        self._changed = changed

    def start(self, stages: Stages) -> None:
        cancel = CancelToken()
        self.latest = CauseSoFar(None, _LOOKING)
        self._go_on(stages(cancel), cancel, PATIENCE)

    def forget(self) -> None:
        self._runner.abandon()
        self.latest = CauseSoFar()

    def _go_on(self, stages: Iterator[Explained], cancel: CancelToken, patience: float = 0) -> None:
        def work() -> Explained | None:
            try:
                return next(stages, None)
            except (CannotCheck, OSError):  # the next run will meet it too, and say so
                return None

        self._runner.start(work, partial(self._keep, stages, cancel), cancel, patience)

    def _keep(
        self, stages: Iterator[Explained], cancel: CancelToken, stage: Explained | None
    ) -> None:
        cause = stage.observation.cause if stage else self.latest.cause
        self.latest = CauseSoFar(cause, stage.next_activity if stage else "")
        self.has_found_any |= cause is not None
        if stage:
            self._go_on(stages, cancel)
        self._changed()


def on_a_puzzle(
    watcher: Watcher, run: TheirRun, conclusion: Conclusion, cancel: CancelToken
) -> Iterator[Explained]:
    """`conclusion` has a failure of this program, on any grid. With no cause, it gets a hint."""
    assert conclusion.failure

    def observe() -> Observation:
        with run.lock:
            return replace(run.observation, cause=watcher.recorded_cause(run.observation, cancel))

    failure = conclusion.failure if run.agrees else run.attempt
    return explain(watcher.judge, conclusion, failure, observe, cancel, _TIME)


def on_any_input(program: AnyProgram, failure: Attempt, cancel: CancelToken) -> Iterator[Explained]:
    yours, reference = program
    judge, theirs = yours.tracer.judge, reference.start(cancel) if reference else None
    observe = partial(observe_under_any, judge, failure, yours.start(cancel), theirs, cancel)
    if not reference:  # the other steps need the right answer
        yield Explained(observe())
        return
    judge = judge.against(reference.tracer.judge, failure.input)
    assert judge.reference_oracle
    with closing(judge.reference_oracle):
        conclusion = Conclusion(0, failure.verdict, failure=failure)
        yield from explain(judge, conclusion, failure, observe, cancel, _TIME)
