"""A program's own code and values, as a sentence quotes them."""

from gridtui.tracing.notes import Condition, Note, Write, shown
from gridtui.translation import Message

_LONGEST_CODE = 60
_MOST_VALUES = 4


def code(note: Note) -> str:
    text = note.text.rstrip(";")
    return text if len(text) <= _LONGEST_CODE else text[: _LONGEST_CODE - 1] + "…"


def values_in(note: Note) -> str:
    """Such as `ny = -1, maze[1][0] = '1'`. The names in an index are left out."""
    cells = [each for each in note.operands if each.reads or each.text.endswith("]")]
    in_indexes = {
        each for each in note.operands for cell in cells if each is not cell and cell.holds(each)
    }
    if isinstance(note, Write) and note.site and "=" in note.site.text:
        target_end = note.line, note.site.column + note.site.text.index("=")
        in_indexes |= {
            each for each in note.operands if each.span and (each.line, each.span[0]) < target_end
        }
    values = {
        (each.reads[-1].label if each.reads else each.text): text
        for each in note.operands
        if each not in in_indexes and (text := shown(each.value))
    }
    return ", ".join(f"{name} = {text}" for name, text in list(values.items())[:_MOST_VALUES])


def outcome(condition: Condition) -> Message:
    """A clause, with the values that it used."""
    facts = {"code": code(condition), "values": values_in(condition)}
    if not facts["values"] or facts["values"].startswith(f"{condition.text} = "):
        if condition.is_true:
            return Message("`{code}` is true", **facts)
        return Message("`{code}` is false", **facts)
    if condition.is_true:
        return Message("`{code}` is true, with {values}", **facts)
    return Message("`{code}` is false, with {values}", **facts)
