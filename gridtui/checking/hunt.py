"""The whole check: build, hunt, shrink, explain."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from gridtui.checking.cases import (
    DEFAULT_CASES,
    Recipe,
    fixed_cases,
    large_recipes,
    small_recipes,
)
from gridtui.checking.hints import Diagnosis
from gridtui.checking.judge import Attempt, Judge
from gridtui.checking.languages import CompileError
from gridtui.checking.shrinking import Shrinker
from gridtui.engine.cancelling import CancelToken, Progress

_RESOURCES = ("TLE", "MLE")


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
        if attempt.verdict in _RESOURCES:
            progress("Confirming", 0, 0)
            attempt, recipe = _confirmed(judge, attempt, recipe, cancel)
        findings.worst_seconds = max(findings.worst_seconds, attempt.seconds)
        findings.worst_megabytes = max(findings.worst_megabytes, attempt.megabytes)
        if attempt.verdict != "AC":
            break
    else:
        return findings
    if attempt.verdict not in _RESOURCES:
        progress("Shrinking", 0, 0)
        shrunk = Shrinker(judge, attempt, cancel, rng).shrink(
            lambda puzzle: progress(f"Shrinking: {puzzle.grid.rows}×{puzzle.grid.columns}", 0, 0)
        )
        attempt, recipe = shrunk, recipe if shrunk is attempt else None
    progress("Looking for the cause", 0, 0)
    findings.verdict, findings.failure, findings.recipe = attempt.verdict, attempt, recipe
    findings.hint = Diagnosis(judge, attempt, cancel, Random(seed)).hint()
    return findings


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
        stand_in = Recipe(problem, "open", grid.rows + 5, grid.columns + 5, 1)
        if (first := judge.run(stand_in.make(), cancel)).verdict in _RESOURCES:
            attempt, recipe = first, stand_in
    return judge.run(attempt.puzzle, cancel) if attempt.verdict == "TLE" else attempt, recipe
