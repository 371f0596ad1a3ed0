"""Looks for an input on which a solution fails, and makes sure of the failure."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random
from typing import NamedTuple

from gridtui.checking.cases import DEFAULT_CASES, Recipe
from gridtui.checking.debug_prints import find_picker
from gridtui.checking.judge import Attempt, Judge, Picker, as_input, whole_output
from gridtui.checking.oracle import Input, Maker, Oracle
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.translation import _

QUICK_SECONDS = 3
_MOST_STRETCH, _MOST_ADDED_SECONDS = 2, 2.5  # for the run that confirms a time-out
_TINY_AREA = 25  # cells: even trying every path of such a grid takes no time
_TINY_TRIES = 6
_SMALL_FOR_EACH_TOGETHER = 8  # small grids, for each input that has several cases
_LEAST_PATIENCE = 2  # seconds, before a program is said not to end, however low the limit is

Attempts = Iterator[tuple[Attempt, Maker | None]]


@dataclass
class HuntResult:
    """What a hunt found."""

    seed: int
    verdict: Verdict = Verdict.AC
    cases: int = 0
    worst_seconds: float = 0
    worst_megabytes: float = 0
    failure: Attempt | None = None
    recipe: Maker | None = None  # makes the failing input, unless it was shrunk or is a sample
    is_endless: bool = False  # whether it ran out of time on a grid too small to need any
    longer_run: Attempt | None = None  # which confirmed a time-out
    picker: Picker = whole_output  # sets aside debug prints, if they hide another fault
    original: Input | None = None  # the failing input as it was found, before any shrinking
    only_prints: bool = False  # whether debug prints are the only fault
    effort: int = DEFAULT_CASES  # with the seed, it decides the inputs of a whole check


class InputPlan(NamedTuple):
    """The inputs of a whole check, in the order in which they are tried."""

    fixed: list[Input]
    small: Sequence[Maker]
    varied: Iterable[Input]
    together: list[Input]
    large: list[Recipe]

    def all_but_large(self) -> Iterator[Input]:
        small = (as_input(maker.make()) for maker in self.small)
        return chain(self.fixed, self.together, small, self.varied)


def plan_inputs(oracle: Oracle, seed: int, effort: int, cancel: CancelToken) -> InputPlan:
    rng = Random(seed)
    small, large = oracle.small(rng, effort, cancel), oracle.large(rng)
    together = oracle.together(rng, effort // _SMALL_FOR_EACH_TOGETHER)
    return InputPlan(oracle.fixed(), small, oracle.varied(rng, effort), together, large)


def stretch_for(seconds: float) -> float:
    """How many times a limit the run may take that confirms a time-out."""
    return min(_MOST_STRETCH, 1 + _MOST_ADDED_SECONDS / seconds)


class Hunt:
    """For a judge that has built the program."""

    def __init__(self, judge: Judge, seed: int, cancel: CancelToken, progress: Progress) -> None:
        self._judge, self._oracle, self._seed = judge, judge.oracle, seed
        self._cancel, self._progress = cancel, progress

    def thoroughly(self, effort: int) -> HuntResult:
        found = self._look_past_prints(lambda: self._every_case(effort))
        found.effort = effort
        return found

    def quickly(self) -> HuntResult:
        """A few seconds of small grids. It clears nothing."""
        return self._look_past_prints(self._some_small_cases)

    def _every_case(self, effort: int) -> Attempts:
        judge, cancel, progress = self._judge, self._cancel, self._progress
        fixed, small, varied, together, large = plan_inputs(
            self._oracle, self._seed, effort, cancel
        )
        total = len(fixed) + len(small) + len(together) + len(large)
        for done, attempt in enumerate(judge.run_each(fixed, cancel)):
            progress(_("Examples and edge cases"), done, total)
            yield attempt, None
        for done, each in enumerate(self._run_made(small), len(fixed)):
            progress(_("Small grids"), done, total)
            yield each
        for done, attempt in enumerate(judge.run_each(varied, cancel)):
            progress(_("Varying the inputs"), done, effort)
            yield attempt, None
        for done, attempt in enumerate(judge.run_each(together, cancel), len(fixed) + len(small)):
            progress(_("Several cases in one input"), done, total)
            yield attempt, None
        for done, recipe in enumerate(large, total - len(large)):
            progress(_("Large grids: {kind}").format(kind=recipe.kind), done, total)
            yield judge.run(recipe.make(), cancel), recipe  # alone, so that its time is its own

    def _run_made(self, makers: Iterable[Maker]) -> Attempts:
        made: dict[int, Maker] = {}  # by the input's hash, so that no large input is kept

        def make(maker: Maker) -> Input:
            given = as_input(maker.make())
            made[hash(given)] = maker
            return given

        for attempt in self._judge.run_each(map(make, makers), self._cancel):
            yield attempt, made[hash(attempt.input)]

    def _some_small_cases(self) -> Attempts:
        deadline = time.monotonic() + QUICK_SECONDS
        oracle, rng = self._oracle, Random(self._seed)
        makers = oracle.small(rng, DEFAULT_CASES, self._cancel)
        small = (as_input(maker.make()) for maker in makers)
        together = oracle.together(rng, DEFAULT_CASES // _SMALL_FOR_EACH_TOGETHER)
        # In turn, since a slow language gets through only a few of each.
        in_turn = filter(None, chain.from_iterable(zip_longest(oracle.fixed(), small, together)))
        cases = chain(in_turn, oracle.varied(rng, DEFAULT_CASES))
        self._progress(_("Looking for a failing grid"), 0, 0)
        for attempt in self._judge.run_each(cases, self._cancel):
            yield attempt, None
            if time.monotonic() > deadline:
                return

    def _look_past_prints(self, attempts: Callable[[], Attempts]) -> HuntResult:
        first, rng = self._first_failure(attempts()), Random(self._seed)
        picker = first.failure and find_picker(self._judge, first.failure, self._cancel, rng)
        if not picker:
            return first
        self._judge = self._judge.with_picker(picker)
        # On a large grid the prints alone may pass the output limit.
        second = self._first_failure(
            (attempt, recipe) for attempt, recipe in attempts() if attempt.verdict != Verdict.OLE
        )
        first.only_prints, second.picker = True, picker
        return second if second.failure else first

    def _first_failure(self, attempts: Attempts) -> HuntResult:
        found = HuntResult(self._seed)
        for attempt, recipe in attempts:
            found.cases += 1
            if attempt.verdict in OUT_OF_RESOURCES:
                self._progress(_("Confirming"), 0, 0)
                if endless := self._endless_run(attempt):
                    attempt, recipe, found.is_endless = endless, None, True
                elif recipe is None:
                    attempt, recipe = self._with_a_recipe(attempt)
            if attempt.verdict == Verdict.TLE and not found.is_endless:
                # It counts only if it happens again, alone. It may go on, to show by how much.
                limit = self._judge.limits.seconds
                attempt = self._judge.run(attempt.input, self._cancel, stretch=stretch_for(limit))
                if attempt.verdict == Verdict.TLE or attempt.seconds > limit:
                    found.longer_run = attempt
                    attempt = attempt._replace(verdict=Verdict.TLE, crash=None)
            found.worst_seconds = max(found.worst_seconds, attempt.seconds)
            found.worst_megabytes = max(found.worst_megabytes, attempt.megabytes)
            if attempt.verdict != Verdict.AC:
                found.verdict, found.failure, found.recipe = attempt.verdict, attempt, recipe
                found.original = attempt.input
                break
        return found

    def _endless_run(self, failure: Attempt) -> Attempt | None:
        """A run alone on one of the smallest grids, if that runs out of time too."""
        if failure.verdict != Verdict.TLE:
            return None
        cells = self._oracle.cells
        smallest = sorted(self._oracle.fixed(), key=cells)[:_TINY_TRIES]
        # If the whole limit was too short for one tiny grid already, half will do for another.
        share = 0.5 if cells(failure.input) <= _TINY_AREA else 1
        stretch = max(share, _LEAST_PATIENCE / self._judge.limits.seconds)
        for case in dict.fromkeys([*smallest, failure.input]):
            if cells(case) <= _TINY_AREA and not case.has_several_cases:
                attempt = self._judge.run(case, self._cancel, stretch=stretch)
                if attempt.verdict == Verdict.TLE:
                    return attempt
        return None

    def _with_a_recipe(self, attempt: Attempt) -> tuple[Attempt, Maker | None]:
        """A sample gives way to a grid that a command can remake, if that fails too."""
        is_tiny = self._oracle.cells(attempt.input) <= _TINY_AREA
        if not is_tiny and (stand_in := self._oracle.stand_in(attempt.input)):
            other = self._judge.run(stand_in.make(), self._cancel)
            if other.verdict in OUT_OF_RESOURCES:
                return other, stand_in
        return attempt, None
