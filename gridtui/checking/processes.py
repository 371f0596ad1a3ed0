"""Runs a command within limits, and leaves none of its processes behind. POSIX only."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from gridtui.engine.cancelling import Cancelled, CancelToken

_TAG = "GRIDTUI_RUN"  # in the environment of everything that a run starts, even a daemon
_LOOK_EVERY = 0.01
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


def _process_ids() -> set[int]:
    with suppress(OSError):
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}
    return set()


def _proc(pid: int, name: str) -> bytes:
    with suppress(OSError), open(f"/proc/{pid}/{name}", "rb") as file:
        return file.read()
    return b""


def _megabytes(status: bytes, field: bytes) -> float:
    _, found, rest = status.partition(field)
    return int(rest.split(None, 1)[0]) / 1024 if found else 0


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


class Launcher:
    """Several threads may run commands at once. `close` ends them all, from any thread."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bystanders = _process_ids()
        self._running: dict[int, str] = {}  # tags, by process id
        self._lock = threading.Lock()
        self._closed = False

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for pid, tag in self._running.items():
                self._kill(pid, tag)

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        stdin: bytes,
        limits: Limits,
        cancel: CancelToken,
    ) -> Outcome:
        """Files stand in for pipes, so a program that reads or writes nothing cannot block."""
        cancel.check()
        tag = os.urandom(8).hex()
        with self._lock:
            if self._closed:
                raise Cancelled
            files = [tempfile.TemporaryFile(dir=self._scratch) for _ in range(3)]  # noqa: SIM115
        with files[0] as source, files[1] as out, files[2] as err:
            source.write(stdin)
            source.seek(0)
            with self._lock:
                if self._closed:
                    raise Cancelled
                process = subprocess.Popen(
                    command,
                    cwd=folder,
                    env={**environment, _TAG: tag},
                    stdin=source,
                    stdout=out,
                    stderr=err,
                    start_new_session=True,
                )
                self._running[process.pid] = tag
            _limit_cpu(process.pid, limits.seconds)
            try:
                exceeded, seconds, megabytes = self._watch(process, tag, out, err, limits, cancel)
            finally:
                with self._lock:
                    self._kill(process.pid, self._running.pop(process.pid))
                process.wait()
            if self._closed:
                raise Cancelled
            out.seek(0)
            err.seek(max(0, _size(err) - _STDERR_KEPT))
            printed = out.read(limits.output_bytes)
            ending = err.read()
            err.seek(0)
            start = err.read(_STDERR_START_KEPT)
            return Outcome(process.returncode, exceeded, seconds, megabytes, printed, ending, start)

    def _watch(
        self,
        process: "subprocess.Popen[bytes]",
        tag: str,
        out: IO[bytes],
        err: IO[bytes],
        limits: Limits,
        cancel: CancelToken,
    ) -> tuple[str, float, float]:
        started, peak, pause = time.monotonic(), 0.0, 0.001
        while True:
            cancel.check()
            ended, status, usage = os.wait4(process.pid, os.WNOHANG)
            seconds = time.monotonic() - started
            if ended:
                process.returncode = os.waitstatus_to_exitcode(status)
                peak = max(peak, _own_peak(usage.ru_maxrss))
            else:
                peak = max(peak, self._memory(process.pid, tag))
            if peak > limits.megabytes:
                return "MLE", seconds, peak
            if _size(out) > limits.output_bytes or _size(err) > _STDERR_FLOOD:
                return "OLE", seconds, peak
            if ended or seconds > limits.seconds:
                return "TLE" if seconds > limits.seconds else "", seconds, peak
            time.sleep(pause := min(pause * 1.3, _LOOK_EVERY))

    def _family(self, tag: str) -> Iterator[int]:
        entry = f"{_TAG}={tag}".encode()
        return (pid for pid in _process_ids() - self._bystanders if entry in _proc(pid, "environ"))

    def _memory(self, pid: int, tag: str) -> float:
        statuses = [_proc(each, "status") for each in {pid, *self._family(tag)}]
        together = sum(_megabytes(status, b"VmRSS:") for status in statuses)
        return max(together, *(_megabytes(status, b"VmHWM:") for status in statuses))

    def _kill(self, pid: int, tag: str) -> None:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        killed: set[int] = set()
        while strays := set(self._family(tag)) - killed:
            for stray in strays:
                with suppress(OSError):
                    os.kill(stray, signal.SIGKILL)
            killed |= strays


def _limit_cpu(pid: int, seconds: float) -> None:
    """Far above the time limit: it ends a busy loop even if this process is killed outright."""
    if sys.platform == "linux":
        import resource

        most = int(seconds * (os.cpu_count() or 1)) + 20
        with suppress(OSError):
            resource.prlimit(pid, resource.RLIMIT_CPU, (most, most))


def _own_peak(maxrss: int) -> float:
    """On Linux a child's figure starts from this process's, so only a higher one is its own."""
    import resource

    if sys.platform == "darwin":
        return maxrss / 2**20
    return (
        maxrss / 1024 if maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + 4096 else 0
    )
