"""A script that runs many changed copies of a program on small inputs, all in one process.

It reads its job as JSON. It prints the number of each change as it begins, and "passes" after one
that gives every answer. That is only a sifting: a fresh process has the last word.
The changes come in rounds, and the first round in which any passes is the last.
"""

import _thread
import builtins
import json
import os
import signal
import sys
import tempfile
import threading
import time
import warnings
from contextlib import suppress
from types import CodeType
from typing import Any

LOOK_EVERY = 0.001
# Many changes loop for ever on the first input, so it gets little time. Few get as far as the rest.
FIRST_SECONDS, FIRST_SECONDS_PER_CHARACTER = 0.002, 0.00002
LATER_PATIENCE, SLOWDOWN, WARMING_SECONDS = 10, 3, 0.1
WALL_PATIENCE = 50  # for a program that sleeps, and a system that counts no processor time


class Overdue(BaseException):
    pass


class Stage:
    """Gives each run standard streams of its own, and stops one that takes too long."""

    def __init__(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds  # for all the runs
        self.input, self.output = (tempfile.TemporaryFile(buffering=0) for _ in range(2))  # noqa: SIM115
        self.errors = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        self.running: tuple[float, float, float] | None = None  # seconds, and the two clocks
        signal.signal(signal.SIGINT, self.stop_if_overdue)
        sys.setswitchinterval(LOOK_EVERY)
        _thread.start_new_thread(self.watch, ())

    def has_closed(self) -> bool:
        return time.monotonic() > self.deadline

    def is_overdue(self) -> bool:
        if not (running := self.running):
            return False
        if self.has_closed():
            return True
        seconds, wall, processor = running
        waited, worked = time.perf_counter() - wall, time.process_time() - processor
        return min(waited, worked) > seconds or waited > WALL_PATIENCE * seconds

    def watch(self) -> None:
        while True:
            time.sleep(LOOK_EVERY)
            if self.is_overdue():
                _thread.interrupt_main()

    def stop_if_overdue(self, *_signal: object) -> None:
        if self.is_overdue():
            raise Overdue

    def run(self, code: CodeType, text: str, seconds: float) -> list[str] | None:
        """The lines that it prints, as the judge reads them. None if it does not end well."""
        for descriptor, file in enumerate((self.input, self.output)):
            file.seek(0)
            file.truncate()
            os.dup2(file.fileno(), descriptor)
        self.input.write(text.encode(errors="surrogateescape"))
        self.input.seek(0)
        output = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        streams = {"stdin": open(0, encoding="utf-8", closefd=False), "stdout": output}  # noqa: SIM115
        for name, stream in (streams | {"stderr": self.errors}).items():
            vars(sys).update({name: stream, f"__{name}__": stream})
        ends_well = self.ends_well(code, seconds)
        with suppress(OSError, ValueError):
            output.close()
        self.output.seek(0)
        printed = self.output.read().decode(errors="replace") if ends_well else None
        return None if printed is None else judged_lines(printed)

    def ends_well(self, code: CodeType, seconds: float) -> bool:
        names, depth = {"__name__": "__main__", "__file__": __file__}, sys.getrecursionlimit()
        try:
            try:
                self.running = seconds, time.perf_counter(), time.process_time()
                exec(code, names)
            finally:
                self.running = None
        except SystemExit as ending:
            return not ending.code
        except BaseException:
            return False
        finally:
            self.running = None
            names.clear()  # closes any file that it opened on a standard stream
            sys.setrecursionlimit(depth)
        return True


def judged_lines(output: str) -> list[str]:
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def usual_seconds(text: str) -> float:
    return FIRST_SECONDS + FIRST_SECONDS_PER_CHARACTER * len(text)


def passes(stage: Stage, code: CodeType, cases: list[list[str]], seconds: float) -> bool:
    """`seconds` are for the first case."""
    for number, (text, expected) in enumerate(cases):
        allowed = LATER_PATIENCE * (seconds + usual_seconds(text)) if number else seconds
        if stage.has_closed() or stage.run(code, text, allowed) != judged_lines(expected):
            if number:  # it is likely to catch the next one too
                cases.insert(1, cases.pop(number))
            return False
    return True


def seconds_for(stage: Stage, source: str, text: str) -> float:
    """From the unchanged program, whose first run also imports its modules."""
    code = compile(source, "solution.py", "exec")
    stage.run(code, text, WARMING_SECONDS)
    started = time.process_time()
    has_ended = stage.run(code, text, WARMING_SECONDS) is not None
    return usual_seconds(text) + has_ended * SLOWDOWN * (time.process_time() - started)


def main(job: dict[str, Any]) -> None:
    replies = os.dup(1)
    lines, cases, stage = job["lines"], job["cases"], Stage(job["seconds"])
    seconds = seconds_for(stage, "\n".join(lines), cases[0][0])
    mended: set[int] = set()
    for number, (line, text, begins_a_round) in enumerate(job["mends"]):
        if stage.has_closed() or (mended and begins_a_round):
            break
        if line in mended:
            continue
        os.write(replies, b"%d\n" % number)
        try:
            changed = "\n".join([*lines[: line - 1], text, *lines[line:]])
            code = compile(changed, "solution.py", "exec")
        except (SyntaxError, ValueError):
            continue
        if passes(stage, code, cases, seconds):
            os.write(replies, b"passes\n")
            mended.add(line)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    # Only the main thread can be stopped, so a thread that is made for a deep stack runs there.
    vars(threading)["Thread"] = type(
        "Thread", (threading.Thread,), {"start": threading.Thread.run, "join": lambda *_: None}
    )
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # the usual ones close standard input
    main(json.load(sys.stdin))
