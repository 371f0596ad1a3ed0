"""The problem, its answer, and what the search is doing at this step."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.cells import cell_len
from textual.content import Content

from gridtui.engine.search import parse_order
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.answers import Trials, Value
from gridtui.problems.shared.phase import layered_text
from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, _
from gridtui.ui.learning.quiz_screen import take_quiz
from gridtui.ui.playing.panel import Panel, Paragraph, Priority
from gridtui.ui.shell.dialogs import Choose, Prompt
from gridtui.ui.shell.keymap import PLAY, Command
from gridtui.ui.shell.panes import flow
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.quiz import suits_a_quiz
from gridtui.viewing.wording import narration
from gridtui.viewing.wording.side_by_side import budget_note

_NAME_GAP = 2  # cells between a strategy's name and its summary
_DETAIL_PRIORITIES = (Priority.WARNING, Priority.ADVICE, Priority.NARRATION)
_TRIALS_LISTED = 100  # at a time
_TRIAL_COMMANDS = (
    Command(
        PLAY, N_("Next search"), "turn_trial(1)", keys="e", footer=N_("Other"), footer_keys="e E"
    ),
    Command(PLAY, N_("Previous search"), "turn_trial(-1)", keys="E"),
    Command(PLAY, N_("Choose a search"), "choose_trial", keys="s", footer=N_("List")),
)


class SolverPanel(Panel):
    PERMANENT = True  # a comparison hides it, and its keys must still work
    KEYS = (
        Command(PLAY, N_("Choose a strategy"), "choose_strategy", keys="s"),
        Command(PLAY, N_("Choose the left strategy"), "choose_left_strategy"),
        Command(PLAY, N_("Compare two strategies"), "compare", keys="c", footer=N_("Compare")),
        Command(PLAY, N_("Set the order of neighbours"), "choose_order"),
        Command(PLAY, N_("Quiz me on this grid"), "take_quiz"),
    )

    def commands(self) -> Sequence[Command]:
        if self.session.input:
            return ()
        commands = [*self.KEYS, *(_TRIAL_COMMANDS if self.session.solving.trials else ())]
        return [command for command in commands if self._applies(command.action)]

    def _applies(self, action: str) -> bool:
        problem = self.session.puzzle.problem
        match action:
            case "choose_left_strategy":
                return self.session.solving.comparing
            case "choose_strategy":
                return problem.has_rival
            case "compare":
                return problem.has_rival or self.session.can_watch
            case "choose_order":
                return problem.has_order
            case "take_quiz":
                return suits_a_quiz(problem)
        return True

    def action_turn_trial(self, direction: int) -> None:
        solving = self.session.solving
        if trials := solving.trials:
            asked = trials.shown if solving.query.trial is None else solving.query.trial
            solving.use_trial((asked + direction) % trials.total)

    @flow
    async def action_choose_trial(self) -> None:
        """There may be too many for one list, so its ends lead to more."""
        if not (trials := self.session.solving.trials):
            return
        trial: int | None = trials.shown
        while trial is not None:
            first = trial - trial % _TRIALS_LISTED
            page = range(first, min(first + _TRIALS_LISTED, trials.total))
            choices = {_("Earlier ones…"): first - 1} if first else {}
            choices |= {_trial_text(trials, each): each for each in page}
            if page.stop < trials.total:
                choices[_("Later ones…")] = page.stop
            trial = await self.pane_screen.ask(Choose(_(trials.title), "", choices, trial))
            if trial in page:
                self.session.solving.use_trial(trial)
                return

    @flow
    async def action_choose_strategy(self) -> None:
        if self.session.solving.comparing:
            await self._choose_strategy(side=1, message=_("For the right side."))
        elif self.session.watching:
            await self._choose_strategy(side=0, message=_("To run beside your own search."))
        else:
            await self._choose_strategy(side=0, message="")

    @flow
    async def action_choose_left_strategy(self) -> None:
        await self._choose_strategy(side=0, message=_("For the left side."))

    async def _choose_strategy(self, *, side: int, message: str) -> None:
        session, choices = self.session, {}
        strategies = session.puzzle.problem.strategies
        name_cells = max(cell_len(strategy.name) for strategy in strategies) + _NAME_GAP
        for strategy in strategies:
            padding = " " * (name_cells - cell_len(strategy.name))
            choices[f"{strategy.name}{padding}{_(strategy.summary)}"] = strategy
        dialog = Choose(_("Strategy"), message, choices, session.solving.query.strategies[side])
        if chosen := await self.pane_screen.ask(dialog):
            session.solving.use_strategy(chosen, side)

    def action_compare(self) -> None:
        session = self.session
        if session.can_watch:
            session.watched.toggle_hidden()
        elif session.solving.comparing:
            session.solving.stop_comparing()
        else:
            session.solving.compare(session.puzzle.problem)

    @flow
    async def action_choose_order(self) -> None:
        message = _("U, D, L and R, in the order in which your code tries them.")
        dialog = Prompt(_("Neighbours"), message, parse_order, self.session.solving.query.order)
        if order := await self.pane_screen.ask(dialog):
            self.session.solving.use_order(order)

    def action_take_quiz(self) -> None:
        self.pane_screen.start_flow(take_quiz)

    def parts(self) -> Iterator[Paragraph]:
        session, playback = self.session, self.session.playback
        if session.input:  # it is about to be hidden
            return
        query = session.solving.query
        name = query.strategies[0].name
        order = "" if query.order == DEFAULT_ORDER else f" · {query.order}"
        self.set_title(Content.assemble((_("Solver"), "bold $primary"), f" · {name}{order}"))
        at_rest = playback.step == playback.steps
        yield from self.verdict(separator="\n")
        yield from self.remarks()
        if session.watched.last_check:  # all that follows is about the open grid
            rule = plain("─" * self.size.width, "$frame")
            yield Paragraph(Priority.NARRATION, rule, close_to_next=True)
        statement = plain(_(session.puzzle.problem.statement), MUTED)
        has_program = session.watched.last_check or session.watched.probe
        priority = Priority.ADVICE if at_rest and not has_program else Priority.BACKGROUND
        yield Paragraph(priority, statement, close_to_next=True)
        if not (recording := session.solving.answered):
            yield Paragraph(Priority.ESSENTIAL, plain(_("Solving…"), "bold $warning"))
            return
        theirs_follows = session.watched.probe is not None
        yield Paragraph(Priority.ESSENTIAL, self._answer(recording), close_to_next=theirs_follows)
        yield from self._their_answer()
        if trials := recording.trials:
            heading = _("Search {number:,} of {count:,}")
            heading = heading.format(number=trials.shown + 1, count=trials.total)
            shown = Content.assemble((heading, "$primary"), "\n", _trial_text(trials, trials.shown))
            yield Paragraph(Priority.WARNING, shown)
        yield from self.warnings()
        if recording.stopped:
            yield Paragraph(Priority.WARNING, plain(f"{budget_note(recording)}.", "$warning"))
        if not session.recordings:
            return
        phase, step = recording.moment(playback.step)
        priority = Priority.RESTING_CODE if at_rest else Priority.RUNNING_CODE
        code = Content("\n").join(
            plain(f"▸ {line}", "bold $secondary") if runs else plain(f"  {line}", "$foreground 60%")
            for line, runs in narration.pseudocode(phase, step)
        )
        yield Paragraph(priority, code)
        sentence = partial(narration.sentence, recording, playback.step)
        yield Paragraph(Priority.NARRATION, plain(sentence(brief=True)))
        priority = Priority.BACKGROUND if at_rest else Priority.REASONS
        yield Paragraph(priority, plain(sentence()), replaces_previous=True)
        if session.view.explains_cursor:
            yield Paragraph(Priority.CURSOR, self._cursor_facts(recording))

    def _cursor_facts(self, recording: Recording) -> Content:
        document, step = self.session.document, self.session.playback.step
        facts = narration.cell_facts(recording, step, document.cursor, document.layer)
        cell = layered_text(document.grid, document.cursor, document.layer)
        label = _("Cursor {cell}").format(cell=cell)
        return Content.assemble((label, "$primary"), f": {facts}")

    def _answer(self, recording: Recording) -> Content:
        main, *rest = recording.answer.summary()
        source = " " + _("(from bfs)") if recording.stopped else ""
        lines = [plain(main, "bold $accent") + source, *map(plain, rest)]
        if self.session.solving.was:
            was = _("(was {answer})").format(answer=self.session.solving.was)
            changed = 0 if isinstance(recording.answer, Value) else -1  # the line that has the gist
            lines[changed] += plain(f" {was}", MUTED)
        if recording.strategy.caveat:
            lines.append(plain(_(recording.strategy.caveat), "$warning"))
        return Content("\n").join(lines)

    def _their_answer(self) -> Iterator[Paragraph]:
        probe, check = self.session.watched.probe, self.session.watched.last_check
        if not probe:
            return
        yield Paragraph(Priority.ESSENTIAL, self.their_headline(probe), close_to_next=True)
        run = probe.run
        crash = run.attempt.crash if run else None
        crash_above = check.failure.crash if check and check.failure else None
        if crash and crash != crash_above:
            yield Paragraph(
                Priority.ESSENTIAL, plain(crash.summary(), "$error"), close_to_next=True
            )
        if note := probe.build_note():
            yield Paragraph(Priority.WARNING, plain(note, "$error"), close_to_next=True)
        if run and not run.agrees:
            cursor = self.session.document.cursor
            details = filter(None, [run.wrong_cell_note(cursor), probe.crash_message(), probe.hint])
            for priority, detail in zip(_DETAIL_PRIORITIES, details, strict=False):
                yield Paragraph(priority, plain(detail, "$warning"), close_to_next=True)
        if self.session.can_watch:
            yield Paragraph(Priority.ADVICE, plain(_("c shows your search."), "$primary"))
        elif note := probe.recording_note():
            yield Paragraph(Priority.ADVICE, plain(note, MUTED), close_to_next=True)
        if not check:
            yield Paragraph(Priority.ADVICE, plain(_("r checks it on many grids."), "$primary"))
        elif check.failure and not probe.was_rebuilt:  # otherwise the verdict has said so
            yield Paragraph(Priority.ADVICE, plain(_("r checks it again."), "$primary"))


def _trial_text(trials: Trials, trial: int) -> str:
    text = str(trials.describe(trial))
    return _("{trial} (best)").format(trial=text) if trial == trials.best else text
