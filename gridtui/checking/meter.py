"""Measures a running program's time and memory."""

import time
from contextlib import suppress

import psutil

from gridtui.checking.system import Family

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
