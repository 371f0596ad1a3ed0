"""`gridtui [FILE]` and `gridtui learn [N]`, which open the app."""

import os
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gridtui.cli.common import Refusal, case_index, choose_language, read_standard_input
from gridtui.editing.workbook import Workbook
from gridtui.formats.errors import WhichProblem
from gridtui.formats.sources import STANDARD_INPUT
from gridtui.lessons import Bookmark, LessonError, lessons
from gridtui.samples import samples, samples_of
from gridtui.translation import _

if TYPE_CHECKING:
    from gridtui.ui.shell.panes import Flow


def run_app(arguments: Namespace) -> int:
    piped = arguments.file == "-" or (arguments.file is None and not os.isatty(0))
    source: Path | bytes | None = None
    if piped:
        source = read_standard_input() or None
    elif arguments.file is not None:
        source = Path(arguments.file)
    wanted = samples_of(arguments.problem) if arguments.problem else []
    workbook = Workbook.from_sample((wanted or samples())[0])
    if source is None:
        return open_app(workbook, language=arguments.lang, plays_at_once=True)
    try:
        workbook = read_workbook(source, arguments)
    except WhichProblem:
        if not os.isatty(1):
            raise
        from gridtui.ui.files.opening import open_source

        name = STANDARD_INPUT if piped else ""
        asking = partial(open_source, source=source, name=name, case=arguments.case or 1)
        return open_app(workbook, asking, language=arguments.lang)
    return open_app(workbook, language=arguments.lang)


def read_workbook(source: Path | bytes, arguments: Namespace) -> Workbook:
    """From a file or from standard input's bytes, open at the case that was asked for."""
    name = STANDARD_INPUT if isinstance(source, bytes) else ""
    workbook = Workbook.read(source, name, arguments.problem)
    workbook.index = case_index(arguments.case or 1, len(workbook.documents))
    return workbook


def take_terminal() -> None:
    """Gives the keyboard back to a process whose input was a pipe."""
    try:
        if not os.isatty(1):
            raise OSError
        if not os.isatty(0):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
    except OSError:
        raise Refusal(_("the app needs a terminal; `gridtui solve` works without one")) from None


def open_app(
    workbook: Workbook,
    on_start: "Flow | None" = None,
    *,
    language: str | None,
    plays_at_once: bool = False,
) -> int:
    """`language` is the flag's value."""
    take_terminal()
    choose_language(language, [sys.stdout])  # the screen is for a person, wherever errors go
    from gridtui.ui.app import GridApp

    sys.setswitchinterval(0.001)  # a solver thread hands the interpreter back sooner
    app = GridApp(workbook, on_start, plays_at_once=plays_at_once)
    # Textual draws on `sys.__stderr__`, which `2>log` hides. Errors still go to the log.
    original = sys.__stderr__
    if not os.isatty(2):
        sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    try:
        app.run()
    finally:
        sys.__stderr__ = original  # type: ignore[misc]
    return app.return_code or 0


def run_learn(arguments: Namespace) -> int:
    try:
        count = len(lessons())
    except LessonError as error:
        raise Refusal(str(error)) from None
    if arguments.lesson and arguments.lesson > count:
        cause = _("there is no lesson {number}: they go from 1 to {count}")
        raise Refusal(cause.format(number=arguments.lesson, count=count))
    from gridtui.ui.learning import lesson_pane

    workbook = Workbook.from_sample(samples()[0])
    if not arguments.lesson:
        return open_app(workbook, lesson_pane.choose_lesson, language=arguments.lang)
    first_page = Bookmark(arguments.lesson, page_number=1)
    start = partial(lesson_pane.open_page, bookmark=first_page)
    return open_app(workbook, start, language=arguments.lang)
