"""The whole check: build, hunt, shrink, explain."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from random import Random

from gridtui.checking.cases import (
    DEFAULT_CASES,
    Recipe,
    fixed_cases,
    large_recipes,
    probe_recipe,
    small_recipes,
)
from gridtui.checking.hints import Diagnosis
from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt, Judge
from gridtui.checking.languages import CompileError
from gridtui.checking.shrinking import Shrinker
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.problems.cases import Shape
from gridtui.problems.problem import Puzzle

_QUICK_SECONDS = 3
_STAND_IN_MARGIN = 5  # more rows and columns, so that it is at least as hard as a sample


@dataclass
class Findings:
    seed: int
    verdict: str = "AC"
    cases: int = 0
    worst_seconds: float = 0
    worst_megabytes: float = 0
    failure: Attempt | None = None
    recipe: Recipe | None = None  # makes the failing input, unless it was shrunk or is a sample
    hint: str | None = None
    compiler_words: str = ""


def check(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress, effort: int = DEFAULT_CASES
) -> Findings:
    findings, rng = Findings(seed), Random(seed)
    progress("Building", 0, 0)
    try:
        judge.build(cancel)
    except CompileError as error:
        findings.verdict, findings.compiler_words = "CE", str(error)
        return findings
    for attempt, recipe in _attempts(judge, rng, cancel, progress, effort):
        findings.cases += 1
        if attempt.verdict in OUT_OF_RESOURCES:
            progress("Confirming", 0, 0)
            attempt, recipe = _confirmed(judge, attempt, recipe, cancel)
        findings.worst_seconds = max(findings.worst_seconds, attempt.seconds)
        findings.worst_megabytes = max(findings.worst_megabytes, attempt.megabytes)
        if attempt.verdict != "AC":
            break
    else:
        return findings
    if attempt.verdict not in OUT_OF_RESOURCES:
        progress("Shrinking", 0, 0)
        shrunk = Shrinker(judge, attempt, cancel, rng).shrink(partial(_show_size, progress))
        if shrunk is not attempt:
            attempt, recipe = shrunk, None
    progress("Looking for the cause", 0, 0)
    findings.verdict, findings.failure, findings.recipe = attempt.verdict, attempt, recipe
    findings.hint = Diagnosis(judge, attempt, cancel, Random(seed)).hint()
    return findings


def find_quickly(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress
) -> Findings | None:
    """A few seconds of small grids, for a judge that has built the program. It clears nothing."""
    findings, rng = Findings(seed), Random(seed)
    deadline, problem = time.monotonic() + _QUICK_SECONDS, judge.submission.problem
    small = map(Recipe.make, small_recipes(problem, rng, DEFAULT_CASES))
    # In turn, since a slow language gets through only a few of each.
    puzzles = filter(None, chain.from_iterable(zip_longest(fixed_cases(problem), small)))
    progress("Looking for a failing grid", 0, 0)
    for attempt in judge.run_each(puzzles, cancel):
        findings.cases += 1
        if attempt.verdict == "TLE":
            attempt = judge.run(attempt.puzzle, cancel)
        if attempt.verdict != "AC":
            break
        if time.monotonic() > deadline:
            return None
    else:
        return None
    if attempt.verdict not in OUT_OF_RESOURCES:
        shrinker = Shrinker(judge, attempt, cancel, rng)
        shrinker.hurry(_QUICK_SECONDS)
        attempt = shrinker.shrink(partial(_show_size, progress))
    findings.verdict, findings.failure = attempt.verdict, attempt
    return findings


def _show_size(progress: Progress, puzzle: Puzzle) -> None:
    progress(f"Shrinking: {puzzle.grid.rows}×{puzzle.grid.columns}", 0, 0)


def _attempts(
    judge: Judge, rng: Random, cancel: CancelToken, progress: Progress, effort: int
) -> Iterator[tuple[Attempt, Recipe | None]]:
    problem = judge.submission.problem
    fixed = fixed_cases(problem)
    small, large = small_recipes(problem, rng, effort), large_recipes(problem, rng)
    total = len(fixed) + len(small) + len(large)
    for done, attempt in enumerate(judge.run_each(fixed, cancel)):
        progress("Examples and edge cases", done, total)
        yield attempt, None
    for done, attempt in enumerate(judge.run_each(map(Recipe.make, small), cancel)):
        progress("Small grids", len(fixed) + done, total)
        yield attempt, small[done]
    for done, recipe in enumerate(large, total - len(large)):
        progress(f"Large grids: {recipe.kind}", done, total)
        yield judge.run(recipe.make(), cancel), recipe  # alone, so that its time is its own


def _confirmed(
    judge: Judge, attempt: Attempt, recipe: Recipe | None, cancel: CancelToken
) -> tuple[Attempt, Recipe | None]:
    """A time-out counts only if it happens again, with nothing else running.

    A sample gives way to open ground, if that fails too, because a command can remake that.
    """
    problem, grid = attempt.puzzle
    if recipe is None:
        rows, columns = grid.rows + _STAND_IN_MARGIN, grid.columns + _STAND_IN_MARGIN
        stand_in = probe_recipe(problem, Shape(problem.cases.field_kind, rows, columns))
        if (first := judge.run(stand_in.make(), cancel)).verdict in OUT_OF_RESOURCES:
            attempt, recipe = first, stand_in
    if attempt.verdict == "TLE":
        attempt = judge.run(attempt.puzzle, cancel)
    return attempt, recipe
