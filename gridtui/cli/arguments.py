"""The command line: every command, its flags and its help."""

import argparse
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TextIO, TypeVar

from gridtui import __version__
from gridtui.cli.common import FLAG, choose_language, flagged
from gridtui.engine.search import parse_order
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems import FIRST_GUESSES, FUNCTIONS, find_problem
from gridtui.translation import ENGLISH, N_, _, languages, speaking


def _language(parser: ArgumentParser) -> None:
    parser.add_argument(
        FLAG,
        choices=languages(),
        metavar="|".join(languages()),
        help=_("the language (default: the one chosen in the app, or else the system's)"),
    )


def parse(argv: list[str]) -> Namespace:
    """Choosing a language takes time, so only a second try, for help or an error, does it."""
    argv = _command_first(argv)
    with argparse_translated():
        try:
            with speaking(ENGLISH):
                return _parse(argv, SilentParser)
        except HasSomethingToSay as interruption:
            choose_language(flagged(argv), [interruption.stream])
            return _parse(argv, Parser)


def _command_first(argv: list[str]) -> list[str]:
    """The language may come before the command too."""
    match argv:
        case [FLAG, value, command, *rest] if command in COMMANDS:
            return [command, FLAG, value, *rest]
        case [flag, command, *rest] if command in COMMANDS and flagged([flag]):
            return [command, flag, *rest]
    return argv


def _parse(argv: list[str], new_parser: "type[Parser]") -> Namespace:
    if argv and argv[0] in COMMANDS:
        summary, add_arguments = COMMANDS[argv[0]]
        parser = new_parser(f"gridtui {argv[0]}", description=_(summary))
        add_arguments(parser)
        _language(parser)
        return parser.parse_intermixed_args(argv[1:], Namespace(command=argv[0]))
    commands = [f"  {name:<10}{_(summary)}" for name, (summary, _add) in COMMANDS.items()]
    parser = new_parser(
        "gridtui",
        usage="gridtui [FILE] [-p PROBLEM] [--case N]\n       gridtui COMMAND [--help] ...",
        description=_("Load a grid puzzle, edit it, and watch breadth-first search solve it."),
        epilog="\n".join([_("commands:"), *commands]),
    )
    add_input(parser, _("a puzzle; none opens a sample, or what is piped in"))
    _language(parser)
    version_help = _("show program's version number and exit")
    parser.add_argument(
        "--version", action="version", version=f"gridtui {__version__}", help=version_help
    )
    return parser.parse_args(argv, Namespace(command="app"))


_USUAL_COLUMNS, _HELP_MARGIN = 80, 2
_USAGE = N_("usage: ")
# Those of argparse's messages that our flags can bring about.
_ARGPARSE_MESSAGES = (
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse asks gettext's one global catalogue, which only the environment can choose."""
    own = vars(argparse)["_"]
    vars(argparse)["_"] = lambda message: _(message) if message in _ARGPARSE_MESSAGES else message
    try:
        yield
    finally:
        vars(argparse)["_"] = own


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        super().__init__(prog, formatter_class=_Formatter, allow_abbrev=False, **texts)
        self.color = False  # Python 3.14's colour codes would be measured as text

    def print_help(self, file: Any = None) -> None:
        print(_with_usage_translated(self.format_help()), end="", file=file)

    def print_usage(self, file: Any = None) -> None:
        print(_with_usage_translated(self.format_usage()), end="", file=file)


class HasSomethingToSay(Exception):
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream


class SilentParser(Parser):
    """Raises in place of any help or error, so that it needs no language."""

    def print_help(self, file: Any = None) -> NoReturn:
        raise HasSomethingToSay(sys.stdout)

    def error(self, message: str) -> NoReturn:
        raise HasSomethingToSay(sys.stderr)


def _with_usage_translated(text: str) -> str:
    """Afterwards, since argparse counts on the length of the English word."""
    from rich.cells import cell_len

    usage, gap, rest = text.partition("\n\n")
    usage = usage.replace("\n" + " " * len(_USAGE), "\n" + " " * cell_len(_(_USAGE)))
    return usage.replace(_USAGE, _(_USAGE), 1) + gap + rest


class _Formatter(argparse.RawDescriptionHelpFormatter):
    """argparse would import shutil for the terminal's width, which takes longer than a solve."""

    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=_terminal_columns() - _HELP_MARGIN)

    def _split_lines(self, text: str, width: int) -> list[str]:
        from rich.console import Console
        from rich.text import Text

        return [line.plain.rstrip() for line in Text(text).wrap(Console(), width)]


def _terminal_columns() -> int:
    chosen = os.environ.get("COLUMNS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or _USUAL_COLUMNS
    except (AttributeError, OSError, ValueError):  # there is no output, or it is no terminal
        return _USUAL_COLUMNS


T = TypeVar("T")


def _explained(convert: Callable[[str], T]) -> Callable[[str], T]:
    """argparse hides a ValueError's message behind "invalid value"."""

    def converted(text: str) -> T:
        try:
            return convert(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return converted


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise ArgumentTypeError(_("{text!r} is not a whole number from 1 up").format(text=text))
    return int(text)


def _step(text: str) -> int:
    return 0 if text == "0" else _count(text)


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = 0
    if not 0 < amount < 1e6:
        raise ArgumentTypeError(
            _("{text!r} is not a number between 0 and a million").format(text=text)
        )
    return amount


def _problem_names() -> str:
    either = _("{name} or {number}")
    numbered = [
        either.format(name=problem.name, number=problem.number) for problem in FIRST_GUESSES
    ]
    return ", ".join([*numbered, *(variant.name for variant in FUNCTIONS)])


def _case(parser: ArgumentParser) -> None:
    parser.add_argument("--case", type=_count, metavar="N", help=_("the file's Nth case, from 1"))


def add_input(parser: ArgumentParser, file_help: str) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=file_help)
    parser.add_argument(
        "-p",
        "--problem",
        type=_explained(find_problem),
        help=_("{problems} (default: recognised from the text)").format(problems=_problem_names()),
    )
    _case(parser)


def _solve(parser: ArgumentParser) -> None:
    add_input(parser, _("a puzzle; none, or -, reads standard input"))


def _order(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--order",
        type=_explained(parse_order),
        default=DEFAULT_ORDER,
        help=_("the order in which neighbours are tried (default: %(default)s)"),
    )


def _compare(parser: ArgumentParser) -> None:
    _solve(parser)
    _order(parser)


def _search(parser: ArgumentParser) -> None:
    _solve(parser)
    names = dict.fromkeys(each.name for problem in FIRST_GUESSES for each in problem.strategies)
    parser.add_argument("--strategy", default="bfs", metavar="NAME", help=", ".join(names))
    _order(parser)


def _trace(parser: ArgumentParser) -> None:
    _search(parser)
    parser.add_argument("--solution", metavar="SOLUTION", help=_("print your own program's pops"))


def _export(parser: ArgumentParser) -> None:
    _search(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=_("a .gif or a .png"))
    parser.add_argument("--theme", choices=("dark", "light"), default="dark", help=_("its colours"))
    add = parser.add_argument
    add("--step", type=_step, metavar="N", help=_("the search after N pops, where a GIF then ends"))
    add("--compare", metavar="STRATEGY", help=_("a second strategy, drawn beside the first"))
    add("--unsolved", action="store_true", help=_("an exercise sheet: the grid without its search"))


def _learn(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "lesson",
        nargs="?",
        type=_count,
        metavar="N",
        help=_("a lesson (default: choose from a list)"),
    )


def _problem(parser: ArgumentParser) -> None:
    parser.add_argument(
        "problem", type=_explained(find_problem), metavar="PROBLEM", help=_problem_names()
    )
    parser.add_argument("--seed", type=int, metavar="N", help=_("repeats an earlier run"))


def _generate(parser: ArgumentParser) -> None:
    from gridtui.generating import DEFAULT_SIDE

    kinds = list(dict.fromkeys(kind for problem in FIRST_GUESSES for kind in problem.kinds))
    _problem(parser)
    parser.add_argument("--kind", choices=kinds, metavar="K", help=", ".join(kinds))
    parser.add_argument(
        "--size",
        default=f"{DEFAULT_SIDE}x{DEFAULT_SIDE}",
        metavar="RxC",
        help=_("rows and columns (default: %(default)s)"),
    )


def _solution(parser: ArgumentParser) -> None:
    _problem(parser)
    add = parser.add_argument
    add("solution", nargs="?", metavar="SOLUTION", help=_("a .py, .c, .cpp, .java or .js file"))
    add(
        "-c", "--command", dest="shell", metavar="COMMAND", help=_("a shell command to run instead")
    )
    add("-t", "--time", type=_amount, metavar="SECONDS", help=_("the time limit"))
    add("--mle", type=_amount, metavar="MB", help=_("the memory limit"))


def _watch(parser: ArgumentParser) -> None:
    _solution(parser)
    add = parser.add_argument
    add(
        "file", nargs="?", metavar="FILE", help=_("a puzzle (default: a failing grid, or a sample)")
    )
    _case(parser)


def _check(parser: ArgumentParser) -> None:
    from gridtui.checking.cases import DEFAULT_CASES

    _solution(parser)
    add = parser.add_argument
    add(
        "--cases",
        type=_count,
        default=DEFAULT_CASES,
        metavar="N",
        help=_("how many random small grids to try (default: %(default)s)"),
    )
    add("--save", metavar="FILE", help=_("write the failing input there"))
    add("--json", action="store_true", help=_("print one JSON object"))
    add("--open", action="store_true", help=_("watch it on the failing grid, in the app"))


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "learn": (N_("take a lesson in the app"), _learn),
    "solve": (N_("print the judge's output"), _solve),
    "trace": (N_("print one line for each pop"), _trace),
    "compare": (N_("print a table of all strategies"), _compare),
    "generate": (N_("print a new puzzle"), _generate),
    "check": (N_("look for a grid on which your solution fails"), _check),
    "watch": (N_("watch your own program search, beside the right search"), _watch),
    "export": (N_("write a GIF of the search or a PNG of the result"), _export),
}
