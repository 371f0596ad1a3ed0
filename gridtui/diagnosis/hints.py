"""Names a known mistake when the program's outputs match it. A few hints also read its source."""

import re
import shlex
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from random import Random

from gridtui.checking.cases import fixed_cases, probe_recipe, small_recipe
from gridtui.checking.debug_prints import answer_only
from gridtui.checking.judge import Attempt, Judge, judged_lines
from gridtui.diagnosis.causes.crash_causes import LEAST_DEEP_AREA, NO_FILE, TOO_DEEP
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import FUNCTIONS
from gridtui.problems.shared.inputs import Cases, Cells, Shape, SizeLine
from gridtui.problems.shared.mistakes import LEAST_EVIDENCE, Mistake, SlowMistake
from gridtui.problems.shared.problem import Problem, Puzzle, solve
from gridtui.programs.languages import LANGUAGES, code_of
from gridtui.programs.languages.java import prints_each_cell
from gridtui.programs.site_functions import READS_INPUT
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.translation import N_, Message

_PROBE_SECONDS = 2
_POOL_SIZE, _LONGEST_POOL_SIDE = 400, 9
_GENERAL_PROBES = 24
_TELLING_ROUNDS, _TELLING_PROBES = 3, 8
_SHARE_OF_OBLONGS = 1 / 3  # swapped sides go wrong on at least this many
_CORRIDOR_SIDE = 24
_SMALL_FIELD_SIDE = 8  # too many paths to try them all, but few enough shortest ones to queue
_TINY_FIELD_SIDE = 4  # few enough paths to try them all
_GROWN_QUEUE_MEGABYTES = 20
_LARGE_NUMBER = re.compile(r"-?(\d{3,20}(\.0)?|\d(\.\d{1,17})?[eE]\+?\d{1,3}|inf|Infinity)")
_NOTHING = ("None", "undefined", "null")

_READS_A_FILE = N_("consistent with reading a file such as input.txt: read standard input instead.")
_DEEP_RECURSION = N_(
    "consistent with recursion as deep as the grid is large: use a queue or a stack of your own."
)
DEBUG_PRINT = N_(
    "consistent with a print too many, such as a debug print: "
    "the right answer is there, so remove the other lines."
)

_SAME_OUTPUT = N_(
    "consistent with a hard-coded example, or reading a file such as input.txt: "
    "it never reads standard input, and prints the same for every input."
)
_PRINT_FOR_EACH_CELL = N_(
    "consistent with a System.out.print for each cell, which is slow: "
    "gather the output in a StringBuilder and print it once."
)
_BACKTRACKING = N_(
    "consistent with trying every path by backtracking: one BFS visits each cell just once."
)
_LATE_MARK = N_(
    "consistent with marking on pop, or queueing a cell again at an equal distance: "
    "mark each cell as it is pushed."
)
_KEPT_FROM_BEFORE = N_(
    "consistent with a table, queue or counter kept from the case before "
    "(each case passes alone): make them anew for every case."
)
_SWAPPED_IN_A_FUNCTION = N_(
    "consistent with rows and columns swapped (it is right on square grids): "
    "the grid's length is the number of rows, and a row's length is the number of columns."
)
_SWAPPED_IN_A_LIST = N_(
    "consistent with rows and columns swapped (it is right on square grids): "
    "a case's size and each of its cells give the column first, then the row."
)
_SWAPPED_IN_A_CASE = N_(
    "consistent with rows and columns swapped (it is right on square grids): "
    "each case gives the columns first, then the rows."
)
_SWAPPED_SIDES = {
    SizeLine.ROWS_COLUMNS: N_(
        "consistent with rows and columns swapped "
        "(it is right on square grids): N is rows, M columns."
    ),
    SizeLine.COLUMNS_ROWS: N_(
        "consistent with rows and columns swapped "
        "(it is right on square grids): the first line gives the columns first, then the rows."
    ),
    SizeLine.COLUMNS_ROWS_LAYERS: N_(
        "consistent with rows and columns swapped (it is right when the layers are square): "
        "the first line gives the columns, then the rows, then the layers."
    ),
}


def _swapped_sides_hint(problem: Problem) -> str:
    layout = problem.layout
    if problem.signature:
        return _SWAPPED_IN_A_FUNCTION
    if layout.cells is Cells.LISTED:
        return _SWAPPED_IN_A_LIST
    if layout.cases is not Cases.ONE and layout.size_line is SizeLine.COLUMNS_ROWS:
        return _SWAPPED_IN_A_CASE
    return problem.swapped_sides or _SWAPPED_SIDES[layout.size_line]


def _matches(model: Mistake, attempt: Attempt) -> bool:
    predicted = model.predict(attempt.puzzle.grid)
    if predicted is None:
        return attempt.verdict == Verdict.WA
    if attempt.verdict not in (Verdict.AC, Verdict.WA):
        return False
    if predicted.strip() == "-1" and _stands_for_no_way(attempt):
        return True
    return judged_lines(predicted) == judged_lines(attempt.output)


def _stands_for_no_way(attempt: Attempt) -> bool:
    """Whether it printed what is left when a search never arrives, and no count of cells."""
    output = attempt.output.strip()
    if output.isdigit() and float(output) <= attempt.puzzle.grid.area:
        return False
    return output in _NOTHING or bool(_LARGE_NUMBER.fullmatch(output))


def _is_square(puzzle: Puzzle) -> bool:
    return puzzle.grid.rows == puzzle.grid.columns


def _tells(suspects: list[Mistake], puzzle: Puzzle) -> bool:
    """Whether running this could tell the models apart or, if they agree, bear them out."""
    one_each = {model.hint: model for model in suspects}.values()
    predictions = {(model.predict(puzzle.grid) or "").strip() for model in one_each}
    if len(one_each) > 1:
        return len(predictions) > 1
    return predictions != {solve(puzzle).text().strip()}


def wrong_form(source: str, suffix: str, problem: Problem, file_name: str) -> Message | None:
    """A hint with the right command, if the file was written for another form of the problem."""
    driver, file = LANGUAGES[suffix].driver, shlex.quote(file_name)

    def is_for(form: Problem) -> bool:
        return bool(driver and form.signature and driver.defines(source, form.signature.function))

    if is_for(problem):
        return None
    reads_input = READS_INPUT.search(code_of(source, suffix))
    if reads_input and problem.signature is None:
        return None
    # A method's name belongs to one problem, but any file may have a `solution`.
    others = [each for each in FUNCTIONS if each.signature and each.signature.in_class]
    if not reads_input:
        others += [each for each in FUNCTIONS if problem.signature or each.original is problem]
    if meant := next(filter(is_for, others), None):
        command = f"gridtui check {meant.name} {file}"
        return Message(
            "this is a function, as {title} asks for. Check it with: {command}",
            title=Message(meant.english_title),
            command=command,
        )
    if reads_input and problem.variant_of:
        command = f"gridtui check {problem.variant_of.name} {file}"
        return Message(
            "this is a whole program, which reads its own input. Check it with: {command}",
            command=command,
        )
    return None


class Hinter:
    def __init__(self, judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> None:
        self._judge, self._cancel, self._rng = judge, cancel, rng
        self._failure = answer_only(judge, failure)
        self._problem = failure.puzzle.problem

    def hint(self) -> Message | None:
        if self._failure.input.has_several_cases:
            return self._kept_from_before()
        if self._failure.verdict in OUT_OF_RESOURCES:
            return self._resources() or self._print_for_each_cell()
        return (
            self._crash()
            or self._corner()
            or self._modelled()
            or self._swapped_sides()
            or self._same_output()
        )

    def _run(self, puzzles: Iterable[Puzzle]) -> list[Attempt]:
        attempts = []
        for attempt in self._judge.run_each(puzzles, self._cancel, _PROBE_SECONDS):
            attempts.append(answer_only(self._judge, attempt))
            if attempt.verdict == Verdict.TLE:  # it matches nothing, and more of them would be slow
                break
        return attempts

    @cached_property
    def _pool(self) -> list[Puzzle]:
        """Small grids to choose probes from."""
        problem, rng = self._problem, self._rng
        made = [small_recipe(problem, rng, _LONGEST_POOL_SIDE).make() for _ in range(_POOL_SIZE)]
        # A corner that has a mistake of its own says nothing of the others.
        apart = [problem.pictured(corner.grid) for corner in problem.corner_mistakes]
        distinct = dict.fromkeys(made + fixed_cases(problem))
        return [puzzle for puzzle in distinct if puzzle.grid not in apart]

    @cached_property
    def _general(self) -> list[Attempt]:
        """Runs on grids that were chosen with no mistake in mind."""
        return self._run(self._pool[:_GENERAL_PROBES])

    def _kept_from_before(self) -> Message | None:
        failure = self._failure
        theirs, right = judged_lines(failure.output), judged_lines(failure.expected)
        # One that stops after a case, or runs its answers together, has another fault.
        answers_each = len(theirs) == len(right) and theirs[0] == right[0]
        if not (failure.verdict == Verdict.RE or (failure.verdict == Verdict.WA and answers_each)):
            return None
        each_passes = all(each.verdict == Verdict.AC for each in self._run(failure.input.puzzles))
        return Message(_KEPT_FROM_BEFORE) if each_passes else None

    def _crash(self) -> Message | None:
        if self._failure.verdict != Verdict.RE:
            return None
        if all(
            each.verdict == Verdict.RE and NO_FILE.search(each.stderr) for each in self._general
        ):
            return Message(_READS_A_FILE)
        small_ones_pass = all(each.verdict == Verdict.AC for each in self._general)
        is_large = self._failure.puzzle.grid.area >= LEAST_DEEP_AREA
        if small_ones_pass and is_large and TOO_DEEP.search(self._failure.stderr):
            return Message(_DEEP_RECURSION)
        return None

    def _corner(self) -> Message | None:
        for corner in self._problem.corner_mistakes:
            if self._problem.pictured(corner.grid) == self._failure.puzzle.grid:
                grids = map(self._problem.pictured, corner.neighbours)
                near = self._run(Puzzle(self._problem, grid) for grid in grids)
                if all(attempt.verdict == Verdict.AC for attempt in near):
                    return Message(corner.hint)
        return None

    def _same_output(self) -> Message | None:
        """The commonest bugs print 0 on every grid too, but those programs read it first."""
        if self._failure.has_read or not self._failure.output.strip():
            return None
        if self._failure.crash:  # it may have died before it came to read
            return None
        is_constant = all(each.output == self._failure.output for each in self._general)
        return Message(_SAME_OUTPUT) if is_constant else None

    def _print_for_each_cell(self) -> Message | None:
        """From outside, slow printing looks like any slowness, so the source must bear it out."""
        if self._failure.verdict != Verdict.TLE or not self._problem.answers_with_steps:
            return None
        if self._problem.signature or not prints_each_cell(self._judge.source):
            return None
        small = Shape(self._problem.field_kind, _CORRIDOR_SIDE, _CORRIDOR_SIDE)
        if self._probe(small).verdict != Verdict.AC:
            return None
        grid = self._failure.puzzle.grid
        nothing_to_search = self._probe(Shape("specks", grid.rows, grid.columns))
        return Message(_PRINT_FOR_EACH_CELL) if nothing_to_search.verdict == Verdict.TLE else None

    def _modelled(self) -> Message | None:
        seen = [self._failure, *self._general]
        grid, right = self._failure.puzzle.grid, self._failure.expected.strip()
        suspects = [
            model
            for model in self._explaining(self._problem.mistakes(), seen)
            if (model.predict(grid) or "").strip() != right  # or it is not this failure's cause
        ]
        for _ in range(_TELLING_ROUNDS):
            if not suspects:
                return None
            tried = {attempt.puzzle for attempt in seen}
            untried = (puzzle for puzzle in self._pool if puzzle not in tried)
            telling = (puzzle for puzzle in untried if _tells(suspects, puzzle))
            seen += self._run(islice(telling, _TELLING_PROBES))
            suspects = self._explaining(suspects, seen)
        # One that foretells the very output says more than one that any wrong output matches.
        suspects = [model for model in suspects if model.predict(grid) is not None] or suspects
        if len({model.hint for model in suspects}) != 1:
            return None
        wrong = {attempt.puzzle for attempt in seen if attempt.verdict != Verdict.AC}
        return Message(suspects[0].hint) if len(wrong) >= LEAST_EVIDENCE else None

    def _explaining(self, models: Iterable[Mistake], attempts: list[Attempt]) -> list[Mistake]:
        kept = []
        for model in models:
            self._cancel.check()  # a model solves each grid, and the failing one may be large
            if _matches(model, self._failure):
                misses = sum(not _matches(model, attempt) for attempt in attempts)
                if misses <= model.leeway * len(attempts):
                    kept.append(model)
        return kept

    def _swapped_sides(self) -> Message | None:
        if _is_square(self._failure.puzzle):
            return None
        oblongs = [each for each in self._general if not _is_square(each.puzzle)]
        wrong = sum(each.verdict != Verdict.AC for each in oblongs)
        if wrong < max(LEAST_EVIDENCE, len(oblongs) * _SHARE_OF_OBLONGS):
            return None
        squares = self._run(islice(filter(_is_square, self._pool), _GENERAL_PROBES))
        if any(each.verdict != Verdict.AC for each in squares):
            return None
        return Message(_swapped_sides_hint(self._problem))

    def _probe(self, shape: Shape) -> Attempt:
        """In a fresh process, since its time and memory are what is asked."""
        puzzle = probe_recipe(self._problem, shape).make()
        return self._judge.run(puzzle, self._cancel, _PROBE_SECONDS)

    def _resources(self) -> Message | None:
        problem = self._problem
        if problem.longest_small_side:  # a right program could run out of time on these probes
            return None
        corridor = self._probe(Shape(problem.corridor_kind, _CORRIDOR_SIDE, _CORRIDOR_SIDE))
        if corridor.verdict != Verdict.AC:
            return None
        much_memory = corridor.megabytes + _GROWN_QUEUE_MEGABYTES
        small_field = self._probe(Shape(problem.field_kind, _SMALL_FIELD_SIDE, _SMALL_FIELD_SIDE))
        if small_field.verdict == Verdict.TLE and small_field.megabytes < much_memory:
            # A search that goes round in circles is stuck on the tiny field as well.
            tiny_field = self._probe(Shape(problem.field_kind, _TINY_FIELD_SIDE, _TINY_FIELD_SIDE))
            return Message(_BACKTRACKING) if tiny_field.verdict == Verdict.AC else None
        if small_field.verdict != Verdict.AC:
            return None
        field = self._probe(problem.field)
        if field.verdict in OUT_OF_RESOURCES and field.megabytes > much_memory:
            return Message(_LATE_MARK)
        if self._failure.verdict == Verdict.TLE:
            for slowness in self._problem.slow_mistakes:
                if self._is_slow_like(slowness):
                    return Message(slowness.hint)
        return None

    def _is_slow_like(self, slowness: SlowMistake) -> bool:
        if any(self._probe(shape).verdict != Verdict.AC for shape in slowness.passes):
            return False
        return any(self._probe(shape).verdict == Verdict.TLE for shape in slowness.fails)
