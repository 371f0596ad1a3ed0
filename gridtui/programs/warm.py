"""Runs small inputs in processes that have started already: starting is most of such a run.

A server is told to run the program by a byte on one pipe. It replies on another, with 0 if all went
as usual, and also once when it is ready. Its standard streams are files, refilled for each run.
Only a run that ends cleanly and soon is reported. Any other is left to a fresh process.
"""

import os
import select
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from gridtui.engine.cancelling import CancelToken
from gridtui.programs.processes import LOOK_EVERY, Launcher, Limits, Meter, excess

_COLD_RUNS = 2  # most wrong programs fail at once, and need no server
_MOST_MISHAPS = 3  # servers that died or hung, before no more are started
_STARTING_SECONDS, _RUNNING_SECONDS = 5, 0.5
_LIFETIME_SECONDS = 60  # of CPU time
_USUAL = b"\0"


class _Mishap(Exception):
    """The server has died, or is over a limit. Either way it cannot be used again."""


class _Server(ExitStack):
    def start(
        self, launcher: Launcher, command: Sequence[str], folder: Path, variables: Mapping[str, str]
    ) -> None:
        self._streams = self.enter_context(launcher.streams())
        their_requests, self._requests = os.pipe()
        self._replies, their_replies = os.pipe()
        self.callback(os.close, self._requests)
        self.callback(os.close, self._replies)
        pipes = their_requests, their_replies
        words = [*command, *map(str, pipes)]
        try:
            self._family = self.enter_context(
                launcher.started(words, folder, variables, self._streams, _LIFETIME_SECONDS, pipes)
            )
        finally:
            os.close(their_requests)
            os.close(their_replies)

    def reply(self, limits: Limits, cancel: CancelToken) -> bytes:
        meter = Meter(self._family, limits.seconds)
        while not select.select([self._replies], [], [], LOOK_EVERY)[0]:
            cancel.check()
            meter.look()
            if meter.wall > limits.seconds or excess(meter, self._streams, limits):
                raise _Mishap
        if reply := os.read(self._replies, 1):
            return reply
        raise _Mishap

    def run(self, stdin: bytes, limits: Limits, cancel: CancelToken) -> bytes | None:
        for stream, content in zip(self._streams, (stdin, b"", b""), strict=True):
            stream.seek(0)
            stream.truncate()
            stream.write(content)
            stream.seek(0)
        os.write(self._requests, b"\0")
        if self.reply(limits, cancel) != _USUAL:
            return None
        self._streams.output.seek(0)
        output = self._streams.output.read(limits.output_bytes)
        return output if len(output) < limits.output_bytes else None


class WarmPool:
    """A server for each thread that needs one. `close` it before the launcher."""

    def __init__(
        self,
        launcher: Launcher,
        build: Callable[[CancelToken], list[str]],
        folder: Path,
        variables: Mapping[str, str],
    ) -> None:
        """`build` gives the server's command, or nothing. It is called when one is first needed."""
        self._launcher, self._folder, self._variables = launcher, folder, variables
        self._build, self._building = build, threading.Lock()
        self._command: list[str] | None = None
        self._idle: list[_Server] = []
        self._lock = threading.Lock()
        self._asked = self._mishaps = 0
        self._closed = False

    def close(self) -> None:
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().close()

    def run(self, stdin: bytes, limits: Limits, cancel: CancelToken) -> bytes | None:
        """The program's output, or None if it takes a fresh process to tell."""
        cancel.check()
        with self._building:
            self._asked += 1
            if self._asked <= _COLD_RUNS or self._mishaps >= _MOST_MISHAPS:
                return None
            if self._command is None:
                self._command = self._build(cancel)
        if not self._command:
            return None
        with self._lock:
            server = self._idle.pop() if self._idle else None
        is_reusable = False
        try:
            if server is None:
                server = _Server()
                server.start(self._launcher, self._command, self._folder, self._variables)
                server.reply(limits._replace(seconds=_STARTING_SECONDS), cancel)
            patience = min(limits.seconds, _RUNNING_SECONDS)
            output = server.run(stdin, limits._replace(seconds=patience), cancel)
            is_reusable = True
        except (_Mishap, OSError):
            self._mishaps += 1
            return None
        finally:
            with self._lock:
                if server and is_reusable and not self._closed:
                    self._idle.append(server)
                elif server:
                    server.close()
        return output
