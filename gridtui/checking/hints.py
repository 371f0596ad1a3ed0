"""Names a known mistake only when the program's behaviour on several inputs matches it."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from random import Random

from gridtui.checking.cases import Recipe, fixed_cases, small_recipe
from gridtui.checking.judge import Attempt, Judge, judged_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.cases import Shape
from gridtui.problems.mistakes import Model, Slowness
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import solve

_PROBE_SECONDS = 2
_GENERAL_PROBES = 24
_TELLING_PROBES = 8
_LEAST_EVIDENCE = 3  # different inputs on which the program errs just as the mistake would
_NO_FILE = re.compile("FileNotFound|NoSuchFile|ENOENT|No such file")
_TOO_DEEP = re.compile("RecursionError|StackOverflowError|Maximum call stack")


def _matches(model: Model, attempt: Attempt) -> bool:
    predicted = model.predict(attempt.puzzle.grid)
    if predicted is None:
        return attempt.verdict == "WA"
    ran = attempt.verdict in ("AC", "WA")
    return ran and judged_lines(predicted) == judged_lines(attempt.output)


def _has_extra_lines(attempt: Attempt) -> bool:
    lines, right = judged_lines(attempt.output), judged_lines(attempt.expected)
    return len(lines) > len(right) and right in (lines[: len(right)], lines[-len(right) :])


class Diagnosis:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self._judge, self._failure, self._cancel, self._rng = judge, failure, cancel, rng
        self._problem = failure.puzzle.problem

    def hint(self) -> str | None:
        tests: list[Callable[[], str | None]] = [self._resources]
        if self._failure.verdict not in ("TLE", "MLE"):
            tests = [self._crash, self._debug_print, self._modelled, self._swapped_sides]
        found = next(filter(None, (test() for test in tests)), None)
        return found and f"consistent with {found}"

    def _run(self, puzzles: Iterable[Puzzle]) -> list[Attempt]:
        attempts = []
        for attempt in self._judge.run_each(puzzles, self._cancel, _PROBE_SECONDS):
            attempts.append(attempt)
            if attempt.verdict == "TLE":  # it matches nothing, and more of them would be slow
                break
        return attempts

    @cached_property
    def _pool(self) -> list[Puzzle]:
        made = [small_recipe(self._problem, self._rng, 9).make() for _ in range(400)]
        return list(dict.fromkeys(made + fixed_cases(self._problem)))

    @cached_property
    def _general(self) -> list[Attempt]:
        return self._run(self._pool[:_GENERAL_PROBES])

    def _crash(self) -> str | None:
        if self._failure.verdict != "RE":
            return None
        if all(each.verdict == "RE" and _NO_FILE.search(each.errors) for each in self._general):
            return "reading a file such as input.txt: read standard input instead."
        small_ones_pass = all(each.verdict == "AC" for each in self._general)
        if small_ones_pass and _TOO_DEEP.search(self._failure.errors):
            return "recursion as deep as the grid is large: use a queue or a stack of your own."
        return None

    def _debug_print(self) -> str | None:
        if not _has_extra_lines(self._failure):
            return None
        wrong = [each for each in self._general if each.verdict != "AC"]
        if len(wrong) >= _LEAST_EVIDENCE and all(map(_has_extra_lines, wrong)):
            return "a debug print left in: the right answer is there, so remove the other lines."
        return None

    def _modelled(self) -> str | None:
        seen = [self._failure, *self._general]
        alive = list(self._problem.mistakes.models())
        for round_number in range(4):
            alive = [model for model in alive if self._explains(model, seen)]
            if not alive or round_number == 3:
                break
            tried = {each.puzzle for each in seen}
            telling = (each for each in self._pool if each not in tried and _tells(alive, each))
            seen += self._run(islice(telling, _TELLING_PROBES))
        wrong = {each.puzzle for each in seen if each.verdict != "AC"}
        hints = {model.hint for model in alive}
        return hints.pop() if len(hints) == 1 and len(wrong) >= _LEAST_EVIDENCE else None

    def _explains(self, model: Model, attempts: list[Attempt]) -> bool:
        self._cancel.check()  # a model solves each grid, and the failing one may be large
        return all(_matches(model, attempt) for attempt in attempts)

    def _swapped_sides(self) -> str | None:
        def is_square(puzzle: Puzzle) -> bool:
            return puzzle.grid.rows == puzzle.grid.columns

        oblongs = [each for each in self._general if not is_square(each.puzzle)]
        wrong = sum(each.verdict != "AC" for each in oblongs)
        if is_square(self._failure.puzzle) or wrong < max(_LEAST_EVIDENCE, len(oblongs) / 3):
            return None
        squares = self._run(islice(filter(is_square, self._pool), _GENERAL_PROBES))
        if all(each.verdict == "AC" for each in squares):
            return "rows and columns swapped (it is right on square grids): N is rows, M columns."
        return None

    def _probe(self, shape: Shape) -> Attempt:
        return self._run([Recipe(self._problem, *shape, seed=1).make()])[0]

    def _resources(self) -> str | None:
        corridor = self._probe(Shape("snake", 24, 24))
        if corridor.verdict != "AC":
            return None
        if (small := self._probe(Shape("open", 8, 8))).verdict != "AC":
            if small.verdict == "TLE" and small.megabytes < corridor.megabytes + 20:
                return "trying every path by backtracking: one BFS visits each cell just once."
            return None
        field = self._probe(Shape("open", 30, 30))
        if field.verdict in ("TLE", "MLE") and field.megabytes > corridor.megabytes + 20:
            return (
                "marking on pop, or queueing a cell again at an equal distance: "
                "mark each cell as it is pushed."
            )
        if self._failure.verdict == "TLE":
            for slowness in self._problem.mistakes.slow:
                if self._is_slow_like(slowness):
                    return slowness.hint
        return None

    def _is_slow_like(self, slowness: Slowness) -> bool:
        if any(self._probe(shape).verdict != "AC" for shape in slowness.passes):
            return False
        return any(self._probe(shape).verdict == "TLE" for shape in slowness.fails)


def _tells(alive: list[Model], puzzle: Puzzle) -> bool:
    """Whether running this could tell the models apart or, if they agree, bear them out."""
    one_each = {model.hint: model for model in alive}.values()
    predictions = {(model.predict(puzzle.grid) or "").strip() for model in one_each}
    if len(one_each) > 1:
        return len(predictions) > 1
    return predictions != {solve(puzzle).text().strip()}
