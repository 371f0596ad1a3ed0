"""The command line: every command and its flags."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, HelpFormatter, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn, TypeVar

from gridtui import __version__
from gridtui.cli.common import choose_language
from gridtui.engine.search import parse_order
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems import ANY, PROBLEMS, find_problem, names_by_idea
from gridtui.problems.shared.problem import Problem
from gridtui.translation import ENGLISH, N_, _, languages, speaking

T = TypeVar("T")
_LANGUAGE_FLAG = "--lang"
_NAMES_AFTER_THE_PROBLEM = {"check": ("solution",), "watch": ("solution", "file")}
_Finder = Callable[[str], Problem | str]


class _HasSomethingToSay(Exception):
    """Its argument is the stream on which to say it."""


class _SilentParser(ArgumentParser):
    """Raises in place of any help or error, so that it needs no language."""

    def __init__(self, prog: str, **texts: Any) -> None:
        # Without a width argparse imports shutil to find one, which takes longer than a solve.
        formatter = partial(HelpFormatter, width=sys.maxsize)
        super().__init__(prog, formatter_class=formatter, allow_abbrev=False, **texts)

    def print_help(self, file: Any = None) -> NoReturn:
        raise _HasSomethingToSay(sys.stdout)

    def error(self, message: str) -> NoReturn:
        raise _HasSomethingToSay(sys.stderr)


def parse(argv: list[str]) -> Namespace:
    """Choosing a language takes time, so only a second try, for help or an error, does it."""
    argv = _command_first(argv)
    try:
        with speaking(ENGLISH):
            return _parse(argv, _SilentParser)
    except _HasSomethingToSay as interruption:
        from gridtui.cli.usage import TranslatedParser

        choose_language(_flagged_language(argv), interruption.args)
        return _parse(argv, TranslatedParser)


def _flagged_language(argv: Sequence[str]) -> str | None:
    """The flag's value, found before parsing, since `--help` and errors need it too."""
    parser = _SilentParser("gridtui", add_help=False)
    parser.add_argument(_LANGUAGE_FLAG, nargs="?")
    language: str | None = parser.parse_known_args(argv)[0].lang
    return language if language in languages() else None


def _command_first(argv: list[str]) -> list[str]:
    """The language may come before the command too."""
    match argv:
        case [_LANGUAGE_FLAG, value, command, *rest] if command in COMMANDS:
            return [command, _LANGUAGE_FLAG, value, *rest]
        case [flag, command, *rest] if command in COMMANDS and _flagged_language([flag]):
            return [command, flag, *rest]
    return argv


def _parse(argv: list[str], new_parser: Callable[..., ArgumentParser]) -> Namespace:
    if argv and argv[0] in COMMANDS:
        summary, add_flags, module = COMMANDS[argv[0]]
        parser = new_parser(f"gridtui {argv[0]}", description=_(summary))
        add_flags(parser)
        _language(parser)
        arguments = parser.parse_intermixed_args(
            argv[1:], Namespace(command=argv[0], module=module)
        )
        if argv[0] in _NAMES_AFTER_THE_PROBLEM:
            _place_names(arguments, parser)
        _settle_any(arguments, parser)
        return arguments
    commands = [f"  {name:<10}{_(command.summary)}" for name, command in COMMANDS.items()]
    parser = new_parser(
        "gridtui",
        usage="gridtui [FILE] [-p PROBLEM] [--case N]\n       gridtui COMMAND [--help] ...",
        description=_("Load a grid puzzle, edit it, and watch breadth-first search solve it."),
        epilog="\n".join([_("commands:"), *commands]),
    )
    _input(parser, _("a puzzle; none opens a sample, or what is piped in"))
    _language(parser)
    version_help = _("show program's version number and exit")
    parser.add_argument(
        "--version", action="version", version=f"gridtui {__version__}", help=version_help
    )
    return parser.parse_args(argv, Namespace(command="app", module="launching"))


def _place_names(arguments: Namespace, parser: ArgumentParser) -> None:
    """The first name is the problem if it can be one, even where a file has that name."""
    first = arguments.problem
    if first is None:
        return
    try:
        arguments.problem = _problem_or_any(first)
    except ValueError as error:
        is_file = first == "-" or os.path.splitext(first)[1] or os.path.isfile(first)
        if not is_file:
            parser.error(f"argument PROBLEM: {error}")
        places = _NAMES_AFTER_THE_PROBLEM[arguments.command]
        *names, extra = first, *(getattr(arguments, place) for place in places)
        if extra is not None:  # so the first was meant for a problem after all
            parser.error(f"argument PROBLEM: {error}")
        vars(arguments).update(zip(places, names, strict=True), problem=None)


def _settle_any(arguments: Namespace, parser: ArgumentParser) -> None:
    """`problem` becomes None for `any`. `is_any` tells that from a problem that was left out."""
    arguments.is_any = getattr(arguments, "problem", None) == ANY
    if arguments.is_any:
        arguments.problem = None
        if arguments.command == "trace" and not arguments.solution:
            parser.error(_("any has no search of its own: give yours with --solution SOLUTION"))


def _problem_or_any(name: str) -> Problem | str:
    return ANY if name.lower() == ANY else find_problem(name)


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


def _case(parser: ArgumentParser) -> None:
    parser.add_argument("--case", type=_count, metavar="N", help=_("the file's Nth case, from 1"))


def _input(parser: ArgumentParser, file_help: str, find: _Finder = find_problem) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=file_help)
    explanation = _("a name or a number (default: recognised from the text)")
    problems = f"{explanation}\n{names_by_idea()}"
    parser.add_argument("-p", "--problem", type=_explained(find), help=problems)
    _case(parser)


def _solve(parser: ArgumentParser, find: _Finder = find_problem) -> None:
    _input(parser, _("a puzzle; none, or -, reads standard input"), find)


def _order(parser: ArgumentParser) -> None:
    explanation = _("the order in which neighbours are tried (default: %(default)s)")
    order = _explained(parse_order)
    parser.add_argument("--order", type=order, default=DEFAULT_ORDER, help=explanation)


def _compare(parser: ArgumentParser) -> None:
    _solve(parser)
    _order(parser)


def _search(parser: ArgumentParser, find: _Finder = find_problem) -> None:
    _solve(parser, find)
    names = dict.fromkeys(each.name for problem in PROBLEMS for each in problem.strategies)
    parser.add_argument("--strategy", default="bfs", metavar="NAME", help=", ".join(names))
    _order(parser)
    explanation = _("where a problem tries many searches, the Nth (default: the best)")
    parser.add_argument("--trial", type=_count, metavar="N", help=explanation)


def _trace(parser: ArgumentParser) -> None:
    _search(parser, _problem_or_any)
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
    explanation = _("a lesson (default: choose one, or the quiz, from a list)")
    parser.add_argument("lesson", nargs="?", type=_count, metavar="N", help=explanation)


def _seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help=_("repeats an earlier run"))


def _generate(parser: ArgumentParser) -> None:
    kinds = dict.fromkeys(kind for problem in PROBLEMS for kind in problem.kinds)
    explanation = _("a name or a number")
    problems = f"{explanation}\n{names_by_idea()}"
    parser.add_argument("problem", type=_explained(find_problem), metavar="PROBLEM", help=problems)
    _seed(parser)
    parser.add_argument("--kind", metavar="K", help=", ".join(kinds))
    explanation = _("rows and columns; RxCxL gives a box L layers")
    parser.add_argument("--size", metavar="RxC", help=explanation)


def _solution(parser: ArgumentParser) -> None:
    add = parser.add_argument
    explanation = _("a name, a number, or any (default: from the solution's file or function)")
    add("problem", nargs="?", metavar="PROBLEM", help=f"{explanation}\n{names_by_idea()}")
    _seed(parser)
    add("solution", nargs="?", metavar="SOLUTION", help=_("a .py, .c, .cpp, .java or .js file"))
    explanation = _("a shell command to run instead")
    add("-c", "--command", dest="shell", metavar="COMMAND", help=explanation)
    add("-t", "--time", type=_amount, metavar="SECONDS", help=_("the time limit"))
    add("--mle", type=_amount, metavar="MB", help=_("the memory limit"))
    add("--against", metavar="REFERENCE", help=_("an accepted solution to compare yours with"))
    explanation = _("an input for --against; it may be repeated")
    add("--input", action="append", default=[], dest="inputs", metavar="FILE", help=explanation)
    explanation = _("a shell command that is given a seed, and prints an input for --against")
    add("--generator", metavar="COMMAND", help=explanation)


def _watch(parser: ArgumentParser) -> None:
    _solution(parser)
    explanation = _("an input (default, for a known problem: a failing grid, or a sample)")
    parser.add_argument("file", nargs="?", metavar="FILE", help=explanation)
    _case(parser)


def _check(parser: ArgumentParser) -> None:
    from gridtui.checking.cases import DEFAULT_CASES

    _solution(parser)
    add = parser.add_argument
    explanation = _("how many random small grids to try (default: %(default)s)")
    add("--cases", type=_count, default=DEFAULT_CASES, metavar="N", help=explanation)
    add("--save", metavar="FILE", help=_("write the failing input there"))
    add(
        "--show-fix", action="store_true", help=_("print the small change that passes, if one does")
    )
    add("--json", action="store_true", help=_("print one JSON object"))
    add("--open", action="store_true", help=_("watch it on the failing grid, in the app"))


def _language(parser: ArgumentParser) -> None:
    codes = languages()
    explanation = _("the language (default: the one chosen in the app, or else the system's)")
    parser.add_argument(_LANGUAGE_FLAG, choices=codes, metavar="|".join(codes), help=explanation)


class _Subcommand(NamedTuple):
    summary: str
    add_flags: Callable[[ArgumentParser], None]
    module: str  # the file here that has its `run_NAME`


COMMANDS = {
    "learn": _Subcommand(N_("take a lesson in the app"), _learn, "launching"),
    "solve": _Subcommand(N_("print the judge's output"), _solve, "judge_text"),
    "trace": _Subcommand(N_("print one line for each pop"), _trace, "recordings"),
    "compare": _Subcommand(N_("print a table of all strategies"), _compare, "recordings"),
    "generate": _Subcommand(N_("print a new puzzle"), _generate, "judge_text"),
    "check": _Subcommand(N_("look for a grid on which your solution fails"), _check, "solutions"),
    "watch": _Subcommand(
        N_("watch your own program search, beside the right search"), _watch, "solutions"
    ),
    "export": _Subcommand(
        N_("write a GIF of the search or a PNG of the result"), _export, "exporting"
    ),
}
