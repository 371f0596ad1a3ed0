"""The cause when a test decides wrongly: the test itself, or what gave it a wrong value."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PUSHES, whole_word
from gridtui.diagnosis.causes.table_causes import idle_comparison
from gridtui.diagnosis.causes.wrong_search.move_causes import other_cell_read
from gridtui.diagnosis.causes.wrong_search.search_steps import SearchSteps, is_same_loop
from gridtui.diagnosis.quoting import code, outcome
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.notes import Assignment, Branch, Condition, Operand, Pushed, Read, Write, shown
from gridtui.tracing.searches import Entry
from gridtui.tracing.tries import Stretch, Try, Turn
from gridtui.translation import N_, Message

_EQUALS_A_NUMBER = re.compile(r"[=!]==?\s*\d+$|^\d+\s*[=!]=")
_EQUALS_MINUS_1 = re.compile(r"[=!]==?\s*-1$")
_MAY_FILL = re.compile(r"fill|memset|(,|[^=!<>]=)[\s\[{]*-1")
_EQUALS_A_TEXT = re.compile(r"""[=!]==?\s*['"]\d['"]$""")
_ASSIGNS_A_CONSTANT = re.compile(r"""[\w.]+(\[[^=]+\])*\s*=\s*(-?\d|['"]|true\b|false\b)""")
_ASSIGNS_TO_A_CELL = re.compile(r"[\w.]+(\[[^=]+\])+\s*=\s*\w+$")
_CODES_OF_DIGITS = range(ord("0"), ord("9") + 1)
_THOUGH_BROKEN = N_(
    "Line {line} pushes {cell} with {name} = {value}, "
    "though a wall has been broken on the way there."
)
_THOUGH_UNBROKEN = N_(
    "Line {line} pushes {cell} with {name} = {value}, "
    "though no wall has been broken on the way there."
)


def _confused_types(test: Condition) -> Message | None:
    for read in test.reads:
        facts = {"label": read.label, "value": shown(read.value)}
        if _EQUALS_A_NUMBER.search(test.text) and read.value.startswith("'"):
            return Message("{label} holds the text {value}, and not a number.", **facts)
        if _EQUALS_A_TEXT.search(test.text) and read.number in range(10):
            return Message("{label} holds the number {value}, and not text.", **facts)
        if _EQUALS_A_NUMBER.search(test.text) and read.number in _CODES_OF_DIGITS:
            return Message(
                "{label} holds {value}, the code of the character '{digit}'.",
                digit=chr(int(read.value)),
                **facts,
            )
    return None


def _first_value_line(steps: SearchSteps, read: Read) -> int | None:
    write = steps.evidence.write_behind(read)
    return write.line if write else steps.made_at(read.name, read)


def _with_types(steps: SearchSteps, test: Condition, message: Message) -> Cause | None:
    if confusion := _confused_types(test):
        both = joined(message, confusion)
        return cause_at(test, both, _first_value_line(steps, test.reads[0]))
    return None


def assigning_test(run: FailedRun) -> Cause | None:
    """Such as `if (seen[r][c] = 0)`."""
    for test in run.evidence.all(Condition):
        if _ASSIGNS_A_CONSTANT.match(test.text) or _ASSIGNS_TO_A_CELL.match(test.text):
            message = Message(
                "`{code}` on line {line} stores a value, and compares nothing. "
                "To compare, write `==`.",
                code=code(test),
                line=test.line,
            )
            return cause_at(test, message)
    return None


# A cell that had to be entered.


def why_refused(
    steps: SearchSteps, turn: Turn, cell: Spot, tests: Sequence[Condition], *, is_sure: bool
) -> Cause | None:
    """`tests` are those that stood in its way, as in `if` and `elif`."""
    for test in tests:
        reads = test.reads if len(test.reads) == 1 else []
        if found := other_cell_read(steps, reads, cell):
            return found
    for test in tests:
        for read in test.reads:
            write = steps.evidence.write_behind(read) if steps.cell_of(read) == cell else None
            is_mark = write and steps.is_a_mark(write) and not steps.weighs_values(test)
            if write and is_mark:
                found = _kept_mark(steps, turn, test, write, is_sure=is_sure)
                if found := found or _false_mark(steps, turn, test, write):
                    return found
    deciders = (branch.decider for each in turn.tries_of(cell) for branch in each.branches)
    failed = [*tests, *(each for each in deciders if each and not each.is_true)]
    furthest = max(
        reversed(tests),
        key=lambda each: (_tests_passed_before(steps, each), _names_its_value(each)),
    )
    test = next(filter(_confused_types, failed), furthest)
    if not is_sure and not _is_of_the_edge(steps, test, turn):
        return None
    message = Message(
        "Line {line} turns {cell} away, though the search has to go there: {outcome}.",
        line=test.line,
        cell=spot_text(cell),
        outcome=outcome(test),
    )
    found = _with_types(steps, test, message) or _wrong_state(steps, turn.entry)
    if found := found or _wrong_time(steps, test, message) or _never_filled(steps, test, message):
        return found
    for read in test.reads if is_sure and not steps.weighs_values(test) else ():
        write = steps.evidence.write_behind(read)
        earlier = steps.evidence.before(write, Read) if write else ()
        if write and any(each.label == read.label and each.value != read.value for each in earlier):
            changed = Message("Line {line} had put that value there.", line=write.line)
            guard = steps.evidence.guard_of(write)
            return cause_at(
                write, joined(message, changed), guard.line if guard else None, test.line
            )
    others = [
        each.line
        for each in tests
        if _tests_passed_before(steps, each) == _tests_passed_before(steps, test)
    ]
    is_of_the_flag = any(flag in test.operands for flag in _flags(steps, turn.entry))
    start = turn.search.sources[0].push_line if is_of_the_flag and not test.reads else None
    return cause_at(test, message, *others, start, *_feeding_lines(steps, test))


def _never_filled(steps: SearchSteps, test: Condition, message: Message) -> Cause | None:
    """It read the 0 that a table is made with, where the input or an unvisited mark should be."""
    program = steps.run.program
    if len(test.reads) != 1 or not steps.evidence.is_complete:
        return None
    [read] = test.reads
    making = steps.made_at(read.name, read)
    if read.value != "0" or steps.evidence.write_behind(read) or read.name == steps.grid_table:
        return None
    cells = {each.line for each in program.subscripts if each.table == read.name}
    uses = {*program.matching(whole_word(read.name))}
    whole = [line for line in uses - cells if not re.search(r"\[\s*]", program.lines[line])]
    if uses & program.input_lines or {*whole} - {making}:
        return None  # it may be filled unseen, as by `memset`
    facts = {"table": read.name}
    writes = [each for each in steps.evidence.all(Write) if each.name == read.name]
    if not all(map(steps.is_a_mark, writes)) or uses & {*program.matching(_MAY_FILL)}:
        return None
    if _EQUALS_MINUS_1.search(test.text):
        unfilled = Message("Nothing has filled `{table}` with -1.", **facts)
        heading = program.function_at(test.line).start
        return cause_at(test, joined(message, unfilled), making, heading)
    for reading in program.loops_around(max(program.input_lines, default=0))[:1]:
        if not steps.grid_table and not program.matching(rf"\[|{PUSHES}", reading):
            unstored = Message(
                "The loop on line {line} reads the input, but stores none of it in `{table}`.",
                line=reading.start,
                **facts,
            )
            inner = [each.lines.start for each in program.loops if each.lines.start in reading[1:]]
            return Cause(
                (*inner[-1:], reading.start, test.line), joined(message, unstored), test.step
            )
    return None


def _tests_passed_before(steps: SearchSteps, test: Condition) -> int:
    """Of several branches, the one that got furthest was meant for this cell."""
    earlier = steps.evidence.before(test, Condition)
    count = 0
    for each in earlier:
        if not (each.site and test.site and each.site.parent == test.site.parent):
            break
        count += 1
    return count


def _names_its_value(test: Condition) -> bool:
    return any(read.value.lstrip("'") in re.findall(r"\w+", test.text) for read in test.reads)


def _is_of_the_edge(steps: SearchSteps, test: Condition, turn: Turn) -> bool:
    given = (each for _, each in steps.variables_in(test) if each and each.pop is turn.entry)
    return any(given) and "[" not in test.text and bool(re.search("[<>]", test.text))


def _feeding_lines(steps: SearchSteps, test: Condition) -> Iterator[int | None]:
    """Those that gave it a value which it may have been right to trust."""
    for read in test.reads:
        if read.name != steps.grid_table:
            yield _first_value_line(steps, read)
    sides = {side + more for side in steps.evidence.arena.sides for more in (0, 1, 2)}
    for operand, given in steps.variables_in(test):
        if given and given.pop and any(steps.cell_of(read) for read in given.reads):
            yield given.line
        elif not test.reads and operand.number not in sides and not (given and given.pop):
            yield given.line if given else steps.made_at(operand.name, test)


def _flags(steps: SearchSteps, entry: Entry) -> Iterator[Operand]:
    """What the tests of its neighbours take from its item, other than the row and the column."""
    turn = steps.evidence.turn(entry)
    for tried in turn.tries if turn else ():
        coordinates = {operand.text for each in tried.computed for operand in each.operands}
        for test in tried.conditions:
            for operand, _ in steps.parts_of_the_item(test, entry):
                is_alone = not test.reads and len(test.operands) == 1
                if operand.text not in coordinates and (tried.computed or is_alone):
                    yield operand


def _wrong_state(steps: SearchSteps, entry: Entry) -> Cause | None:
    """The item says that a wall has been broken when none has, or the other way round."""
    right, style = steps.run.right, steps.search_of[entry].style
    if not (right and right.rules.optional_planes and style):
        return None
    way = entry.way
    for operand in _flags(steps, entry):
        flag = {"T": 1, "F": 0, "1": 1, "0": 0}.get(operand.value)
        fields = {field for field, number in enumerate(entry.numbers) if number == flag}
        fields -= {*style.coordinates.axes}
        # A count of steps is a field too, but it changes with every step.
        fields = {field for field in fields if all(each.numbers[field] in (0, 1) for each in way)}
        if len(fields) != 1:
            continue
        [field] = fields
        for each in way:
            has_changed = each.numbers[field] != way[0].numbers[field]
            if has_changed != bool(each.plane) and (push := steps.evidence.push_of(each)):
                message = Message(
                    _THOUGH_BROKEN if each.plane else _THOUGH_UNBROKEN,
                    line=push.line,
                    cell=spot_text(each.place),
                    name=operand.text,
                    value=each.numbers[field],
                )
                worked_out = [
                    given.line
                    for part, given in steps.variables_in(push)
                    if given and given.reads and part.number == each.numbers[field]
                ]
                guard = steps.evidence.guard_of(push)
                guards = [guard.line] if guard and operand.text in push.text else []
                return cause_at(push, message, *worked_out, *guards)
    return None


def _wrong_time(steps: SearchSteps, test: Condition, message: Message) -> Cause | None:
    """It compares counts of steps, and one of them was not counted up by one."""
    right = steps.run.right
    if not steps.weighs_values(test) or not right or right.problem.has_costs:
        return None
    starts = []
    for read in test.reads:
        write = steps.evidence.write_behind(read)
        while write and write.pop and len(write.reads) == 1:
            before = write.reads[0]
            if write.number is not None and before.number != write.number - 1:
                wrong = Message(
                    "Line {line} sets {label} to {value}, "
                    "though it is one step on from {before} = {old}.",
                    line=write.line,
                    label=write.label,
                    value=write.value,
                    before=before.label,
                    old=shown(before.value),
                )
                return cause_at(write, joined(wrong, message))
            write = steps.evidence.write_behind(before)
        starts.append(write)
    if len({write.value for write in starts if write}) > 1:
        return cause_at(test, message, *(write.line for write in starts if write))
    return None


def _facts_of_a_mark(steps: SearchSteps, test: Condition, write: Write) -> dict[str, object]:
    return {
        "line": write.line,
        "label": write.label,
        "value": shown(write.value),
        "test_line": test.line,
        "cell": spot_text(steps.cell_of(write) or ()),
    }


def _kept_mark(
    steps: SearchSteps, turn: Turn, test: Condition, write: Write, *, is_sure: bool
) -> Cause | None:
    """The test saw the mark of an earlier search, in a table that this one marks too."""
    search = turn.search
    if write.index >= steps.start_of(search):
        return None
    writer = steps.search_of[write.pop] if write.pop else None
    if writer and not is_same_loop(writer, search):
        own = [*steps.evidence.lead_up(search).writes, *turn.writes]
        is_shared = write.name != steps.grid_table and any(each.name == write.name for each in own)
        if not (is_sure and is_shared):
            return None
    # Searches from different starts may rightly share their marks.
    if not is_sure and not (writer and search.start_cells <= steps.starts_until(writer, search)):
        return None
    message = Message(
        "{label} still holds the {value} that line {line} wrote for an earlier search, "
        "so line {test_line} turns {cell} away. Nothing resets it in between.",
        **_facts_of_a_mark(steps, test, write),
    )
    lines = steps.made_at(write.name, write), search.sources[0].push_line, test.line
    return Cause(tuple(filter(None, lines)), message, test.step)


def _false_mark(steps: SearchSteps, turn: Turn, test: Condition, write: Write) -> Cause | None:
    """The test saw a mark that this search made, though it has not pushed that state."""
    search, cell, facts = turn.search, steps.cell_of(write), _facts_of_a_mark(steps, test, write)
    is_of_another = write.pop and steps.search_of[write.pop] is not search
    if is_of_another or write.index < steps.start_of(search):
        return None
    siblings = write.pop.children if write.pop else search.sources
    twin = next((each for each in siblings if each.place == cell), None)
    if not twin:
        message = Message(
            "Line {line} sets {label} to {value}, though {cell} has not been pushed. "
            "So line {test_line} takes it for visited, and turns it away.",
            **facts,
        )
        return cause_at(write, message)
    if found := _wrong_state(steps, twin.parent or twin) or _wrong_state(steps, turn.entry):
        return found
    message = Message(
        "Line {test_line} turns {cell} away because line {line} set {label} to {value}. "
        "But that was for another state of the cell, and each state needs a mark of its own.",
        **facts,
    )
    if len(write.indexes) <= len(twin.place):
        return cause_at(test, message, write.line, steps.made_at(write.name, write))
    if _is_of_its_state(write, twin):
        return cause_at(test, message, write.line)
    return cause_at(write, message, test.line)


def _is_of_its_state(write: Write, entry: Entry) -> bool:
    """Whether the indexes of a mark are numbers of the item that was pushed with it."""
    return not Counter(write.indexes) - Counter(entry.numbers)


def _tested_after_the_loop(turn: Turn, tried: Try, cell: Spot) -> Cause | None:
    last = turn.tries[-1]
    is_tested = any(not each.is_loop for each in tried.branches)
    if is_tested or tried is last:
        return None
    names = {each.name for each in tried.computed}
    for test in turn.own.branches:
        is_after = test.index > last.notes[-1].index and not test.is_loop
        if is_after and names & {each.name for each in test.operands}:
            message = Message(
                "{cell} is worked out, but never tested. "
                "Line {line} comes only after the loop over the moves, so it sees only the last.",
                cell=spot_text(cell),
                line=test.line,
            )
            return cause_at(test, message)
    return None


def why_not_pushed(turn: Turn, tried: Try) -> Cause | None:
    """It passed its tests."""
    assert tried.cell
    if cause := _tested_after_the_loop(turn, tried, tried.cell):
        return cause
    stray = next(iter(turn.own.pushes), None)
    if stray:
        message = Message(
            "{cell} passes its tests, but is not pushed. "
            "Line {line} comes only after the loop over the moves.",
            cell=spot_text(tried.cell),
            line=stray.line,
        )
        return cause_at(stray, message)
    loops = {each.line for each in turn.branches if each.is_loop}
    last = next((each for each in reversed(tried.notes) if each.line not in loops), tried.notes[-1])
    message = Message(
        "{cell} gets as far as line {line}, but nothing pushes it. "
        "So the search never goes on from there.",
        cell=spot_text(tried.cell),
        line=last.line,
    )
    return cause_at(last, message, *(each.line for each in tried.branches[-1:]))


# A cell that should not have been.


def push_outside_its_test(steps: SearchSteps, entry: Entry) -> Cause | None:
    """The push stands just below the `if` that marks its cell."""
    tried, push = steps.try_of(entry), steps.evidence.push_of(entry)
    if not tried or not push:
        return None
    for branch in tried.branches:
        body = steps.lines[branch.skipped.start - 1 : branch.skipped.stop - 1]
        marks = re.search(r"\]\s*=[^=]", " ".join(body)) and not branch.taken
        if marks and branch.skipped.stop == push.line and branch.decider:
            message = Message(
                "The push on line {line} is outside the `if` of line {test_line}. "
                "So {cell} is pushed even though {outcome}.",
                line=push.line,
                cell=spot_text(entry.place),
                outcome=outcome(branch.decider),
                test_line=branch.line,
            )
            return cause_at(push, message)
    return None


def why_let_through(steps: SearchSteps, entry: Entry, what: Message) -> Cause | None:
    """`what` says that it was pushed, and why it should not have been."""
    push, arrival = steps.evidence.push_of(entry), steps.arrival(entry)
    if not push or not entry.parent:
        return None
    if not steps.evidence.arena.contains(entry.place):
        return _past_the_edge(steps, entry, arrival, push, what)
    tests = [test for test in arrival.conditions if test.reads]
    if found := _wrong_state(steps, entry.parent):
        return found
    of_the_grid = [test for test in tests if test.reads[0].name == steps.grid_table]
    if entry.is_legal and steps.run.right and steps.run.right.rules.one_clock:
        return _into_the_fire(steps, entry, tests, push, what)
    for test in of_the_grid:
        if found := other_cell_read(steps, test.reads[:1], entry.place):
            return found
    if of_the_grid:
        guard = steps.evidence.guard_of(push)
        test = next(
            (each for each in of_the_grid if guard and each in guard.conditions), of_the_grid[-1]
        )
        message = let_through(steps, what, test)
        return _with_types(steps, test, message) or cause_at(
            test, message, *(each.line for each in of_the_grid)
        )
    for test in tests:
        if _confused_types(test):
            return _with_types(steps, test, let_through(steps, what, test))
    if not tests:
        return untested(steps, arrival, push, what)
    lines = (line for test in tests[-1:] for line in _feeding_lines(steps, test))
    return cause_at(
        tests[-1], let_through(steps, what, tests[-1]), *(each.line for each in tests), *lines
    )


def let_through(steps: SearchSteps, what: Message, test: Condition) -> Message:
    later = steps.evidence.notes[test.index :]
    branch = next((each for each in later if isinstance(each, Branch) and test in each.parts), None)
    if branch and branch.decider and branch.decider.is_true != test.is_true:
        return Message(
            "{what} On line {line} {outcome}, but the rest of the test overrules that.",
            what=what,
            line=test.line,
            outcome=outcome(test),
        )
    return let_through_at(what, test.line, test)


def let_through_at(what: Message, line: int, test: Condition) -> Message:
    facts = {"what": what, "line": line, "outcome": outcome(test)}
    return Message("{what} Line {line} lets it through: {outcome}.", **facts)


def untested(steps: SearchSteps, arrival: Stretch, push: Pushed, what: Message) -> Cause:
    message = Message("{what} Nothing on its way tests what that cell holds.", what=what)
    guard = steps.evidence.guard_of(push) or next(reversed(arrival.branches), None)
    return cause_at(guard or push, message, push.line)


def _into_the_fire(
    steps: SearchSteps, entry: Entry, tests: list[Condition], push: Pushed, what: Message
) -> Cause | None:
    written = {
        write.name
        for search in steps.searches
        for turn in steps.evidence.turns(search)
        if not turn.entry.plane
        for write in turn.writes
    }
    spreads = [each for search in steps.searches for each in search.entries if each.parent]
    unmarked = next((each for each in spreads if not each.plane), None)
    if not written and unmarked and (spreading := steps.evidence.push_of(unmarked)):
        nothing = Message(
            "When the fire spreads on line {line}, nothing records that.", line=spreading.line
        )
        return idle_comparison(steps.run) or cause_at(spreading, joined(what, nothing))
    of_the_fire = [test for test in tests if any(read.name in written for read in test.reads)]
    later = (test for test in steps.evidence.all(Condition) if not test.pop or test.pop.plane)
    if not of_the_fire and any(read.name in written for test in later for read in test.reads):
        return None
    if not of_the_fire:
        message = Message("{what} Nothing on its way tests for the fire.", what=what)
        return cause_at(
            steps.evidence.guard_of(push) or next(reversed(tests), push),
            message,
            *(each.line for each in tests),
        )
    test = of_the_fire[-1]
    reads = [read for each in of_the_fire for read in each.reads if read.name in written]
    message = let_through(steps, what, test)
    # In a table that both share, it may rightly read the popped cell too.
    found = other_cell_read(steps, reads, entry.place) if len(reads) <= len(of_the_fire) else None
    return found or _wrong_time(steps, test, message) or cause_at(test, message)


def _past_the_edge(
    steps: SearchSteps, entry: Entry, arrival: Stretch, push: Pushed, what: Message
) -> Cause | None:
    sides, tried = steps.evidence.arena.sides, steps.try_of(entry)
    axis = next(axis for axis, side in enumerate(sides) if not 0 <= entry.place[axis] < side)
    edges = [test for test in arrival.conditions if not test.reads and re.search("[<>]", test.text)]
    if not edges and entry.parent and (turn := steps.evidence.turn(entry.parent)):
        stops = [each for each in turn.own.branches if not each.is_loop and not each.reads]
        if stops and stops[0].conditions:
            message = Message(
                "{what} Line {line} did not stop the search at {start}, on the edge.",
                what=what,
                line=stops[0].line,
                start=spot_text(entry.parent.place),
            )
            return cause_at(stops[0], message)
    if not (tried and tried.computed):
        guard = next(iter(edges), None) or steps.evidence.guard_of(push) or push
        return cause_at(guard, what)._replace(span=None)
    value, is_too_high = tried.computed[axis], entry.place[axis] > 0
    own = [test for test in edges if _is_of(steps, test, value)]
    failed = [
        test for test in arrival.conditions if test.innermost in own and test.innermost is not test
    ]
    for test in failed:  # a function of their own may have said no, and have been overruled
        if not test.innermost.is_true:
            return cause_at(test, let_through(steps, what, test))._replace(span=None)
    for test in own:
        if (len(test.operands) > 1) == is_too_high:  # the far edge is a variable, and the near is 0
            return cause_at(test, let_through(steps, what, test), *_feeding_lines(steps, test))
    guard = next(iter(own or edges), None) or steps.evidence.guard_of(push) or push
    message = Message(
        "{what} No test on its way stops {name} = {value}.",
        what=what,
        name=value.name,
        value=value.value,
    )
    if own:
        message = Message(
            "Line {line} tests {name}, but lets {name} = {value} through, so {cell} is pushed.",
            line=guard.line,
            name=value.name,
            value=value.value,
            cell=spot_text(entry.place),
        )
    return cause_at(guard, message)._replace(span=None)


def _is_of(steps: SearchSteps, test: Condition, coordinate: Assignment) -> bool:
    """In a function of their own, the coordinate has another name."""
    return any(
        given is coordinate or (given and not given.operands and given.value == coordinate.value)
        for _, given in steps.variables_in(test)
        if given and given.index >= coordinate.index
    )
