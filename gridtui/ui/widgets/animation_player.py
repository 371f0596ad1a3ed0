"""The step, the speed, a chart of the queue's length that is also the timeline, and the queue."""

from dataclasses import dataclass
from time import monotonic

from textual import events
from textual.content import Content
from textual.message import Message
from textual.timer import Timer

from gridtui.problems.solution import Solution
from gridtui.ui.widgets.queue_line import queue_line
from gridtui.ui.widgets.sheet import Sheet
from gridtui.viewing import narration
from gridtui.viewing.session import Session

_BARS = " ▁▂▃▄▅▆▇█"
_FRAME = 1 / 30
_SAMPLES = 4  # steps looked at for each column of the chart
_PLAYED, _AHEAD = "$primary 75%", "$foreground 30%"


class AnimationPlayer(Sheet):
    @dataclass
    class Sought(Message):
        step: int

    class Ticked(Message):
        def can_replace(self, message: Message) -> bool:
            return isinstance(message, AnimationPlayer.Ticked)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._clock: Timer | None = None
        self._last_tick = 0.0
        self._track = range(0)  # the timeline's columns
        self._charts: dict[tuple[Solution, int, int], list[float]] = {}

    def redraw(self) -> None:
        session = self._session
        running = session.playback.playing and bool(session.solutions)
        if running and not self._clock:
            self._last_tick = monotonic()
            self._clock = self.set_interval(_FRAME, self._tick)
        elif self._clock and not running:
            self._clock.stop()
            self._clock = None
        title, counts = "", ""
        if session.solutions:
            solution, step = session.solutions[-1], session.playback.step
            title = f" · {solution.moment(step)[0].title}"
            if not session.comparing:
                counts = narration.counts_text(solution, step, self.size.width - 2)
        else:
            self._charts.clear()
        self.caption(Content.assemble(("Animation", "bold $primary"), title), Content(counts))
        super().redraw()

    def _tick(self) -> None:
        # Late ticks are skipped, so go by the time that has really passed.
        playback, before = self._session.playback, self._last_tick
        self._last_tick, step = monotonic(), playback.step
        if playback.playing:
            playback.advance(self._last_tick - before)
            if playback.step != step or not playback.playing:
                self.post_message(self.Ticked())

    def draw(self) -> Content:
        session, playback, width = self._session, self._session.playback, self.size.width
        if not session.solutions:
            doing = "Preparing the animation…" if session.answered else "Solving…"
            return Content.styled(doing, "$foreground 70%")
        total = f"/{playback.steps}"
        label = f"{'▶' if playback.playing else '‖'} Step {playback.step}{total} "
        left, speed = len(f"▶ Step {playback.steps}{total} "), f" {playback.speed:,} steps/s"
        self._track = range(
            left, max(left + 1, width - max(len(speed), len(f" {playback.steps:,} steps/s")))
        )
        played = -(-playback.step * len(self._track) // max(1, playback.steps))
        chart_lines = self.size.height - 2
        charts = self._chart_lines(max(1, chart_lines), played)
        track = self._bar(played) if chart_lines > 0 else charts.pop()[1]
        lines = [
            Content.assemble((name[:left].ljust(left), "$foreground 60%"), row)
            for name, row in charts
        ]
        lines.append(Content.assemble((label.ljust(left), "bold"), track, speed))
        share = width // len(session.solutions)
        queues = (queue_line(*each.moment(playback.step), share - 1) for each in session.solutions)
        lines.append(Content().join(line.truncate(share, pad=True) for line in queues))
        return Content("\n").join(lines)

    def _bar(self, played: int) -> Content:
        knob = max(0, played - 1)
        rest = "─" * (len(self._track) - knob - 1)
        return Content.assemble(("━" * knob, _PLAYED), ("●", "$accent"), (rest, _AHEAD))

    def _chart_lines(self, count: int, played: int) -> list[tuple[str, Content]]:
        """Each line with its caption. Two solutions share the lines if there are enough."""
        solutions = self._session.solutions[-count:]
        each, lines = count // len(solutions), []
        top = max(max(self._chart(solution)) for solution in solutions) or 1
        for solution in solutions:
            eighths = [max(1, round(value / top * 8 * each)) for value in self._chart(solution)]
            for level in reversed(range(each)):
                bars = "".join(_BARS[max(0, min(value - 8 * level, 8))] for value in eighths)
                name = solution.strategy.name if len(solutions) > 1 else "queue size"
                row = Content.assemble((bars[:played], _PLAYED), (bars[played:], _AHEAD))
                lines.append(("" if level else name, row))
        return lines

    def _chart(self, solution: Solution) -> list[float]:
        columns, steps = len(self._track), self._session.playback.steps
        if (key := (solution, columns, steps)) not in self._charts:
            count = columns * _SAMPLES
            moments = ((index + 1) * steps // count for index in range(count))
            lengths = [_waiting(solution, step) for step in moments]
            self._charts = {
                k: v for k, v in self._charts.items() if k[0] in self._session.solutions
            }
            self._charts[key] = [
                max(lengths[at : at + _SAMPLES]) for at in range(0, count, _SAMPLES)
            ]
        return self._charts[key]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.screen_x - self.content_region.x in self._track:
            self.capture_mouse()
            self._seek(event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._seek(event)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _seek(self, event: events.MouseEvent) -> None:
        column = event.screen_x - self.content_region.x - self._track.start
        share = column / max(1, len(self._track) - 1)
        self.post_message(self.Sought(round(share * self._session.playback.steps)))


def _waiting(solution: Solution, step: int) -> int:
    phase, local = solution.moment(step)
    return phase.replay.lengths[local] if step <= solution.steps else 0
