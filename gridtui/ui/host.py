"""What an action can use."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING, TypeVar

from textual.app import App
from textual.notifications import SeverityLevel
from textual.screen import Screen

from gridtui.editing.document import Document
from gridtui.engine.grid import Grid
from gridtui.engine.plan import Cancelled, Plan, Progress
from gridtui.formats.errors import printable
from gridtui.ui.dialogs.waiting import Waiting
from gridtui.ui.safekeeping import Safekeeper
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.checking.judge import Submission

T = TypeVar("T")
StartUp = Callable[["Host"], Awaitable[object]]
_BLINK = 0.15  # work that ends sooner than this shows no dialog


class Host:
    def __init__(self, app: App[None], session: Session, safekeeper: Safekeeper) -> None:
        self.app = app
        self.session = session
        self.safekeeper = safekeeper
        self.clip: Grid | None = None  # the rectangle last copied
        self.submission: Submission | None = None  # the solution last checked
        self.cleanups = ExitStack()  # run when the app ends, however it ends

    @property
    def document(self) -> Document:
        return self.session.document

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        text = "\n".join(map(printable, message.split("\n")))
        self.app.notify(text, severity=severity, markup=False, timeout=3 + len(text) / 25)

    async def ask(self, dialog: Screen[T]) -> T:
        self.session.sync()  # the screen behind it must not lag what the action has done so far
        self.app.clear_notifications()  # they would cover it
        return await self.app.push_screen_wait(dialog)

    async def wait(
        self, title: str, work: Callable[[Plan, Progress], T], *, keep_keys: bool = True
    ) -> T:
        """Runs slow work on a thread, behind a progress dialog. Raises Cancelled on Esc.

        Keys typed meanwhile take effect afterwards. Work that can take minutes turns that off.
        """
        plan, dialog = Plan(self.session.order), Waiting(title, keeps_keys=keep_keys)
        result: Future[T] = Future()

        def run() -> None:
            result.set_running_or_notify_cancel()
            try:
                result.set_result(work(plan, dialog.report))
            except Exception as error:
                result.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        try:
            with suppress(TimeoutError):
                return result.result(_BLINK)
            finished = asyncio.wrap_future(result)
            finished.add_done_callback(dialog.finish)
            if not await self.ask(dialog):
                raise Cancelled
            return result.result()
        finally:
            plan.cancelled = not result.done()
