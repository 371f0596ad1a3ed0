"""Keeps keys and pastes until the app is ready for them, so that they act in the order typed.

Textual hands each key at once to whatever has the focus. In a burst, that may be a dialog which
is about to close, the grid under one which is about to open, or a progress bar.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App
from textual.message import Message
from textual.screen import Screen

from gridtui.ui.explorer import Explorer
from gridtui.ui.palette import Palette
from gridtui.ui.shell.dialogs import Waiting

Typed = events.Key | events.Paste
_RETRY_SECONDS = 0.002
_PATIENT_RETRY_SECONDS = 0.03  # behind a progress bar, where looking often would slow the work


class Retry(Message):
    """Asks the app to call `TypeAhead.release`."""


class TypeAhead:
    """It runs only in the app's message pump, so no two deliveries overlap."""

    def __init__(self, app: App[None], deliver: Callable[[Typed], Awaitable[None]]) -> None:
        self.held: deque[Typed] = deque()
        self._app = app
        self._deliver = deliver
        self._retry_is_due = False
        self._last_screen: Screen[object] | None = None
        self._held_for_work = False
        self._was_quiet = False  # at the last look, and ever since

    async def add(self, event: Typed) -> None:
        self.held.append(event)
        if not self._retry_is_due:
            await self.release()

    async def release(self) -> None:
        self._retry_is_due = False
        while self.held and self._app.is_running:
            screen = self._app.screen
            if isinstance(screen, Waiting) and screen.keeps_keys:
                if not self._skip_to_cancel():
                    self._held_for_work = True
                    self._retry(_PATIENT_RETRY_SECONDS)
                    return
            elif self._held_for_work and not isinstance(screen, Explorer):
                # The work ended in a question. Keys meant for the grid must not answer it.
                self.held.clear()
                self._held_for_work = False
                return
            if not self._is_ready(screen):
                self._retry(_RETRY_SECONDS)
                return
            self._held_for_work = self._was_quiet = False
            await self._deliver(self.held.popleft())

    def _retry(self, seconds: float) -> None:
        """From the back of the app's queue, so that what is already in it happens first."""
        self._retry_is_due = True
        # Not `set_timer`: it skips a tick that is late, and no key would ever work again.
        asyncio.get_running_loop().call_later(seconds, self._app.post_message, Retry())

    def _skip_to_cancel(self) -> bool:
        """Whether a key cancels the work. Those before it counted on the result, and are lost."""
        if not any(map(backs_out, self.held)):
            return False
        while not backs_out(self.held[0]):
            self.held.popleft()
        return True

    def _is_ready(self, screen: Screen[object]) -> bool:
        previous, self._last_screen = self._last_screen, screen
        if isinstance(screen, Explorer):
            # A palette that has just closed has left its command in the app's queue.
            return not screen.is_in_flow and not isinstance(previous, Palette)
        if isinstance(screen, Palette) and not screen.is_ready_for(self.held[0]):
            return False
        return screen.is_mounted and self._has_gone_quiet(screen)

    def _has_gone_quiet(self, dialog: Screen[object]) -> bool:
        """A dialog has dealt with the last key once no message is left on its way.

        That takes two looks, since the message that is next in line has left its queue already.
        """
        nodes = [self._app, dialog, *dialog.query("*")]
        was_quiet = self._was_quiet
        self._was_quiet = not any(node.message_queue_size for node in nodes)
        return was_quiet and self._was_quiet

    def note_handled(self, message: Message) -> None:
        """Any other message of the app's may have set off more."""
        is_held = isinstance(message, Typed) and not message.is_forwarded
        if not is_held and not isinstance(message, Retry):
            self._was_quiet = False


def backs_out(event: Typed) -> bool:
    """Whether it closes a dialog."""
    return isinstance(event, events.Key) and event.key in ("escape", "ctrl+q", "ctrl+c")
