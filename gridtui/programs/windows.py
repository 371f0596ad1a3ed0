"""Starting, finding and ending a program's processes on Windows, where a job object holds them."""

import ctypes
import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from ctypes import wintypes
from pathlib import Path
from typing import IO

import psutil

assert sys.platform == "win32"

PROGRAM_SUFFIX = ".exe"
CAN_KEEP_WARM = False  # it has no fork, and hands no pipe to a child by number
ENVIRONMENT = {"PYTHONUTF8": "1"}
_SHELL = [os.environ.get("COMSPEC", "cmd.exe"), "/d", "/s", "/c"]
_NOT_FOUND = 9009
_USUAL_STACK_KILOBYTES = 1024
_MOST_LINKED_STACK_KILOBYTES = 2**19  # more may not fit into a 32-bit program
_MOST_MEMBERS = 1024
# The names and numbers below are those of the Windows API.
_CREATE_SUSPENDED = 0x4
_PROCESS_SET_QUOTA_AND_TERMINATE = 0x101
_BASIC_PROCESS_ID_LIST = 3
_EXTENDED_LIMIT_INFORMATION = 9
_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # and show no dialog
_KILL_ON_JOB_CLOSE = 0x2000  # even if we are killed outright

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("classes", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class _ProcessIds(ctypes.Structure):
    _fields_ = (
        ("assigned", wintypes.DWORD),
        ("listed", wintypes.DWORD),
        ("ids", ctypes.c_size_t * _MOST_MEMBERS),
    )


class Family:
    """A process and all that it starts."""

    final_seconds = final_megabytes = 0.0  # the last look at it stands

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        streams: Sequence[IO[bytes]],
        seconds: float,
        pipes: Sequence[int],
    ) -> None:
        # It starts suspended, so that it can start nothing before it is in the job.
        self.process = subprocess.Popen(
            _command_line(command),
            cwd=folder,
            env=environment,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            pass_fds=pipes,
            creationflags=_CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
        )
        self._job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        try:
            self._join_job()
            psutil.Process(self.process.pid).resume()
        except BaseException:
            self.process.kill()
            self.close()
            raise

    def _join_job(self) -> None:
        limits = _ExtendedLimits()
        limits.basic.flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        _kernel.SetInformationJobObject(
            self._job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        handle = wintypes.HANDLE(
            _kernel.OpenProcess(_PROCESS_SET_QUOTA_AND_TERMINATE, False, self.process.pid)
        )
        try:
            if not _kernel.AssignProcessToJobObject(self._job, handle):
                raise ctypes.WinError(ctypes.get_last_error())
        finally:
            _kernel.CloseHandle(handle)

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def members(self) -> set[int]:
        found = _ProcessIds()
        _kernel.QueryInformationJobObject(
            self._job, _BASIC_PROCESS_ID_LIST, ctypes.byref(found), ctypes.sizeof(found), None
        )
        return {self.process.pid, *found.ids[: found.listed]}

    def is_waiting_for_a_core(self) -> bool:
        return False  # Windows does not say

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)

    def close(self) -> None:
        self.process.wait()
        _kernel.CloseHandle(self._job)


def _command_line(command: Sequence[str]) -> str:
    if list(command[:-1]) == _SHELL:  # cmd.exe takes its line as typed, and knows no \"
        return f'{subprocess.list2cmdline(_SHELL)} "{command[-1]}"'
    return subprocess.list2cmdline(command)


def shell_command(line: str) -> list[str]:
    return [*_SHELL, line]


def command_not_found(status: int, errors: str) -> bool:
    """In every language, cmd.exe's complaint begins with the name in quotes."""
    return status == _NOT_FOUND or (status == 1 and bool(re.match(r"'[^'\n]+'", errors)))


def quoted(word: str) -> str:
    """For PowerShell."""
    if re.fullmatch(r"[\w./\\:]+", word):
        return word
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"


def stack_kilobytes(wanted: int) -> int:
    """A program that we did not link keeps the stack that it was built with."""
    return min(wanted, _USUAL_STACK_KILOBYTES)


def with_deep_stack(command: Sequence[str], kilobytes: int) -> list[str]:
    return list(command)


def linker_flags(stack_kilobytes: int) -> list[str]:
    return [f"-Wl,--stack,{min(stack_kilobytes, _MOST_LINKED_STACK_KILOBYTES) * 1024}"]


def python_flags() -> list[str]:
    return [str(Path(__file__).with_name("deep_stack.py"))]
