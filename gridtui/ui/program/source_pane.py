"""The user's own code, with the lines of this step marked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content
from textual.timer import Timer

from gridtui.translation import N_, _
from gridtui.ui.shell.keymap import WATCH, Command
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import plain
from gridtui.viewing.wording.source_code import LineMark

if TYPE_CHECKING:
    from gridtui.ui.program.listing import Row

_POLL_SECONDS = 0.1
_SCROLL_ROWS = 3
_LOOKS = {  # a glyph, a colour, and a name for the legend
    LineMark.POP: ("▶", "$warning", N_("pop")),
    LineMark.PUSH: ("+", "$primary", N_("push")),
    LineMark.FAULT: ("✗", "$error", N_("fault")),
}


class SourcePane(LinePane):
    KEYS = (
        Command(
            WATCH,
            N_("Scroll the source"),
            actions_by_keys={
                "ctrl+up ctrl+u": "scroll_source(-1)",
                "ctrl+down ctrl+d": "scroll_source(1)",
            },
            key_display="Ctrl+U/D",
        ),
    )

    _top = 0  # the first row in view
    _followed: object = None  # what it last scrolled for
    _poll: Timer | None = None

    def redraw(self) -> None:
        """It looks for a saved source even while it is hidden."""
        if self.session.watched.probe and not self._poll:
            self._poll = self.set_interval(_POLL_SECONDS, self._look_for_a_save)
        elif self._poll and not self.session.watched.probe:
            self._poll.stop()
            self._poll = None
        super().redraw()

    def _look_for_a_save(self) -> None:
        if self.session.watched.probe:
            self.session.watched.probe.look_for_a_save()

    def draw(self) -> Content:
        from gridtui.ui.program.listing import listing

        probe, step = self.session.watched.probe, self.session.playback.step
        if not probe or not (file := probe.submission.file):
            return Content()
        rows = listing(probe.source, file.suffix.lower(), self.size.width)
        marks = probe.run.step_marks(step) if probe.run else {}
        faults = probe.run.fault_steps() if probe.run else {}
        last_step = probe.run.recording.steps if probe.run and probe.run.recording else 0
        due = [line for line, at in faults.items() if at == min(step, last_step)]
        lit = dict.fromkeys(due, LineMark.FAULT)
        lit |= {line: mark for line, mark in marks.items() if line not in lit}
        if (moment := (probe.run, step, self.size, self.session.watched.returns)) != self._followed:
            self._followed = moment
            self._reveal(rows, list(lit))
        self._top = max(0, min(self._top, len(rows) - self.size.height))
        signs = marks | dict.fromkeys(faults, LineMark.FAULT)
        title = plain(file.name, "bold $primary")
        if probe.build_error:
            title += plain(" · " + _("as last built"), "$warning")
        self.set_border_text(title, _legend(has_fault=bool(faults)))
        in_view = rows[self._top : self._top + self.size.height]
        return Content("\n").join(
            self._row(row, signs.get(row.line), lit.get(row.line)) for row in in_view
        )

    def _reveal(self, rows: "Sequence[Row]", lines: list[int]) -> None:
        """As many of the lines as fit together, the first for certain. It moves only if it must."""
        wanted: list[int] = []
        for line in lines:
            more = wanted + [index for index, row in enumerate(rows) if row.line == line]
            if not wanted or max(more) - min(more) < self.size.height:
                wanted = more
        if wanted and not self._top <= min(wanted) <= max(wanted) < self._top + self.size.height:
            spare = self.size.height - (max(wanted) - min(wanted) + 1)
            self._top = min(wanted) - max(0, spare) // 2

    def _row(self, row: "Row", sign: LineMark | None, light: LineMark | None) -> Content:
        margin = Content.styled(f"  {row.number} ", "$foreground 45%")
        if sign and row.number.strip():
            glyph, colour, _name = _LOOKS[sign]
            margin = Content.styled(f"{glyph} {row.number} ", f"bold {colour}")
        content = (margin + row.code).truncate(self.size.width, pad=True)
        return content.stylize_before(f"on {_LOOKS[light][1]} 22%") if light else content

    def action_scroll_source(self, direction: int) -> None:
        self._top += direction * _SCROLL_ROWS
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll_source(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll_source(-1)


def _legend(*, has_fault: bool) -> Content:
    return Content("  ").join(
        Content.assemble((glyph, f"bold {colour}"), (f" {_(name)}", "$foreground 75%"))
        for mark, (glyph, colour, name) in _LOOKS.items()
        if has_fault or mark is not LineMark.FAULT
    )
