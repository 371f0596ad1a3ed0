"""The lines under the user's own search and the right one, and the keys for watching."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.translation import N_, _
from gridtui.ui.playing.panel import Panel, Paragraph, Priority
from gridtui.ui.shell.dialogs import Dialog
from gridtui.ui.shell.keymap import WATCH, Command, with_jamo
from gridtui.ui.shell.panes import flow
from gridtui.ui.shell.text import MUTED, hanging, plain, with_code
from gridtui.viewing.watched_program import THEIR_SIDE
from gridtui.viewing.wording import narration

if TYPE_CHECKING:
    from gridtui.checking.judge import Attempt
    from gridtui.viewing.probe import Probe

_GAP = "   "
SHOW_VARIABLE = Command(
    WATCH, N_("Show your next table"), "show_variable", keys="i", footer=N_("Table")
)
SHOW_FIX = Command(WATCH, N_("Show the small change"), "show_fix", keys="F", footer=N_("Fix"))


class WatchPanel(Panel):
    SPREADS_OUT = False  # its lines would jump about as the narration grows and shrinks
    KEYS = (
        Command(WATCH, N_("To where it goes wrong"), "go_to_finding", keys="!", footer=N_("Fault")),
        Command(WATCH, N_("Yours or the right one"), "take_turns", keys="tab", footer=N_("Swap")),
        SHOW_VARIABLE,
        SHOW_FIX,
        Command(WATCH, N_("Hide your search"), "hide_their_search", keys="c"),
    )

    _measured: object = None  # what `_lines_needed` holds for
    _lines_needed = 0

    def redraw(self) -> None:
        """The grid and the code get the rows that it does not need.

        It shrinks only for a new run or cause, or they would jump about as the narration changes.
        """
        if self.display and (width := self.size.width):
            run = self.session.watched.run
            subject = run, self.session.watched.cause is None, width
            if run and self._measured != subject:
                self._measured, self._lines_needed = subject, 0
            needed = sum(part.content.get_height({}, width) for part in self.parts())
            self._lines_needed = max(1, self._lines_needed, needed)
            self.styles.height = self._lines_needed
        super().redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run, cause = self.session.watched.run, self.session.watched.cause
        if action == "show_fix":
            return run is not None
        if action == "go_to_finding" and run and run.finding:
            return bool(run.fault or cause)  # a right search has no place where it goes wrong
        return self.session.watched.takes_turns if action == "take_turns" else True

    def action_go_to_finding(self) -> None:
        run, cause = self.session.watched.run, self.session.watched.cause
        if run and (cause or run.finding or not run.agrees):
            self.session.go_to_finding()
        if run and not run.fault and cause and cause.step is not None:
            self.session.playback.seek(cause.step)
        if run and not (cause or run.fault or run.attempt.crash):
            self.pane_screen.tell(_("No fault was found in the search on this grid."))

    @flow
    async def action_show_fix(self) -> None:
        from gridtui.diagnosis.report import why_no_edit
        from gridtui.ui.program.fix_dialog import ShowFix

        if not (probe := self.session.watched.probe):
            return
        if probe.cause and probe.cause.edit:
            await self.pane_screen.ask(ShowFix(probe.cause))
        elif probe.withholds_cause:
            self.pane_screen.tell(_("Ask why first: press Y on a cell."))
        elif probe.explainer.latest.next_activity:
            self.pane_screen.tell(_("No small change has been found yet."))
        else:
            self.pane_screen.tell(why_no_edit(probe.judge))

    def action_hide_their_search(self) -> None:
        self.session.watched.toggle_hidden()

    def action_take_turns(self) -> None:
        self.session.watched.swap_turn()

    def action_show_variable(self) -> None:
        if not (probe := self.session.watched.probe) or not probe.run:
            return
        if probe.run.variable_names:
            self.session.watched.show_next_variable()
        else:
            message = _("No variable shaped like the grid was recorded. That takes a small grid.")
            self.pane_screen.tell(message)

    def parts(self) -> Iterator[Paragraph]:
        if not (probe := self.session.watched.probe):
            return
        run = probe.run
        yield from self.cause(probe)
        yield from self.crash(probe)
        if run and run.finding and run.fault:
            yield from self.fault(probe, run.finding.text)
        elif run and run.finding and not probe.cause:
            yield Paragraph(Priority.WARNING, plain(run.finding.text, "bold"))
        if not self._cause_tells_the_verdict(probe):
            yield from self.verdict(separator="  ")
        yield Paragraph(Priority.ESSENTIAL, self._answers(probe))
        if note := probe.build_note():
            yield Paragraph(Priority.ESSENTIAL, plain(note, "bold $error"))
        if not run:
            return
        if sentence := self.narration():
            yield Paragraph(Priority.NARRATION, sentence)
        if note := probe.recording_note():
            yield Paragraph(Priority.ADVICE, plain(note, "$warning"))
        if probe.hint and (run.fault or not run.agrees):
            # Short of room, the hint is shown where the app opens, and the narration elsewhere.
            is_at_opening = run.opens_at(self.session.playback.step)
            priority = Priority.ADVICE if is_at_opening else Priority.CURSOR
            yield Paragraph(priority, plain(probe.hint, MUTED))
        yield from self.remarks()

    def _cause_tells_the_verdict(self, probe: "Probe") -> bool:
        """On the grid on which the check failed, if that needs no other case."""
        check = self.session.watched.last_check
        if not (probe.cause and check and check.failure) or probe.was_rebuilt:
            return False
        return check.failure.input.puzzles == (self.session.puzzle,)

    def _answers(self, probe: "Probe") -> Content:
        from gridtui.diagnosis.report import clipped

        session = self.session
        pieces = [self.their_headline(probe)]
        if probe.run and (note := probe.run.wrong_cell_note(session.document.cursor)):
            pieces.append(plain(note, "$accent"))
        elif session.solving.answered and not session.puzzle.problem.answers_with_steps:
            # In the form in which theirs is shown. The left side's strategy may be a wrong one.
            run = session.watched.run
            answer = " / ".join(clipped(run.attempt.expected, most=3)) if run else "…"
            right = _("Right answer: {answer}").format(answer=answer)
            pieces.append(plain(right, "bold $accent"))
        if not session.watched.last_check:
            pieces.append(plain(_("r checks it on many grids."), "$primary"))
        return Content(_GAP).join(pieces)

    def crash(self, probe: "Probe") -> Iterator[Paragraph]:
        if probe.run and (crash := probe.run.attempt.crash):
            words = ": ".join(filter(None, [crash.summary(), probe.crash_message()]))
            yield self._symptom(probe, words)

    def cause(self, probe: "Probe") -> Iterator[Paragraph]:
        if cause := probe.cause:
            text = with_code(str(cause.message or cause.proof), "bold")
            yield Paragraph(Priority.ESSENTIAL, self._marked(plain("✗", "bold $error"), text))
        if cause and cause.message and cause.proof:
            proof = plain(str(cause.proof), "$success")
            yield Paragraph(Priority.WARNING, self._marked(Content(" "), proof))

    def fault(self, probe: "Probe", text: str) -> Iterator[Paragraph]:
        """Under a cause, it is told only at its own step, in place of the narration."""
        if not probe.withholds_cause and (not probe.cause or self._is_at_the_fault()):
            yield self._symptom(probe, text)

    def _is_at_the_fault(self) -> bool:
        run = self.session.watched.run
        return bool(run and run.fault and run.fault.step == self.session.playback.step)

    def _symptom(self, probe: "Probe", text: str) -> Paragraph:
        words = plain(text, "$warning" if probe.cause else "bold $warning")
        return Paragraph(Priority.WARNING, self._marked(plain("!", "bold $warning"), words))

    def _marked(self, mark: Content, text: Content) -> Content:
        return Content("\n").join(hanging(mark, text, self.size.width))

    def narration(self) -> Content | None:
        session, step = self.session, self.session.playback.step
        if not (recording := session.recording_of(session.watched.turn)):
            return None
        if session.watched.cause and session.watched.turn == THEIR_SIDE and self._is_at_the_fault():
            return None
        if step > recording.steps:
            ended = _("This search ended at step {step}.").format(step=recording.steps)
            return plain(ended, MUTED)
        return plain(narration.sentence(recording, step))


_MOST_LINES = 300


class Printed(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding(",".join(with_jamo("o q enter")), "answer")]
    HINT = N_("↑↓: scroll · Esc: close")

    def __init__(self, attempt: "Attempt | None", compiler_words: str) -> None:
        super().__init__(_("What your program printed"))
        self._attempt, self._compiler_words = attempt, compiler_words

    def body(self) -> ComposeResult:
        with VerticalScroll():
            if self._compiler_words:
                yield _section(_("The compiler says"), self._compiler_words)
            if attempt := self._attempt:
                with Horizontal():
                    yield _section(_("Your output"), attempt.output)
                    if attempt.expected:
                        yield _section(_("Expected"), attempt.expected)
                if attempt.error_prints.count("\n") > _MOST_LINES:
                    yield _section(_("Start of standard error"), attempt.error_prints)
                    yield _section(_("End of standard error"), attempt.errors, from_end=True)
                else:
                    yield _section(_("Standard error"), attempt.errors)


def _section(heading: str, text: str, *, from_end: bool = False) -> Static:
    from gridtui.diagnosis.report import clipped

    lines = clipped(text.expandtabs(), from_end=from_end, most=_MOST_LINES)
    return Static(Content.assemble((heading, "bold $primary"), "\n", "\n".join(lines)))
