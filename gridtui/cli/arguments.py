"""Every command and flag."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import TypeVar

from gridtui import __version__
from gridtui.engine.options import DEFAULT_ORDER, parse_order
from gridtui.problems import PROBLEMS, VARIANTS, find_problem

T = TypeVar("T")
_USUAL_COLUMNS, _HELP_MARGIN = 80, 2
_PROBLEM_HELP = ", ".join(
    [f"{problem.name} or {problem.number}" for problem in PROBLEMS]
    + [variant.name for variant in VARIANTS]
)


class _Formatter(RawDescriptionHelpFormatter):
    """argparse would import shutil for the terminal's width, which takes longer than a solve."""

    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=_terminal_columns() - _HELP_MARGIN)


def _terminal_columns() -> int:
    chosen = os.environ.get("COLUMNS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    try:
        return os.get_terminal_size(sys.stdout.fileno()).columns or _USUAL_COLUMNS
    except (AttributeError, OSError, ValueError):  # there is no output, or it is no terminal
        return _USUAL_COLUMNS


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
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _step(text: str) -> int:
    return 0 if text == "0" else _count(text)


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = 0
    if not 0 < amount < 1e6:
        raise ArgumentTypeError(f"{text!r} is not a number between 0 and a million")
    return amount


def _input(parser: ArgumentParser, file_help: str = "none, or -, reads standard input") -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=f"a puzzle; {file_help}")
    parser.add_argument(
        "-p",
        "--problem",
        type=_explained(find_problem),
        help=f"{_PROBLEM_HELP} (default: recognised from the text)",
    )
    parser.add_argument("--case", type=_count, metavar="N", help="the file's Nth case, from 1")


def _search(parser: ArgumentParser, *, strategy: bool = True) -> None:
    _input(parser)
    if strategy:
        names = dict.fromkeys(each.name for problem in PROBLEMS for each in problem.strategies)
        parser.add_argument("--strategy", default="bfs", metavar="NAME", help=", ".join(names))
    parser.add_argument(
        "--order",
        type=_explained(parse_order),
        default=DEFAULT_ORDER,
        help="the order in which neighbours are tried (default: %(default)s)",
    )


def _trace(parser: ArgumentParser) -> None:
    _search(parser)
    parser.add_argument("--solution", metavar="SOLUTION", help="print your own program's pops")


def _export(parser: ArgumentParser) -> None:
    _search(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="a .gif or a .png")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark", help="its colours")
    add = parser.add_argument
    add("--step", type=_step, metavar="N", help="the search after N pops, where a GIF then ends")
    add("--compare", metavar="STRATEGY", help="a second strategy, drawn beside the first")
    add("--unsolved", action="store_true", help="an exercise sheet: the grid without its search")


def _learn(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "lesson", nargs="?", type=_count, metavar="N", help="a lesson (default: choose from a list)"
    )


def _problem(parser: ArgumentParser) -> None:
    parser.add_argument(
        "problem", type=_explained(find_problem), metavar="PROBLEM", help=_PROBLEM_HELP
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeats an earlier run")


def _generate(parser: ArgumentParser) -> None:
    from gridtui.generating import DEFAULT_SIDE

    kinds = list(dict.fromkeys(kind for problem in PROBLEMS for kind in problem.cases.kinds))
    _problem(parser)
    parser.add_argument("--kind", choices=kinds, metavar="K", help=", ".join(kinds))
    parser.add_argument(
        "--size",
        default=f"{DEFAULT_SIDE}x{DEFAULT_SIDE}",
        metavar="RxC",
        help="rows and columns (default: %(default)s)",
    )


def _solution(parser: ArgumentParser) -> None:
    _problem(parser)
    add = parser.add_argument
    add("solution", nargs="?", metavar="SOLUTION", help="a .py, .c, .cpp, .java or .js file")
    add("-c", "--command", dest="shell", metavar="COMMAND", help="a shell command to run instead")
    add("-t", "--time", type=_amount, metavar="SECONDS", help="the time limit")
    add("--mle", type=_amount, metavar="MB", help="the memory limit")


def _watch(parser: ArgumentParser) -> None:
    _solution(parser)
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="a puzzle (default: a failing grid, or a sample)")
    add("--case", type=_count, metavar="N", help="the file's Nth case, from 1")


def _check(parser: ArgumentParser) -> None:
    from gridtui.checking.cases import DEFAULT_CASES

    _solution(parser)
    add = parser.add_argument
    add(
        "--cases",
        type=_count,
        default=DEFAULT_CASES,
        metavar="N",
        help="how many random small grids to try (default: %(default)s)",
    )
    add("--save", metavar="FILE", help="write the failing input there")
    add("--json", action="store_true", help="print one JSON object")
    add("--open", action="store_true", help="watch it on the failing grid, in the app")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "learn": ("take a lesson in the app", _learn),
    "solve": ("print the judge's output", _input),
    "trace": ("print one line for each pop", _trace),
    "compare": ("print a table of all strategies", lambda parser: _search(parser, strategy=False)),
    "generate": ("print a new puzzle", _generate),
    "check": ("look for a grid on which your solution fails", _check),
    "watch": ("watch your own program search, beside the right search", _watch),
    "export": ("write a GIF of the search or a PNG of the result", _export),
}


def parse(argv: list[str]) -> Namespace:
    if argv and argv[0] in _COMMANDS:
        summary, add_arguments = _COMMANDS[argv[0]]
        parser = ArgumentParser(
            f"gridtui {argv[0]}",
            description=summary,
            formatter_class=_Formatter,
            allow_abbrev=False,
        )
        add_arguments(parser)
        return parser.parse_intermixed_args(argv[1:], Namespace(command=argv[0]))
    commands = "".join(f"\n  {name:<10}{summary}" for name, (summary, _) in _COMMANDS.items())
    parser = ArgumentParser(
        "gridtui",
        usage="gridtui [FILE] [-p PROBLEM] [--case N]\n       gridtui COMMAND [--help] ...",
        description="Load a grid puzzle, edit it, and watch breadth-first search solve it.",
        epilog=f"commands:{commands}",
        formatter_class=_Formatter,
        allow_abbrev=False,
    )
    _input(parser, "none opens a sample, or what is piped in")
    parser.add_argument("--version", action="version", version=f"gridtui {__version__}")
    return parser.parse_args(argv, Namespace(command="app"))
