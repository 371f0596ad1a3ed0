"""Causes of a wrong count: where it begins, and what adds to it."""

import re

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.program_text import whole_word
from gridtui.diagnosis.causes.wrong_value import trail
from gridtui.diagnosis.causes.wrong_value.printed_value import PrintedValue
from gridtui.diagnosis.quoting import code
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Assignment, Branch, Call, Note, Print, Write
from gridtui.translation import CountedMessage, Message

_USUAL_START = re.compile(r"=\s*(0|\[\]|new .*|list\(\))$|^[^=]*$")


def is_usual_start(note: Note) -> bool:
    """Of a count or a list."""
    return bool(_USUAL_START.search(code(note)))


def kept_count(value: PrintedValue) -> Cause | None:
    """A counter was used for one case or round, and then counted on for the next."""
    first, updates = value.first, value.updates
    if value.counts_steps or not (updates and isinstance(first, Assignment)):
        return None
    if first.name != getattr(updates[0], "name", ""):
        return None
    for use in value.evidence.notes[updates[-1].index : updates[0].index]:
        is_used = any(each.name == first.name for each in trail.inputs_of(use)) and not use.pop
        is_a_result = isinstance(use, Print | Call) or trail.is_choice(use)
        if is_used and is_a_result and use.site in (each.site for each in value.statements):
            message = Message(
                "{lead} `{name}` is set on line {line} just once, so after line {user} has "
                "used it, it counts on from there.",
                lead=value.lead,
                name=first.name,
                line=first.line,
                user=use.line,
            )
            return cause_at(first, message, updates[0].line)
    return None


def wrong_count(value: PrintedValue) -> Cause | None:
    """The value is that of a counter, or the length of a list."""
    first, updates, evidence = value.first, value.updates, value.evidence
    if not isinstance(first, Assignment) or trail.inputs_of(first):
        return None
    if first.value == "?":
        updates = [*reversed(trail.additions(evidence, first.name, value.links[-2].note.index))]
    if not updates:
        return _never_counted(value, first)
    update = updates[0]
    if update.line == first.line:
        return None  # a loop's own counter, which was only an index
    if cause := _counted_though_turned_away(value, updates):
        return cause
    message = CountedMessage(
        "{lead} The count begins with `{start}` on line {line}, "
        "and `{code}` on line {other} runs {count} time.",
        "{lead} The count begins with `{start}` on line {line}, "
        "and `{code}` on line {other} runs {count} times.",
        lead=value.lead,
        start=code(first),
        line=first.line,
        code=code(update),
        other=update.line,
        count=sum(note.site is update.site for note in updates),
    )
    around = [test.line for test in evidence.before(update, Branch) if update.line in test.taken]
    later = [
        note.line
        for note in value.statements
        if trail.does_sums(note) and not trail.is_update(note)
    ]
    lines = [*later, update.line, *around[:1]]
    is_one_short = (
        value.right.rules.counts_pops
        and update.pop is not None
        and value.got.isdecimal()
        and int(value.got) + 1 == int(value.wanted)
    )
    lines.insert(len(lines) if is_usual_start(first) and not is_one_short else 0, first.line)
    return Cause(tuple(lines), message, update.step)


def _counted_though_turned_away(value: PrintedValue, updates: list[Note]) -> Cause | None:
    """A call for a cell of no group returns a constant that is not 0, and that is added."""
    right = value.right
    for update in updates if right.rules.group_value is not None else ():
        for jump in filter(None, (each.returned_by for each in update.operands)):
            if not (jump.guard and jump.number and jump.pop) or jump.operands:
                continue
            cell = jump.pop.place
            if jump.pop is not update.pop and not right.is_open(cell):
                message = Message(
                    "{lead} `{code}` on line {line} counts {cell}, which is in no group.",
                    lead=value.lead,
                    code=code(jump),
                    line=jump.line,
                    cell=spot_text(cell),
                )
                return cause_at(jump, message)
    return None


def _never_counted(value: PrintedValue, first: Assignment) -> Cause | None:
    """Nothing in the program ever changes it."""
    if not value.run.searches or first.value not in ("0", "1", "?"):
        return None
    evidence, name = value.evidence, whole_word(first.name)
    changes = rf"{name}\s*(?:[-+]?=[^=]|\+\+|\.(?:append|push|add))|\+\+{name}"
    changing = value.program.matching(changes)
    if value.counts_steps:
        changing += value.program.assigning_lines(first.name)
    message = Message(
        "{lead} Nothing adds to `{name}` after `{code}` on line {line}.",
        lead=value.lead,
        name=first.name,
        code=code(first),
        line=first.line,
    )
    changing = [
        line
        for line in changing
        if line != first.line and not re.match(r"\s*(?:static )?int\b", value.program.lines[line])
    ]
    if value.counts_steps:  # they are counted as a round of the search's loop ends or begins
        loops = value.program.loops_around(value.run.searches[-1].pops[0].pop_line or 0)
        is_by_layers = len(loops) > 1 and first.line < loops[1].start and first.value != "?"
        if changing or not is_by_layers or any(trail.cell_of(each.note) for each in value.links):
            return None
        return Cause((loops[1][-1], loops[1].start, first.line), message, first.step)
    if changing:
        return Cause((first.line, *changing), message, first.step) if first.value == "0" else None
    # A list is added to after each search, and a count beside each mark.
    scans = [
        test.taken[-1]
        for test in evidence.all(Branch)
        if test.reads and test.taken and not test.pop
    ]
    marks = [write.line for write in evidence.all(Write) if write.pop]
    places = scans if first.value == "?" else marks or scans
    return Cause((*places[:1], first.line), message, first.step)
