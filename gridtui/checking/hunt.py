"""The whole check: build, hunt, shrink, explain."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, zip_longest
from random import Random

from gridtui.checking import remarks
from gridtui.checking.cases import (
    DEFAULT_CASES,
    Recipe,
    fixed_cases,
    large_recipes,
    probe_recipe,
    small_recipes,
)
from gridtui.checking.debug_prints import answer_only, find_picker
from gridtui.checking.functions import advice
from gridtui.checking.hints import DEBUG_PRINT, Diagnosis
from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt, Judge
from gridtui.checking.shrinking import Shrinker
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages.language import CompileError
from gridtui.translation import Message, _

_QUICK_SECONDS = 3
_MOST_STRETCH, _MOST_ADDED_SECONDS = 2, 2.5  # for the run that confirms a time-out
_TINY_AREA = 25  # cells: even trying every path of such a grid takes no time
_TINY_TRIES = 6
_LEAST_PATIENCE = 2  # seconds, before a program is said not to end, however low the limit is
_HARD_SHARE = 0.25  # of the judge's largest area; the judge surely has grids as hard as a smaller
_STAND_IN_MARGIN = 5  # more rows and columns, so that it is at least as hard as a sample

Hunt = Callable[[], Iterator[tuple[Attempt, Recipe | None]]]


@dataclass
class Findings:
    """`hint` and `remarks` are worded when they are read: the language may have changed."""

    seed: int
    verdict: str = "AC"
    cases: int = 0
    worst_seconds: float = 0
    worst_megabytes: float = 0
    failure: Attempt | None = None
    recipe: Recipe | None = None  # makes the failing input, unless it was shrunk or is a sample
    hint_message: Message | None = None
    compiler_words: str = ""
    remark_messages: list[Message] = field(default_factory=list)
    answer: str | None = None  # the failure's output without its debug prints, if it has any
    is_endless: bool = False  # whether it ran out of time on a grid too small to need any

    @property
    def hint(self) -> str | None:
        return str(self.hint_message) if self.hint_message else None

    @property
    def remarks(self) -> list[str]:
        return [str(remark) for remark in self.remark_messages]


def check(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress, effort: int = DEFAULT_CASES
) -> Findings:
    progress(_("Building"), 0, 0)
    try:
        judge.build(cancel)
    except CompileError as error:
        return Findings(seed, "CE", hint_message=_wrong_form(judge), compiler_words=str(error))

    def hunt() -> Iterator[tuple[Attempt, Recipe | None]]:
        return _attempts(judge, Random(seed), cancel, progress, effort)

    findings = _look_past_prints(judge, hunt, seed, cancel, progress)
    if not findings.failure:
        worst = findings.worst_seconds, findings.worst_megabytes
        findings.remark_messages += remarks.on_a_pass(*worst, judge.limits)
        return findings
    failure = _shrink(judge, findings, cancel, progress)
    progress(_("Looking for the cause"), 0, 0)
    if not findings.hint_message and not findings.is_endless:
        findings.hint_message = Diagnosis(judge, failure, cancel, Random(seed)).hint()
    return findings


def find_quickly(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress
) -> Findings | None:
    """A few seconds of small grids, for a judge that has built the program. It clears nothing."""

    def hunt() -> Iterator[tuple[Attempt, Recipe | None]]:
        deadline, problem = time.monotonic() + _QUICK_SECONDS, judge.submission.problem
        small = map(Recipe.make, small_recipes(problem, Random(seed), DEFAULT_CASES))
        # In turn, since a slow language gets through only a few of each.
        puzzles = filter(None, chain.from_iterable(zip_longest(fixed_cases(problem), small)))
        progress(_("Looking for a failing grid"), 0, 0)
        for attempt in judge.run_each(puzzles, cancel):
            yield attempt, None
            if time.monotonic() > deadline:
                return

    findings = _look_past_prints(judge, hunt, seed, cancel, progress)
    if not findings.failure:
        return None
    _shrink(judge, findings, cancel, progress, most_seconds=_QUICK_SECONDS)
    return findings


def _look_past_prints(
    judge: Judge, hunt: Hunt, seed: int, cancel: CancelToken, progress: Progress
) -> Findings:
    """If debug prints hide another fault, the judge goes on setting them aside afterwards."""
    first = _first_failure(judge, hunt, Findings(seed), cancel, progress)
    picker = find_picker(judge, first.failure, cancel, Random(seed)) if first.failure else None
    if not picker:
        return first

    def hunt_again() -> Iterator[tuple[Attempt, Recipe | None]]:
        # On a large grid the prints alone may pass the output limit.
        return ((attempt, recipe) for attempt, recipe in hunt() if attempt.verdict != "OLE")

    strict, judge.answer_in = judge.answer_in, picker
    second = _first_failure(judge, hunt_again, Findings(seed), cancel, progress)
    if not second.failure:
        judge.answer_in = strict
        first.hint_message = Message(DEBUG_PRINT)
        first.remark_messages.append(remarks.ONLY_PRINTS)
        return first
    second.remark_messages.append(remarks.PRINTS_TOO)
    if second.verdict in OUT_OF_RESOURCES:
        second.remark_messages.append(remarks.PRINTS_COST)
    return second


def _first_failure(
    judge: Judge, hunt: Hunt, findings: Findings, cancel: CancelToken, progress: Progress
) -> Findings:
    for attempt, recipe in hunt():
        findings.cases += 1
        if attempt.verdict in OUT_OF_RESOURCES:
            progress(_("Confirming"), 0, 0)
            if endless := _endless_run(judge, attempt, cancel):
                attempt, recipe, findings.is_endless = endless, None, True
                findings.remark_messages.append(remarks.on_an_endless_run(endless))
            else:
                attempt, recipe = _with_a_recipe(judge, attempt, recipe, cancel)
        if attempt.verdict == "TLE" and not findings.is_endless:
            attempt, said = _confirm_time_out(judge, attempt.puzzle, cancel)
            findings.remark_messages += said
        findings.worst_seconds = max(findings.worst_seconds, attempt.seconds)
        findings.worst_megabytes = max(findings.worst_megabytes, attempt.megabytes)
        if attempt.verdict != "AC":
            findings.verdict, findings.failure, findings.recipe = attempt.verdict, attempt, recipe
            break
    return findings


def _shrink(
    judge: Judge,
    findings: Findings,
    cancel: CancelToken,
    progress: Progress,
    *,
    most_seconds: float = math.inf,
) -> Attempt:
    """Gives the findings their final failure, and what there is to say of its output."""
    failure = findings.failure
    assert failure
    # A file that prints an answer to a whole-program problem is one, whatever it defines.
    if judge.submission.problem.signature or not failure.output.strip():
        findings.hint_message = _wrong_form(judge) or findings.hint_message
    if failure.verdict in OUT_OF_RESOURCES:
        return failure
    progress(_("Shrinking"), 0, 0)
    shrinker = Shrinker(judge, failure, cancel, Random(findings.seed))
    shrinker.hurry(most_seconds)
    shrunk = shrinker.shrink(partial(_show_size, progress))
    if shrunk is not failure:
        findings.failure, findings.recipe = shrunk, None
    answered = answer_only(judge, shrunk)
    if shrunk.verdict == "WA" and answered.output.split() != shrunk.output.split():
        findings.answer = answered.output
    findings.remark_messages += [*remarks.on_an_output(answered), *shrunk.remarks]
    return shrunk


def _wrong_form(judge: Judge) -> Message | None:
    if not (file := judge.submission.file):
        return None
    return advice(judge.source, file.suffix.lower(), judge.submission.problem, str(file))


def _show_size(progress: Progress, puzzle: Puzzle) -> None:
    grid = puzzle.grid
    progress(_("Shrinking: {rows}×{columns}").format(rows=grid.rows, columns=grid.columns), 0, 0)


def _attempts(
    judge: Judge, rng: Random, cancel: CancelToken, progress: Progress, effort: int
) -> Iterator[tuple[Attempt, Recipe | None]]:
    problem = judge.submission.problem
    fixed = fixed_cases(problem)
    small, large = small_recipes(problem, rng, effort), large_recipes(problem, rng)
    total = len(fixed) + len(small) + len(large)
    for done, attempt in enumerate(judge.run_each(fixed, cancel)):
        progress(_("Examples and edge cases"), done, total)
        yield attempt, None
    for done, attempt in enumerate(judge.run_each(map(Recipe.make, small), cancel)):
        progress(_("Small grids"), len(fixed) + done, total)
        yield attempt, small[done]
    for done, recipe in enumerate(large, total - len(large)):
        progress(_("Large grids: {kind}").format(kind=recipe.kind), done, total)
        yield judge.run(recipe.make(), cancel), recipe  # alone, so that its time is its own


def _endless_run(judge: Judge, failure: Attempt, cancel: CancelToken) -> Attempt | None:
    """A run alone on one of the smallest grids, if that runs out of time too."""
    if failure.verdict != "TLE":
        return None
    by_area = sorted(fixed_cases(failure.puzzle.problem), key=lambda puzzle: puzzle.grid.area)
    # If the whole limit was too short for one tiny grid already, half of it will do for another.
    share = 0.5 if failure.puzzle.grid.area <= _TINY_AREA else 1
    stretch = max(share, _LEAST_PATIENCE / judge.limits.seconds)
    for puzzle in dict.fromkeys([*by_area[:_TINY_TRIES], failure.puzzle]):
        if puzzle.grid.area <= _TINY_AREA:
            attempt = judge.run(puzzle, cancel, stretch=stretch)
            if attempt.verdict == "TLE":
                return attempt
    return None


def _with_a_recipe(
    judge: Judge, attempt: Attempt, recipe: Recipe | None, cancel: CancelToken
) -> tuple[Attempt, Recipe | None]:
    """A sample gives way to open ground, if that fails too, because a command can remake that."""
    problem, grid = attempt.puzzle
    if recipe is None and grid.area > _TINY_AREA:
        rows, columns = grid.rows + _STAND_IN_MARGIN, grid.columns + _STAND_IN_MARGIN
        stand_in = probe_recipe(problem, Shape(problem.field_kind, rows, columns))
        if (first := judge.run(stand_in.make(), cancel)).verdict in OUT_OF_RESOURCES:
            attempt, recipe = first, stand_in
    return attempt, recipe


def _confirm_time_out(
    judge: Judge, puzzle: Puzzle, cancel: CancelToken
) -> tuple[Attempt, list[Message]]:
    """It counts only if it happens again, alone. This run may go on, to show by how much."""
    limits = judge.limits
    stretch = min(_MOST_STRETCH, 1 + _MOST_ADDED_SECONDS / limits.seconds)
    attempt = judge.run(puzzle, cancel, stretch=stretch)
    if attempt.verdict != "TLE" and attempt.seconds <= limits.seconds:
        return attempt, []
    said = [remarks.on_a_time_out(attempt, limits, stretch)]
    if puzzle.grid.area >= _HARD_SHARE * puzzle.problem.judge_sides[-1] ** 2:
        said.append(remarks.KINDER_GRIDS)
    return attempt._replace(verdict="TLE", crash=None), said
