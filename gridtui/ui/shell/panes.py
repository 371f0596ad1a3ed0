"""Panes, which show the session and bring commands, and the screen that runs those commands."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from functools import cached_property, partial, wraps
from typing import ClassVar, Concatenate, ParamSpec, TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import ActiveBinding
from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widget import Widget

from gridtui.editing.edits import EditRefused
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import Cancelled, CancelToken, Progress
from gridtui.formats.errors import printable
from gridtui.lessons import Bookmark
from gridtui.translation import _, reason
from gridtui.ui.shell.dialogs import Waiting
from gridtui.ui.shell.keymap import Command, Keymap, OwnedCommand, fitted_footer
from gridtui.ui.shell.pacing import Pacer
from gridtui.ui.shell.safekeeping import Safekeeper
from gridtui.ui.shell.workers import WorkerRunner, in_thread
from gridtui.viewing.session import Session

T = TypeVar("T")
Parameters = ParamSpec("Parameters")
Owner = TypeVar("Owner", bound=Widget)
Flow = Callable[["PaneScreen"], Awaitable[object]]

_FLOWS = "flows"  # the group of the workers that run them
_BLINK = 0.15  # work that ends sooner than this shows no dialog
_SHORTEST_NOTICE = 3  # seconds
_READING_SPEED = 25  # cells a second


class Pane(Widget):
    """Mix it into any widget. While it is displayed, its commands work wherever the focus is.

    Textual's `BINDINGS` work only under the focus, which would make the focus a mode.
    """

    # A permanent pane's commands work even while it is hidden, and yield to any other pane's.
    PERMANENT: ClassVar[bool] = False
    KEYS: ClassVar[Sequence[Command]] = ()

    @cached_property
    def pane_screen(self) -> "PaneScreen":
        return self.query_ancestor(PaneScreen)

    @property
    def session(self) -> Session:
        return self.pane_screen.session

    @property
    def is_displayed(self) -> bool:
        return all(node.display for node in self.ancestors_with_self)

    def commands(self) -> Sequence[Command]:
        """Asked for at every key and frame, so an override may depend on the session."""
        return self.KEYS

    def redraw(self) -> None:
        """Called for each frame, after the session has changed."""

    def on_show(self) -> None:
        self.pane_screen.update_footer()

    on_hide = on_show

    def on_unmount(self) -> None:
        self.pane_screen.call_later(self.pane_screen.update_footer)


class PaneScreen(Screen[None]):
    """Holds the session, routes keys to its panes, and offers what their actions need."""

    def __init__(self, workbook: Workbook) -> None:
        super().__init__()
        self.pacer = Pacer(self.redraw, self.call_later)
        self.own_session = self._new_session(workbook)  # the user's, whose edits must not be lost
        self.session = self.own_session  # the one on screen, which may be a lesson's
        self.bookmark: Bookmark | None = None  # the lesson's page that is open
        self.safekeeper = Safekeeper(
            lambda: self.own_session.workbook, partial(self.tell, severity="warning")
        )
        self.cleanups = ExitStack()  # run when the app ends, however it ends
        self._footer_bindings: dict[str, ActiveBinding] = {}

    def on_unmount(self) -> None:
        self.close()

    def close(self) -> None:
        self.safekeeper.close()
        self.session.close()
        self.own_session.close()
        self.cleanups.close()

    def _new_session(self, workbook: Workbook) -> Session:
        return Session(workbook, partial(WorkerRunner, self, self.pacer), self.pacer.request)

    def enter_lesson(self, bookmark: Bookmark) -> None:
        """A lesson has a session of its own, so the user's stays just as it was."""
        if not self.bookmark:
            self.own_session.pause()
            self.session = self._new_session(Workbook([bookmark.page.puzzle], bookmark.page.name))
            self.session.view.take_over_from(self.own_session.view)
        self.bookmark = bookmark

    def leave_lesson(self) -> None:
        """Brings back the user's own work, if a lesson is open."""
        if self.bookmark:
            self.bookmark = None
            self.session.close()
            self.own_session.view.take_over_from(self.session.view)
            self.session = self.own_session
            self.session.sync()

    def redraw(self) -> None:
        if not self.is_attached:
            return
        for pane in self.walk_children(Pane):
            if pane.is_mounted:
                pane.redraw()
        self.update_footer()
        self.safekeeper.note_change()

    def commands(self) -> Sequence[Command]:
        """The screen's own, which yield to any pane's."""
        return ()

    def keymap(self) -> Keymap:
        panes = self.walk_children(Pane, reverse=True)  # of two panes, the later has the key
        owners: list[Pane | PaneScreen] = [
            *(pane for pane in panes if not pane.PERMANENT and pane.is_displayed),
            *(pane for pane in panes if pane.PERMANENT),
            self,
        ]
        return Keymap(OwnedCommand(owner, each) for owner in owners for each in owner.commands())

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """What Textual's `Footer` shows."""
        return self._footer_bindings

    def left_out_of_footer(self) -> Collection[str]:
        return ()

    def update_footer(self) -> None:
        """Only for a change, since the footer rebuilds itself."""
        if self.is_attached:
            bindings = self.keymap().footer_bindings(self.left_out_of_footer())
            bindings = fitted_footer(bindings, self.size.width)
            if bindings != self._footer_bindings:
                self._footer_bindings = bindings
                self.refresh_bindings()

    async def run_key(self, event: events.Key) -> bool:
        """Whether a command has the key. A focused text field keeps the keys that it can use."""
        if self.focused and self.focused.check_consume_key(event.key, event.character):
            return False
        await self.pacer.wait_for_release()  # what applies may depend on the result
        if not (entry := self.keymap().find(event.key)):
            return False
        await self.run_command(entry.owner, entry.command.bindings[event.key].action)
        return True

    async def run_command(self, owner: DOMNode, action: str) -> None:
        async with self.changing_session():
            await self.app.run_action(action, default_namespace=owner)

    @asynccontextmanager
    async def changing_session(self) -> AsyncIterator[None]:
        """Surrounds each action and mouse gesture. It first lets a quick solve finish."""
        await self.pacer.wait_for_release()
        with self._reporting_refusals():
            yield
        self.session.sync()

    @contextmanager
    def _reporting_refusals(self) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            pass
        except (EditRefused, OSError) as error:
            cause = str(error)
            if isinstance(error, OSError) and error.strerror:  # the rest names the file
                cause = cause.replace(error.strerror, reason(error))
            self.tell(_("Not done: {cause}.").format(cause=cause), "warning")

    def start_flow(self, steps: Flow) -> None:
        """Runs something that asks questions or waits, in a worker. Later keys wait for it."""

        async def run() -> None:
            with self._reporting_refusals():
                await steps(self)
            self.session.sync()

        self.run_worker(run, group=_FLOWS)  # type: ignore[arg-type]

    @property
    def is_in_flow(self) -> bool:
        return any(worker.group == _FLOWS and not worker.is_finished for worker in self.workers)

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        text = "\n".join(map(printable, message.split("\n")))
        seconds = _SHORTEST_NOTICE + cell_len(text) / _READING_SPEED
        self.app.notify(text, severity=severity, markup=False, timeout=seconds)

    async def ask(self, dialog: Screen[T]) -> T:
        """Shows a dialog and returns its answer. Only a flow may ask."""
        self.session.sync()  # the screen behind it must not lag what the flow has done so far
        self.app.clear_notifications()  # they would cover it
        return await self.app.push_screen_wait(dialog)

    async def wait_for(self, title: str, work: Callable[[], T]) -> T:
        """For slow work that cannot stop early, or tell how far it is."""
        return await self.run_with_progress(title, lambda _cancel, _progress: work())

    async def run_with_progress(
        self, title: str, work: Callable[[CancelToken, Progress], T], *, keep_keys: bool = True
    ) -> T:
        """Runs a flow's slow work on a thread, behind a progress dialog. Esc raises Cancelled.

        Keys typed meanwhile take effect afterwards. Work that can take minutes turns that off.
        """
        cancel, dialog = CancelToken(), Waiting(title, keeps_keys=keep_keys)
        result = in_thread(partial(work, cancel, dialog.report))
        try:
            release = self.pacer.hold(_BLINK)  # until the dialog is up, it keeps the mouse out too
            await asyncio.wait([result], timeout=_BLINK)
            release()
            if not result.done():
                result.add_done_callback(lambda _result: dialog.finish())
                if not await self.ask(dialog):
                    raise Cancelled
            return result.result()
        finally:
            if not result.done():
                cancel.cancel()
            result.cancel()


def flow(
    action: Callable[Concatenate[Owner, Parameters], Awaitable[object]],
) -> Callable[Concatenate[Owner, Parameters], None]:
    """Like Textual's `@work`, for an action that asks or waits: see `PaneScreen.start_flow`."""

    @wraps(action)
    def start(owner: Owner, /, *args: Parameters.args, **kwargs: Parameters.kwargs) -> None:
        assert isinstance(owner.screen, PaneScreen)
        owner.screen.start_flow(lambda _screen: action(owner, *args, **kwargs))

    return start
