"""Causes in where searches begin: a start that is left out, or one in the wrong place."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PUSHES, ROW, whole_word
from gridtui.diagnosis.causes.wrong_search.guard_causes import let_through_at
from gridtui.diagnosis.causes.wrong_search.queue_causes import false_start
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.quoting import outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    CellUse,
    Condition,
    Jump,
    Popped,
    Pushed,
    Write,
    shown,
)
from gridtui.translation import Message

_MADE_EMPTY = r"\s*(?:=\s*(?:\[\]|(?:new )?[\w.]+(?:<.*>)?\(\)))?\s*(?:[;,]|$)"


def start_never_pushed(run: FailedRun) -> Cause | None:
    """A queue is made empty, and only its own loop, which never runs, pushes to it."""
    evidence, program = run.evidence, run.program
    if not evidence.is_complete or run.attempt.verdict == Verdict.AC:
        return None
    if run.right and not run.right.seeds:  # the right search has no start either
        return None
    for test in {note.site: note for note in evidence.all(Branch) if note.is_loop}.values():
        loop = test.skipped
        for queue in re.findall(r"\w+", program.lines.get(test.line, "")):
            is_pushed = program.matching(whole_word(queue) + PUSHES, loop)
            has_run = evidence.lines_run & {*loop[1:]}
            if not is_pushed or has_run or not (making := _only_making(run, queue, loop)):
                continue
            message = Message(
                "The search never begins: nothing pushes a start to `{queue}`, "
                "so it is empty when the loop on line {line} is reached.",
                queue=queue,
                line=test.line,
            )
            marks = [  # the push belongs beside the start's mark
                write.line
                for write in evidence.before(test, Write)
                if write.site and not write.pop and write.line not in program.input_lines
                if program.matching(rf"{whole_word(write.name)}\[[^=]*\]\s*=[^=]", loop)
            ]
            return Cause((*marks[:1], test.line, making), message, test.step)
    return None


def _only_making(run: FailedRun, queue: str, loop: range) -> int | None:
    """Its line, if outside the loop nothing is done with the queue but making it empty."""
    program, name = run.program, whole_word(queue) + r"(?!\s*[<>])"
    function = program.function_at(loop.start)
    is_local = any(
        site.name == queue and site.is_local and site.function == function for site in program.sites
    )
    uses = program.matching(name, function if function and is_local else None)
    outside = {line for line in uses if line not in loop}
    makings = {*program.matching(name + _MADE_EMPTY)} - {function.start}
    return max(outside) if outside and outside <= makings else None


def _scan_tests(run: FailedRun) -> Iterator[tuple[Branch, bool]]:
    """Each test of a cell outside any search, and whether it let a search begin there."""
    evidence, starting = run.evidence, run.program.starting_lines
    skips = {jump.guard: jump for jump in evidence.all(Jump) if jump.kind is SiteKind.CONTINUE}
    branches = evidence.all(Branch)
    for branch, following in zip_longest(branches, branches[1:]):
        if branch.pop or branch.is_loop or not (branch.reads and run.program.cell(branch.reads[0])):
            continue
        if following and following.reads and following.line in branch.taken:
            inner = {*following.taken, *following.skipped}
            if starting & {*branch.taken, *branch.skipped} <= inner and not following.pop:
                continue  # it leaves the matter to the test inside it, such as an `elif`
        if branch in skips and starting & {*skips[branch].leaves}:
            yield branch, False
        elif starting & {*branch.taken, *branch.skipped}:
            yield branch, bool(starting & {*branch.taken})


def wrong_scan(run: FailedRun) -> Cause | None:
    evidence, right, attempt = run.evidence, run.right, run.attempt
    is_one_failure = attempt.verdict != Verdict.AC and not attempt.input.has_several_cases
    if not (right and evidence.is_recorded and is_one_failure) or attempt.crash:
        return None
    tests = list(_scan_tests(run))
    passed = [branch for branch, lets in tests if lets]
    for branch in passed:
        if cause := _begins_elsewhere(evidence, branch):
            return cause
    if cause := _scans_old_marks(run, tests) or _returns_at_once(run, passed):
        return cause
    if cause := _begins_on_a_wall(run, tests):
        return cause
    needed = right.seeds - run.reached - {run.program.cell(branch.reads[0]) for branch in passed}
    untested = needed - {run.program.cell(branch.reads[0]) for branch, _ in tests}
    left_out = [cell for cell in sorted(untested) if _matters(cell, right, run.reached)]
    if cause := _leaves_the_scan(run, passed, left_out):
        return cause
    for branch, lets in tests:
        cell, test = run.program.cell(branch.reads[0]), branch.decider
        if lets or not test or cell not in needed or not _matters(cell, right, run.reached):
            continue
        writes = (evidence.write_behind(read) for read in test.reads)
        if any(write and not _stores_the_input(run, write) for write in writes):
            continue  # something marked it, and this test is innocent
        if not run.searches and passed:
            continue  # an unseen search may have marked it
        message = Message(
            "No search begins at {cell} ({symbol}), since on line {line} {outcome}.",
            cell=spot_text(cell),
            symbol=right.symbol_name(cell),
            line=test.line,
            outcome=outcome(test.innermost),
        )
        return cause_at(test.innermost, message, *_text_makings(evidence, test))
    return None


def _stores_the_input(run: FailedRun, write: Write) -> bool:
    """On the line that reads it, at a cell that the input lists, or in our code below theirs."""
    evidence, program = run.evidence, run.program
    if write.line in program.input_lines or not 0 < write.line <= evidence.log.last_line:
        return True
    indexes = (
        index for each in program.subscripts if each.line == write.line for index in each.indexes
    )
    givens = [program.last_seen(index, write.index) for index in indexes]
    is_listed = all(
        isinstance(given, Assignment) and given.line in program.input_lines for given in givens
    )
    return bool(givens) and is_listed and not write.pop


def _begins_on_a_wall(run: FailedRun, tests: list[tuple[Branch, bool]]) -> Cause | None:
    """It marks a cell of no group, with no further look at it. Such a search may go nowhere."""
    evidence, right = run.evidence, run.right
    if run.searches or not (right and evidence.is_complete) or right.rules.group_value is None:
        return None
    member = right.problem.symbols[right.rules.group_value].text
    for (test, lets), following in zip_longest(tests, tests[1:]):
        cell, indexes = run.program.cell(test.reads[0]), test.reads[0].indexes
        if not (lets and cell and right.contains(cell)) or right.is_open(cell):
            continue
        if evidence.guard_of(test) or any(read.value.lstrip("'") == member for read in test.reads):
            continue  # another test, or the reading of the input, may be at fault
        end = following[0].reads[0].index if following else None
        uses = (each for each in evidence.notes[test.index : end] if isinstance(each, CellUse))
        if {type(use) for use in uses if use.indexes == indexes} == {Write} and test.decider:
            start = false_start(min(run.program.starting_lines & {*test.taken}), cell)
            message = let_through_at(start, test.line, test.decider)
            return cause_at(test, message, *_text_makings(evidence, test.decider))
    return None


def _returns_at_once(run: FailedRun, passed: list[Branch]) -> Cause | None:
    """The function is given the first cell of a group, and turns it away before doing anything."""
    right, evidence = run.right, run.evidence
    if run.searches or not (passed and right) or right.rules.group_value is None:
        return None
    read = passed[0].reads[0]
    given: list[int] = []
    for note in evidence.notes[passed[0].index :]:
        if isinstance(note, Write) or (isinstance(note, Branch) and note.is_loop):
            break
        if note.is_parameter and note.number is not None:
            given.append(note.number)
        if isinstance(note, Jump) and note.guard and note.guard.decider:
            cell, test = run.program.cell(read), note.guard.decider.innermost
            is_given = list(read.indexes) in map(list, pairwise(given)) and cell in right.seeds
            is_of_the_search = run.program.matching(r"\]\s*=[^=]", note.leaves)  # it marks cells
            if not (cell and is_given and is_of_the_search):
                break
            message = Message(
                "The search from {cell} returns at once, since on line {line} {outcome}.",
                cell=spot_text(cell),
                line=test.line,
                outcome=outcome(test),
            )
            return cause_at(test, message, *_text_makings(evidence, test))
    return None


def _leaves_the_scan(run: FailedRun, passed: list[Branch], left_out: list[Spot]) -> Cause | None:
    """A `break` after one start, with another further along its row."""
    for jump in run.evidence.all(Jump) if run.searches else ():
        if jump.kind is not SiteKind.BREAK or not jump.guard or jump.guard not in passed:
            continue
        start = run.program.cell(jump.guard.reads[0])
        for cell in left_out:
            if start and cell > start and cell[ROW] == start[ROW]:
                message = Message(
                    "`break` on line {line} leaves the loop at {start}, "
                    "so no search begins at {cell}.",
                    line=jump.line,
                    start=spot_text(start),
                    cell=spot_text(cell),
                )
                return cause_at(jump, message)
    return None


def _scans_old_marks(run: FailedRun, tests: list[tuple[Branch, bool]]) -> Cause | None:
    """A grid is searched afresh for each question, but the last one's marks are still there."""
    evidence, program = run.evidence, run.program
    if not run.right or run.right.seeds or not evidence.is_complete:
        return None
    scan_start, searched_from = 0, len(evidence.notes)  # indexes of notes
    for test, lets in tests:
        if test.reads[0].cell == (0, 0):
            scan_start = test.index
        if lets:
            searched_from = min(searched_from, test.index)
        for read in test.decider.reads if test.decider and not lets else ():
            write, making = evidence.write_behind(read), evidence.making_of(read.name, read.index)
            if not (write and making and searched_from < write.index < scan_start):
                continue
            if _is_a_mark(run, write) and making.line not in program.input_lines:
                message = Message(
                    "{label} still holds the {value} that line {writer} wrote in an earlier round, "
                    "so line {line} begins no search there. `{table}` has to be made afresh.",
                    label=read.label,
                    value=shown(read.value),
                    writer=write.line,
                    line=test.line,
                    table=read.name,
                )
                loops = program.counted_loop_lines(test.line)
                scan = loops[-2:-1]  # the outer of its two loops, before which the table is made
                lines = (making.line, *scan) if loops[:-2] else (*scan, making.line)
                return Cause(lines, message, test.step)
    return None


def _is_a_mark(run: FailedRun, write: Write) -> bool:
    """Whether a search made it, and not a loop that goes over the grid."""
    loops = (each for each in run.program.loops if write.line in each.lines)
    return bool(write.pop) or not any(run.program.size(each.end) for each in loops)


def _text_makings(evidence: Evidence, test: Condition) -> list[int]:
    """Text that is compared with a number may as well be mended where it is read."""
    reads = [
        read
        for read in test.reads
        if read.value.startswith("'") != ("'" in test.text.replace('"', "'"))
    ]
    makings = (evidence.making_of(read.name, read.index) for read in reads)
    return [making.line for making in makings if making]


def _matters(cell: Spot, right: RightSearch, reached: set[Spot]) -> bool:
    if right.rules.group_value is not None:
        return not any(near in reached and near in right.seeds for near in right.around(cell))
    return bool(right.beyond(cell)) or right.rules.one_clock


def _begins_elsewhere(evidence: Evidence, test: Branch) -> Cause | None:
    cell = test.reads[0].cell
    given: list[int] = []  # to the function that searches
    for note in evidence.notes[test.index + 1 :]:
        if isinstance(note, Branch | Popped):
            return None
        if isinstance(note, Assignment) and note.is_parameter:
            given += [] if note.number is None else [note.number]
        if isinstance(note, Pushed) and cell:
            # It may push the neighbours of the cell that it found, and not the cell itself.
            if note.entry.place == cell or note.entry.parent or re.search(r"[-+]\s*1", note.text):
                return None
            message = Message(
                "Line {test} tests {cell}, but the search then begins at {other}.",
                test=test.line,
                cell=spot_text(cell),
                other=spot_text(note.entry.place),
            )
            is_passed_rightly = list(test.reads[0].indexes) in map(list, pairwise(given))
            calls = (
                []
                if is_passed_rightly
                else [note.line if note.line in test.taken else test.taken[0]]
            )
            return Cause((*calls, note.line, test.line), message, note.step)
    return None
