"""The languages that gridtui builds, a package each."""

import re
import sys
from collections.abc import Callable

from gridtui.programs.crashes import Crash, OwnCode
from gridtui.programs.languages.cpp import CPP, C
from gridtui.programs.languages.java import JAVA
from gridtui.programs.languages.javascript import JAVASCRIPT
from gridtui.programs.languages.language import Language
from gridtui.programs.languages.python import PYPY, PYTHON

_EACH = (PYTHON, C, CPP, JAVA, JAVASCRIPT)
LANGUAGES = {suffix: language for language in _EACH for suffix in language.suffixes}
_UNCAUGHT_STATUS = 1  # how Python, Java and Node end after an exception in the main thread


def language_of_command(command: str) -> Language:
    """Anything unknown gets the plain limits, as C++ does."""
    for language in (PYPY, *_EACH):
        if language.in_commands and re.search(language.in_commands, command):
            return language
    return CPP


def code_of(source: str, suffix: str) -> str:
    """With its comments blanked out. A command has no suffix, and no source."""
    return LANGUAGES[suffix].code(source) if source else ""


def read_crash(
    errors: str, status: int, is_own_file: Callable[[str], bool], last_line: int = sys.maxsize
) -> Crash:
    """It goes by the text and not by the language, which a shell command does not reveal."""
    # With any other status, a traceback is of an error that the program survived.
    suspects = (PYTHON, JAVA, JAVASCRIPT, CPP) if status == _UNCAUGHT_STATUS else (CPP,)
    found = (each.read_crash(errors, OwnCode(is_own_file, last_line)) for each in suspects)
    return next(filter(None, found), Crash())._replace(status=status)


def read_thread_crash(errors: str, own: OwnCode) -> Crash | None:
    """An uncaught exception outside the main thread, which leaves the exit status at 0."""
    return next(filter(None, (each.read_thread_crash(errors, own) for each in _EACH)), None)


def missing_program(errors: str) -> str:
    """What a runtime said, if it was told to run a program that is not there."""
    pattern = "|".join(each.no_such_program for each in _EACH if each.no_such_program)
    found = re.search(pattern, errors, re.MULTILINE)
    return found[0] if found else ""
