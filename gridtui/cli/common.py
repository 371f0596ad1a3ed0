"""What the commands share: their language, their messages and the puzzles that they read."""

import io
import os
import random
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from gridtui.engine import cancelling
from gridtui.formats.errors import PuzzleError, WhichProblem, printable
from gridtui.formats.reading import Reading, fit_if_named, read_text
from gridtui.formats.sources import STANDARD_INPUT, decode, read_file, read_stream
from gridtui.problems.shared.answers import Answer
from gridtui.problems.shared.problem import Problem, Puzzle, warnings
from gridtui.translation import (
    ENGLISH,
    Message,
    _,
    ngettext,
    own_name,
    pgettext,
    reason,
    speak,
    speak_later,
)

_SEEDS = 10**6  # few enough digits to type again
_ACTIVITY_CELLS = 26

Origin = Message | str  # names a puzzle in a message: its file, and its line if need be


class Refusal(Exception):
    """A call that cannot be carried out. It ends the command with exit status 2."""


def say(message: str) -> None:
    print(f"gridtui: {printable(message)}", file=sys.stderr)


def read_standard_input() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        if sys.platform == "win32":
            say(_("reading a puzzle from the keyboard; end it with Ctrl+Z, then Enter"))
        else:
            say(_("reading a puzzle from the keyboard; end it with Ctrl+D"))
    return read_stream(sys.stdin.buffer)


def chosen_seed(arguments: Namespace) -> int:
    return random.randrange(_SEEDS) if arguments.seed is None else int(arguments.seed)


def case_index(number: int, count: int) -> int:
    if number > count:
        cause = ngettext(
            "there is no case {number}: the input has {count} case",
            "there is no case {number}: the input has {count} cases",
            count,
        )
        raise Refusal(cause.format(number=number, count=count))
    return number - 1


def load(arguments: Namespace) -> list[tuple[Origin, Puzzle]]:
    """The puzzles. All of them can be solved."""
    file = None if arguments.file == "-" else arguments.file
    origin: Origin = Message(STANDARD_INPUT) if file is None else file
    try:
        text, _encoding = decode(read_standard_input() if file is None else read_file(file))
        reading = _read_or_advise(
            text, arguments.problem or _sample_problem(file), file_name=file or ""
        )
        cases = reading.cases
        if arguments.case:
            cases = [cases[case_index(arguments.case, len(cases))]]
        for case in cases:
            problem, grid = case.puzzle
            if refusal := problem.refusal(grid):
                raise PuzzleError(_(refusal), case.line_number, 1)
    except PuzzleError as error:
        error.source = str(origin)
        raise
    for note in reading.notes:
        say(f"{origin}: {note}")
    if len(reading.cases) == 1:
        return [(origin, cases[0].puzzle)]
    return [
        (Message("{file}: line {line}", file=origin, line=case.line_number), case.puzzle)
        for case in cases
    ]


def _sample_problem(file: str | None) -> Problem | None:
    if not file or "puzzles" not in os.path.abspath(file):  # spare `solve` the imports below
        return None
    from pathlib import Path

    from gridtui.samples import problem_of_sample

    return problem_of_sample(Path(file))


def _read_or_advise(text: str, problem: Problem | None, file_name: str) -> Reading:
    try:
        return read_text(text, problem, file_name=file_name)
    except WhichProblem:
        raise  # it has its own advice
    except PuzzleError as error:
        if not problem:
            semicolon = pgettext("between an error and advice", "; ")
            error.cause = semicolon.join([error.cause, *map(_how_to_read_as, fit_if_named(text))])
        raise


def _how_to_read_as(problem: Problem) -> str:
    return _("to read it as {problem}, pass --problem {problem}").format(problem=problem.name)


def warn_about(origin: Origin, puzzle: Puzzle, answer: Answer) -> None:
    warn(origin, warnings(puzzle, answer))
    if other := puzzle.problem.better_suited(puzzle.grid):
        say(f"{origin}: {_how_to_read_as(other)}")


def warn(origin: Origin, messages: Iterable[str]) -> None:
    sys.stdout.flush()  # the warnings belong after what they are about
    for message in messages:
        say(f"{origin}: {as_warning(message)}")


def as_warning(message: str) -> str:
    return _("warning: {message}").format(message=message)


def could_not_write(path: object, error: OSError) -> Refusal:
    return Refusal(_("could not write {path}: {reason}").format(path=path, reason=reason(error)))


def choose_language(flag: str | None, streams: Sequence[TextIO]) -> None:
    """`streams` are those that will carry sentences."""
    if flag:
        speak(flag)
        for stream in streams:
            if isinstance(stream, io.TextIOWrapper) and not _can_write(stream, flag):
                stream.reconfigure(encoding="utf-8", errors="replace")
    elif all(stream and stream.isatty() for stream in streams):
        speak_later(lambda: _preferred_on(streams))
    else:
        speak(ENGLISH)


def _preferred_on(streams: Sequence[TextIO]) -> str:
    from gridtui.settings import preferred_language

    language = preferred_language()
    return language if all(_can_write(stream, language) for stream in streams) else ENGLISH


def _can_write(stream: TextIO, language: str) -> bool:
    try:
        own_name(language).encode(stream.encoding)
    except UnicodeEncodeError:
        return False
    return True


@contextmanager
def progress_bar() -> Iterator[cancelling.Progress]:
    """On standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
    from rich.table import Column

    console = Console(stderr=True)
    what = TextColumn(
        "{task.description}",
        markup=False,
        table_column=Column(min_width=_ACTIVITY_CELLS, no_wrap=True),
    )
    columns = what, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)

        def report(activity: str, done: int, total: int) -> None:
            bar.tasks[0].total = total or None  # `update` cannot go back to an unknown total
            bar.update(task, description=activity, completed=done)

        yield report
