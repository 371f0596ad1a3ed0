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
    close_to_next: bool = False  # a blank line follows it only if there are some to spare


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

    def redraw(self) -> None:
        self.set_class(self.session.verdict is not None, "-checked")  # makes room for the verdict
        super().redraw()

    def draw(self) -> Content:
        parts, room = list(self.parts()), self.size.height
        kept = []
        for index in sorted(range(len(parts)), key=lambda index: parts[index].rank):
            height = parts[index].content.get_height({}, self.size.width)
            if height <= room or parts[index].rank == 0:
                kept.append(index)
                room -= height
        shown = [parts[index] for index in sorted(kept)]
        contents = [part.content for part in shown]
        # Spare lines go between the parts.
        gaps = sorted(range(len(shown) - 1), key=lambda index: shown[index].close_to_next)
        for index in gaps[: max(0, room)]:
            contents[index] += "\n"
        return Content("\n").join(contents)

    def verdict(self, separator: str) -> Iterator[Part]:
        """What the last check found. Put it first, where no lack of room can cut it off."""
        if not (verdict := self.session.verdict):
            return
        colour = "$warning"
        if verdict.passed:
            colour = "$success"
        elif verdict.failed:
            colour = "$error"
        pieces = [plain(verdict.headline(), f"bold {colour}")]
        if verdict.failure and verdict.failure.crash:
            pieces.append(plain(verdict.failure.crash.summary(), colour))
        pieces.append(plain(verdict.subject(), "$foreground 70%"))
        if next_step := verdict.next_step(self.session.puzzle):
            pieces.append(plain(next_step, "$primary"))
        yield Part(0, Content(separator).join(pieces), close_to_next=True)

    def warnings(self) -> Iterator[Part]:
        """The judge's promises and limits that the grid breaks."""
        problem, grid = self.session.puzzle
        if self.session.answered and (warning := self.session.answered.answer.warning):
            yield Part(0, plain(as_sentence(warning), "$warning"))
        if note := problem.size_note(grid):
            yield Part(1, plain(as_sentence(note), "$warning"))
