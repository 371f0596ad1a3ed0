"""Turns arguments into calls. Each command imports what it needs, so `solve` starts fast."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gridtui.cli.arguments import parse
from gridtui.cli.common import Refusal, say
from gridtui.formats.errors import PuzzleError, WhichProblem


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has × and …
    try:
        arguments = parse(sys.argv[1:] if argv is None else list(argv))
        status: int = import_module(f"gridtui.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
        if argv is None:  # the process ends now, so spare it a last search for garbage
            gc.freeze()
    except WhichProblem as error:
        choices = " or ".join(f"--problem {problem.name}" for problem in error.candidates)
        say(f"{error}; pass {choices}")
        return 2
    except (PuzzleError, Refusal) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python would try to flush again on its way out, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 141
        say(f"{error.filename or 'cannot write the output'}: {error.strerror}")
        return 2
    return status
