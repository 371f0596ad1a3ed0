"""The main screen: it runs commands, and has the widgets redraw when the session changes."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Footer

from gridtui.editing.edits import EditRefused
from gridtui.editing.workbook import Workbook
from gridtui.engine.plan import Cancelled
from gridtui.ui import commands
from gridtui.ui.actions import mouse, moving, opening, playing
from gridtui.ui.host import Host, StartUp
from gridtui.ui.pacing import Pacer
from gridtui.ui.palette import Commands
from gridtui.ui.safekeeping import Safekeeper
from gridtui.ui.widgets.animation_player import AnimationPlayer
from gridtui.ui.widgets.comparison import Comparison
from gridtui.ui.widgets.grid_editor import GridEditor
from gridtui.ui.widgets.solver_panel import SolverPanel
from gridtui.ui.widgets.title_bar import TitleBar
from gridtui.viewing.session import Session

_ACTIONS = "actions"  # the group of the workers that run commands


class Explorer(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*commands.bindings()]
    COMMANDS: ClassVar = {Commands}
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (56, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self, workbook: Workbook, on_start: StartUp | None) -> None:
        super().__init__()
        self._pacer = Pacer(self._redraw, self.call_later)
        self.session = session = Session(workbook, self.call_later, self._pacer.request)
        self.safekeeper = Safekeeper(session, lambda message: self.host.tell(message, "warning"))
        self.host = Host(self.app, session, self.safekeeper)
        self._on_start = on_start
        self._editors = GridEditor(session, 0), GridEditor(session, 1)
        self._title, self._player = TitleBar(session), AnimationPlayer(session)
        self._solver, self._comparison = SolverPanel(session), Comparison(session)

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(*self._editors, self._solver)
        yield self._comparison
        yield self._player
        yield Footer(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.call_later(self._redraw))
        self.call_after_refresh(self.perform, opening.start, self._on_start)

    def on_unmount(self) -> None:
        self.close()

    def close(self) -> None:
        self.safekeeper.close()
        self.session.close()
        self.host.cleanups.close()

    @property
    def is_acting(self) -> bool:
        """Whether a command has started and not yet ended."""
        return any(worker.group == _ACTIONS and not worker.is_finished for worker in self.workers)

    def action_run(self, number: int, arguments: tuple[object, ...]) -> None:
        self.perform(commands.COMMANDS[number].handler, *arguments)

    def perform(self, handler: Callable[..., object], *arguments: object) -> None:
        with self._reporting():
            if inspect.isawaitable(result := handler(self.host, *arguments)):
                self.run_worker(self._finish(result), group=_ACTIONS)
                return
        self.session.sync()

    async def _finish(self, action: Awaitable[object]) -> None:
        with self._reporting():
            await action
        self.session.sync()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            pass
        except (EditRefused, OSError) as error:
            self.host.tell(f"Not done: {error}.", "warning")

    def _redraw(self) -> None:
        if not self.is_attached:
            return
        if self.has_class("-comparing") != self.session.comparing:
            self.toggle_class("-comparing")
        for widget in (*self._editors, self._title, self._solver, self._comparison, self._player):
            widget.redraw()
        self.safekeeper.note_change()

    @on(GridEditor.Resized)
    def _fit_viewport(self) -> None:
        self.session.resize(*self._editors[0].size)

    def on_grid_editor_clicked(self, event: GridEditor.Clicked) -> None:
        self.perform(mouse.click, event.place, event.select)

    def on_grid_editor_dragged(self, event: GridEditor.Dragged) -> None:
        self.perform(mouse.drag, event.start, event.place, event.select)

    def on_grid_editor_released(self) -> None:
        self.perform(mouse.release)

    def on_grid_editor_wheeled(self, event: GridEditor.Wheeled) -> None:
        if event.zoom:
            self.perform(moving.zoom, event.zoom)
        else:
            self.perform(mouse.scroll, event.down, event.right)

    def on_animation_player_sought(self, event: AnimationPlayer.Sought) -> None:
        self.perform(playing.seek, event.step)

    def on_animation_player_ticked(self, event: AnimationPlayer.Ticked) -> None:
        event.stop()  # keys for a dialog wait until the app's queue is empty
        self.session.follow()
        self._pacer.request()
