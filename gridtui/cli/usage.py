"""Help and usage errors. argparse writes them in English, and they are translated afterwards."""

import re
import shutil
import sys
from argparse import ArgumentParser, RawTextHelpFormatter
from typing import Any, NoReturn

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gridtui.translation import N_, _

_MARGIN, _NARROWEST_TEXT = 2, 11  # argparse's own
_USAGE = N_("usage: ")
_HEADINGS = (N_("options"), N_("positional arguments"))
# Those of argparse's errors that our flags can bring about. Any other stays in English.
_ERRORS = (
    N_("argument %(argument_name)s: %(message)s"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
)
_PLACE = re.compile(r"%(?:\(\w+\))?[sr]")


class TranslatedParser(ArgumentParser):
    def __init__(self, prog: str, **texts: Any) -> None:
        super().__init__(
            prog, formatter_class=RawTextHelpFormatter, allow_abbrev=False, add_help=False, **texts
        )
        self.color = False  # Python 3.14's colour codes would be measured as text
        self.add_argument("-h", "--help", action="help", help=_("show this help message and exit"))

    def print_help(self, file: Any = None) -> None:
        usage, rest = self.format_help().split("\n\n", 1)
        for heading in _HEADINGS:
            rest = rest.replace(f"\n{heading}:\n", f"\n{_(heading)}:\n")
        print(_translated_usage(usage), "", *map(_wrapped, rest.splitlines()), sep="\n", file=file)

    def error(self, message: str) -> NoReturn:
        print(_translated_usage(self.format_usage()), end="", file=sys.stderr)
        places = {"prog": self.prog, "message": _translated_error(message)}
        self.exit(2, _("%(prog)s: error: %(message)s\n") % places)


def _translated_usage(usage: str) -> str:
    realigned = usage.replace("\n" + " " * len(_USAGE), "\n" + " " * cell_len(_(_USAGE)))
    return realigned.replace(_USAGE, _(_USAGE), 1)


def _translated_error(message: str) -> str:
    for wording in _ERRORS:
        pattern = "(.*?)".join(map(re.escape, _PLACE.split(wording)))
        if found := re.fullmatch(pattern, message, re.DOTALL):
            break
    else:
        return message
    values = dict(zip(_PLACE.findall(wording), found.groups(), strict=True))
    if cause := values.get("%(message)s"):
        values["%(message)s"] = _translated_error(cause)
    return _PLACE.sub(lambda place: values[place[0]], _(wording))


def _wrapped(line: str) -> str:
    """Wraps the explanation beside a flag. argparse would count a wide letter as one cell."""
    flag, gap, explanation = line.rpartition("  ")
    if not flag:
        return line
    indent = len(flag + gap)
    width = max(shutil.get_terminal_size().columns - _MARGIN - indent, _NARROWEST_TEXT)
    pieces = [piece.plain.rstrip() for piece in Text(explanation).wrap(Console(), width)]
    return flag + gap + ("\n" + " " * indent).join(pieces)
