"""Checking the user's own solution. Its modules load on first use, to keep start-up short."""

import os
import random
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from gridtui.editing.input_book import InputBook
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import Cancelled, CancelToken, Progress
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import PASTED_TEXT, decode, read_file
from gridtui.problems import FUNCTIONS, PROBLEMS
from gridtui.problems.shared.problem import Problem
from gridtui.programs.verdict import Verdict
from gridtui.samples import samples_of
from gridtui.translation import N_, _
from gridtui.ui.files.browsing import end_of_path, list_folder, typed_path, working_folder
from gridtui.ui.files.opening import replace_workbook, tell_notes
from gridtui.ui.learning.lesson_pane import open_page
from gridtui.ui.shell.dialogs import Choose, ChooseProblem, Dialog, Notice, PageableList
from gridtui.ui.shell.panes import PaneScreen
from gridtui.ui.shell.text import plain
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.checking.judge import Attempt, Submission
    from gridtui.diagnosis.conclusion import Conclusion
    from gridtui.diagnosis.observing.observation import Observation
    from gridtui.diagnosis.watcher import Watcher
    from gridtui.viewing.following import AnyProgram
    from gridtui.viewing.probe import Program


async def _pick_source(screen: PaneScreen, heading: str, message: str) -> Path | None:
    from gridtui.programs.languages import LANGUAGES

    submission = last_submission(screen.session)
    last = submission.file if submission else None
    return await screen.ask(SourcePicker(heading, message, LANGUAGES, last))


async def check_solution(screen: PaneScreen) -> None:
    from gridtui.checking.judge import Submission

    bookmark = screen.bookmark
    screen.leave_lesson()
    problem = screen.session.puzzle.problem
    message = _("The source file of your {problem} solution. It will be run as it is.")
    path = await _pick_source(screen, _("Check my solution"), message.format(problem=problem.title))
    if path and (form := await _choose_form(screen, problem, path)):
        await _check(screen, Submission(form, path))
    elif bookmark:
        await open_page(screen, bookmark)


async def watch_program(screen: PaneScreen) -> None:
    """A problem that gridtui knows is checked first, since only that can name a line to change."""
    message = _("The source file of your solution to any grid problem. It will be run as it is.")
    path = await _pick_source(screen, _("Watch my program"), message)
    if not path:
        return
    if screen.session.input:
        await _watch_on_any_input(screen, path)
        return
    shown = screen.own_session.puzzle.problem
    choices: dict[str, Callable[[PaneScreen, Path], Awaitable[None]]] = {
        shown.title: partial(_check_as, problem=shown),
        _("Another from gridtui's list…"): _check_as_a_listed_problem,
        _("Any other: I will paste its input"): _watch_on_any_input,
    }
    question = _("What does {name} solve?").format(name=path.name)
    if go_on := await screen.ask(Choose(_("Which problem?"), question, choices)):
        await go_on(screen, path)


async def _check_as_a_listed_problem(screen: PaneScreen, path: Path) -> None:
    if problem := await screen.ask(ChooseProblem(_("Which problem?"), "", PROBLEMS)):
        await _check_as(screen, path, problem)


async def _check_as(screen: PaneScreen, path: Path, problem: Problem) -> None:
    """A right program is then watched on the open grid, so that must be one of its problem's."""
    from gridtui.checking.judge import Submission

    screen.leave_lesson()
    if problem is not screen.session.puzzle.problem:
        sample = Workbook.from_sample(samples_of(problem)[0])
        if not await replace_workbook(screen, sample):
            return
    if form := await _choose_form(screen, problem, path):
        await _check(screen, Submission(form, path))


async def _watch_on_any_input(screen: PaneScreen, path: Path) -> None:
    """It keeps an input that is open, and otherwise asks for one."""
    from gridtui.checking.judge import Judge, Submission
    from gridtui.checking.oracle import Input as ProgramInput
    from gridtui.diagnosis.report import clipped
    from gridtui.programs.languages.language import CannotCheck, CompileError
    from gridtui.tracing.tracer import Tracer
    from gridtui.viewing.following import AnyProgram, Following

    try:
        judge = Judge(Submission(None, path))
        screen.cleanups.callback(judge.close)
        await screen.run_with_progress(path.name, lambda cancel, _progress: judge.build(cancel))
    except (CannotCheck, CompileError) as error:
        words = Content("\n").join(map(plain, clipped(str(error), most=10)))
        await screen.ask(Notice(path.name, words))
        return
    screen.leave_lesson()
    if screen.session.input or await replace_workbook(screen, InputBook(b"", PASTED_TEXT)):
        screen.session.watch(AnyProgram(Following(Tracer(judge, ProgramInput("")))))


async def _choose_form(screen: PaneScreen, problem: Problem, path: Path) -> Problem | None:
    """Asks only if the file is written for another form of the problem."""
    from gridtui.diagnosis.hints import wrong_form

    try:
        source = decode(read_file(path))[0]
    except PuzzleError:
        return problem  # the check will say what is wrong with the file

    def fits(form: Problem) -> bool:
        return wrong_form(source, path.suffix.lower(), form, path.name) is None

    forms = [problem.original, *(each for each in FUNCTIONS if each.original is problem.original)]
    if fits(problem) or not (others := list(filter(fits, forms))):
        return problem
    message = _("This file looks written for another form of the problem. Which should be checked?")
    return await screen.ask(
        ChooseProblem(_("Function or whole program"), message, [*others, problem])
    )


async def check_again(screen: PaneScreen) -> None:
    if submission := last_submission(screen.session):
        await _check(screen, submission)
    else:
        await check_solution(screen)


def last_submission(session: Session) -> "Submission | None":
    known = session.watched.last_check or session.watched.probe
    return known.submission if known else None


def last_failure(session: Session) -> "Attempt | None":
    return session.watched.last_check.failure if session.watched.last_check else None


async def open_failing_grid(screen: PaneScreen) -> None:
    if failure := last_failure(screen.session):
        await _open(screen, _failing_workbook(failure))
    else:
        screen.tell(_("There is no failing grid to open."))


async def _open(screen: PaneScreen, workbook: Workbook) -> None:
    if screen.bookmark:  # it is the lesson's program that failed, and the lesson goes on
        screen.session.open(workbook)
    elif await replace_workbook(screen, workbook):
        screen.session.solving.stop_comparing()  # a comparison has no room for their answer


async def _check(screen: PaneScreen, submission: "Submission") -> None:
    from gridtui.diagnosis import report
    from gridtui.programs.languages.language import CannotCheck
    from gridtui.viewing.last_check import LastCheck, NoConclusion

    session = screen.session
    session.watch(None)  # its runs would disturb the timing
    session.watched.note_check(LastCheck(submission, NoConclusion.RUNNING))
    try:
        watcher, conclusion, observation = await _hunt(screen, submission)
    except Cancelled:
        session.watched.note_check(LastCheck(submission, NoConclusion.CANCELLED))
        return
    except (CannotCheck, OSError) as error:
        session.watched.note_check(LastCheck(submission, NoConclusion.IMPOSSIBLE))
        message = Content("\n").join(map(plain, str(error).split("\n")))
        await screen.ask(Notice(_("Cannot check"), message))
        return
    lines = [report.headline(conclusion, watcher.judge.limits), *conclusion.remarks]
    if conclusion.verdict == Verdict.CE:
        watcher.judge.close()  # it has no program to run
        session.watched.note_check(LastCheck(submission, conclusion))
        lines += report.clipped(conclusion.compiler_words, most=10)
        if conclusion.hint:
            lines.append(_("Hint: {hint}").format(hint=conclusion.hint))
    else:
        await show_conclusion(screen, watcher, conclusion, observation)
    if not conclusion.failure:
        await screen.ask(Notice(submission.name, Content("\n".join(lines))))


async def _hunt(
    screen: PaneScreen, submission: "Submission"
) -> "tuple[Watcher, Conclusion, Observation | None]":
    """The watcher's judge comes back open. If the check does not finish, it is closed."""
    from gridtui.checking.judge import Judge
    from gridtui.diagnosis.conclusion import find_thoroughly
    from gridtui.diagnosis.watcher import Watcher

    judge = Judge(submission)
    screen.cleanups.callback(judge.close)  # the app may be ended in the middle of the check

    def work(
        cancel: CancelToken, progress: Progress
    ) -> "tuple[Watcher, Conclusion, Observation | None]":
        conclusion = find_thoroughly(judge, random.randrange(10**6), cancel, progress)
        watcher = Watcher(judge.with_picker(conclusion.picker))
        if not conclusion.failure:
            return watcher, conclusion, None
        progress(_("Watching it search"), 0, 0)
        return watcher, conclusion, watcher.observe_failure(conclusion.failure, cancel)

    heading = _("Checking {name}").format(name=submission.name)
    try:
        return await screen.run_with_progress(heading, work, keep_keys=False)
    except Exception:
        judge.close()
        raise


def _failing_workbook(failure: "Attempt") -> Workbook:
    from gridtui.viewing.their_run import nearest_wrong_cell

    workbook = Workbook(failure.input.puzzles, "failing.txt")
    workbook.index = len(workbook.documents) - 1
    workbook.document.cursor = nearest_wrong_cell(failure) or (0, 0)
    return workbook


def first_workbook(failure: "Attempt", observation: "Observation | None") -> Workbook:
    """The failing grid, or the small one on which a slow program has been watched."""
    if observation and observation.recording and observation.attempt.puzzle != failure.puzzle:
        return Workbook([observation.attempt.puzzle], "small.txt")
    return _failing_workbook(failure)


async def start_watching(screen: PaneScreen, program: "Program | AnyProgram") -> None:
    screen.session.watch(program)
    tell_notes(screen)


async def show_conclusion(
    screen: PaneScreen,
    watcher: "Watcher",
    conclusion: "Conclusion",
    observation: "Observation | None",
) -> None:
    """Shows the verdict and any failing grid, and runs the program on every edit from now on."""
    from gridtui.viewing.last_check import LastCheck
    from gridtui.viewing.probe import Program

    screen.session.watched.note_check(LastCheck(watcher.judge.submission, conclusion))
    screen.session.watch(Program(watcher, observation, conclusion))
    if conclusion.failure:
        await _open(screen, first_workbook(conclusion.failure, observation))


class SourcePicker(Dialog[Path]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')"),
        Binding("down", "list('cursor_down')"),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
    ]
    HINT = N_("↑↓: choose, or type a path · Enter: run · Esc: cancel")

    def __init__(
        self, heading: str, message: str, suffixes: Collection[str], last: Path | None
    ) -> None:
        super().__init__(heading)
        self._message, self._suffixes = message, suffixes
        self._last = last.absolute() if last else None
        self._folder = self._last.parent if self._last else working_folder()
        self._paths: list[Path | None] = []

    def body(self) -> ComposeResult:
        yield Static(plain(self._message))
        yield Static(id="folder")
        options = PageableList()
        options.can_focus = False  # the path keeps the focus, and the arrows work from there
        yield options
        yield Input(placeholder=_("Path of a file or folder"), compact=True)
        yield Static(classes="complaint")

    def on_mount(self) -> None:
        self._fill()

    def _fill(self) -> None:
        listed = list(list_folder(self._folder, self._suffixes))
        self._paths = [path for _label, path in listed]
        options = self.query_one(OptionList)
        options.set_options(Option(label, disabled=path is None) for label, path in listed)
        files = [path for path in self._paths if path and os.path.isfile(path)]
        if self._last in files:
            options.highlighted = self._paths.index(self._last)
        else:
            options.highlighted = self._paths.index(files[0]) if files else 0
        self.write("#folder", end_of_path(self._folder))
        self.write(".complaint", "")

    async def action_list(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in event.option_list.options:  # and not from the list before
            self._choose(self._paths[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not event.value.strip():
            self._choose(self._paths[self.query_one(OptionList).highlighted or 0])
            return
        try:
            self._choose(self._folder / typed_path(event.value))
        except ValueError as error:
            self.write(".complaint", str(error))

    def _choose(self, path: Path | None) -> None:
        if path is None:
            return
        if os.path.isdir(path):
            self._folder = path.resolve()
            self.query_one(Input).clear()
            self._fill()
        elif path.suffix.lower() not in self._suffixes:
            suffixes = ", ".join(self._suffixes)
            self.write(
                ".complaint", _("The name must end in {suffixes}.").format(suffixes=suffixes)
            )
        elif not os.path.isfile(path):
            self.write(".complaint", _("There is no such file."))
        else:
            self.action_answer(path)
