"""Runs the rewritten program as Python would have run its source."""

import atexit
import builtins
import marshal
import sys
from types import ModuleType, TracebackType

from . import HOOKS_NAME, hooks, log

_SPARE_FRAMES = 20  # for the runner's own calls, below and above the program's


def run(code_path: str) -> None:
    with open(code_path, "rb") as file:
        code = marshal.loads(file.read())
    program = ModuleType("__main__")
    vars(program).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["__main__"] = program
    sys.argv[:] = [code.co_filename]
    sys.excepthook = _report_crash
    setattr(builtins, HOOKS_NAME, hooks)
    log.start(code.co_filename, vars(program))
    atexit.register(log.finish)
    hooks.watch_heaps()
    _spare_frames()
    exec(code, vars(program))


def _spare_frames() -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    highest = 2**31 - 1

    def set_with_spare(limit: int) -> None:
        set_limit(limit if limit > highest - _SPARE_FRAMES else limit + _SPARE_FRAMES)

    set_with_spare(get_limit())
    vars(sys).update(
        setrecursionlimit=set_with_spare, getrecursionlimit=lambda: get_limit() - _SPARE_FRAMES
    )


def _report_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """With the program's own calls only."""
    kept = []
    while trace:
        if log.is_users(trace.tb_frame):
            kept.append(trace)
        trace = trace.tb_next
    for call in reversed(kept):
        trace = TracebackType(trace, call.tb_frame, call.tb_lasti, call.tb_lineno)
    sys.__excepthook__(kind, error.with_traceback(trace), trace)
