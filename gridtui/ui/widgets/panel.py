"""A box of text that leaves out its least important parts when it is short of room."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.content import Content

from gridtui.formats.errors import printable
from gridtui.ui.widgets.sheet import Sheet
from gridtui.viewing.session import Session


class Part(NamedTuple):
    rank: int  # the lowest stay
    content: Content


def plain(text: str, style: str = "") -> Content:
    """Text that is never read as markup or as escape codes."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


class Panel(Sheet):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    def parts(self) -> Iterator[Part]:
        raise NotImplementedError

    def draw(self) -> Content:
        parts, room = list(self.parts()), self.size.height
        kept = []
        for index in sorted(range(len(parts)), key=lambda index: parts[index].rank):
            height = parts[index].content.get_height({}, self.size.width)
            if height <= room or parts[index].rank == 0:
                kept.append(index)
                room -= height
        shown = [parts[index].content for index in sorted(kept)]
        # Spare lines go between the parts. The first two belong together, so they part last.
        for index in [*range(1, len(shown) - 1), 0][: max(0, room)]:
            shown[index] += "\n"
        return Content("\n").join(shown)

    def warnings(self) -> Iterator[Part]:
        """The judge's promises and limits that the grid breaks."""
        problem, grid = self.session.puzzle
        if self.session.answered and (warning := self.session.answered.answer.warning):
            yield Part(0, plain(as_sentence(warning), "$warning"))
        if note := problem.size_note(grid):
            yield Part(1, plain(as_sentence(note), "$warning"))
