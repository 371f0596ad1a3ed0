"""The table under two grids, and why they differ."""

from collections.abc import Iterator

from textual.content import Content

from gridtui.problems.solution import table
from gridtui.problems.strategies import BFS
from gridtui.ui.text import plain
from gridtui.ui.widgets.panel import Panel, Part, Priority
from gridtui.viewing import narration


class Comparison(Panel):
    def parts(self) -> Iterator[Part]:
        session = self.session
        yield from self.verdict(separator="  ")
        if not session.solutions:
            yield Part(Priority.ESSENTIAL, plain("Solving…", "bold $warning"))
            return
        heading, *rows = table(session.solutions)
        lines = [plain(heading, "$foreground 70%"), *(plain(row, "bold") for row in rows)]
        for line, solution in enumerate(session.solutions, 1):
            if solution.stopped:
                lines[line] += plain("  stopped", "$warning")
        yield Part(Priority.ESSENTIAL, Content("\n").join(lines), close_to_next=True)
        yield from self.warnings()
        for solution in session.solutions:
            if solution.stopped:
                yield Part(Priority.NARRATION, plain(f"{solution.budget_note()}.", "$warning"))
        rivals = dict.fromkeys(each for each in session.strategies if each != BFS) or [BFS]
        for rival in reversed(rivals):
            yield Part(Priority.ADVICE, plain(rival.lesson, "$accent"))
        for solution in session.solutions:
            sentence = narration.sentence(*solution.moment(session.playback.step))
            yield Part(
                Priority.NARRATION, plain(f"{solution.strategy.name}: ", "$primary") + sentence
            )
