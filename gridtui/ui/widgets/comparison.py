"""The table under two grids, and why they differ."""

from collections.abc import Iterator

from textual.content import Content

from gridtui.problems.strategies import BFS
from gridtui.ui.text import plain
from gridtui.ui.widgets.panel import Panel, Part, Priority
from gridtui.viewing import narration
from gridtui.viewing.tables import budget_note, table


class Comparison(Panel):
    def parts(self) -> Iterator[Part]:
        session = self.session
        yield from self.verdict(separator="  ")
        if not session.recordings:
            yield Part(Priority.ESSENTIAL, plain("Solving…", "bold $warning"))
            return
        heading, *rows = table(session.recordings)
        lines = [plain(heading, "$foreground 70%"), *(plain(row, "bold") for row in rows)]
        for line, recording in enumerate(session.recordings, 1):
            if recording.stopped:
                lines[line] += plain("  stopped", "$warning")
        yield Part(Priority.ESSENTIAL, Content("\n").join(lines), close_to_next=True)
        yield from self.warnings()
        for recording in session.recordings:
            if recording.stopped:
                yield Part(Priority.NARRATION, plain(f"{budget_note(recording)}.", "$warning"))
        rivals = dict.fromkeys(each for each in session.strategies if each != BFS) or [BFS]
        for rival in reversed(rivals):
            yield Part(Priority.ADVICE, plain(rival.lesson, "$accent"))
        for recording in session.recordings:
            sentence = narration.sentence(recording, session.playback.step)
            yield Part(
                Priority.NARRATION, plain(f"{recording.strategy.name}: ", "$primary") + sentence
            )
