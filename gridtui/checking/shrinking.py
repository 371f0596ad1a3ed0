"""Cuts a failing input down to a small one that fails the same way."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random

from gridtui.checking.judge import Attempt, Judge
from gridtui.checking.oracle import Input, Simplifier
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.verdict import Verdict

_LEAST_SECONDS, _MOST_SECONDS = 7, 30  # for all the shrinking
_RUNS_TO_ALLOW = 100
_SPARE_SECONDS, _SLOWDOWN = 1, 3  # a candidate that hangs is not the same failure
_ERROR_NAME = re.compile(r"\w+(?:Error|Exception)\b")


def _symptom(attempt: Attempt) -> tuple[str, str]:
    """The verdict and, for a crash, the kind of error or the signal."""
    if attempt.crash and attempt.crash.status < 0:
        return attempt.verdict, str(attempt.crash.status)
    names = _ERROR_NAME.findall(attempt.stderr) if attempt.verdict == Verdict.RE else []
    return attempt.verdict, names[-1] if names else ""


class Shrinker:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self.best = failure
        self._judge, self._cancel = judge, cancel
        self._simplifiers = judge.oracle.simplifiers(rng)
        self._tried = {failure.input}
        self._patience = _SPARE_SECONDS + _SLOWDOWN * failure.seconds
        seconds = max(_LEAST_SECONDS, _RUNS_TO_ALLOW * failure.seconds)
        self._deadline = time.monotonic() + min(seconds, _MOST_SECONDS)

    def hurry(self, seconds: float) -> None:
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    def shrink(self, progress: Callable[[Attempt], None]) -> Attempt:
        while any(map(self._adopt, self._simplifiers)):
            progress(self.best)
        return self.best

    def _adopt(self, propose: Simplifier) -> bool:
        in_time = takewhile(lambda _: time.monotonic() < self._deadline, propose(self.best.input))
        for attempt in self._judge.run_each(self._new(in_time), self._cancel, self._patience):
            if _symptom(attempt) == _symptom(self.best):
                self.best = attempt
                return True
        return False

    def _new(self, inputs: Iterable[Input]) -> Iterator[Input]:
        for given in inputs:
            if given not in self._tried and self._judge.oracle.is_legal(given):
                self._tried.add(given)
                yield given
