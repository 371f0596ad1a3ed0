"""The cause when one round of a loop overwrites a variable that the next round still needs."""

import re
from collections.abc import Iterator

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.program_text import POPS, whole_word
from gridtui.diagnosis.causes.wrong_search.search_steps import FIELD, SearchSteps
from gridtui.tracing.arena import Spot, offset, spot_text
from gridtui.tracing.notes import Assignment, Branch, Note, Operand, shown
from gridtui.tracing.tries import Try, Turn
from gridtui.translation import Message

_TAKES_AN_ITEM = re.compile(rf"{POPS}|\.(?:front|top|peek)\(")
_IS_CHANGED = r"\s*(?:[-+|]?=(?!=)|\+\+|--)"


def popped_state_overwritten(steps: SearchSteps) -> Cause | None:
    """As by `x += dx[i]` or `broken = 1` in the loop over the moves."""
    for turn in steps.turns:
        for use in _telling_uses(steps, turn):
            change = steps.evidence.assignment_behind(use) if use.name else None
            if not change or change.pop is not turn.entry:
                continue
            loop = _loop_over_moves(steps, turn, use)
            loads = _loads(turn, loop) if _has_gone_round(loop, turn, change, use) else {}
            if use.name not in loads or _amount(loads[use.name]) == _amount(use):
                continue
            message = Message(
                "Line {line} overwrites `{name}` inside the loop over the moves. "
                "So a later move from {cell} begins with {name} = {value} instead of {popped}. "
                "Give the new value a name of its own.",
                line=change.line,
                name=use.name,
                cell=spot_text(turn.entry.place),
                value=shown(use.value),
                popped=shown(loads[use.name].value),
            )
            alike = (
                note.line
                for note in turn.notes
                if isinstance(note, Assignment) and note.name in loads and note.line in loop
            )
            return cause_at(change, message, *alike)
    return None


def popped_field_overwritten(steps: SearchSteps) -> Cause | None:
    """As by `cell.x += dx[i]`. That leaves no note, so the source and the field's uses tell."""
    for turn in steps.turns:
        taken = (note for note in turn.notes if isinstance(note, Assignment))
        items = {note.name for note in taken if _TAKES_AN_ITEM.search(note.text)}
        operands = [each for note in turn.notes for each in note.operands]
        has_strayed = any(_strays(steps, turn, each) for each in turn.tries)
        for use in _telling_uses(steps, turn):
            field = FIELD.fullmatch(use.text)
            if not field or field[1] not in items:
                continue
            earlier = (each for each in operands if each.index < use.index)
            others = {each.value for each in earlier if each.text == use.text} - {use.value}
            loop = _loop_over_moves(steps, turn, use)
            lines = steps.run.program.matching(whole_word(use.text) + _IS_CHANGED, loop)
            # A second line may undo the first. A use below it may be of this round's value.
            if others and len(lines) == 1 and (has_strayed or use.line < lines[0]):
                message = Message(
                    "Line {line} overwrites `{name}` inside the loop over the moves. "
                    "So later moves from {cell} do not begin with what was popped. "
                    "Give the new value a name of its own.",
                    line=lines[0],
                    name=use.text,
                    cell=spot_text(turn.entry.place),
                )
                return Cause((*lines,), message, use.step)
    return None


def _strays(steps: SearchSteps, turn: Turn, tried: Try) -> bool:
    return bool(tried.cell and offset(turn.entry.place, tried.cell) not in steps.right_moves)


def _telling_uses(steps: SearchSteps, turn: Turn) -> Iterator[Operand]:
    """Those in a move that is none of the problem's, or that settle the state of a neighbour."""
    if not steps.right_moves or len({_heading(turn, each) for each in turn.tries}) <= 1:
        return  # it may slide along a line, where each step does go on from the last
    for tried in turn.tries:
        moving = [operand for each in tried.computed for operand in each.operands]
        if _strays(steps, turn, tried):
            yield from moving or (each for note in tried.notes for each in note.operands)
        elif tried.computed and not turn.search.is_recursion:  # a call may get a running total
            # A direction may well be turned from one move to the next.
            names = {each.text for each in moving} | {each.name for each in tried.computed}
            pushed = {each.text for push in tried.pushes for each in push.operands} - names
            feeding = (n for n in tried.notes if isinstance(n, Assignment) and n.name in pushed)
            for note in (*feeding, *tried.pushes, *tried.refusals):
                yield from (each for each in note.operands if each.text not in names)


def _heading(turn: Turn, tried: Try) -> Spot:
    move = offset(turn.entry.place, tried.cell or turn.entry.place)
    return tuple(max(-1, min(1, step)) for step in move)


def _loop_over_moves(steps: SearchSteps, turn: Turn, note: Note) -> range:
    """The lines of the turn's outermost loop around it. An inner one may slide along one move."""
    loops = steps.run.program.loops_around(note.line)
    return max(
        (each for each in loops if turn.entry.pop_line not in each), key=len, default=range(0)
    )


def _has_gone_round(loop: range, turn: Turn, change: Note, use: Note) -> bool:
    between = {note.line for note in turn.notes if change.index < note.index < use.index}
    return change.line in loop[1:] and use.line in loop[1:] and loop.start in between


def _loads(turn: Turn, loop: range) -> dict[str, Assignment]:
    """By name, the variables that hold a part of the popped item as the loop begins."""
    start = next(note.index for note in turn.notes if note.line in loop)
    before = (note for note in turn.notes if note.index < start)
    latest = {note.name: note for note in before if isinstance(note, Assignment)}
    return {
        name: note
        for name, note in latest.items()
        if note.is_parameter or note.operands or note.line == turn.entry.pop_line
        if _amount(note) in turn.entry.numbers and not any(read.cell for read in note.reads)
    }


def _amount(note: Note) -> int | None:
    return {"T": 1, "F": 0}.get(note.value, note.number)


def scan_counter_overwritten(steps: SearchSteps) -> Cause | None:
    """A search pops into the counter of the loop that looks for starts."""
    evidence, program = steps.evidence, steps.run.program
    tests = (test for test in evidence.all(Branch) if not test.pop and not test.is_loop)
    for test in tests:
        for use in test.operands if any(read.cell for read in test.reads) else ():
            loop = program.loop_of(use.name, test.line)
            change = evidence.assignment_behind(use) if loop else None
            if not (loop and change and change.pop and change.pop.pop_line in loop.lines):
                continue
            earlier = evidence.before(change, Assignment)
            counted = next(
                (each for each in earlier if each.name == use.name and not each.pop), None
            )
            if counted and counted.line == loop.lines.start and counted.value != use.value:
                message = Message(
                    "Line {line} overwrites `{name}`, the counter of the loop on line {loop}. "
                    "So after that search, line {test} goes on with {name} = {value} "
                    "instead of {counted}. Give the new value a name of its own.",
                    line=change.line,
                    name=use.name,
                    loop=counted.line,
                    test=test.line,
                    value=use.value,
                    counted=counted.value,
                )
                return cause_at(change, message, counted.line)
    return None
