"""Starting, finding and ending a program's processes on Linux and macOS."""

import os
import resource
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

assert sys.platform != "win32"


PROGRAM_SUFFIX = ""
CAN_KEEP_WARM = True
ENVIRONMENT = {"LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
_TAG = "GRIDTUI_RUN"  # in the environment of everything that a run starts, even a daemon
_NOT_FOUND = (126, 127)  # from the shell
_SPARE_CPU_SECONDS = 20
_SPARE_KILOBYTES = 4096


class Family:
    """A process and all that it starts."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        streams: Sequence[IO[bytes]],
        seconds: float,
        pipes: Sequence[int],
    ) -> None:
        self._tag = os.urandom(8).hex()
        self._strangers = set(psutil.pids())
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env={**environment, _TAG: self._tag},
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            pass_fds=pipes,
            start_new_session=True,
        )
        self._members = {self.process.pid}
        self.final_seconds = self.final_megabytes = 0.0  # known once it has ended
        if sys.platform == "linux":
            # Far above the time limit: it ends a busy loop even if we are killed outright.
            most = int(seconds * (os.cpu_count() or 1)) + _SPARE_CPU_SECONDS
            with suppress(OSError):
                resource.prlimit(self.process.pid, resource.RLIMIT_CPU, (most, most))

    def has_ended(self) -> bool:
        ended, status, usage = os.wait4(self.process.pid, os.WNOHANG)
        if ended:
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.final_seconds = usage.ru_utime + usage.ru_stime
            self.final_megabytes = _own_peak(usage.ru_maxrss)
        return bool(ended)

    def members(self) -> set[int]:
        alive = set(psutil.pids())
        for pid in alive - self._strangers - self._members:
            with suppress(psutil.Error, OSError):
                environment = psutil.Process(pid).environ()
                if environment.get(_TAG) == self._tag:
                    self._members.add(pid)
                elif environment:  # it is empty for a moment while a program starts
                    self._strangers.add(pid)
        self._members = self._members & alive
        return self._members

    def is_waiting_for_a_core(self) -> bool:
        for pid in self.members():
            with suppress(psutil.Error):
                member = psutil.Process(pid)
                # Linux gives each thread a status of its own, and Java's first thread only waits.
                threads = member.threads() if sys.platform == "linux" else []
                tasks = [member, *(psutil.Process(thread.id) for thread in threads)]
                if any(task.status() == psutil.STATUS_RUNNING for task in tasks):
                    return sys.platform == "linux"  # macOS calls a sleeping process running too
        return False

    def kill(self) -> None:
        with suppress(OSError):
            os.killpg(self.process.pid, signal.SIGKILL)
        killed = {self.process.pid}
        while strays := self.members() - killed:
            for stray in strays:
                with suppress(OSError):
                    os.kill(stray, signal.SIGKILL)
            killed |= strays

    def close(self) -> None:
        self.process.wait()


def _own_peak(maxrss: int) -> float:
    """On Linux a child's figure starts from this process's, so only a higher one is its own."""
    if sys.platform == "darwin":
        return maxrss / 2**20
    inherited = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss + _SPARE_KILOBYTES
    return maxrss / 1024 if maxrss > inherited else 0


def shell_command(line: str) -> list[str]:
    return ["/bin/sh", "-c", line]


def command_not_found(status: int, errors: str) -> bool:
    return status in _NOT_FOUND and "sh: " in errors


def quoted(word: str) -> str:
    return shlex.quote(word)


def stack_kilobytes(wanted: int) -> int:
    """Asking for more than the hard limit, which macOS sets at 65,532 KB, would get nothing."""
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    return wanted if most == resource.RLIM_INFINITY else min(wanted, most // 1024)


def with_deep_stack(command: Sequence[str], kilobytes: int) -> list[str]:
    script = f'ulimit -s {stack_kilobytes(kilobytes)} 2>/dev/null; exec "$@"'
    return [*shell_command(script), "sh", *command]


def linker_flags(stack_kilobytes: int) -> list[str]:
    return []


def python_flags() -> list[str]:
    return []
