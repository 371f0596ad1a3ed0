"""Wires the explorer to the terminal."""

import asyncio
import os
import signal
import sys
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App

from gridtui import settings
from gridtui.editing.workbook import Workbook
from gridtui.ui.explorer import Explorer
from gridtui.ui.files.opening import open_pasted
from gridtui.ui.palette import Palette
from gridtui.ui.preferences import DARK, LIGHT
from gridtui.ui.shell.keymap import usual_key
from gridtui.ui.shell.panes import Flow
from gridtui.ui.type_ahead import TypeAhead, Typed, backs_out


class GridApp(App[None]):
    TITLE = "gridtui"
    CSS_PATH = "gridtui.tcss"
    COMMANDS: ClassVar = set()

    def __init__(
        self, workbook: Workbook, on_start: Flow | None = None, *, plays_at_once: bool = False
    ) -> None:
        super().__init__()
        self._new_explorer = partial(Explorer, workbook, on_start, plays_at_once=plays_at_once)
        self.type_ahead = TypeAhead(self, self._deliver)
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = LIGHT.name if settings.recall("theme") == LIGHT.name else DARK.name

    def get_default_screen(self) -> Explorer:
        self.explorer = self._new_explorer()
        return self.explorer

    def on_mount(self) -> None:
        self.message_signal.subscribe(self, self.type_ahead.note_handled, immediate=True)
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self._end, number)

    def _end(self, number: int) -> None:
        self.explorer.close()
        if number == signal.SIGHUP:  # the terminal is gone: writing to it could hang
            os._exit(128 + number)
        self.exit(return_code=128 + number)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, Typed) and not event.is_forwarded:
            await self.type_ahead.add(usual_key(event) if isinstance(event, events.Key) else event)
        else:
            await super().on_event(event)

    async def on_retry(self) -> None:
        await self.type_ahead.release()

    async def _deliver(self, event: Typed) -> None:
        if self.screen is not self.explorer:
            await super().on_event(events.Key("escape", None) if backs_out(event) else event)
            return
        if isinstance(event, events.Paste):
            self.explorer.start_flow(partial(open_pasted, text=event.text))
            return
        if event.key != "enter":
            self.explorer.session.document.row_just_typed = False
        self.app_focus = True  # as Textual does for any key
        if not await self.explorer.run_key(event):
            await super().on_event(event)

    async def action_quit(self) -> None:
        """Textual's own would quit past unsaved edits."""
        self.explorer.action_quit()

    def action_command_palette(self) -> None:
        if self.screen is self.explorer:
            self.explorer.session.document.row_just_typed = False
            self.push_screen(Palette())
