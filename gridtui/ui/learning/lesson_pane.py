"""Lessons: choosing one, putting a page on the screen, and the keys that turn it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content
from textual.widgets import Static

from gridtui.editing.workbook import Workbook
from gridtui.lessons import Bookmark, LessonError, Page, lessons
from gridtui.translation import N_, _, spoken
from gridtui.ui.learning.quiz_screen import take_any_quiz
from gridtui.ui.shell.dialogs import Choose
from gridtui.ui.shell.keymap import Command
from gridtui.ui.shell.panes import Flow, Pane, PaneScreen, flow
from gridtui.ui.shell.text import plain
from gridtui.viewing.solving import Query

if TYPE_CHECKING:
    from gridtui.viewing.probe import Program

_NUMBER_CELLS = 4


class ChooseLesson(Choose[Bookmark | Flow]):
    """Tall enough to show the whole list."""


async def choose_lesson(screen: PaneScreen) -> None:
    """The list ends with the quiz."""
    try:
        choices: dict[str, Bookmark | Flow] = {
            f"{number}.".ljust(_NUMBER_CELLS) + _(lesson.title): Bookmark(number, page_number=1)
            for number, lesson in enumerate(lessons(), 1)
        }
    except LessonError as error:
        screen.tell(str(error), "error")
        return
    choices[_("Quiz: predict the search yourself")] = take_any_quiz
    current = screen.bookmark._replace(page_number=1) if screen.bookmark else None
    message = _("Your own grid is kept, and comes back when you leave.")
    chosen = await screen.ask(ChooseLesson(_("Lessons"), message, choices, current))
    if isinstance(chosen, Bookmark):
        await open_page(screen, chosen)
    elif chosen:
        await chosen(screen)


async def open_page(screen: PaneScreen, bookmark: Bookmark) -> None:
    page, program = bookmark.page, None
    if page.program and not (screen.bookmark and _is_watching(screen, page)):
        program = await _run_program(screen, page)
        if not program:
            return
    screen.enter_lesson(bookmark)
    screen.app.clear_notifications()  # they would cover the text
    session, workbook = screen.session, Workbook(page.cases, page.name)
    workbook.index = len(page.cases) - 1
    if page.program:
        session.open(workbook)
    else:
        session.reopen(workbook)
    session.solving.ask(Query(page.strategies))
    if program or not page.program:
        session.watch(program)
    session.watched.asking.close()
    session.watched.start_over(withholds_cause=page.hide_cause)
    session.go_to_when_solved(page.step, page.cursor)


def _is_watching(screen: PaneScreen, page: Page) -> bool:
    """Whether the page before has run this program on this input already."""
    probe = screen.session.watched.probe
    if not probe or not probe.run:
        return False
    return probe.judge.source == page.program and probe.run.attempt.input.puzzles == page.cases


async def _run_program(screen: PaneScreen, page: Page) -> "Program | None":
    """Its modules load on first use, to keep start-up short."""
    from tempfile import TemporaryDirectory

    from gridtui.checking.judge import Judge, Submission
    from gridtui.checking.oracle import Input
    from gridtui.diagnosis.watcher import Watcher
    from gridtui.engine.cancelling import CancelToken, Progress
    from gridtui.programs.languages.language import CannotCheck, CompileError
    from gridtui.viewing.probe import Program

    folder = screen.cleanups.enter_context(TemporaryDirectory(prefix="gridtui-"))
    file = Path(folder, "solution.py")
    file.write_text(page.program, "utf-8")
    judge = Judge(Submission(page.puzzle.problem, file))
    screen.cleanups.callback(judge.close)

    def work(cancel: CancelToken, _progress: Progress) -> Program:
        judge.build(cancel)
        watcher, attempt = Watcher(judge), judge.run(Input.of(*page.cases), cancel)
        return Program(watcher, watcher.observe(page.puzzle, cancel, attempt))

    try:
        return await screen.run_with_progress(_("Running the lesson's program"), work)
    except (CannotCheck, CompileError) as error:
        screen.tell(_("The lesson's program cannot be run: {error}").format(error=error), "error")
        return None


_LESSON = N_("Lesson")
_NEXT_PAGE = Command(_LESSON, N_("Next page"), "go_on", keys="n", footer=N_("Next"))
_NEXT_LESSON = Command(_LESSON, N_("Next lesson"), "go_on", keys="n", footer=N_("Next lesson"))
_FINISH = Command(_LESSON, N_("Finish the lessons"), "finish", keys="n", footer=N_("Finish"))
_COMMANDS = (
    Command(_LESSON, N_("Previous page"), "go_back", keys="b", footer=N_("Back")),
    Command(_LESSON, N_("Leave the lesson"), "leave", keys="escape", footer=N_("Leave")),
)


class LessonPane(Static, Pane):
    _shown: tuple[Bookmark | None, str] | None = None  # the page, and its language

    def redraw(self) -> None:
        bookmark = self.pane_screen.bookmark
        if (bookmark, spoken()) == self._shown:
            return
        self._shown, self.display = (bookmark, spoken()), bookmark is not None
        if bookmark:
            lesson = bookmark.lesson
            heading = _("Lesson {number}: {title}")
            self.border_title = Content.assemble(
                (heading.format(number=bookmark.lesson_number, title=_(lesson.title)), "bold"),
                f" · {bookmark.page_number}/{len(lesson.pages)}",
            ).pad(1, 1)
            self.update(plain(_(bookmark.page.text)))

    @property
    def is_displayed(self) -> bool:
        """Keys that are typed before the next frame count too."""
        return self.pane_screen.bookmark is not None

    def commands(self) -> Sequence[Command]:
        if not (bookmark := self.pane_screen.bookmark):
            return ()
        if not (following := bookmark.following()):
            return _FINISH, *_COMMANDS
        return _NEXT_LESSON if following.page_number == 1 else _NEXT_PAGE, *_COMMANDS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave":  # Esc first drops a selection, lifts the pen or closes an answer
            document, asking = self.session.document, self.session.watched.asking
            return document.selection is None and document.pen is None and not asking.is_open
        return True

    @flow
    async def action_go_on(self) -> None:
        bookmark = self.pane_screen.bookmark
        if bookmark and (following := bookmark.following()):
            await open_page(self.pane_screen, following)

    @flow
    async def action_go_back(self) -> None:
        if bookmark := self.pane_screen.bookmark:
            await open_page(self.pane_screen, bookmark.preceding() or bookmark)

    def action_leave(self) -> None:
        self.pane_screen.leave_lesson()

    action_finish = action_leave
