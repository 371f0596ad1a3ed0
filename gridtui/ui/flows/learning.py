"""Choosing a lesson, and putting one of its pages on the screen."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gridtui import settings
from gridtui.editing.workbook import Workbook
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.lessons import Bookmark, LessonError, Page, lessons
from gridtui.translation import _
from gridtui.ui.aside import Aside
from gridtui.ui.dialogs.questions import Choose
from gridtui.ui.panes import PaneScreen
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.viewing.probe import Program

_INVITATION_SECONDS = 20


async def invite(screen: PaneScreen) -> None:
    """On a first start only."""
    if not settings.recall("invited"):
        screen.app.notify(_("New here? Press L for a lesson."), timeout=_INVITATION_SECONDS)
        with suppress(OSError):
            settings.remember("invited", "yes")


async def choose_lesson(screen: PaneScreen) -> None:
    try:
        choices = {
            f"{number}. {_(lesson.title)}": Bookmark(number, page_number=1)
            for number, lesson in enumerate(lessons(), 1)
        }
    except LessonError as error:
        screen.tell(str(error), "error")
        return
    current = screen.bookmark._replace(page_number=1) if screen.bookmark else None
    message = _("Your own grid is kept, and comes back when you leave.")
    if chosen := await screen.ask(Choose(_("Lessons"), message, choices, current)):
        await open_page(screen, chosen)


async def open_page(screen: PaneScreen, bookmark: Bookmark) -> None:
    session, page = screen.session, bookmark.page
    program = None
    if page.program and not (screen.bookmark and _is_watching(screen, page)):
        program = await _run_program(screen, page)
        if not program:
            return
    screen.aside = screen.aside or Aside(session)
    screen.bookmark = bookmark
    screen.app.clear_notifications()  # they would cover the text
    _open_puzzle(session, page)
    session.strategies, session.order = list(page.strategies), DEFAULT_ORDER
    session.verdict, session.hides_their_search = None, False
    if program or not page.program:
        session.watch(program)
    if session.probe:
        session.probe.variable_name = None
    screen.go_to_when_solved(page.step, page.cursor)


def _open_puzzle(session: Session, page: Page) -> None:
    workbook = Workbook([page.puzzle], page.name)
    if page.program or session.was or session.puzzle != page.puzzle:
        session.open(workbook)
    else:  # a long search is not run again for each page
        session.workbook = workbook
        session.viewport.fitted = True
        session.playback.seek(session.playback.steps)


def _is_watching(screen: PaneScreen, page: Page) -> bool:
    """Whether the page before has run this program on this puzzle already."""
    probe = screen.session.probe
    if not probe or not probe.run:
        return False
    return probe.source == page.program and probe.run.attempt.puzzle == page.puzzle


async def _run_program(screen: PaneScreen, page: Page) -> "Program | None":
    """Its modules load on first use, to keep start-up short."""
    from tempfile import TemporaryDirectory

    from gridtui.checking.judge import Judge, Submission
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
        watcher = Watcher(judge)
        return Program(watcher, watcher.observe(page.puzzle, cancel))

    try:
        return await screen.run_with_progress(_("Running the lesson's program"), work)
    except (CannotCheck, CompileError) as error:
        screen.tell(_("The lesson's program cannot be run: {error}").format(error=error), "error")
        return None
