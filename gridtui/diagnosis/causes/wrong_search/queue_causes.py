"""The cause when the queue holds the wrong cells, or gives them in the wrong order."""

import re
from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.program_text import PUSHES
from gridtui.diagnosis.causes.wrong_search.guard_causes import let_through_at
from gridtui.diagnosis.causes.wrong_search.search_steps import COUNTING, SearchSteps
from gridtui.programs.verdict import Verdict
from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.events import EventKind
from gridtui.tracing.notes import Assignment, Branch, Jump, Operand
from gridtui.tracing.queues import POPS
from gridtui.tracing.searches import Entry
from gridtui.translation import Message

_SIZE = re.compile(r"\.size\(\)$|\.length$|^len\(")
_TIMES_ROUND = 3  # with one pop, that show a loop to be stuck


def why_out_of_order(steps: SearchSteps, entry: Entry, waiting: Entry | None) -> Cause | None:
    facts = {"line": entry.pop_line, "cell": spot_text(entry.place)}
    push = steps.evidence.push_of(entry)
    if not push or not entry.pop_line:
        return None
    if not waiting:
        message = Message(
            "Recursion follows one way to its end, so the call on line {line} comes to {cell} "
            "by a longer way than the shortest. Shortest distances need a queue.",
            **facts | {"line": push.line},
        )
        return cause_at(push, message, entry.pop_line)
    facts["waiting"] = spot_text(waiting.place)
    if steps.run.right and steps.run.right.problem.has_costs:
        message = Message(
            "{cell} is popped while {waiting}, which costs less, is still waiting. "
            "A step that costs nothing goes to the front, and any other to the back.",
            **facts,
        )
        overtook = entry.push_time > waiting.push_time
        first = push if overtook else steps.evidence.push_of(waiting) or push
        if not _is_from_the_back(steps, entry):
            return cause_at(first, message, waiting.push_line, entry.push_line)
    if _is_from_the_back(steps, entry):
        message = Message(
            "Line {line} pops the cell that was pushed last. "
            "That is a stack, and BFS has to pop the oldest.",
            line=entry.pop_line,
        )
        return Cause((entry.pop_line,), message, entry.step)
    message = Message(
        "{cell}, pushed by line {push_line}, is popped while {waiting}, which is nearer, is still "
        "waiting. BFS has to pop cells in the order of their pushes.",
        push_line=push.line,
        **facts,
    )
    return cause_at(push, message, entry.pop_line)


def _is_from_the_back(steps: SearchSteps, entry: Entry) -> bool:
    events = (each for each in steps.evidence.log.events if each.time == entry.pop_time)
    return any(event.kind is EventKind.POP_BACK for event in events)


def false_start(line: int, cell: Spot) -> Message:
    facts = {"line": line, "cell": spot_text(cell)}
    return Message("Line {line} starts a search at {cell}, where none should start.", **facts)


def why_started_there(steps: SearchSteps, entry: Entry) -> Cause | None:
    push, right = steps.evidence.push_of(entry), steps.run.right
    if not push or not right:
        return None
    names = [given for _, given in steps.variables_in(push) if given]
    lead_up = steps.evidence.lead_up(steps.search_of[entry])
    tests = [each for each in lead_up.branches if not each.is_loop and each.index < push.index]
    message = false_start(push.line, entry.place)
    if tests and tests[-1].reads:
        test = tests[-1]
        tested = {steps.cell_of(read) for read in test.reads}
        if entry.place not in tested and tested <= right.seeds:
            message = Message(
                "Line {test_line} finds a start at {tested}, but the search begins at {cell}.",
                test_line=test.line,
                tested=spot_text(min(filter(None, tested))),
                cell=spot_text(entry.place),
            )
            calls = steps.run.program.matching(r"\(", test.taken)
            lines = (
                [push.line]
                if push.line in calls
                else [*calls[:1], push.line, *(each.line for each in names)]
            )
            return Cause(tuple(lines), message, push.step)
        if len(test.conditions) == 1:
            message = let_through_at(message, test.line, test.conditions[0])
        return cause_at(test, message)
    # It may have been given its start by the line that calls it.
    function = steps.run.program.function_at(push.line)
    is_given = any(given.is_parameter for given in names)
    callers = sorted(steps.run.program.starting_lines - {*function}) if is_given else []
    callers = [line for line in callers if not re.search(PUSHES, steps.lines[line - 1])]
    return Cause((*callers[:1], push.line, *(each.line for each in names)), message, push.step)


def left_in_the_queue(steps: SearchSteps) -> Cause | None:
    """A search pops a cell that the search before it pushed."""
    evidence = steps.evidence
    for before, search in pairwise(evidence.searches):
        left = {each.numbers: each for each in before.entries if each.pop_time is None}
        for entry in search.pops:
            old = left.get(entry.numbers)
            if not old or entry.push_line or not (push := evidence.push_of(old)):
                continue
            ending = evidence.ending(before)
            message = Message(
                "Line {line} pops {cell}, which an earlier search left in the queue. "
                "The queue has to be emptied before the next search.",
                line=entry.pop_line,
                cell=spot_text(entry.place),
            )
            queue = re.match(r"\w+", push.text)
            made = steps.made_at(queue[0], push) if queue else None
            lines = (
                made,
                ending.line if isinstance(ending, Jump) else None,
                search.entries[0].push_line,
            )
            return Cause(tuple(filter(None, lines)), message, entry.step)
    return None


def front_never_removed(steps: SearchSteps) -> Cause | None:
    """The loop goes round and round on one cell, since it only looks at the front."""
    if steps.run.attempt.verdict in (Verdict.WA, Verdict.AC):
        return None
    turn = steps.evidence.turns(steps.searches[-1])[-1]
    loads = [
        note
        for note in turn.notes
        if isinstance(note, Assignment) and note.line == turn.entry.pop_line
    ]
    again = [each for each in loads if each.site is loads[0].site]
    if (
        len(again) < _TIMES_ROUND
        or len({each.value for each in again}) > 1
        or turn.search.is_recursion
    ):
        return None
    message = Message(
        "Line {line} reads the front of the queue, but nothing removes it. "
        "So the loop takes {cell} again and again, and never ends.",
        line=again[0].line,
        cell=spot_text(turn.entry.place),
    )
    return cause_at(again[0], message)


def layer_size_read_again(steps: SearchSteps) -> Cause | None:
    """A loop that goes through one layer asks for the queue's size each time round.

    That is harmless unless the layers are counted.
    """
    evidence = steps.evidence
    popping = {
        event.line for event in evidence.log.events if event.kind in POPS and not event.leaves_item
    }
    counting = steps.run.program.matching(rf"^\s*{COUNTING.pattern}\s*$")
    loops = [each for each in evidence.all(Branch) if each.is_loop]
    loops = [each for each in loops if popping & {*each.taken, *each.skipped}]
    outer_loops = {each.site: each for each in loops if each.is_true}.values()
    for one, other in pairwise(loops):
        old, new = _size_in(one), _size_in(other)
        is_counted = bool(old) and any(
            line in outer.taken and line not in one.taken and line != one.line
            for outer in outer_loops
            for line in counting
            if one.line in outer.taken and outer.site is not one.site
        )
        if (
            one.site is other.site
            and one.is_true
            and old
            and new
            and old.value != new.value
            and is_counted
        ):
            message = Message(
                "The loop on line {line} asks for `{code}` each time round, and that changes "
                "from {old} to {new} as cells are popped and pushed. So it does not go through "
                "exactly one layer.",
                line=one.line,
                code=old.text,
                old=old.value,
                new=new.value,
            )
            return cause_at(other, message)
    return None


def _size_in(test: Branch) -> Operand | None:
    """If it compares a counter with the size of something."""
    operands = test.decider.operands if test.decider else []
    has_counter = any(each.name and each.number is not None for each in operands)
    return next((each for each in operands if has_counter and _SIZE.search(each.text)), None)
