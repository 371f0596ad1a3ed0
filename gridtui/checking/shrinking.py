"""Cuts a failing input down to a small one that fails the same way."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from random import Random

from gridtui.checking.cases import is_legal, small_recipe
from gridtui.checking.judge import Attempt, Judge
from gridtui.editing.edits import splice_columns, splice_rows
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.problem import Puzzle

_FRESH_TRIES = 80
_SMALL_ENOUGH = 16  # cells
_MOST_CELLS_TO_TIDY = 400


def _way(attempt: Attempt) -> tuple[str, list[str]]:
    """The verdict and, for a crash, the kind of error or the signal."""
    if attempt.verdict != "RE":
        return attempt.verdict, []
    return attempt.verdict, re.findall(r"\w+(?:Error|Exception)\b|signal \d+", attempt.errors)[-1:]


def _spans(length: int) -> Iterator[tuple[int, int]]:
    """Where to cut and how many, the largest cuts first."""
    count = length // 2
    while count:
        starts = range(0, length - count + 1, count if count > 2 else 1)
        yield from ((start, count) for start in reversed(starts))
        count = 2 if count == 3 else count // 2


def _cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    problem, grid = puzzle
    rows, columns = list(_spans(grid.rows)), list(_spans(grid.columns))
    if problem.square:
        pairs = [(row, column) for row in rows for column in columns if row[1] == column[1]]
        for (top, count), (left, _) in sorted(pairs, key=lambda pair: pair[0] != pair[1]):
            yield splice_columns(splice_rows(puzzle, top, -count), left, -count)
        return
    cuts = [(splice_rows, *span) for span in rows] + [(splice_columns, *span) for span in columns]
    for splice, start, count in sorted(cuts, key=lambda cut: -cut[2]):
        yield splice(puzzle, start, -count)


def _mended_cuts(puzzle: Puzzle) -> Iterator[Puzzle]:
    """A cut may take the target or the only path with it."""
    for problem, grid in _cuts(puzzle):
        if min(grid.rows, grid.columns) >= problem.cases.shortest_side:
            yield Puzzle(problem, problem.cases.repair(grid, (0, 0)))


def _plainer(puzzle: Puzzle) -> Iterator[Puzzle]:
    """With one wall, or one land cell, fewer."""
    problem, grid = puzzle
    for index, value in enumerate(grid.values if grid.area <= _MOST_CELLS_TO_TIDY else b""):
        if value not in (problem.blank, problem.unique_value):
            place = divmod(index, grid.columns)
            yield Puzzle(problem, grid.with_values({place: problem.blank}))


class Shrinker:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self.best = failure
        self._judge, self._cancel, self._rng = judge, cancel, rng
        self._tried = {failure.puzzle}
        self._patience = 1 + 3 * failure.seconds  # a candidate that hangs is not the same failure
        self._deadline = time.monotonic() + min(30, max(7, 100 * failure.seconds))

    def shrink(self, progress: Callable[[Puzzle], None]) -> Attempt:
        while self._adopt(_mended_cuts) or self._adopt(_plainer) or self._adopt(self._fresh):
            progress(self.best.puzzle)
        return self.best

    def _fresh(self, puzzle: Puzzle) -> Iterator[Puzzle]:
        """New smaller grids: cutting alone can get stuck on a grid of which every part matters."""
        problem, grid = puzzle
        longest = min(7, max(grid.rows, grid.columns))
        for _ in range(_FRESH_TRIES if grid.area > _SMALL_ENOUGH else 0):
            recipe = small_recipe(problem, self._rng, longest)
            if recipe.rows * recipe.columns < grid.area:
                yield recipe.make()

    def _adopt(self, propose: Callable[[Puzzle], Iterable[Puzzle]]) -> bool:
        in_time = takewhile(lambda _: time.monotonic() < self._deadline, propose(self.best.puzzle))
        for attempt in self._judge.run_each(self._new(in_time), self._cancel, self._patience):
            if _way(attempt) == _way(self.best):
                self.best = attempt
                return True
        return False

    def _new(self, puzzles: Iterable[Puzzle]) -> Iterator[Puzzle]:
        for puzzle in puzzles:
            if puzzle not in self._tried and is_legal(puzzle):
                self._tried.add(puzzle)
                yield puzzle
