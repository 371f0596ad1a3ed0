"""Runs a session's background jobs in Textual workers."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from textual.dom import DOMNode

from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.ui.shell.pacing import Hold, Pacer

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Starts `work` on a daemon thread, for a worker to await.

    A worker with `thread=True` would not do: Python waits for its thread before it exits, and
    some work, such as reading a huge file, cannot be interrupted.
    """
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def settle(set_outcome: Callable[[Any], None], outcome: object) -> None:
        if not future.cancelled():
            set_outcome(outcome)

    def report(set_outcome: Callable[[Any], None], outcome: object) -> None:
        with suppress(RuntimeError):  # the app has ended, and its loop is closed
            loop.call_soon_threadsafe(settle, set_outcome, outcome)

    def run() -> None:
        try:
            result = work()
        except Exception as error:
            report(future.set_exception, error)
        else:
            report(future.set_result, result)

    threading.Thread(target=run, daemon=True).start()
    return future


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    deliver: Callable[[Any], None]
    cancel: CancelToken
    hold: Hold | None


class WorkerRunner:
    """A `JobRunner` with one worker, which takes the newest job whenever its thread is free.

    An `exclusive` worker for each job would leave the cancelled ones' threads running side by side.
    """

    def __init__(self, node: DOMNode, pacer: Pacer) -> None:
        self._node = node
        self._pacer = pacer
        self._newest: _Job | None = None
        self._has_worker = False

    @property
    def busy(self) -> bool:
        return self._newest is not None

    def start(
        self,
        work: Callable[[], T],
        deliver: Callable[[T], None],
        cancel: CancelToken,
        patience: float = 0,
    ) -> None:
        self.abandon()
        hold = self._pacer.hold(patience) if patience else None
        self._newest = _Job(work, deliver, cancel, hold)
        if not self._has_worker:
            self._has_worker = True
            self._node.run_worker(self._run_jobs, group="jobs")  # type: ignore[arg-type]

    def abandon(self) -> None:
        if self._newest:
            self._newest.cancel.cancel()
            self._forget(self._newest)

    def _forget(self, job: _Job) -> None:
        self._newest = None
        if job.hold:
            job.hold.release()

    async def _run_jobs(self) -> None:
        while job := self._newest:
            try:
                result = await in_thread(job.work)
            except Cancelled:
                if job is self._newest:
                    self._forget(job)
            except Exception:
                if job is self._newest:  # an abandoned job's failure is as stale as its result
                    raise
            else:
                if job is self._newest:
                    self._forget(job)
                    job.deliver(result)
        self._has_worker = False
