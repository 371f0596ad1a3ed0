"""Names a known mistake only when the program's behaviour on several inputs matches it."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from random import Random

from gridtui.checking.cases import fixed_cases, probe_recipe, small_recipe
from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt, Judge, judged_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.cases import Shape
from gridtui.problems.mistakes import LEAST_EVIDENCE, Model, Slowness
from gridtui.problems.problem import Puzzle, SizeLine
from gridtui.problems.solving import solve

_PROBE_SECONDS = 2
_POOL_SIZE, _LONGEST_POOL_SIDE = 400, 9
_GENERAL_PROBES = 24
_TELLING_ROUNDS, _TELLING_PROBES = 3, 8
_SHARE_OF_OBLONGS = 1 / 3  # swapped sides go wrong on at least this many
_CORRIDOR_SIDE = 24
_SMALL_FIELD_SIDE = 8  # too many paths to try them all, but few enough shortest ones to queue
_GROWN_QUEUE_MEGABYTES = 20
_NO_FILE = re.compile("FileNotFound|NoSuchFile|ENOENT|No such file")
_TOO_DEEP = re.compile("RecursionError|StackOverflowError|Maximum call stack")

_READS_A_FILE = "consistent with reading a file such as input.txt: read standard input instead."
_DEEP_RECURSION = (
    "consistent with recursion as deep as the grid is large: use a queue or a stack of your own."
)
_DEBUG_PRINT = (
    "consistent with a debug print left in: the right answer is there, so remove the other lines."
)
_BACKTRACKING = (
    "consistent with trying every path by backtracking: one BFS visits each cell just once."
)
_LATE_MARK = (
    "consistent with marking on pop, or queueing a cell again at an equal distance: "
    "mark each cell as it is pushed."
)
_SWAPPED_SIDES = {
    SizeLine.ROWS_COLUMNS: "consistent with rows and columns swapped "
    "(it is right on square grids): N is rows, M columns.",
    SizeLine.COLUMNS_ROWS: "consistent with rows and columns swapped "
    "(it is right on square grids): the first line gives the columns first, then the rows.",
}


def _matches(model: Model, attempt: Attempt) -> bool:
    predicted = model.predict(attempt.puzzle.grid)
    if predicted is None:
        return attempt.verdict == "WA"
    ran = attempt.verdict in ("AC", "WA")
    return ran and judged_lines(predicted) == judged_lines(attempt.output)


def _has_extra_lines(attempt: Attempt) -> bool:
    lines, right = judged_lines(attempt.output), judged_lines(attempt.expected)
    first, last = lines[: len(right)], lines[-len(right) :]
    return len(lines) > len(right) and right in (first, last)


def _is_square(puzzle: Puzzle) -> bool:
    return puzzle.grid.rows == puzzle.grid.columns


def _tells(suspects: list[Model], puzzle: Puzzle) -> bool:
    """Whether running this could tell the models apart or, if they agree, bear them out."""
    one_each = {model.hint: model for model in suspects}.values()
    predictions = {(model.predict(puzzle.grid) or "").strip() for model in one_each}
    if len(one_each) > 1:
        return len(predictions) > 1
    return predictions != {solve(puzzle).text().strip()}


class Diagnosis:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self._judge, self._failure, self._cancel, self._rng = judge, failure, cancel, rng
        self._problem = failure.puzzle.problem

    def hint(self) -> str | None:
        if self._failure.verdict in OUT_OF_RESOURCES:
            return self._resources()
        return self._crash() or self._debug_print() or self._modelled() or self._swapped_sides()

    def _run(self, puzzles: Iterable[Puzzle]) -> list[Attempt]:
        attempts = []
        for attempt in self._judge.run_each(puzzles, self._cancel, _PROBE_SECONDS):
            attempts.append(attempt)
            if attempt.verdict == "TLE":  # it matches nothing, and more of them would be slow
                break
        return attempts

    @cached_property
    def _pool(self) -> list[Puzzle]:
        """Small grids to choose probes from."""
        problem, rng = self._problem, self._rng
        made = [small_recipe(problem, rng, _LONGEST_POOL_SIDE).make() for _ in range(_POOL_SIZE)]
        return list(dict.fromkeys(made + fixed_cases(problem)))

    @cached_property
    def _general(self) -> list[Attempt]:
        """Runs on grids that were chosen with no mistake in mind."""
        return self._run(self._pool[:_GENERAL_PROBES])

    def _crash(self) -> str | None:
        if self._failure.verdict != "RE":
            return None
        if all(each.verdict == "RE" and _NO_FILE.search(each.errors) for each in self._general):
            return _READS_A_FILE
        small_ones_pass = all(each.verdict == "AC" for each in self._general)
        if small_ones_pass and _TOO_DEEP.search(self._failure.errors):
            return _DEEP_RECURSION
        return None

    def _debug_print(self) -> str | None:
        if not _has_extra_lines(self._failure):
            return None
        wrong = [each for each in self._general if each.verdict != "AC"]
        if len(wrong) >= LEAST_EVIDENCE and all(map(_has_extra_lines, wrong)):
            return _DEBUG_PRINT
        return None

    def _modelled(self) -> str | None:
        seen = [self._failure, *self._general]
        suspects = self._explaining(self._problem.mistakes.models(), seen)
        for _ in range(_TELLING_ROUNDS):
            if not suspects:
                return None
            tried = {attempt.puzzle for attempt in seen}
            untried = (puzzle for puzzle in self._pool if puzzle not in tried)
            telling = (puzzle for puzzle in untried if _tells(suspects, puzzle))
            attempts = self._run(islice(telling, _TELLING_PROBES))
            suspects = self._explaining(suspects, attempts)
            seen += attempts
        if len({model.hint for model in suspects}) != 1:
            return None
        wrong = {attempt.puzzle for attempt in seen if attempt.verdict != "AC"}
        return suspects[0].hint if len(wrong) >= suspects[0].evidence else None

    def _explaining(self, models: Iterable[Model], attempts: list[Attempt]) -> list[Model]:
        kept = []
        for model in models:
            self._cancel.check()  # a model solves each grid, and the failing one may be large
            if all(_matches(model, attempt) for attempt in attempts):
                kept.append(model)
        return kept

    def _swapped_sides(self) -> str | None:
        if _is_square(self._failure.puzzle):
            return None
        oblongs = [each for each in self._general if not _is_square(each.puzzle)]
        wrong = sum(each.verdict != "AC" for each in oblongs)
        if wrong < max(LEAST_EVIDENCE, len(oblongs) * _SHARE_OF_OBLONGS):
            return None
        squares = self._run(islice(filter(_is_square, self._pool), _GENERAL_PROBES))
        if any(each.verdict != "AC" for each in squares):
            return None
        return self._problem.mistakes.swapped_sides or _SWAPPED_SIDES[self._problem.size_line]

    def _probe(self, shape: Shape) -> Attempt:
        return self._run([probe_recipe(self._problem, shape).make()])[0]

    def _resources(self) -> str | None:
        cases = self._problem.cases
        corridor = self._probe(Shape(cases.corridor_kind, _CORRIDOR_SIDE, _CORRIDOR_SIDE))
        if corridor.verdict != "AC":
            return None
        much_memory = corridor.megabytes + _GROWN_QUEUE_MEGABYTES
        small_field = self._probe(Shape(cases.field_kind, _SMALL_FIELD_SIDE, _SMALL_FIELD_SIDE))
        if small_field.verdict == "TLE" and small_field.megabytes < much_memory:
            return _BACKTRACKING
        if small_field.verdict != "AC":
            return None
        field = self._probe(cases.field)
        if field.verdict in OUT_OF_RESOURCES and field.megabytes > much_memory:
            return _LATE_MARK
        if self._failure.verdict == "TLE":
            for slowness in self._problem.mistakes.slow:
                if self._is_slow_like(slowness):
                    return slowness.hint
        return None

    def _is_slow_like(self, slowness: Slowness) -> bool:
        if any(self._probe(shape).verdict != "AC" for shape in slowness.passes):
            return False
        return any(self._probe(shape).verdict == "TLE" for shape in slowness.fails)
