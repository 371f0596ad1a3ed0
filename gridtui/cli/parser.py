"""argparse, with its own words translated and its lines measured in cells."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, TextIO

from gridtui.translation import N_, _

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
