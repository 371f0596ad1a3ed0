"""Finds the name of a crash, and its line, in what the program wrote to standard error."""

import re
import signal
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridtui.translation import N_, _

IsOwnFile = Callable[[str], bool]  # tells the user's file from a library's

_UNCAUGHT_STATUS = 1  # how Python, Java and Node end after an exception in the main thread
_NAME_LENGTH = 50  # JavaScript can throw any text
_PYTHON_FRAME = re.compile(r'^  File "(?P<file>.*)", line (?P<line>\d+)', re.MULTILINE)
_PYTHON_ERROR = re.compile(r"^(?P<name>\w[\w.<>]*)(?:: (?P<message>.*))?$", re.MULTILINE)
# The header, then each traceback of a chain, as far as the line that names the last error.
_PYTHON_THREAD = re.compile(
    r"Exception in thread .*:\n"
    r"(?:Traceback .*\n(?: .*\n)+.*\n\n(?:During handling of|The above exception).*\n\n)*"
    r"Traceback .*\n(?: .*\n)+.*"
)
# A message may take several lines. The calls and the causes follow it.
_JAVA_UNCAUGHT = re.compile(
    r'Exception in thread ".*(?:(?:\n.*){0,20}?(?:\n\t.*)+(?:\nCaused by: .*(?:\n\t.*)*)*)?'
)
_JAVA_ERROR = re.compile(
    r'(?:Exception in thread ".*?"|^Caused by:) (?:[\w$]+[.$])*(?P<name>\w+)(?:: (?P<message>.*))?',
    re.MULTILINE,
)
# A frame of the JDK's own begins with its module or its package.
_JAVA_OWN_FRAME = re.compile(
    r"^\tat (?!(?:javax?|jdk|sun|kotlin|gridtui)\.).*:(?P<line>\d+)\)$", re.MULTILINE
)
# Node prints a place, the line that is there, a row of ^ under it, and then what was thrown.
_NODE_ERROR = re.compile(
    r"^(?P<file>.+):(?P<line>\d+)\n.*\n\s*\^+\n+"
    r"(?P<name>[{\[].*|[^:\n]+?)(?: \[\w+\])?(?:: (?P<message>.*))?$",
    re.MULTILINE,
)
# A call is "at name (place)" or "at place", and a file's name may hold brackets too.
_NODE_FRAME = re.compile(
    r"^    at (?:.*? \((?=.*:\d+\)))?(?P<file>.+):(?P<line>\d+):\d+", re.MULTILINE
)
_CPP_ERRORS = (
    re.compile(r"throwing an instance of '(?P<name>.+)'(?:\n +what\(\): +(?P<message>.*))?"),  # GCC
    re.compile(r"uncaught exception of type (?P<name>.+?)(?:: (?P<message>.*))?\n"),  # Clang
)
# Windows has no signals: a crash is an exit status. Each gets the name that a judge would show.
_WINDOWS_CRASHES = {
    0xC0000005: ("SIGSEGV", N_("Access violation")),
    0xC00000FD: ("SIGSEGV", N_("Stack overflow")),
    0xC0000094: ("SIGFPE", N_("Integer division by zero")),
    0xC000001D: ("SIGILL", N_("Illegal instruction")),
    0xC0000374: ("SIGABRT", N_("Heap corruption")),
    0xC0000409: ("SIGABRT", N_("Aborted")),
}
_SIGNAL_NAMES = {each.value: each.name for each in signal.Signals}
# The C library leaves these in English, whatever the locale.
_USUAL_SIGNALS = (
    N_("Aborted"),
    N_("Bus error"),
    N_("Illegal instruction"),
    N_("Killed"),
    N_("Segmentation fault"),
    N_("Terminated"),
)


class Crash(NamedTuple):
    name: str = ""  # such as IndexError; nothing if only the status is known
    message: str = ""  # in the program's own words
    line: int | None = None  # in the user's own file
    status: int = 0  # the exit status, or minus the signal that ended the program; 0 for a thread

    def summary(self) -> str:
        name = self.name[:_NAME_LENGTH] or _system_name(self.status)
        return _("{error} at line {line}").format(error=name, line=self.line) if self.line else name

    def explanation(self) -> str:
        return self.message if self.name else _system_words(self.status)

    def ending(self) -> str:
        status, cause = self.status, _system_words(self.status)
        if status in _WINDOWS_CRASHES:
            return _("exit status {status}: {cause}").format(status=f"0x{status:X}", cause=cause)
        if status == 0:
            return _("the exception ended only its own thread")
        if status > 0:
            return _("exit status {status}").format(status=status)
        return _("ended by signal {number}: {cause}").format(number=-status, cause=cause)


def read_crash(
    errors: str, status: int, is_own_file: IsOwnFile, last_line: int = sys.maxsize
) -> Crash:
    """It goes by the text and not by the language, which a shell command does not reveal.

    Below `last_line` is code of ours, which calls a solution that is only a function.
    """
    own = _OwnCode(is_own_file, last_line)
    found = None
    if status == _UNCAUGHT_STATUS:  # otherwise a traceback is of an error that it survived
        found = _python(errors, own) or _java(errors, own) or _node(errors, own)
    return (found or _cpp(errors) or Crash())._replace(status=status)


def read_thread_crash(errors: str, is_own_file: IsOwnFile, last_line: int) -> Crash | None:
    """An uncaught exception outside the main thread, which leaves the exit status at 0."""
    own = _OwnCode(is_own_file, last_line)
    if traceback := _PYTHON_THREAD.search(errors):
        return _python(traceback[0], own)
    return _java(errors, own)


class _OwnCode(NamedTuple):
    is_own_file: IsOwnFile
    last_line: int

    def first_line(self, frames: Iterable[re.Match[str]]) -> int | None:
        for frame in frames:
            in_own_file = "file" not in frame.groupdict() or self.is_own_file(frame["file"])
            if in_own_file and int(frame["line"]) <= self.last_line:
                return int(frame["line"])
        return None


def _crash(error: re.Match[str], line: int | None = None) -> Crash:
    return Crash(error["name"], error["message"] or "", line)


def _python(errors: str, own: _OwnCode) -> Crash | None:
    """The innermost call comes last, and the error after it."""
    frames = list(_PYTHON_FRAME.finditer(errors))
    if not frames:
        return None
    error = _PYTHON_ERROR.search(errors, frames[-1].end())
    return _crash(error, own.first_line(reversed(frames))) if error else None


def _java(errors: str, own: _OwnCode) -> Crash | None:
    """Each error comes before its calls, innermost first. The last one is the root cause."""
    traces = _JAVA_UNCAUGHT.findall(errors)
    chain = list(_JAVA_ERROR.finditer(traces[-1])) if traces else []
    if not chain:
        return None
    for error in reversed(chain):  # a cause leaves out the calls that it shares with its effect
        if line := own.first_line(_JAVA_OWN_FRAME.finditer(traces[-1], error.end())):
            return _crash(chain[-1], line)
    return _crash(chain[-1])


def _node(errors: str, own: _OwnCode) -> Crash | None:
    error = _NODE_ERROR.search(errors)
    if not error:
        return None
    # A thrown value that is no Error has no calls after it, only the place before it.
    places = [*_NODE_FRAME.finditer(errors, error.end()), error]
    return _crash(error, own.first_line(places))


def _cpp(errors: str) -> Crash | None:
    for pattern in _CPP_ERRORS:
        if error := pattern.search(errors):
            return _crash(error)
    return None


def _system_name(status: int) -> str:
    if status in _WINDOWS_CRASHES:
        return _WINDOWS_CRASHES[status][0]
    if status > 0:
        return _("Exit status {status}").format(status=status)
    return _SIGNAL_NAMES.get(-status) or _("Signal {number}").format(number=-status)


def _system_words(status: int) -> str:
    if status in _WINDOWS_CRASHES:
        return _(_WINDOWS_CRASHES[status][1])
    if -status not in _SIGNAL_NAMES:
        return ""
    if -status == signal.SIGFPE:  # the C library blames floating point, which never raises it
        return _("Arithmetic error, such as an integer division by zero")
    words = signal.strsignal(-status) or ""
    return _(words) if words in _USUAL_SIGNALS else words
