"""The line that has to change, and why: as text, and as JSON."""

from typing import NamedTuple

from gridtui.translation import Message, _

MOST_LINES = 3


class Cause(NamedTuple):
    lines: tuple[int, ...]  # one to three, the likeliest first
    message: Message | None  # None if only an edit points to the line
    step: int | None = None  # of the recording, at which the first line does its harm
    span: tuple[int, int] | None = None  # the part of the first line, in characters from 0
    edit: str | None = None  # of the first line, as a unified diff; it passes the whole check

    @property
    def text(self) -> str:
        sentences = [str(self.message)] if self.message else []
        if self.edit:
            proof = _("One small change at line {line} passes every grid of the check.")
            sentences.append(proof.format(line=self.lines[0]))
        return " ".join(sentences)


def as_json(cause: Cause | None) -> dict[str, object] | None:
    return {"lines": cause.lines, "text": cause.text, "edit": cause.edit} if cause else None
