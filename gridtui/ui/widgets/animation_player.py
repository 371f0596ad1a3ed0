"""Plays the search: the clock, and the keys and gestures that move it."""

from collections.abc import Sequence
from time import monotonic

from textual import events
from textual.timer import Timer

from gridtui.translation import N_, _
from gridtui.ui.commands import PLAY, Command, FooterEntry, FooterPlace
from gridtui.ui.dialogs.questions import Prompt
from gridtui.ui.panes import flow
from gridtui.ui.widgets.timeline import Timeline
from gridtui.viewing.playback import layer_edge, phase_edge, pop_of

_FRAME_SECONDS = 1 / 30
_MOST_DIGITS = 12

_COMMANDS = (
    Command(
        title=N_("Play or pause"),
        section=PLAY,
        action="play",
        keys="space",
        footer=FooterEntry(label=N_("Play"), keys="space", place=FooterPlace.PLAY),
    ),
    Command(
        title=N_("Step forward"),
        section=PLAY,
        action="step(1)",
        keys=".",
        footer=FooterEntry(label=N_("Step"), keys=", .", place=FooterPlace.STEP),
    ),
    Command(title=N_("Step back"), section=PLAY, action="step(-1)", keys="comma"),
    Command(title=N_("Next layer"), section=PLAY, action="jump_layer(1)", keys=">"),
    Command(title=N_("Previous layer"), section=PLAY, action="jump_layer(-1)", keys="<"),
    Command(title=N_("To the phase's end"), section=PLAY, action="jump_phase(1)", keys="}"),
    Command(title=N_("To the phase's start"), section=PLAY, action="jump_phase(-1)", keys="{"),
    Command(title=N_("To the first step"), section=PLAY, action="first_step", keys="("),
    Command(title=N_("To the last step"), section=PLAY, action="last_step", keys=")"),
    Command(title=N_("Go to a step"), section=PLAY, action="go_to_step", keys=":"),
    Command(title=N_("To this cell's pop"), section=PLAY, action="go_to_pop", keys="@"),
    Command(title=N_("Slower"), section=PLAY, action="change_speed(-1)", keys="["),
    Command(title=N_("Faster"), section=PLAY, action="change_speed(1)", keys="]"),
)


class AnimationPlayer(Timeline):
    """A `direction` is 1 for forward and -1 for back."""

    PERMANENT = True

    def __init__(self) -> None:
        super().__init__()
        self._clock: Timer | None = None
        self._last_tick = 0.0

    def commands(self) -> Sequence[Command]:
        return _COMMANDS

    def redraw(self) -> None:
        running = self.session.playback.playing and bool(self.session.recordings)
        if running and not self._clock:
            self._last_tick = monotonic()
            self._clock = self.set_interval(_FRAME_SECONDS, self._tick)
        elif self._clock and not running:
            self._clock.stop()
            self._clock = None
        super().redraw()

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

    def seek(self, step: int) -> None:
        self.session.playback.seek(step)
        self.session.follow()

    def action_play(self) -> None:
        self.session.playback.toggle()

    def action_step(self, direction: int) -> None:
        self.seek(self.session.playback.step + direction)

    def action_jump_layer(self, direction: int) -> None:
        if recording := self.session.leader(direction):
            self.seek(layer_edge(recording, self.session.playback.step, direction))

    def action_jump_phase(self, direction: int) -> None:
        if recording := self.session.leader(direction):
            self.seek(phase_edge(recording, self.session.playback.step, direction))

    def action_first_step(self) -> None:
        self.seek(0)

    def action_last_step(self) -> None:
        self.seek(self.session.playback.steps)

    @flow
    async def action_go_to_step(self) -> None:
        playback = self.session.playback
        playback.seek(playback.step)  # pauses

        def parse(text: str) -> int:
            digits = text.strip().replace(",", "")
            if not digits.isdecimal() or len(digits) > _MOST_DIGITS or int(digits) > playback.steps:
                raise ValueError(_("Type a number from 0 to {last}.").format(last=playback.steps))
            return int(digits)

        step = await self.pane_screen.ask(Prompt(_("Go to a step"), _("How many pops?"), parse))
        if step is not None:
            self.seek(step)

    def action_go_to_pop(self) -> None:
        session = self.session
        if session.recordings:
            cell = session.puzzle.grid.cell(*session.document.cursor)
            side = min(session.turn, len(session.recordings) - 1) if session.watching else 0
            if step := pop_of(session.recordings[side], session.playback.step, cell):
                self.seek(step)
            else:
                self.pane_screen.tell(_("This cell is never popped."))

    def action_change_speed(self, notches: int) -> None:
        self.session.playback.change_speed(notches)

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.screen_x - self.content_region.x in self.track:
            self.capture_mouse()
            await self._seek_to_pointer(event)

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            await self._seek_to_pointer(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    async def _seek_to_pointer(self, event: events.MouseEvent) -> None:
        column = event.screen_x - self.content_region.x - self.track.start
        share = column / max(1, len(self.track) - 1)
        async with self.pane_screen.changing_session():
            self.seek(round(share * self.session.playback.steps))
