"""Turns arguments into calls. Each command imports what it needs, so `solve` starts fast."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridtui.cli.arguments import parse
from gridtui.cli.common import Refusal, choose_language, say
from gridtui.formats.errors import PuzzleError, WhichProblem, printable
from gridtui.translation import ENGLISH, _, reason, speak

_COMMANDS_THAT_PRINT_SENTENCES = ("compare", "check")  # the others print them only as errors
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main(argv: Sequence[str] | None = None) -> int:
    """Without `argv` it is the whole process, and spares the garbage collector needless work."""
    if argv is not None:
        return _run(list(argv))
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)  # or it would run again and again over imports
    status = _run(sys.argv[1:])
    gc.freeze()  # or it would run once more at exit
    return status


def _run(argv: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every console has × and …. A seed gives the same bytes on every system.
            stream.reconfigure(errors="replace", newline="\n")
    try:
        arguments = parse(argv)
        if arguments.command == "check" and arguments.json and not arguments.lang:
            speak(ENGLISH)
        elif arguments.command in _COMMANDS_THAT_PRINT_SENTENCES:
            choose_language(arguments.lang, [sys.stdout, sys.stderr])
        else:
            choose_language(arguments.lang, [sys.stderr])
        module = import_module(f"gridtui.cli.{arguments.module}")
        status: int = getattr(module, f"run_{arguments.command}")(arguments)
        sys.stdout.flush()
    except WhichProblem as error:
        # Translators: between flags, one of which must be chosen.
        flags = _(" or ").join(f"--problem {problem.name}" for problem in error.candidates)
        say(_("{error}; pass {flags}").format(error=error, flags=flags))
        return 2
    except (PuzzleError, Refusal) as error:
        first, *rest = str(error).split("\n")
        if isinstance(error, PuzzleError) and error.line and "gridtui watch" not in first:
            first = _(
                "{error}; for a problem that gridtui does not know, "
                "try gridtui watch any SOLUTION INPUT"
            ).format(error=first)
        say(first)
        for line in rest:  # such as commands to copy
            print(printable(line), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python would try to flush again on its way out, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return 141
        what = error.filename or _("cannot write the output")
        say(f"{what}: {reason(error)}")
        return 2
    return status


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None  # with a name, it is the name that is invalid
    return isinstance(error, BrokenPipeError)
