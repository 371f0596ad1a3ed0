"""Under two grids: their figures, their code, what each does at this step, and why they differ."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from textual.content import Content

from gridtui.problems.shared.recording import Recording
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import _
from gridtui.ui.playing.panel import Panel, Paragraph, Priority
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.side_by_side import (
    ComparedLine,
    budget_note,
    compared_code,
    table_by_phase,
)

_LEAST_HEIGHT = 5  # the table and the lesson
_TABLE_LINES = 3  # a lesson leaves at least these, for the table or the code that differs
_USUAL_HEIGHT = 8  # the code and the narration
_FULL_HEIGHT = 11  # those and the table
_ROOM_FOR_FULL_HEIGHT = 24  # lines, of the grids and this pane together
_LINES_ROUND_A_GRID = 2  # its title and its ruler
_GAP = 3  # cells between the two sides' sentences
_NARRATION_LINES = 2  # kept even for a short sentence, so that the code keeps still


class Comparison(Panel):
    """Short of room, the figures come first at the last step, and the code at any other."""

    SPREADS_OUT = False

    def redraw(self) -> None:
        self.styles.height = self._height()
        super().redraw()

    def _height(self) -> int:
        """It gives up a few lines if every row of the grid then has a line of its own."""
        room = self.outer_size.height + self.screen.query_one("GridEditor").outer_size.height
        verdict_lines = 1 if self.session.watched.last_check else 0
        wanted = _FULL_HEIGHT if room >= _ROOM_FOR_FULL_HEIGHT else _USUAL_HEIGHT
        spare = room - self.session.puzzle.grid.rows - _LINES_ROUND_A_GRID
        if self.pane_screen.bookmark:
            return max(_TABLE_LINES, min(wanted, spare))
        if spare >= _LEAST_HEIGHT + verdict_lines:
            return min(wanted + verdict_lines, spare)
        return wanted + verdict_lines

    def parts(self) -> Iterator[Paragraph]:
        session, playback = self.session, self.session.playback
        yield from self.verdict(separator="  ")
        if not session.recordings:
            yield Paragraph(Priority.ESSENTIAL, plain(_("Solving…"), "bold $warning"))
            return
        at_rest = playback.step == playback.steps
        yield Paragraph(Priority.ESSENTIAL if at_rest else Priority.CURSOR, self._table())
        yield from self.warnings()
        yield from self._code(at_rest=at_rest)
        yield Paragraph(Priority.BACKGROUND if at_rest else Priority.NARRATION, self._narration())
        if not self.pane_screen.bookmark:  # its own text says more
            yield from self._lessons(Priority.ADVICE if at_rest else Priority.BACKGROUND)
        for recording in session.recordings:
            if recording.stopped and at_rest:
                yield Paragraph(Priority.ADVICE, plain(f"{budget_note(recording)}.", "$warning"))

    def _table(self) -> Content:
        heading, *rows = table_by_phase(self.session.recordings)
        lines = [plain(heading, MUTED), *(plain(row, "bold") for row in rows)]
        for line, recording in enumerate(self.session.recordings, 1):
            if recording.stopped:
                lines[line] += plain("  " + _("stopped"), "$warning")
        return Content("\n").join(lines)

    def _code(self, *, at_rest: bool) -> Iterator[Paragraph]:
        """Whole, or short of room only the lines that differ."""
        first, last = self.session.recordings[0], self.session.recordings[-1]
        step = None if at_rest else self.session.playback.step
        sides = compared_code(first, last, step), compared_code(last, first, step)
        pairs = list(zip_longest(*sides, fillvalue=ComparedLine("")))
        differing = [pair for pair in pairs if any(line.differs for line in pair)]
        room = self.size.height - (_TABLE_LINES if at_rest else 0)
        if differing := differing[: max(0, room)]:
            yield Paragraph(Priority.NARRATION, self._code_lines(differing))
        whole = self._code_lines(pairs)
        yield Paragraph(Priority.RUNNING_CODE, whole, replaces_previous=bool(differing))

    def _code_lines(self, pairs: Sequence[Sequence[ComparedLine]]) -> Content:
        lines = (self._under_the_grids([_code_line(line) for line in pair]) for pair in pairs)
        return Content("\n").join(lines)

    def _narration(self) -> Content:
        sides = [self._sentence(recording) for recording in self.session.recordings]
        rows = list(zip_longest(*sides, fillvalue=Content()))
        lines = [self._under_the_grids(row) for row in rows]
        lines += [Content(" ")] * (_NARRATION_LINES - len(lines))
        return Content("\n").join(lines)

    def _sentence(self, recording: Recording) -> list[Content]:
        step = self.session.playback.step
        if step <= recording.steps:
            text = narration.sentence(recording, step, brief=True)
        elif recording.stopped:
            text = _("Stopped at step {step:,}.").format(step=recording.steps)
        else:
            text = _("Finished at step {step:,}.").format(step=recording.steps)
        return plain(text).wrap(max(1, self.outer_size.width // 2 - _GAP))

    def _lessons(self, priority: Priority) -> Iterator[Paragraph]:
        rivals = [each for each in self.session.solving.query.strategies if each != BFS]
        for rival in reversed(dict.fromkeys(rivals or [BFS])):
            lesson = f"{_(rival.lesson)} {_(rival.consequence)}".strip()
            yield Paragraph(priority, plain(lesson, "$accent"))

    def _under_the_grids(self, sides: Sequence[Content]) -> Content:
        width = self.outer_size.width // 2
        line = Content().join(side.truncate(width, ellipsis=True, pad=True) for side in sides)
        return line.truncate(self.size.width)


def _code_line(line: ComparedLine) -> Content:
    style = "$warning" if line.differs else "$foreground 60%"
    if line.runs:
        style = "bold $warning" if line.differs else "bold $secondary"
    return Content.assemble(
        ("≠" if line.differs else " ", "bold $warning"),
        ("▸ " if line.runs else "  ", "bold $secondary"),
        plain(line.text, style),
    )
