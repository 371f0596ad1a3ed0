"""From a failure to its cause, for `check` and the app alike. Start reading at `explain`."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from gridtui.checking.judge import Attempt, Judge
from gridtui.diagnosis.causes.overruns import find_overruns
from gridtui.diagnosis.causes.proof import prove
from gridtui.diagnosis.conclusion import Conclusion, add_hint
from gridtui.diagnosis.observing.observation import Observation
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.programs.languages.python import PYTHON
from gridtui.translation import N_

_TRYING = N_("Trying small changes")


class Seconds(NamedTuple):
    least_for_proof: float
    in_all: float = 0  # the proof also gets what the steps before it leave of this


class Explained(NamedTuple):
    observation: Observation  # with the best cause so far
    next_activity: str = ""


def explain(
    judge: Judge,
    conclusion: Conclusion,
    failure: Attempt,
    observe: Callable[[], Observation],
    cancel: CancelToken,
    allowed: Seconds,
    progress: Progress = lambda *_progress: None,
) -> Iterator[Explained]:
    """The rules and bounds checks; with no cause, a hint for `conclusion`; then a small edit.

    `observe` gives the recorded run, with any cause that a rule finds in it.
    `conclusion` has a failure of the same program, though it may be on another grid.
    """
    deadline = time.monotonic() + allowed.in_all
    observation = with_bounds_checks(judge, failure, observe, cancel)
    if not observation.cause:  # or a hint would say the same, less exactly
        add_hint(conclusion, judge, cancel, progress)
    if judge.runner.language is PYTHON:
        yield Explained(observation, _TRYING)
    seconds = max(deadline - time.monotonic(), allowed.least_for_proof)
    yield Explained(
        replace(observation, cause=prove(judge, conclusion, observation, cancel, seconds))
    )


def with_bounds_checks(
    judge: Judge, failure: Attempt, observe: Callable[[], Observation], cancel: CancelToken
) -> Observation:
    """Each takes a build of its own, so they run side by side."""
    with ThreadPoolExecutor(1) as pool:
        overruns = pool.submit(find_overruns, judge, failure, cancel)
        observation = observe()
        return replace(observation, cause=overruns.result().or_else(observation.cause))
