"""A crash as people are told of it. Each language reads its own from standard error."""

import re
import signal
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridtui.translation import N_, _

_NAME_LENGTH = 50  # JavaScript can throw any text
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

    @classmethod
    def of(cls, error: re.Match[str], line: int | None = None) -> "Crash":
        return cls(error["name"], error["message"] or "", line)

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


class OwnCode(NamedTuple):
    is_own_file: Callable[[str], bool]  # tells the user's file from a library's
    last_line: int  # below it is code of ours, which calls a solution that is only a function

    def first_line(self, frames: Iterable[re.Match[str]]) -> int | None:
        for frame in frames:
            in_own_file = "file" not in frame.groupdict() or self.is_own_file(frame["file"])
            if in_own_file and int(frame["line"]) <= self.last_line:
                return int(frame["line"])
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
