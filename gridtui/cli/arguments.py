"""Parses the command line. Help and errors come in the reader's language."""

from argparse import ArgumentParser, Namespace

from gridtui import __version__
from gridtui.cli import language
from gridtui.cli.flags import COMMANDS, add_input
from gridtui.cli.parser import HasSomethingToSay, Parser, SilentParser, argparse_translated
from gridtui.translation import ENGLISH, _, speaking
from gridtui.translation.catalogues import languages


def _language(parser: ArgumentParser) -> None:
    parser.add_argument(
        language.FLAG,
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
            language.choose_language(language.flagged(argv), [interruption.stream])
            return _parse(argv, Parser)


def _command_first(argv: list[str]) -> list[str]:
    """The language may come before the command too."""
    match argv:
        case [language.FLAG, value, command, *rest] if command in COMMANDS:
            return [command, language.FLAG, value, *rest]
        case [flag, command, *rest] if command in COMMANDS and language.flagged([flag]):
            return [command, flag, *rest]
    return argv


def _parse(argv: list[str], new_parser: type[Parser]) -> Namespace:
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
