"""A box of text that leaves out its least important parts when it is short of room."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from textual.content import Content

from gridtui.formats.errors import as_sentence
from gridtui.translation import _
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import MUTED, plain

if TYPE_CHECKING:
    from gridtui.viewing.probe import Probe


class Priority(IntEnum):
    """The later ones are left out first."""

    ESSENTIAL = auto()  # never left out
    WARNING = auto()
    ADVICE = auto()
    NARRATION = auto()
    RUNNING_CODE = auto()
    REASONS = auto()
    CURSOR = auto()
    RESTING_CODE = auto()
    BACKGROUND = auto()


class Paragraph(NamedTuple):
    priority: Priority
    content: Content
    close_to_next: bool = False  # a blank line follows it only if there are some to spare
    replaces_previous: bool = False  # it is a longer form of the part before it


class Panel(LinePane):
    SPREADS_OUT: ClassVar[bool] = True  # whether spare lines go between the parts

    def parts(self) -> Iterator[Paragraph]:
        raise NotImplementedError

    def redraw(self) -> None:
        is_checked = self.session.watched.last_check is not None
        self.set_class(is_checked, "-checked")  # makes room for the verdict
        super().redraw()

    def draw(self) -> Content:
        shown, room = self._parts_that_fit()
        contents = [part.content for part in shown]
        gaps = sorted(range(len(shown) - 1), key=lambda index: shown[index].close_to_next)
        for index in gaps[: max(0, room)] if self.SPREADS_OUT else ():
            contents[index] += "\n"
        return Content("\n").join(contents)

    def _parts_that_fit(self) -> tuple[list[Paragraph], int]:
        """And the lines to spare."""
        parts, room = list(self.parts()), self.size.height
        heights: dict[int, int] = {}  # of those that are kept
        for index in sorted(range(len(parts)), key=lambda index: parts[index].priority):
            part = parts[index]
            height = part.content.get_height({}, self.size.width)
            freed = heights.get(index - 1, 0) if part.replaces_previous else 0
            if height <= room + freed or part.priority is Priority.ESSENTIAL:
                heights[index] = height
                room += freed - height
                if freed:
                    del heights[index - 1]
        return [parts[index] for index in sorted(heights)], room

    @property
    def cross(self) -> str:
        """For a verdict. A cause that is on show has the only one."""
        return "" if self.session.watching and self.session.watched.cause else "✗"

    def verdict(self, separator: str) -> Iterator[Paragraph]:
        """What the last check found. Put it first, where no lack of room can cut it off."""
        if not (check := self.session.watched.last_check):
            return
        colour, sign = "$warning", ""
        if check.passed:
            colour, sign = "$success", "✓"
        elif check.failed:
            colour, sign = "$error", self.cross
        pieces = [plain(f"{sign} {check.headline()}".strip(), f"bold {colour}")]
        crash, run = check.failure.crash if check.failure else None, self.session.watched.run
        is_told_below = self.session.watching and run and run.attempt.crash == crash
        if crash and not is_told_below:
            pieces.append(plain(crash.summary(), colour))
        pieces.append(plain(check.subject(), MUTED))
        if self.session.watched.probe and self.session.watched.probe.was_rebuilt:
            pieces.append(plain(_("Edited: r checks it again."), "$primary"))
        elif next_step := check.next_step(self.session.puzzle):
            pieces.append(plain(next_step, "$primary"))
        yield Paragraph(Priority.ESSENTIAL, Content(separator).join(pieces), close_to_next=True)

    def remarks(self) -> Iterator[Paragraph]:
        """The last check's, until the program is changed."""
        check, probe = self.session.watched.last_check, self.session.watched.probe
        if check and check.remarks and not (probe and probe.was_rebuilt):
            yield Paragraph(Priority.CURSOR, plain(" ".join(check.remarks), "$warning"))

    def their_headline(self, probe: "Probe") -> Content:
        if probe.run and not probe.run.agrees:
            return plain(f"{probe.headline()} {self.cross}".strip(), "bold $error")
        check = self.session.watched.last_check
        is_green = probe.run and check and check.passed  # nothing is, without a passed check
        return plain(probe.headline(), "bold $success" if is_green else "bold")

    def warnings(self) -> Iterator[Paragraph]:
        """The input constraints that the grid breaks."""
        problem, grid = self.session.puzzle
        answered = self.session.solving.answered
        if answered and (warning := answered.answer.warning):
            yield Paragraph(Priority.ESSENTIAL, plain(as_sentence(_(warning)), "$warning"))
        if other := problem.better_suited(grid):
            advice = _("This text would suit {problem}. Press a to switch.")
            yield Paragraph(Priority.WARNING, plain(advice.format(problem=other.title), "$warning"))
        if note := problem.size_note(grid):
            yield Paragraph(Priority.WARNING, plain(as_sentence(note), "$warning"))
