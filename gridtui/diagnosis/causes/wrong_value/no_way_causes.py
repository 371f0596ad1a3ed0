"""Causes in an answer such as -1: left out where there is no way, or given where there is one."""

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.output_causes import NO_WAY, quote
from gridtui.diagnosis.causes.wrong_value import trail
from gridtui.diagnosis.causes.wrong_value.distance_causes import never_written, wrong_step
from gridtui.diagnosis.causes.wrong_value.printed_value import PrintedValue
from gridtui.diagnosis.quoting import outcome
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Branch, Jump, Note, Operand, Pushed, Read, shown
from gridtui.translation import Message


def no_way(value: PrintedValue) -> Cause | None:
    """The answer is that there is none, and the program did not say so."""
    is_found = any(isinstance(note, Jump) and note.pop for note in value.statements)
    if value.wanted not in NO_WAY or is_found:
        return None
    if test := _test_for_no_way(value):
        assert test.decider
        message = Message(
            "{lead} The test for that case is on line {line}, but {outcome}.",
            lead=value.lead,
            line=test.line,
            outcome=outcome(test.decider),
        )
        return cause_at(test.decider, message, *_lines_behind(value, test))
    root = value.links[-1].note
    if isinstance(root, Read) and (making := value.program.making_line(root.name, root.index)):
        message = Message(
            "No search reaches {cell}, so {label} still holds the {value} from line {making}. "
            "Line {line} does not turn that into {wanted}.",
            cell=spot_text(root.cell or root.indexes),
            label=root.label,
            value=shown(root.value),
            making=making,
            line=root.line,
            wanted=value.wanted,
        )
        return Cause((root.line, value.printing.line, making), message, value.printing.step)
    first = value.first
    is_constant = not trail.inputs_of(first) and not trail.cell_of(first)
    source = first if is_constant and isinstance(first, Jump) else value.printing
    message = Message(
        "Something cannot be reached here, so the answer is {wanted}. "
        "Line {line} gives {got} instead.",
        wanted=value.wanted,
        line=source.line,
        got=quote(value.got),
    )
    return cause_at(source, message, *([first.line] if is_constant else []))


def _test_for_no_way(value: PrintedValue) -> Branch | None:
    """The last one that would have led to that answer. If it is of a cell, of one cut off."""
    gives = rf"(?:return|else|[(?:]|<<|[^=!<>]=)\s*['\"]?{value.wanted}\b"
    giving = {*value.program.matching(gives)}
    for test in value.evidence.before(value.printing, Branch):
        is_ternary = not (test.taken or test.skipped)
        would_give = giving & {*([test.line] if is_ternary else test.skipped)}
        if test.decider and would_give and not (test.is_loop or test.pop):
            cell = next((read.cell for read in test.reads if read.cell), None)
            if not cell or cell == (value.cell or value.right.goal):
                return test
            if value.right.is_open(cell) and not value.cell and cell not in value.run.reached:
                return test
    return None


def _lines_behind(value: PrintedValue, test: Branch) -> list[int]:
    """That set the variables of a test."""
    assert test.decider
    variables = [each for each in trail.inputs_of(test.decider) if each.name]
    trails = (trail.follow(value.evidence, each, each.value) for each in variables)
    behind = [note for links in trails for note in trail.statements(links)]
    if len(behind) > 1:
        return [behind[-1].line, behind[0].line]
    guards = filter(None, map(value.evidence.guard_of, behind))  # as of a flag
    return [note.line for note in (*guards, *behind)]


def chosen_constant(value: PrintedValue) -> Cause | None:
    """A test led to a value that is written in the program, such as -1."""
    last = value.links[-1].note
    if isinstance(last, Operand | Read | Pushed) or trail.inputs_of(last) or last.pop:
        return None
    is_an_answer = last is value.printing or isinstance(last, Jump) or value.got in NO_WAY
    test = trail.chooser(last) or (value.evidence.guard_of(last) if is_an_answer else None)
    if not (test and test.decider):
        return None
    for operand in trail.inputs_of(test.decider):
        links = trail.follow(value.evidence, operand, operand.value)
        cause = wrong_step(value, links) or never_written(value, links[-1].note)
        if cause := cause or _never_counted_down(value, test, trail.statements(links)):
            return cause
    is_found = any(each.value == value.wanted for each in trail.inputs_of(test.decider))
    is_shown_right = value.run.observation.finding or (is_found and value.wanted != "0")
    if not is_shown_right and value.run.searches and value.got in NO_WAY:
        return None  # its search may really have been cut off
    message = Message(
        "{lead} Line {line} chooses that, since {outcome}.",
        lead=value.lead,
        line=test.line,
        outcome=outcome(test.decider),
    )
    return cause_at(test.decider, message, *_lines_behind(value, test), last.line)


def _never_counted_down(value: PrintedValue, test: Branch, behind: list[Note]) -> Cause | None:
    """Cells were counted before the search, which was to count them off."""
    pushes = [note for note in value.evidence.all(Pushed) if note.entry.parent]
    if not (behind and pushes and trail.is_update(behind[0])) or any(note.pop for note in behind):
        return None
    if not test.decider or behind[0].index > pushes[0].index or value.got not in NO_WAY:
        return None
    message = Message(
        "{lead} On line {line} {outcome}: line {counting} counts that up, "
        "and nothing in the search counts it down.",
        lead=value.lead,
        line=test.line,
        outcome=outcome(test.decider),
        counting=behind[0].line,
    )
    return Cause((pushes[0].line, test.line), message, pushes[0].step)
