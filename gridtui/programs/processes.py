"""Runs a command within limits, measures it, and leaves none of its processes behind."""

import os
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.programs.system import Family
from gridtui.programs.verdict import Verdict

_ALONE_SECONDS = 0.05  # most runs end sooner, and are spared the search for their children
_SHORTEST_STALL = 1.0
_IDLE_SHARE = 0.01  # of one core; a program that only waits its turn gets more


class Meter:
    def __init__(self, family: Family, limit_seconds: float) -> None:
        self._family = family
        self._started = time.monotonic()
        self._processes: dict[int, psutil.Process] = {}
        self._cpu_by_process: dict[int, float] = {}
        self._longest_stall = max(limit_seconds, _SHORTEST_STALL)
        self._wall_at_progress = self._cpu_at_progress = 0.0
        self.wall = self.megabytes = 0.0

    @property
    def _cpu(self) -> float:
        return max(sum(self._cpu_by_process.values()), self._family.final_seconds)

    @property
    def seconds(self) -> float:
        """A busy machine stretches wall time, and helper threads swell CPU time."""
        return min(self._cpu, self.wall)

    def finish(self) -> None:
        self.wall = time.monotonic() - self._started
        self.megabytes = max(self.megabytes, self._family.final_megabytes)

    def look(self) -> None:
        self.wall = time.monotonic() - self._started
        family, resident = self._family, 0
        for pid in family.members() if self.wall > _ALONE_SECONDS else [family.process.pid]:
            with suppress(psutil.Error, OSError):
                if pid not in self._processes:
                    self._processes[pid] = psutil.Process(pid)
                resident += self._processes[pid].memory_info().rss
                times = self._processes[pid].cpu_times()
                self._cpu_by_process[pid] = times.user + times.system
        self.megabytes = max(self.megabytes, resident / 2**20)

    def has_stalled(self) -> bool:
        """Whether it has slept or been blocked for a whole time limit."""
        if self._cpu - self._cpu_at_progress > _IDLE_SHARE * self._longest_stall:
            self._wall_at_progress, self._cpu_at_progress = self.wall, self._cpu
        stalled = self.wall - self._wall_at_progress > self._longest_stall
        return stalled and not self._family.is_waiting_for_a_core()


LOOK_EVERY = 0.01
_LONGEST_CLOSING = 2  # seconds
_STDERR_KEPT = 8000
_STDERR_START_KEPT = 2**21
_STDERR_FLOOD = 64 * 2**20


class Limits(NamedTuple):
    seconds: float
    megabytes: float
    output_bytes: int = 2**20


class Streams(NamedTuple):
    input: IO[bytes]
    output: IO[bytes]
    errors: IO[bytes]


class Exit(NamedTuple):
    status: int  # negative for a signal
    exceeded: Verdict | None  # the limit that it was stopped at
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
    def streams(self) -> Iterator[Streams]:
        """Files stand in for pipes, so a program that reads or writes nothing cannot block."""
        with self._lock:
            if self._closed:
                raise Cancelled
            self._runs += 1
        try:
            new_file: Callable[[], IO[Any]] = partial(
                tempfile.TemporaryFile, "w+b", buffering=0, dir=self._scratch
            )
            with new_file() as source, new_file() as output, new_file() as errors:
                yield Streams(source, output, errors)
        finally:
            with self._lock:
                self._runs -= 1
                self._lock.notify_all()

    @contextmanager
    def started(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        streams: Streams,
        seconds: float,
        pipes: Sequence[int] = (),
    ) -> Iterator[Family]:
        with self._lock:
            if self._closed:
                raise Cancelled
            family = Family(command, folder, environment, streams, seconds, pipes)
            self._running.add(family)
        try:
            yield family
        finally:
            with self._lock:
                self._running.remove(family)
                family.kill()
            family.close()

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        stdin: bytes,
        limits: Limits,
        cancel: CancelToken,
    ) -> Exit:
        cancel.check()
        with self.streams() as streams:
            source, out, err = streams
            source.write(stdin)
            source.seek(0)
            with self.started(command, folder, environment, streams, limits.seconds) as family:
                exceeded, seconds, megabytes = _watch(family, streams, limits, cancel)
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
            return Exit(status, exceeded, seconds, megabytes, printed, ending, start, has_read)


def excess(meter: Meter, streams: Streams, limits: Limits) -> Verdict | None:
    if meter.megabytes > limits.megabytes:
        return Verdict.MLE
    if _size(streams.output) > limits.output_bytes or _size(streams.errors) > _STDERR_FLOOD:
        return Verdict.OLE
    return Verdict.TLE if meter.seconds > limits.seconds else None


def _watch(
    family: Family, streams: Streams, limits: Limits, cancel: CancelToken
) -> tuple[Verdict | None, float, float]:
    meter, pause = Meter(family, limits.seconds), 0.001
    while True:
        cancel.check()
        if ended := family.has_ended():
            meter.finish()
        else:
            meter.look()
        if (exceeded := excess(meter, streams, limits)) or ended:
            return exceeded, meter.seconds, meter.megabytes
        if meter.has_stalled():
            return Verdict.TLE, meter.wall, meter.megabytes
        time.sleep(pause := min(pause * 1.3, LOOK_EVERY))
