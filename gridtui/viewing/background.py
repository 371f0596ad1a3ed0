"""Work off the UI's thread, of which only the newest matters."""

import threading
from collections.abc import Callable
from typing import TypeVar

from gridtui.engine.plan import Cancelled, Plan

T = TypeVar("T")
Post = Callable[[Callable[[], None]], object]  # runs a function on the UI's thread


class Latest:
    """Starting a job abandons the one before, whose result is then never delivered."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._plan: Plan | None = None
        self._job: object = None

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

        def finish() -> None:
            if self._plan and self._job is job:
                self._plan = None
                if errors:
                    raise errors[0]
                deliver(results[0])

        def run() -> None:
            try:
                results.append(work())
            except Cancelled:
                return
            except Exception as error:
                errors.append(error)
            self._post(finish)

        # A daemon, so that quitting never waits for it.
        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        thread.join(patience)
        if results:
            finish()
