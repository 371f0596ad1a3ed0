"""Plays the search: the timeline, the clock, and the keys and gestures that move it."""

from math import ceil
from time import monotonic

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.timer import Timer

from gridtui.engine.history import Container
from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, _, pgettext
from gridtui.ui.playing.queue_line import queue_line
from gridtui.ui.shell.dialogs import Prompt
from gridtui.ui.shell.keymap import PLAY, Command
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.panes import flow
from gridtui.ui.shell.text import MUTED
from gridtui.viewing.playback import phase_edge, pop_of, wave_edge
from gridtui.viewing.watched_program import THEIR_SIDE

_BARS = " ▁▂▃▄▅▆▇█"
_SAMPLES = 4  # steps looked at for each column of the chart
_NARROWEST_WITH_CAPTION = 66
_PLAYED, _AHEAD = "$primary 75%", "$foreground 30%"
_FRAME_SECONDS = 1 / 30
_MOST_DIGITS = 12
_CONTAINER_NAMES = {
    Container.QUEUE: (N_("queue"), N_("queue size, peak {peak:,}")),
    Container.STACK: (N_("stack"), N_("stack size, peak {peak:,}")),
    Container.DEQUE: (N_("deque"), N_("deque size, peak {peak:,}")),
}


class AnimationPlayer(LinePane):
    """A `direction` is 1 for forward and -1 for back."""

    PERMANENT = True
    KEYS = (
        Command(PLAY, N_("Play or pause"), "play", keys="space", footer=N_("Play")),
        Command(
            PLAY, N_("Step forward"), "step(1)", keys=".", footer=N_("Step"), footer_keys=", ."
        ),
        Command(PLAY, N_("Step back"), "step(-1)", keys="comma"),
        Command(PLAY, N_("Next layer"), "jump_wave(1)", keys=">"),
        Command(PLAY, N_("Previous layer"), "jump_wave(-1)", keys="<"),
        Command(PLAY, N_("To the phase's end"), "jump_phase(1)", keys="}"),
        Command(PLAY, N_("To the phase's start"), "jump_phase(-1)", keys="{"),
        Command(PLAY, N_("To the first step"), "seek(0)", keys="("),
        Command(PLAY, N_("To the last step"), "last_step", keys=")"),
        Command(PLAY, N_("Go to a step"), "go_to_step", keys=":"),
        Command(PLAY, N_("To this cell's pop"), "go_to_pop", keys="@"),
        Command(PLAY, N_("Slower"), "change_speed(-1)", keys="["),
        Command(PLAY, N_("Faster"), "change_speed(1)", keys="]"),
    )

    def __init__(self) -> None:
        super().__init__()
        self._clock: Timer | None = None
        self._last_tick = 0.0
        self.track = range(0)  # the columns that stand for the steps
        self._charts: dict[tuple[Recording, int, int], list[float]] = {}

    def redraw(self) -> None:
        running = self.session.playback.playing and bool(self.session.recordings)
        if running and not self._clock:
            self._last_tick = monotonic()
            self._clock = self.set_interval(_FRAME_SECONDS, self._tick)
        elif self._clock and not running:
            self._clock.stop()
            self._clock = None
        if not self.session.recordings:
            self._charts.clear()
        super().redraw()

    def draw(self) -> Content:
        session, playback, width = self.session, self.session.playback, self.size.width
        if not session.recordings:
            if session.input:  # its panel says why
                return Content()
            doing = _("Preparing the animation…") if session.solving.answered else _("Solving…")
            return Content.styled(doing, MUTED)
        label = _step_label(playback.step, playback.steps, playing=playback.playing)
        speed = _speed_label(playback.speed)
        # The track leaves room for the longest labels, so that it keeps still as they change.
        left = cell_len(_step_label(playback.steps, playback.steps, playing=True))
        right = max(cell_len(speed), cell_len(_speed_label(playback.steps)))
        if session.watching:  # their code needs the room more than a chart does
            return self._without_chart(label, left, Content(speed).right(right))
        chart_lines = self.size.height - 2
        charted = self._recordings()[-max(1, chart_lines) :]
        caption_cells = max(cell_len(self._caption(each, each.peak())) for each in charted)
        if chart_lines > 0:  # the captions stand above the speed
            right = max(right, caption_cells)
        else:
            right += caption_cells
        played = self._lay_track(left, right)
        lines = self._chart_lines(charted, max(1, chart_lines), played)
        track = self._bar(played) if chart_lines > 0 else lines.pop()
        lines = [line.pad_left(left) for line in lines]
        speed = " " * (width - left - track.cell_length - cell_len(speed)) + speed
        lines.append(Content.assemble((set_cell_size(label, left), "bold"), track, speed))
        lines.append(self._queues(width))
        return Content("\n").join(lines)

    def _lay_track(self, left: int, right: int) -> int:
        """Between margins of so many cells. It returns how many of its columns are played."""
        playback = self.session.playback
        self.track = range(left, max(left + 1, self.size.width - right))
        return ceil(playback.step * len(self.track) / max(1, playback.steps))

    def _without_chart(self, label: str, left: int, speed: Content) -> Content:
        track = self._bar(self._lay_track(left, speed.cell_length))
        timeline = Content.assemble((set_cell_size(label, left), "bold"), track, speed)
        return Content("\n").join([timeline, self._queues(self.size.width)])

    def _caption(self, recording: Recording, peak: int) -> str:
        if self.size.width < _NARROWEST_WITH_CAPTION:
            return ""
        phase, _step = recording.moment(self.session.playback.step)
        name, size = _CONTAINER_NAMES[phase.history.container]
        if self.session.solving.comparing:
            return f" ◂ {recording.strategy.name}: {_(name)}"
        return " ◂ " + _(size).format(peak=peak)

    def _name_of(self, recording: Recording) -> str:
        if (run := self.session.watched.run) and recording is run.recording:
            return pgettext("beside the queue of the user's program", "yours")
        return _("reference") if self.session.input else recording.strategy.name

    def _queues(self, width: int) -> Content:
        """Side by side. Once a search is over, the other one has the room that it leaves."""
        recordings, step = self._recordings(), self.session.playback.step
        if len(recordings) == 1:
            return self._queue(recordings[0], width - 1)
        left, right = recordings
        share = width // 2
        left_line, right_line = self._queue(left, share - 1), self._queue(right, share - 1)
        if left.steps < step < right.steps:
            share = left_line.cell_length + 1
            right_line = self._queue(right, width - share)
        elif right.steps < step < left.steps:
            share = width - right_line.cell_length
            left_line = self._queue(left, share - 1)
        return left_line.truncate(share, pad=True) + right_line

    def _recordings(self) -> list[Recording]:
        """Those whose grids are on screen."""
        session = self.session
        in_turn = session.watched.takes_turns and session.recording_of(session.watched.turn)
        return [in_turn] if in_turn else session.recordings

    def _queue(self, recording: Recording, width: int) -> Content:
        step, watching = self.session.playback.step, self.session.watching
        # With no search of theirs to show, the right one's queue would pass for it.
        needs_name = len(self._recordings()) > 1 or not self.session.recording_of(THEIR_SIDE)
        name = f"{self._name_of(recording)} " if watching and needs_name else ""
        line = queue_line(recording, step, width - cell_len(name), as_array=not watching)
        return Content.assemble((name, "bold"), line)

    def _bar(self, played: int) -> Content:
        knob = max(0, played - 1)
        rest = "─" * (len(self.track) - knob - 1)
        return Content.assemble(("━" * knob, _PLAYED), ("●", "$accent"), (rest, _AHEAD))

    def _chart_lines(self, recordings: list[Recording], count: int, played: int) -> list[Content]:
        """The recordings share `count` lines, and each has a caption on its lowest."""
        height, lines = count // len(recordings), []
        top = max(max(self._chart(recording)) for recording in recordings) or 1
        for recording in recordings:
            eighths = [max(1, round(value / top * 8 * height)) for value in self._chart(recording)]
            peak = recording.peak_by(self.session.playback.step)
            for level in reversed(range(height)):
                bars = "".join(_BARS[max(0, min(value - 8 * level, 8))] for value in eighths)
                row = Content.assemble((bars[:played], _PLAYED), (bars[played:], _AHEAD))
                caption = "" if level else self._caption(recording, peak)
                lines.append(row + Content.styled(caption, "$foreground 60%"))
        return lines

    def _chart(self, recording: Recording) -> list[float]:
        """Textual's `Sparkline` cannot colour the part played, nor give two charts one scale."""
        columns, steps = len(self.track), self.session.playback.steps
        if (key := (recording, columns, steps)) not in self._charts:
            count = columns * _SAMPLES
            moments = ((index + 1) * steps // count for index in range(count))
            lengths = [_waiting(recording, step) for step in moments]
            shown = self.session.recordings
            self._charts = {kept: chart for kept, chart in self._charts.items() if kept[0] in shown}
            self._charts[key] = [
                max(lengths[at : at + _SAMPLES]) for at in range(0, count, _SAMPLES)
            ]
        return self._charts[key]

    def _tick(self) -> None:
        # Late ticks are skipped, so go by the time that has really passed.
        now = monotonic()
        elapsed, self._last_tick = now - self._last_tick, now
        playback = self.session.playback
        if not playback.playing:
            return
        step_before = playback.step
        playback.advance(elapsed)
        if playback.step != step_before or not playback.playing:
            self.session.follow()
            self.pane_screen.pacer.request()

    def action_seek(self, step: int) -> None:
        self.session.playback.seek(step)
        self.session.follow()

    def action_play(self) -> None:
        self.session.playback.toggle()

    def action_step(self, direction: int) -> None:
        self.action_seek(self.session.playback.step + direction)

    def action_jump_wave(self, direction: int) -> None:
        if recording := self.session.leader(direction):
            self.action_seek(wave_edge(recording, self.session.playback.step, direction))

    def action_jump_phase(self, direction: int) -> None:
        if recording := self.session.leader(direction):
            self.action_seek(phase_edge(recording, self.session.playback.step, direction))

    def action_last_step(self) -> None:
        self.action_seek(self.session.playback.steps)

    @flow
    async def action_go_to_step(self) -> None:
        playback = self.session.playback
        self.session.pause()

        def parse(text: str) -> int:
            digits = text.strip().replace(",", "")
            if not digits.isdecimal() or len(digits) > _MOST_DIGITS or int(digits) > playback.steps:
                raise ValueError(_("Type a number from 0 to {last}.").format(last=playback.steps))
            return int(digits)

        step = await self.pane_screen.ask(Prompt(_("Go to a step"), _("How many pops?"), parse))
        if step is not None:
            self.action_seek(step)

    def action_go_to_pop(self) -> None:
        session = self.session
        if session.recordings:
            cell = session.puzzle.grid.cell(*session.document.cursor, session.document.layer)
            in_turn = session.watching and session.recording_of(session.watched.turn)
            if step := pop_of(in_turn or session.recordings[0], session.playback.step, cell):
                self.action_seek(step)
            else:
                self.pane_screen.tell(_("This cell is never popped."))

    def action_change_speed(self, notches: int) -> None:
        self.session.playback.change_speed(notches)

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.screen_x - self.content_region.x in self.track:
            self.capture_mouse()
            await self.on_mouse_move(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    async def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self.app.mouse_captured is not self:
            return
        column = event.screen_x - self.content_region.x - self.track.start
        share = column / max(1, len(self.track) - 1)
        async with self.pane_screen.changing_session():
            self.action_seek(round(share * self.session.playback.steps))


def _step_label(step: int, steps: int, *, playing: bool) -> str:
    sign = "▶" if playing else "‖"
    position = _("Step {step}/{steps}").format(step=step, steps=steps)
    return f"{sign} {position} "


def _speed_label(speed: float) -> str:
    return "  " + _("{speed:,} steps/s").format(speed=speed)


def _waiting(recording: Recording, step: int) -> int:
    phase, local = recording.moment(step)
    return len(phase.history.waiting(local)) if step <= recording.steps else 0
