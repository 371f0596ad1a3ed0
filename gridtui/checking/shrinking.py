"""Cuts a failing input down to a small one that fails the same way."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import product, takewhile
from random import Random
from typing import NamedTuple

from gridtui.checking.cases import is_legal, small_recipe
from gridtui.checking.judge import Attempt, Judge
from gridtui.editing.edits import splice_columns, splice_rows
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.problem import Puzzle

_FRESH_TRIES = 80
_SMALL_ENOUGH = 16  # cells
_LONGEST_FRESH_SIDE = 7
_MOST_CELLS_TO_TIDY = 400
_NARROW_CUT = 2  # rows or columns; a cut no wider is tried at every place
_LEAST_SECONDS, _MOST_SECONDS = 7, 30  # for all the shrinking
_RUNS_TO_ALLOW = 100
_SPARE_SECONDS, _SLOWDOWN = 1, 3  # a candidate that hangs is not the same failure
_CAUSE = re.compile(r"\w+(?:Error|Exception)\b")


class Span(NamedTuple):
    """Rows, or columns, to cut."""

    start: int
    length: int


def _symptom(attempt: Attempt) -> tuple[str, str]:
    """The verdict and, for a crash, the kind of error or the signal."""
    if attempt.crash and attempt.crash.status < 0:
        return attempt.verdict, str(attempt.crash.status)
    causes = _CAUSE.findall(attempt.stderr) if attempt.verdict == "RE" else []
    return attempt.verdict, causes[-1] if causes else ""


def _spans(side: int) -> Iterator[Span]:
    """The longest first."""
    length = side // 2
    while length:
        step = length if length > _NARROW_CUT else 1
        for start in reversed(range(0, side - length + 1, step)):
            yield Span(start, length)
        # Halving must not skip the narrow cut: two lines keep a maze's rooms and walls in step.
        length = max(length // 2, _NARROW_CUT) if length > _NARROW_CUT else length - 1


def _square_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """As many columns as rows. The same ones of each come first."""
    spans = list(_spans(puzzle.grid.rows))
    pairs = [(span, span) for span in spans]
    for rows, columns in product(spans, spans):
        if rows != columns and rows.length == columns.length:
            pairs.append((rows, columns))
    for rows, columns in pairs:
        shorter = splice_rows(puzzle, rows.start, -rows.length)
        yield splice_columns(shorter, columns.start, -columns.length)


def _oblong_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Rows or columns, the largest cuts first."""
    cuts = [(span, splice_rows) for span in _spans(puzzle.grid.rows)]
    cuts += [(span, splice_columns) for span in _spans(puzzle.grid.columns)]
    for span, splice in sorted(cuts, key=lambda cut: cut[0].length, reverse=True):
        yield splice(puzzle, span.start, -span.length)


def _mended_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """A cut may take with it something that the input constraints ask for."""
    cuts = _square_cuts if puzzle.problem.square else _oblong_cuts
    for problem, grid in cuts(puzzle):
        if min(grid.rows, grid.columns) >= problem.shortest_side:
            yield Puzzle(problem, problem.repair(grid, (0, 0)))


def _plainer(puzzle: Puzzle) -> Iterator[Puzzle]:
    """With one more cell blank."""
    problem, grid = puzzle
    if grid.area > _MOST_CELLS_TO_TIDY:
        return
    for index, value in enumerate(grid.values):
        if value not in (problem.blank, problem.unique_value):
            place = divmod(index, grid.columns)
            yield Puzzle(problem, grid.with_values({place: problem.blank}))


class Shrinker:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self.best = failure
        self._judge, self._cancel, self._rng = judge, cancel, rng
        self._tried = {failure.puzzle}
        self._patience = _SPARE_SECONDS + _SLOWDOWN * failure.seconds
        seconds = max(_LEAST_SECONDS, _RUNS_TO_ALLOW * failure.seconds)
        self._deadline = time.monotonic() + min(seconds, _MOST_SECONDS)

    def hurry(self, seconds: float) -> None:
        self._deadline = min(self._deadline, time.monotonic() + seconds)

    def shrink(self, progress: Callable[[Puzzle], None]) -> Attempt:
        while self._adopt(_mended_cuts) or self._adopt(_plainer) or self._adopt(self._fresh):
            progress(self.best.puzzle)
        return self.best

    def _fresh(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        """New smaller grids: cutting alone can get stuck on a grid of which every part matters."""
        problem, grid = puzzle
        if grid.area <= _SMALL_ENOUGH:
            return
        longest = min(_LONGEST_FRESH_SIDE, max(grid.rows, grid.columns))
        for _ in range(_FRESH_TRIES):
            recipe = small_recipe(problem, self._rng, longest)
            if recipe.rows * recipe.columns < grid.area:
                yield recipe.make()

    def _adopt(self, propose: Callable[[Puzzle], Iterable[Puzzle]]) -> bool:
        in_time = takewhile(lambda _: time.monotonic() < self._deadline, propose(self.best.puzzle))
        for attempt in self._judge.run_each(self._new(in_time), self._cancel, self._patience):
            if _symptom(attempt) == _symptom(self.best):
                self.best = attempt
                return True
        return False

    def _new(self, puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
        for puzzle in puzzles:
            if puzzle not in self._tried and is_legal(puzzle):
                self._tried.add(puzzle)
                yield puzzle
