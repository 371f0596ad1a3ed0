"""Work off the UI's thread, of which only the newest matters."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gridtui.engine.plan import Cancelled, Plan

T = TypeVar("T")
Post = Callable[[Callable[[], None]], object]  # runs a function on the UI's thread


class Latest:
    """Starting a job abandons the one before, whose result is then never delivered.

    One job runs at a time and one waits, so however fast they come there is no backlog.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        self._plan: Plan | None = None
        self._job: object = None
        self._lock = threading.Lock()
        self._waiting: Callable[[], None] | None = None
        self._running = False

    @property
    def busy(self) -> bool:
        return self._plan is not None

    def abandon(self) -> None:
        if self._plan:
            self._plan.cancelled = True
        self._plan = None

    def start(
        self, work: Callable[[], T], deliver: Callable[[T], None], plan: Plan, patience: float = 0
    ) -> None:
        """Work that ends within `patience` seconds is delivered at once, so nothing flickers."""
        self.abandon()
        self._plan = plan
        self._job = job = object()  # one plan may see several jobs through
        results: list[T] = []
        errors: list[Exception] = []
        ended = threading.Event()

        def finish() -> None:
            if self._plan and self._job is job:
                self._plan = None
                if errors:
                    raise errors[0]
                deliver(results[0])

        def run() -> None:
            try:
                plan.check()
                results.append(work())
            except Cancelled:
                return
            except Exception as error:
                errors.append(error)
            ended.set()
            with suppress(RuntimeError):  # the app has gone
                self._post(finish)

        self._enqueue(run)
        if patience and ended.wait(patience):
            finish()

    def _enqueue(self, run: Callable[[], None]) -> None:
        with self._lock:
            self._waiting = run
            if not self._running:
                self._running = True
                # A daemon, so that quitting never waits for it.
                threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                run, self._waiting = self._waiting, None
                if run is None:
                    self._running = False
                    return
            run()
