"""The problem, its answer, and what the search is doing at this step."""

from collections.abc import Iterator

from textual.content import Content

from gridtui.problems.phase import Phase
from gridtui.problems.solution import Solution
from gridtui.ui.widgets.panel import Panel, Part, as_sentence, plain
from gridtui.viewing import narration

_MUTED = "$foreground 70%"


class SolverPanel(Panel):
    def parts(self) -> Iterator[Part]:
        session, playback = self.session, self.session.playback
        order = "" if session.order == "UDLR" else f" · {session.order}"
        name = session.strategies[0].name
        self.caption(Content.assemble(("Solver", "bold $primary"), f" · {name}{order}"))
        at_rest = playback.step == playback.steps
        yield from self.verdict(separator="\n")
        if session.verdict:  # all that follows is about the open grid
            yield Part(3, plain("─" * self.size.width, "$frame"), close_to_next=True)
        yield Part(
            2 if at_rest and not session.verdict else 7,
            plain(session.puzzle.problem.statement, _MUTED),
            close_to_next=True,
        )
        if not (solution := session.answered):
            yield Part(0, plain("Solving…", "bold $warning"))
            return
        yield Part(0, self._answer(solution), close_to_next=session.probe is not None)
        yield from self._their_answer()
        yield from self.warnings()
        if solution.stopped:
            yield Part(1, plain(as_sentence(solution.budget_note("It")), "$warning"))
        if not session.solutions:
            return
        phase, step = solution.moment(playback.step)
        yield Part(6 if at_rest else 4, _code(phase, step))
        yield Part(3, plain(narration.sentence(phase, step)))
        yield Part(5, self._cursor(phase, step))

    def _answer(self, solution: Solution) -> Content:
        main, *rest = solution.answer.summary()
        source = " (from bfs)" if solution.stopped else ""
        lines = [plain(main, "bold $accent") + source, *map(plain, rest)]
        if self.session.was:
            lines[-1] += plain(f" (was {self.session.was})", _MUTED)
        if not solution.strategy.exact:
            lines.append(plain("Maybe not the shortest: c compares it with bfs.", "$warning"))
        return Content("\n").join(lines)

    def _their_answer(self) -> Iterator[Part]:
        probe, verdict = self.session.probe, self.session.verdict
        if not probe or not verdict:
            return
        style = "bold"
        if probe.attempt and not probe.agrees:
            style = "bold $error"
        elif probe.agrees and verdict.passed:  # after a failed check, nothing is green
            style = "bold $success"
        yield Part(0, plain(probe.headline(), style), close_to_next=True)
        crash = probe.attempt.crash if probe.attempt else None
        crash_above = verdict.failure.crash if verdict.failure else None
        if crash and crash != crash_above:
            yield Part(0, plain(crash.summary(), "$error"), close_to_next=True)
        for rank, detail in enumerate(probe.details(self.session.document.cursor), 1):
            yield Part(rank, plain(detail, "$warning"), close_to_next=True)
        if verdict.failure:  # otherwise the verdict has said so
            yield Part(2, plain("r checks it again.", "$primary"))

    def _cursor(self, phase: Phase, step: int) -> Content:
        place = self.session.document.cursor
        facts = narration.cell_facts(phase, step, place)
        return Content.assemble(("Cursor ({},{})".format(*place), "$primary"), f": {facts}")


def _code(phase: Phase, step: int) -> Content:
    return Content("\n").join(
        plain(f"▸ {line}", "bold $secondary") if runs else plain(f"  {line}", "$foreground 60%")
        for line, runs in narration.pseudocode(phase, step)
    )
