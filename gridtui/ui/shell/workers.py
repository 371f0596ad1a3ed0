"""Runs a session's background jobs in Textual workers."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar

from textual.dom import DOMNode

from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.ui.shell.pacing import Pacer

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> asyncio.Future[T]:
    """Starts `work` on a daemon thread, for a worker to await.

    A worker with `thread=True` would not do: Python waits for its thread before it exits, and
    some work, such as reading a huge file, cannot be interrupted.
    """
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()  # so that it takes a result that nobody waits for

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(future)


@dataclass(frozen=True)
class _Job:
    work: Callable[[], Any]
    deliver: Callable[[Any], None]
    cancel: CancelToken
    release_frames: Callable[[], None] | None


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
        release = self._pacer.hold(patience) if patience else None
        self._newest = _Job(work, deliver, cancel, release)
        if not self._has_worker:
            self._has_worker = True
            self._node.run_worker(self._run_jobs, group="jobs")  # type: ignore[arg-type]

    def abandon(self) -> None:
        if self._newest:
            self._newest.cancel.cancel()
            self._forget(self._newest)

    def _forget(self, job: _Job) -> None:
        self._newest = None
        if job.release_frames:
            job.release_frames()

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
