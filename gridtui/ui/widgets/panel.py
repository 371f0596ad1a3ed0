"""A box of text that leaves out its least important parts when it is short of room."""

from collections.abc import Iterator
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from gridtui.formats.errors import printable
from gridtui.viewing.session import Session


class Part(NamedTuple):
    rank: int  # the lowest stay
    content: Content


def plain(text: str, style: str = "") -> Content:
    """Text that is never read as markup or as escape codes."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


class Panel(Widget):
    ALLOW_SELECT = False

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._content = Content()

    def parts(self) -> Iterator[Part]:
        raise NotImplementedError

    def redraw(self) -> None:
        if not self.display or not self.size:
            return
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
        content = Content("\n").join(shown)
        if not content.is_same(self._content):
            self._content = content
            self.refresh()

    def render(self) -> Content:
        return self._content

    def on_resize(self) -> None:
        self.redraw()

    def warnings(self) -> Iterator[Part]:
        """The judge's promises and limits that the grid breaks."""
        problem, grid = self.session.puzzle
        if self.session.solutions and (warning := self.session.solutions[0].answer.warning):
            yield Part(0, plain(as_sentence(warning), "$warning"))
        if note := problem.size_note(grid):
            yield Part(1, plain(as_sentence(note), "$warning"))
