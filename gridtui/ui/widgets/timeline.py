"""The step, the speed, a chart of the queue's length that is also the timeline, and the queue."""

from math import ceil

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from gridtui.problems.recording import Recording
from gridtui.ui.widgets.line_pane import LinePane
from gridtui.ui.widgets.queue_line import queue_line
from gridtui.viewing import narration

_BARS = " ▁▂▃▄▅▆▇█"
_SAMPLES = 4  # steps looked at for each column of the chart
_PLAYED, _AHEAD = "$primary 75%", "$foreground 30%"


class Timeline(LinePane):
    """Textual's `Sparkline` cannot colour the part played, nor give two charts one scale."""

    def __init__(self) -> None:
        super().__init__()
        self.track = range(0)  # the columns that stand for the steps
        self._charts: dict[tuple[Recording, int, int], list[float]] = {}

    def redraw(self) -> None:
        session = self.session
        title, counts = "", ""
        if session.recordings:
            recording, step = self._recordings()[-1], session.playback.step
            title = f" · {recording.moment(step)[0].title}"
            if not session.comparing and not session.watching:
                counts = narration.counts_text(recording, step, self.size.width - 2)
        else:
            self._charts.clear()
        self.set_border_text(
            Content.assemble(("Animation", "bold $primary"), title), Content(counts)
        )
        super().redraw()

    def draw(self) -> Content:
        session, playback, width = self.session, self.session.playback, self.size.width
        if not session.recordings:
            doing = "Preparing the animation…" if session.answered else "Solving…"
            return Content.styled(doing, "$foreground 70%")
        total = f"/{playback.steps}"
        label = f"{'▶' if playback.playing else '‖'} Step {playback.step}{total} "
        speed = f" {playback.speed:,} steps/s"
        # The track leaves room for the longest labels, so that it keeps still as they change.
        left = cell_len(f"▶ Step {playback.steps}{total} ")
        right = max(cell_len(speed), cell_len(f" {playback.steps:,} steps/s"))
        self.track = range(left, max(left + 1, width - right))
        played = ceil(playback.step * len(self.track) / max(1, playback.steps))
        chart_lines = self.size.height - 2
        charts = self._chart_lines(max(1, chart_lines), played)
        track = self._bar(played) if chart_lines > 0 else charts.pop()[1]
        lines = [
            Content.assemble((set_cell_size(name, left), "$foreground 60%"), row)
            for name, row in charts
        ]
        lines.append(Content.assemble((set_cell_size(label, left), "bold"), track, speed))
        share = width // len(self._recordings())
        queues = (self._queue(each, share - 1) for each in self._recordings())
        lines.append(Content().join(line.truncate(share, pad=True) for line in queues))
        return Content("\n").join(lines)

    def _recordings(self) -> list[Recording]:
        """Those whose grids are on screen."""
        recordings, turn = self.session.recordings, self.session.turn
        in_turn = recordings[turn : turn + 1] if self.session.takes_turns else []
        return in_turn or recordings

    def _queue(self, recording: Recording, width: int) -> Content:
        name = f"{recording.strategy.name} " if self.session.watching else ""
        line = queue_line(recording, self.session.playback.step, width - cell_len(name))
        return Content.assemble((name, "bold"), line)

    def _bar(self, played: int) -> Content:
        knob = max(0, played - 1)
        rest = "─" * (len(self.track) - knob - 1)
        return Content.assemble(("━" * knob, _PLAYED), ("●", "$accent"), (rest, _AHEAD))

    def _chart_lines(self, count: int, played: int) -> list[tuple[str, Content]]:
        """Each line with its caption. Two recordings share the lines if there are enough."""
        recordings = self._recordings()[-count:]
        height, lines = count // len(recordings), []
        top = max(max(self._chart(recording)) for recording in recordings) or 1
        for recording in recordings:
            eighths = [max(1, round(value / top * 8 * height)) for value in self._chart(recording)]
            for level in reversed(range(height)):
                bars = "".join(_BARS[max(0, min(value - 8 * level, 8))] for value in eighths)
                name = recording.strategy.name if len(recordings) > 1 else "queue size"
                row = Content.assemble((bars[:played], _PLAYED), (bars[played:], _AHEAD))
                lines.append(("" if level else name, row))
        return lines

    def _chart(self, recording: Recording) -> list[float]:
        columns, steps = len(self.track), self.session.playback.steps
        if (key := (recording, columns, steps)) not in self._charts:
            count = columns * _SAMPLES
            moments = ((index + 1) * steps // count for index in range(count))
            lengths = [_waiting(recording, step) for step in moments]
            self._charts = {
                kept: chart
                for kept, chart in self._charts.items()
                if kept[0] in self.session.recordings
            }
            self._charts[key] = [
                max(lengths[at : at + _SAMPLES]) for at in range(0, count, _SAMPLES)
            ]
        return self._charts[key]


def _waiting(recording: Recording, step: int) -> int:
    phase, local = recording.moment(step)
    return len(phase.history.waiting(local)) if step <= recording.steps else 0
