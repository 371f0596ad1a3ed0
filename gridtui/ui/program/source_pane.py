"""The user's own code, with the lines of this step marked."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.content import Content
from textual.timer import Timer

from gridtui.translation import N_, _
from gridtui.ui.shell.keymap import WATCH, Command
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.watched_program import THEIR_SIDE
from gridtui.viewing.wording.line_marks import LineMark

if TYPE_CHECKING:
    from gridtui.diagnosis.causes.cause import Cause
    from gridtui.ui.program.listing import Row
    from gridtui.viewing.their_run import TheirRun

_POLL_SECONDS = 0.1
_SCROLL_ROWS = 3
_ROWS_BEFORE, _ROWS_AFTER = 3, 2  # the marked lines: what a pop leads to is mostly below it
_LOOKS = {  # a glyph, a colour, and a name for the legend
    LineMark.POP: ("▶", "$warning", N_("pop")),
    LineMark.PUSH: ("+", "$primary", N_("push")),
    LineMark.CAUSE: ("✗", "$error", ""),  # these two begin the sentences that explain them
    LineMark.FAULT: ("!", "$warning", ""),
    LineMark.RELATED: ("·", "$error 70%", ""),
    LineMark.REASON: ("?", "$accent", ""),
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

    named_marks: Sequence[Content] = ()  # for the legend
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
        from gridtui.ui.program.listing import listing, underlined

        probe, step = self.session.watched.probe, self.session.playback.step
        if not probe:
            return Content()
        judge, run = probe.program_of(other_side=self.session.watched.turn != THEIR_SIDE)
        if not (file := judge.submission.file):
            return Content()
        rows = listing(judge.source, file.suffix.lower(), self.size.width)
        watched = self.session.watched
        cause, reason = probe.cause if run is probe.run else None, watched.asking.reason
        signs, lit = _marks(run, cause, step) if run else ({}, {})
        if watched.asking.is_open:
            lit = {}
            if reason and reason.line:
                lit[reason.line] = signs[reason.line] = LineMark.REASON
            if reason and reason.line and reason.span:
                rows = underlined(rows, judge.source, reason.line, reason.span)
        elif cause and cause.span:
            rows = underlined(rows, judge.source, cause.lines[0], cause.span)
        if (moment := (run, step, self.size, watched.returns, [*lit])) != self._followed:
            self._followed = moment
            lines = [*lit]
            if cause and lines == [cause.lines[0]] and not reason:
                lines += [cause.lines[0] + 1, *cause.lines, *reversed(signs)]
            self._reveal(rows, lines)
        self._top = max(0, min(self._top, len(rows) - self.size.height))
        title = plain(file.name, "bold $primary")
        if probe.build_error:
            title += plain(" · " + _("as last built"), "$warning")
        elif activity := probe.explainer.latest.next_activity:
            title += plain(f" · {_(activity)}…", MUTED)
        self.set_title(title)
        self.named_marks = _named_marks() if run and run.recording else ()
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
        if not wanted:
            return
        spare = max(0, self.size.height - (max(wanted) - min(wanted) + 1))
        after = min(spare // 2, _ROWS_AFTER)
        if not self._top <= min(wanted) <= max(wanted) + after < self._top + self.size.height:
            self._top = min(wanted) - min(spare // 2, _ROWS_BEFORE)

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


def _marks(
    run: "TheirRun", cause: "Cause | None", step: int
) -> tuple[dict[int, LineMark], dict[int, LineMark]]:
    """By line: the signs in the margin, and the lines that are lit, the most needed first."""
    running, faults = run.step_marks(step), run.fault_steps()
    last_step = run.recording.steps if run.recording else 0
    due = {line: LineMark.FAULT for line, at in faults.items() if at == min(step, last_step)}
    signs = running | dict.fromkeys(faults, LineMark.FAULT)
    if not cause:
        return signs, due | running | due
    first, *others = cause.lines
    blamed = {first: LineMark.CAUSE}
    signs = dict.fromkeys(others, LineMark.RELATED) | signs | blamed
    if run.opens_at(step) or step == cause.step:
        return signs, blamed
    return signs, running | blamed


def _named_marks() -> list[Content]:
    return [
        Content.assemble((glyph, f"bold {colour}"), (f" {_(name)}", MUTED))
        for glyph, colour, name in _LOOKS.values()
        if name
    ]
