"""What the commands share: messages, and reading the puzzles that the arguments name."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from gridtui.formats.errors import PuzzleError, plural, printable
from gridtui.formats.reader import read_text
from gridtui.formats.sources import decode, read_file, read_stream
from gridtui.problems.answers import Answer
from gridtui.problems.problem import Puzzle
from gridtui.problems.solving import warnings

STANDARD_INPUT = "standard input"


class Refusal(Exception):
    """A call that cannot be carried out. It ends the command with exit status 2."""


def say(message: str) -> None:
    print(f"gridtui: {printable(message)}", file=sys.stderr)


def read_standard_input() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        if sys.platform == "win32":
            say("reading a puzzle from the keyboard; end it with Ctrl+Z, then Enter")
        else:
            say("reading a puzzle from the keyboard; end it with Ctrl+D")
    return read_stream(sys.stdin.buffer)


def case_index(number: int, count: int) -> int:
    if number > count:
        raise Refusal(f"there is no case {number}: the input has {plural(count, 'case')}")
    return number - 1


def load(arguments: Namespace) -> list[tuple[str, Puzzle]]:
    """The puzzles, each with the words that name it in a message. All of them can be solved."""
    piped = arguments.file in (None, "-")
    name = STANDARD_INPUT if piped else arguments.file
    try:
        text, _ = decode(read_standard_input() if piped else read_file(name))
        reading = read_text(text, arguments.problem)
        cases = reading.cases
        if arguments.case:
            cases = [cases[case_index(arguments.case, len(cases))]]
        for case in cases:
            problem, grid = case.puzzle
            if refusal := problem.refusal(grid):
                raise PuzzleError(refusal, case.line_number, 1)
    except PuzzleError as error:
        error.source = name
        raise
    for note in reading.notes:
        say(f"{name}: {note}")
    if len(reading.cases) == 1:
        return [(name, cases[0].puzzle)]
    return [(f"{name}: line {case.line_number}", case.puzzle) for case in cases]


def warn_about(name: str, puzzle: Puzzle, answer: Answer) -> None:
    warn(name, warnings(puzzle, answer))
    if other := puzzle.problem.better_suited(puzzle.grid):
        say(f"{name}: to read it as {other.name}, pass --problem {other.name}")


def warn(name: str, messages: Iterable[str]) -> None:
    sys.stdout.flush()  # the warnings belong after what they are about
    for warning in messages:
        say(f"{name}: warning: {warning}")
