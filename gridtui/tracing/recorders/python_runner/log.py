"""The file of events. Each is written at once, so that a crash or a kill loses none."""

import os
import sys
from types import FrameType

from .variables import Variables

_MOST_FRAMES = 3  # whose variables are looked at: a pop may be in a helper of the search

_file: int
_source_path: str
_globals: dict[str, object]
_variables: Variables
_events_left: int


def start(source_path: str, program_globals: dict[str, object]) -> None:
    global _file, _source_path, _globals, _variables, _events_left
    flags = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)
    _file = os.open(os.environ["GRIDTUI_EVENTS"], flags, 0o600)
    _source_path, _globals = source_path, program_globals
    _variables = Variables(*map(int, os.environ["GRIDTUI_SHAPE"].split()))
    _events_left = int(os.environ["GRIDTUI_MOST_EVENTS"])


def is_users(frame: FrameType) -> bool:
    return frame.f_code.co_filename == _source_path


def _users_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe(1)
    while frame and not is_users(frame):
        frame = frame.f_back
    return frame


def current_line() -> int:
    frame = _users_frame()
    return frame.f_lineno if frame else 0


def write_event(sign: str, *numbers: int) -> None:
    global _events_left
    os.write(_file, f"{sign} {' '.join(map(str, numbers))}\n".encode())
    _events_left -= 1
    if _events_left <= 0:
        finish()
        try:
            sys.stdout.flush()
        finally:
            os._exit(0)  # the program could catch an exception


def write_changes() -> None:
    if not _variables.active:
        return
    scopes: list[dict[str, object]] = []
    frame = _users_frame()
    while frame and len(scopes) < _MOST_FRAMES and is_users(frame):
        scopes.append(frame.f_locals)
        frame = frame.f_back
    names = dict(_globals)
    for scope in reversed(scopes):
        if scope is not _globals:
            names.update(scope)
    if changes := _variables.changes(names):
        os.write(_file, "".join(changes).encode(errors="replace"))


def finish() -> None:
    write_changes()
