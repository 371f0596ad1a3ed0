"""Drives the app by its keys, and reads what is on its screen."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import zip_longest
from pathlib import Path

from textual import events
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key

from gridtui.editing.workbook import Workbook
from gridtui.problems import find_problem
from gridtui.samples import FOLDER
from gridtui.ui.app import GridApp
from gridtui.ui.shell.dialogs import Waiting

PATIENCE_SECONDS = 90  # only a failing test waits so long; Windows and busy machines are slow


class User:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def session(self):
        return self.app.explorer.session

    @property
    def screen(self):
        return "\n".join(line.text for line in self.app.screen._compositor.render_strips())

    def shows(self, text):
        """A sentence counts even where the solver panel, a dialog or a notice has wrapped it."""
        lines = self.screen.split("\n")
        notices = [line.rpartition("▌")[2] for line in lines if "▌" in line]
        boxes = [*zip_longest(*(line.split("│") for line in lines), fillvalue=""), notices]
        return any(text in " ".join(" ".join(box).split()) for box in boxes) or text in self.screen

    def underlined(self):
        """The marked part of the source."""
        pane = self.app.query_one("SourcePane")
        lines = [pane.render_line(y) for y in range(pane.size.height)]
        marked = ("".join(each.text for each in line if each.style.underline) for line in lines)
        return " ".join(filter(None, marked))

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.screen
            await asyncio.sleep(0.015)  # reading the screen more often would slow the app

    async def sees(self, *texts):
        await self.until(lambda: all(map(self.shows, texts)))

    async def press(self, *keys):
        for key in keys:
            name, character = (_character_to_key(key), key) if len(key) == 1 else (key, None)
            self.app.post_message(events.Key("space" if key == " " else name, character))
        await self._delivered()

    async def _delivered(self):
        """Waits until the app has taken what was typed, or is keeping it for after slow work."""
        await self.pilot.pause(0)
        if self.app.type_ahead.held:
            await self.until(
                lambda: not self.app.type_ahead.held or isinstance(self.app.screen, Waiting)
            )
            await self.pilot.pause(0)

    def burst(self, sent):
        """What a terminal sends, all at once, through Textual's own parser."""
        for event in XTermParser().feed(sent):
            self.app.post_message(event)

    async def answer(self, prompt, text=""):
        """Waits for a dialog, and types a line into it or just presses Enter."""
        await self.sees(prompt)
        await self.until(lambda: self.app.screen.focused)
        await self.press(*text, "enter")

    async def choose(self, prompt, downs):
        await self.answer(prompt, ["down"] * downs)

    async def command(self, title):
        await self.until(lambda: self.app.screen is self.app.explorer)
        self.burst(f"\x10{title}")  # Ctrl+P
        await self._delivered()
        await self.until(lambda: self._first_hit() == title)
        await self.press("enter")
        await self.until(lambda: not self.app.screen.query("CommandList"))

    def _first_hit(self):
        lists = self.app.screen.query("CommandList")
        option = lists.first().highlighted_option if lists else None
        return option and option.hit.text

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self._delivered()

    def spot(self, row, column):
        """Where a cell is on the screen."""
        viewport, corner = (
            self.session.view.viewport,
            self.app.query_one("GridEditor").content_region,
        )
        (top, left), zoom = viewport.margins, viewport.zoom
        return corner.x + left + column * zoom.width, corner.y + top + row * zoom.halves // 2


@asynccontextmanager
async def opened(source="maze/example", size=(80, 24), problem="", *, plays_at_once=False):
    """`source` is a sample's name, a path, or a puzzle's text."""
    if isinstance(source, str) and "\n" in source:
        source = source.encode()
    elif isinstance(source, str):
        problem, source = source.partition("/")[0], FOLDER / f"{source}.txt"
    name = "" if isinstance(source, Path) else "typed"
    workbook = Workbook.read(source, name, find_problem(problem) if problem else None)
    app = GridApp(workbook, plays_at_once=plays_at_once)
    app.animation_level = "none"
    async with app.run_test(size=size, notifications=True) as pilot:
        user = User(pilot)
        await user.until(lambda: user.session.recordings and not user.session.busy)
        yield user
