"""From the line that crashed to the line that must change."""

import re

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import (
    ROW,
    CountedLoop,
    ProgramText,
    Subscript,
    whole_word,
)
from gridtui.diagnosis.causes.shape_causes import AXIS_NAMES
from gridtui.diagnosis.quoting import code, outcome
from gridtui.programs.crashes import Crash
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Assignment, Branch, Condition, Jump, Popped
from gridtui.tracing.pictures import FoundArena
from gridtui.translation import Message

_BAD_INDEX = re.compile(r"Index|NullPointer|properties of undefined|out_of_range|[Bb]ounds")
_INPUT_USED_UP = re.compile("EOFError|NoSuchElement|StopIteration")
_UNREADABLE = re.compile("ValueError|NumberFormat|InputMismatch|IndexOutOf|of undefined")
TOO_DEEP = re.compile("RecursionError|StackOverflowError|Maximum call stack")
NO_FILE = re.compile("FileNotFound|NoSuchFile|ENOENT|No such file")
_WRONG_ITEM = re.compile("unpack|not iterable|not subscriptable")
_OF_ITS_OWN_LINE = re.compile("NameError|UnboundLocal|ReferenceError|AttributeError|TypeError")
LEAST_DEEP_AREA = 200  # cells: no stack is too small for a right recursion on fewer
_LONGEST_ERROR = 90


def crash_cause(run: FailedRun) -> Cause | None:
    crash = run.attempt.crash
    if crash and not crash.name:
        return _exit_status(run, crash.status) or _vector_without_size(run)
    if not (crash and crash.line and crash.name):
        return None
    return _Crashed(run, crash, crash.line).cause()


def _exit_status(run: FailedRun, status: int) -> Cause | None:
    for last in run.evidence.notes[-1:]:
        if isinstance(last, Jump) and re.search(rf"\b{status}\b", last.text):
            message = Message(
                "`{code}` on line {line} ends the program with status {status}. "
                "A judge takes any status but 0 for a runtime error.",
                code=code(last),
                line=last.line,
                status=status,
            )
            return cause_at(last, message)
    return None


def _vector_without_size(run: FailedRun) -> Cause | None:
    program = run.program
    for line, text in program.lines.items():
        declared = re.fullmatch(r"\s*(?:std::)?vector\s*<.*>\s*(\w+)\s*;\s*", text)
        uses = [each for each in program.subscripts if declared and each.table == declared[1]]
        if uses and program.matching(rf"\b{uses[0].table}\b(?!\s*\[)") == [line]:
            message = Message(
                "Line {line} makes `{table}` empty, and nothing gives it a size. "
                "So `{code}` on line {user} is outside it.",
                line=line,
                table=uses[0].table,
                code=uses[0].text,
                user=uses[0].line,
            )
            return Cause((line,), message)
    return None


class _Crashed:
    def __init__(self, run: FailedRun, crash: Crash, line: int) -> None:
        self._run, self._name, self._line = run, crash.name, line
        self._error = f"{crash.name}: {crash.message}"[:_LONGEST_ERROR].rstrip(": ")
        self._evidence = run.evidence
        self._program: ProgramText = run.program
        self._text = self._program.lines.get(line, "")
        self._end = len(self._evidence.notes)

    def cause(self) -> Cause | None:
        if TOO_DEEP.search(self._error):
            return self._too_deep()
        if NO_FILE.search(self._error):
            return self._at(
                self._line,
                Message(
                    "Line {line} opens a file that is not there. Read standard input instead.",
                    line=self._line,
                ),
            )
        is_of_an_index = _BAD_INDEX.search(self._error) and self._evidence.is_complete
        return (
            self._past_the_queue()
            or (self._bad_index() if is_of_an_index else None)
            or self._empty_list()
            or self._bad_input()
            or self._wrong_item()
            or self._returned_nothing()
            or self._own_line()
        )

    def _at(self, line: int, message: Message, *more: int | None) -> Cause:
        return Cause((line, *filter(None, more)), message, len(self._evidence.pops))

    def _too_deep(self) -> Cause | None:
        """On a small grid it goes round in circles, which is a fault of its marks."""
        if not self._run.right or self._run.right.grid.area < LEAST_DEEP_AREA:
            return None
        pops = [entry for search in self._run.searches for entry in search.pops if entry.children]
        if not pops or len({entry.place for entry in pops}) * 2 < len(pops):
            return None
        deepest = max(pops, key=lambda entry: entry.depth)
        message = Message(
            "Line {line} calls the function again for each cell, and the calls go deeper than "
            "the language allows ({error}). Raise the limit, or use a queue or a stack.",
            line=deepest.push_line,
            error=self._name,
        )
        limits = self._program.matching("setrecursionlimit")
        heading = self._program.function_at(self._line).start
        return Cause((*limits, deepest.push_line or self._line, heading), message)

    # An index.

    def _bad_index(self) -> Cause | None:
        program, sides = self._program, self._evidence.arena.sides
        here = [each for each in program.subscripts if each.line == self._line]
        for subscript in here:
            origin = program.origin(subscript.table)
            for axis, index in [*program.axes(subscript)] or self._row_of(subscript):
                value = program.number(index, self._end)
                if value is None or (value < 0 and self._run.suffix == ".py"):
                    continue
                if self._knows_the_grid() and not 0 <= value - origin < sides[axis]:
                    return self._off_the_grid(subscript, axis, index, value)
        too_small = self._too_small(here) if self._knows_the_grid() else None
        return self._past_the_moves(here) or too_small

    def _row_of(self, subscript: Subscript) -> list[tuple[int, str]]:
        """As in `grid[1].length`, which takes a whole row of a table."""
        program = self._program
        cells = (each for each in program.subscripts if each.table == subscript.table)
        is_by_rows = any(next(program.axes(each), None) == (ROW, each.indexes[0]) for each in cells)
        return [(ROW, subscript.indexes[0])] if is_by_rows and len(subscript.indexes) == 1 else []

    def _knows_the_grid(self) -> bool:
        """With no known problem, it must be the one that was searched, as the input gives it."""
        arena = self._evidence.arena
        is_of_the_input = isinstance(arena, FoundArena) and arena.text_grid is not None
        return bool(self._run.right) or (is_of_the_input and len(self._run.searches) == 1)

    def _off_the_grid(
        self, subscript: Subscript, axis: int, index: str, value: int
    ) -> Cause | None:
        origin = self._program.origin(subscript.table)
        harm = Message(
            "In the grid, {axis} goes from {first} to {last}, so `{code}` fails ({error}).",
            axis=Message(AXIS_NAMES[axis]),
            first=origin,
            last=origin + self._evidence.arena.sides[axis] - 1,
            code=subscript.text,
            error=self._name,
        )
        facts = {"index": index, "value": value, "harm": harm}
        if loop := self._program.loop_of(index, self._line):
            line = loop.lines.start
            if other := self._other_setter(loop):
                return self._counter_overwritten(loop, other, harm)
            message = Message(
                "The loop on line {line} takes `{index}` to {value}. {harm}", line=line, **facts
            )
            return self._at(line, message)
        if index.isdecimal() or self._program.size(index):
            message = Message(
                "Line {line} uses the index {value}. {harm}", line=self._line, **facts
            )
            return self._at(self._line, message)
        if tests := self._tests_of(index, value):
            message = Message(
                "Line {line} lets `{index}` = {value} through. {harm}", line=tests[0].line, **facts
            )
            return self._at(tests[0].line, message, *(each.line for each in tests))
        message = Message(
            "Line {line} uses `{index}` = {value}, with no test of it first. {harm}",
            line=self._line,
            **facts,
        )
        return self._at(self._line, message)

    def _other_setter(self, loop: CountedLoop) -> Assignment | None:
        """What gave a variable of its counter's name the latest value, if its heading did not."""
        program, function = self._program, self._program.function_at(self._line)
        given = reversed(self._evidence.assignments_to(loop.name))
        last = next((note for note in given if program.function_at(note.line) == function), None)
        return last if last and last.line in loop.lines[1:] else None

    def _counter_overwritten(
        self, loop: CountedLoop, other: Assignment, harm: Message
    ) -> Cause | None:
        """In a comprehension, or another language, it may be a second variable of that name."""
        sets_it = rf"\s*(for )?[\w, ]*{whole_word(loop.name)}[\w, ]*( in |[-+]?=)"
        if self._run.suffix != ".py" or not re.match(sets_it, self._program.lines[other.line]):
            return None
        message = Message(
            "Line {line} sets `{index}` to {value}, "
            "while the loop on line {loop} is still using that name. {harm}",
            line=other.line,
            index=loop.name,
            value=other.value,
            loop=loop.lines.start,
            harm=harm,
        )
        return self._at(other.line, message, loop.lines.start)

    def _tests_of(self, index: str, value: int) -> list[Condition]:
        """Those of bounds since the cell was worked out, or else since its pop. Its own first."""
        names = re.findall(r"\w+", index)
        tests: list[Condition] = []
        for note in reversed(self._evidence.notes):
            is_made = isinstance(note, Assignment) and note.name in names and bool(note.parts)
            if isinstance(note, Popped) or (is_made and tests):
                break
            is_counter = any(note.line == loop.lines.start for loop in self._program.loops)
            if isinstance(note, Condition) and not note.reads and not is_counter:
                is_since_made = not any(
                    isinstance(each, Assignment) and each.name in names and each.parts
                    for each in self._evidence.notes[note.index :]
                )
                if re.search("[<>]" if is_since_made else r"==.*|.*==", note.text):
                    tests.append(note)
        own = [
            test
            for test in tests
            if any(each.text in names and each.number == value for each in test.operands)
        ]
        return own or tests[:1]

    def _past_the_moves(self, here: list[Subscript]) -> Cause | None:
        """A counter that has just gone beyond a list which it had been reading well."""
        for subscript in here:
            loop = self._program.loop_of(subscript.indexes[0], self._line)
            making = self._program.making_line(subscript.table, self._end)
            written = re.search(
                r"=\s*[\[{(]([-\d\s,]+)[]})]", self._program.lines.get(making or 0, "")
            )
            if loop and written and not self._other_setter(loop):
                length = len(re.findall(r"\d+", written[1]))
                if self._program.number(loop.name, self._end) == length:
                    message = Message(
                        "The loop on line {line} takes `{index}` to {value}, "
                        "but the last index of `{table}` is {last} ({error}).",
                        line=loop.lines.start,
                        index=loop.name,
                        value=length,
                        table=subscript.table,
                        last=length - 1,
                        error=self._name,
                    )
                    return self._at(loop.lines.start, message, making)
        return None

    def _too_small(self, here: list[Subscript]) -> Cause | None:
        """Every index is on the grid. The table is the first that this line did not get through."""
        done = []
        for note in reversed(self._evidence.notes):
            if note.line != self._line or isinstance(note, Assignment):
                break
            done += [read.name for read in note.reads]
        for subscript in here:
            axes = list(self._program.axes(subscript))
            values = [self._program.number(index, self._end) for _, index in axes]
            making = self._program.making_line(subscript.table, self._end)
            if any(
                (self._program.number(index, self._end) or 0) < 0 for index in subscript.indexes
            ):
                continue
            if axes and making and subscript.table not in done and None not in values:
                origin = self._program.origin(subscript.table)
                message = Message(
                    "`{table}`, which line {line} makes, has no cell {cell}, though the grid has. "
                    "So `{code}` fails on line {user} ({error}).",
                    table=subscript.table,
                    line=making,
                    cell=spot_text(tuple((value or 0) - origin for value in values)),
                    code=subscript.text,
                    user=self._line,
                    error=self._name,
                )
                filling = self._program.matching(rf"\b{subscript.table}(\.\w+\(|\[\w+\]\s*=[^=])")
                reading = [line for line in filling if line in self._program.input_lines]
                return self._at((reading or [making])[0], message, making, *filling[:1])
        return None

    # Other errors.

    def _past_the_queue(self) -> Cause | None:
        """The last test of all, such as `head <= queue.length`, held with nothing left to pop."""
        test = next(reversed(self._evidence.all(Branch)), None)
        if not (self._evidence.is_complete and test and test.decider and test.is_true):
            return None
        length = self._program.queue_length(test)
        sides = re.fullmatch(r"([\w.()]+)\s*[<>]=\s*([\w.()]+)", test.decider.text)
        if not (length and sides and self._line in test.taken):
            return None
        other = sides[2] if sides[1] == length.text else sides[1]
        if self._program.number(other, test.index + 1) != length.number:
            return None
        message = Message(
            "Line {line} goes on with nothing left to pop: {outcome}. "
            "So line {user} fails ({error}).",
            line=test.line,
            outcome=outcome(test.decider),
            user=self._line,
            error=self._name,
        )
        return self._at(test.line, message)

    def _empty_list(self) -> Cause | None:
        taken = re.search(r"\b(?:max|min)\(\s*(\w+)\s*\)", self._text)
        if not (taken and "empty" in self._error):
            return None
        message = Message(
            "`{name}` is still empty on this input, so `{code}` fails on line {line}. "
            "That case needs an answer of its own.",
            name=taken[1],
            code=taken[0],
            line=self._line,
        )
        return self._at(self._line, message)._replace(span=taken.span())

    def _bad_input(self) -> Cause | None:
        if self._line not in self._program.input_lines:
            return None
        if _INPUT_USED_UP.search(self._error):
            message = Message(
                "Line {line} reads more than the input holds ({error}).",
                line=self._line,
                error=self._name,
            )
            return self._at(self._line, message, *self._program.counted_loop_lines(self._line)[-1:])
        if not _UNREADABLE.search(self._error):
            return None
        message = Message(
            "Line {line} cannot read the input as it is written ({error}).",
            line=self._line,
            error=self._error,
        )
        return self._at(self._line, message)

    def _wrong_item(self) -> Cause | None:
        popping = re.search(r"(\w+)\.(?:popleft|pop|shift|get)\(", self._text)
        if not (popping and _WRONG_ITEM.search(self._error)):
            return None
        making = self._evidence.making_of(popping[1], self._end)
        if making and re.search(r"deque\(\s*[(\[][^][()]*[])]\s*\)|=\s*\[[^][()]+\]$", making.text):
            message = Message(
                "`{code}` on line {line} puts each number in the queue on its own, not as one "
                "item. So line {user} pops a single number ({error}).",
                code=code(making),
                line=making.line,
                user=self._line,
                error=self._name,
            )
            return self._at(making.line, message)
        pushes = self._program.matching(
            rf"\b{popping[1]}(\.append\w*\(|\.push\(|\s*=\s*deque\(.+\))"
        )
        ran = [note.line for note in self._evidence.notes if note.line in pushes]
        if not ran:
            return None
        message = Message(
            "What line {line} pushes does not fit what line {user} takes from it ({error}).",
            line=ran[-1],
            user=self._line,
            error=self._error,
        )
        return self._at(ran[-1], message, self._line)

    def _returned_nothing(self) -> Cause | None:
        if "NoneType" not in self._error:
            return None
        called = re.findall(r"(\w+)\(", self._text)
        for name in re.findall(r"\w+", self._text):
            given = self._program.last_seen(name, self._end)
            if isinstance(given, Assignment) and given.value == "-":
                called += re.findall(r"(\w+)\(", given.text)
        for name in called:
            for heading in self._program.matching(rf"\bdef {name}\("):
                function = self._program.function_at(heading)
                last = next(
                    (note for note in reversed(self._evidence.notes) if note.line in function), None
                )
                if last and not (isinstance(last, Jump) and last.value != "-"):
                    line = last.line if isinstance(last, Jump) else function[-1]
                    message = Message(
                        "`{name}` ends on line {line} without returning a value, "
                        "so line {user} gets None ({error}).",
                        name=name,
                        line=line,
                        user=self._line,
                        error=self._name,
                    )
                    return self._at(line, message)
        return None

    def _own_line(self) -> Cause | None:
        if not _OF_ITS_OWN_LINE.search(self._name) or re.search("None|undefined", self._error):
            return None
        message = Message(
            "Line {line} cannot run as it is written ({error}).", line=self._line, error=self._error
        )
        tables = [each.table for each in self._program.subscripts if each.line == self._line]
        is_of_text = re.search(r"\bstr\b", self._error)
        makings = (self._program.making_line(table, self._end) for table in tables if is_of_text)
        lines = [self._line, *filter(None, makings)]
        if "item assignment" in self._error:  # a row of text has to be read as a list
            lines.reverse()
        return self._at(lines[0], message, *lines)
