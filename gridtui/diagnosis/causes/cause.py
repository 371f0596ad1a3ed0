"""The line that has to change, and why: as text, and as JSON."""

from typing import NamedTuple

from gridtui.tracing.arena import Spot, SpotText
from gridtui.tracing.notes import Note
from gridtui.translation import Message

MOST_LINES = 3


class Cause(NamedTuple):
    lines: tuple[int, ...]  # one to three, the likeliest first
    message: Message | None  # None if only an edit points to the line
    step: int | None = None  # of the recording, at which the first line does its harm
    span: tuple[int, int] | None = None  # the part of the first line, in characters from 0
    edit: str | None = None  # a change to one of the lines, as a unified diff
    proof: Message | None = None  # says which line that is, and what the edit passes

    @property
    def cell(self) -> Spot | None:
        """The one that its sentence is about. It may be off the grid."""
        cell = self.message.place("cell") if self.message else None
        return cell.spot if isinstance(cell, SpotText) else None

    @property
    def text(self) -> str:
        return " ".join(str(sentence) for sentence in (self.message, self.proof) if sentence)


def cause_at(note: Note, message: Message, *more_lines: int | None) -> Cause:
    return Cause((note.line, *filter(None, more_lines)), message, note.step, note.span)


def joined(first: Message, second: Message) -> Message:
    return Message("{first} {second}", first=first, second=second)


def as_json(cause: Cause | None) -> dict[str, object] | None:
    return {"lines": cause.lines, "text": cause.text, "edit": cause.edit} if cause else None
