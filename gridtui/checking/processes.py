"""Runs a command within limits, and leaves none of its processes behind."""

import os
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from gridtui.checking.meter import Meter
from gridtui.checking.system import Family
from gridtui.engine.cancelling import Cancelled, CancelToken

_LOOK_EVERY = 0.01
_LONGEST_CLOSING = 2  # seconds
_STDERR_KEPT = 8000
_STDERR_START_KEPT = 2**21
_STDERR_FLOOD = 64 * 2**20


class Limits(NamedTuple):
    seconds: float
    megabytes: float
    output_bytes: int = 2**20


class Outcome(NamedTuple):
    status: int  # negative for a signal
    exceeded: str  # TLE, MLE, OLE or nothing
    seconds: float
    megabytes: float
    stdout: bytes
    stderr: bytes  # its end
    stderr_start: bytes
    has_read: bool  # any of its standard input


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


class Launcher:
    """Several threads may run commands at once. `close` ends them all, from any thread."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._running: set[Family] = set()
        self._runs = 0  # that still have files open
        self._lock = threading.Condition()
        self._closed = False

    def close(self) -> None:
        """It waits for the runs, since Windows cannot delete a folder that is still in use."""
        with self._lock:
            self._closed = True
            for family in self._running:
                family.kill()
            self._lock.wait_for(lambda: not self._runs, _LONGEST_CLOSING)

    @contextmanager
    def _streams(self) -> Iterator[list[IO[bytes]]]:
        """Files stand in for pipes, so a program that reads or writes nothing cannot block."""
        with self._lock:
            if self._closed:
                raise Cancelled
            self._runs += 1
        try:
            with ExitStack() as stack:
                yield [
                    stack.enter_context(tempfile.TemporaryFile(dir=self._scratch))
                    for _stream in ("stdin", "stdout", "stderr")
                ]
        finally:
            with self._lock:
                self._runs -= 1
                self._lock.notify_all()

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        stdin: bytes,
        limits: Limits,
        cancel: CancelToken,
    ) -> Outcome:
        cancel.check()
        with self._streams() as files:
            source, out, err = files
            source.write(stdin)
            source.seek(0)
            with self._lock:
                if self._closed:
                    raise Cancelled
                family = Family(command, folder, environment, files, limits.seconds)
                self._running.add(family)
            try:
                exceeded, seconds, megabytes = _watch(family, out, err, limits, cancel)
            finally:
                with self._lock:
                    self._running.remove(family)
                    family.kill()
                family.close()
            if self._closed:
                raise Cancelled
            out.seek(0)
            err.seek(max(0, _size(err) - _STDERR_KEPT))
            printed = out.read(limits.output_bytes)
            ending = err.read()
            err.seek(0)
            start = err.read(_STDERR_START_KEPT)
            status = family.process.returncode
            has_read = os.lseek(source.fileno(), 0, os.SEEK_CUR) > 0  # the two share a position
            return Outcome(status, exceeded, seconds, megabytes, printed, ending, start, has_read)


def _watch(
    family: Family, out: IO[bytes], err: IO[bytes], limits: Limits, cancel: CancelToken
) -> tuple[str, float, float]:
    meter, pause = Meter(family, limits.seconds), 0.001
    while True:
        cancel.check()
        if ended := family.has_ended():
            meter.finish()
        else:
            meter.look()
        if meter.megabytes > limits.megabytes:
            return "MLE", meter.seconds, meter.megabytes
        if _size(out) > limits.output_bytes or _size(err) > _STDERR_FLOOD:
            return "OLE", meter.seconds, meter.megabytes
        if meter.seconds > limits.seconds:
            return "TLE", meter.seconds, meter.megabytes
        if ended:
            return "", meter.seconds, meter.megabytes
        if meter.has_stalled():
            return "TLE", meter.wall, meter.megabytes
        time.sleep(pause := min(pause * 1.3, _LOOK_EVERY))
