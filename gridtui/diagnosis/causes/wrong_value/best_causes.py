"""Causes in how the best of several values is kept."""

import re
from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.program_text import POPS
from gridtui.diagnosis.causes.wrong_value import trail
from gridtui.diagnosis.causes.wrong_value.count_causes import wrong_count
from gridtui.diagnosis.causes.wrong_value.printed_value import PrintedValue
from gridtui.diagnosis.quoting import outcome
from gridtui.problems.shared.problem import Idea
from gridtui.tracing.notes import Assignment, Branch, Note
from gridtui.translation import Message


def wrong_extreme(value: PrintedValue) -> Cause | None:
    wrong, right = ("max", "min") if value.wants_least else ("min", "max")
    if value.cell or value.right.problem.has_costs:
        return None
    names = {each.name for each in value.statements if isinstance(each, Assignment)}
    others = [each for each in value.evidence.all(Assignment) if each.name in names]
    for note in value.statements + others:
        if f"{wrong}(" in note.text and _turns_down_the_answer(value, note):
            message = Message(
                "{lead} Line {line} takes the `{wrong}`, where the `{right}` is asked for.",
                lead=value.lead,
                line=note.line,
                wrong=wrong,
                right=right,
            )
            return cause_at(note, message)
    return None


def _turns_down_the_answer(value: PrintedValue, choice: Note) -> bool:
    """Whether it had the value that gives the right answer, and took another."""
    lists = [each.name for each in choice.operands if each.name and each.value == "?"]
    added = [call for name in lists for call in trail.additions(value.evidence, name, choice.index)]
    offered = {each.number for note in (choice, *added) for each in trail.inputs_of(note)}
    printed = value.links[0].number
    if printed is None or not value.wanted.isdecimal():
        return False
    # What is done to it afterwards, as in `print(best - 1)`, is done to any value.
    kept = next((each.number for each in value.links if trail.is_choice(each.note)), None)
    needed = int(value.wanted) + (0 if kept is None else kept - printed)
    return needed in offered and needed != choice.number


def never_updated(value: PrintedValue) -> Cause | None:
    """No search ran, so a variable kept its first value."""
    if value.has_searched() or not value.evidence.is_complete or not value.is_verified:
        return None
    loops = [test.skipped for test in value.evidence.all(Branch) if test.is_loop]
    met_empty_queue = any(value.program.matching(POPS, lines) for lines in {*loops} if lines)
    if met_empty_queue and value.lacks_a_search():
        return None  # a search was begun with an empty queue, so its start is at fault
    test = trail.chooser(value.printing) or value.evidence.guard_of(value.printing)
    tested = (
        [trail.follow(value.evidence, each, each.value) for each in test.operands] if test else []
    )
    for links in (value.links, *tested):
        for first in trail.statements(links)[-1:]:
            if isinstance(first, Assignment) and (cause := _skipped_update(value, first)):
                return cause
    return None


def _skipped_update(value: PrintedValue, first: Assignment) -> Cause | None:
    ran = {note.line for note in value.evidence.assignments_to(first.name)}
    updates = {*value.program.assigning_lines(first.name)} - ran
    for test in value.evidence.before(value.printing, Branch):
        if test.decider and not test.is_loop and (skipped := updates & {*test.skipped}):
            message = Message(
                "{lead} `{name}` keeps its first value, from line {line}, "
                "since the test on line {guard} never lets line {update} run.",
                lead=value.lead,
                name=first.name,
                line=first.line,
                guard=test.line,
                update=min(skipped),
            )
            return cause_at(first, message, test.line)
    return None


def lost_value(value: PrintedValue) -> Cause | None:
    """A round found the right answer, and only the last round's value was kept."""
    if not value.has_rounds or value.run.attempt.input.has_several_cases:
        return None
    given = [note for note in value.statements if isinstance(note, Assignment)]
    made = next((note for note in reversed(given) if not note.pop), None)
    if not made:
        return None
    values = value.evidence.assignments_to(made.name)
    ends = [earlier for earlier, later in pairwise(values) if later.site is made.site]
    users = [note for note in value.statements if note.index > made.index]
    users = [note for note in users if note not in values]
    # It is a round's result itself, as in `best = search(i)`, or a counter that begins anew.
    keeper = made if trail.inputs_of(made) and users == [value.printing] else (users or [made])[-1]
    is_weighed = value.evidence.guard_of(keeper) or any(
        trail.is_choice(note) and (note is not keeper or trail.takes_itself(note))
        for note in (made, *users)
    )
    if is_weighed or not any(note.value == value.wanted for note in ends):
        return None
    message = Message(
        "{lead} `{name}` was {wanted} in an earlier round, "
        "but `{code}` on line {line} keeps only the last round's value.",
        lead=value.lead,
        name=made.name,
        wanted=value.wanted,
        code=value.code(keeper),
        line=keeper.line,
    )
    return cause_at(keeper, message)


def passed_over(value: PrintedValue) -> Cause | None:
    """As in `if size > best: best = size`, where the test said no."""
    first = next((note for note in value.statements if isinstance(note, Assignment)), None)
    if not first or value.counts_steps or not value.is_verified:
        return None
    updates = {*value.program.assigning_lines(first.name)}
    for test in value.evidence.before(value.printing, Branch):
        if test.index < first.index or not (test.decider and updates & {*test.skipped}):
            continue
        compared = trail.inputs_of(test.decider)
        others = [each for each in compared if each.name != first.name]
        if len(others) != 1 or len(compared) == 1:
            continue
        if others[0].value == value.wanted:
            message = Message(
                "{lead} Line {line} passes that value over, since {outcome}.",
                lead=value.lead,
                line=test.line,
                outcome=outcome(test.decider),
            )
            return cause_at(test.decider, message, first.line)
        if first is value.first:  # nothing ever beat its first value
            links = [value.links[0], *trail.follow(value.evidence, others[0], others[0].value)]
            return wrong_count(PrintedValue(value.run, value.right, links, value.place))
    return None


def untried(value: PrintedValue) -> Cause | None:
    """The counting is sound, so the round that gives the answer was never made."""
    program, starts = value.program, value.program.starting_lines
    rounds = [
        loop
        for loop in program.loops
        if starts & {*loop.lines} and program.usual_axis(loop.name, loop.lines.start) is None
        if not program.function_at(loop.lines.start)
        or not program.matching(POPS, program.function_at(loop.lines.start))
    ]
    is_too_small = value.got.isdecimal() and int(value.got) < int(value.wanted)
    is_by_trials = value.right.problem.idea is Idea.TRIALS
    if not (rounds and is_too_small and is_by_trials and value.evidence.is_complete):
        return None
    loop = max(rounds, key=lambda each: len(each.lines))
    if not program.matching(
        rf"[<>]=?\s*{loop.name}\b|\b{loop.name}\s*[<>]|[(,]\s*{loop.name}\)", loop.lines[1:]
    ):
        return None
    end = program.number(loop.end, value.printing.index)
    if end is None or not loop.first.isdecimal():
        return None
    message = Message(
        "{lead} The loop on line {line} tries `{name}` only from {first} up to, but not "
        "including, {end}, and none of those rounds gives {wanted}.",
        lead=value.lead,
        line=loop.lines.start,
        name=loop.name,
        first=loop.first,
        end=end,
        wanted=value.wanted,
    )
    bounds = (
        program.last_seen(name, value.printing.index)
        for name in re.findall(r"\w+", loop.end)
        if not program.size(name)
    )
    given = (
        [note.line for note in bounds if isinstance(note, Assignment)] if loop.first == "0" else []
    )
    return Cause((loop.lines.start, *given), message, value.printing.step)
