"""Finding a command: by its key in the help, and by its name in the palette."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.command import CommandList, CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from gridtui.translation import N_, _
from gridtui.ui.shell.dialogs import Dialog, can_page
from gridtui.ui.shell.keymap import Command, with_jamo
from gridtui.ui.shell.panes import PaneScreen
from gridtui.ui.shell.text import in_every_language

_KEYS_CELLS = 12
_MOUSE = {
    # Translators: in the help, a key or gesture has 12 cells, and what it does has 24.
    N_("click"): N_("Move; again to toggle"),
    N_("drag"): N_("Draw"),
    N_("right-drag"): N_("Select"),
    N_("wheel"): N_("Scroll (Ctrl: zoom)"),
    N_("timeline"): N_("Click or drag to seek"),
}


class Help(Dialog[bool]):
    """Answers True if the palette is wanted next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(with_jamo("q ? f1")), "answer"),
        Binding("/", "answer(True)"),
    ]
    HINT = N_("↑↓: scroll · Esc: close")

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__(_("Keys · press / for these and more, by name"))
        self._commands = commands

    def body(self) -> ComposeResult:
        sections: dict[str, dict[str, str]] = {}
        for command in self._commands:
            sections.setdefault(_(command.section), {})[command.keys_text] = command.title_text()
        sections[_("Mouse")] = {_(gesture): _(effect) for gesture, effect in _MOUSE.items()}
        columns: tuple[list[Content], list[Content]] = [], []
        for name, entries in sections.items():
            shorter = min(
                columns, key=lambda column: sum(each.plain.count("\n") for each in column)
            )
            shorter.append(_section(name, entries))
        with VerticalScroll(), Grid():
            for column in columns:
                yield Static(Content("\n\n").join(column))


def _section(name: str, entries: dict[str, str]) -> Content:
    lines = [Content.styled(name, "bold $primary")]
    for keys, title in entries.items():
        padding = " " * (_KEYS_CELLS - cell_len(keys))
        lines.append(Content.assemble((f"{keys}{padding} ", "$accent"), title))
    return Content("\n").join(lines)


_TITLE_CELLS = 34
_LIST_KEYS = ("enter", "up", "down", "pageup", "pagedown")


class Palette(CommandPalette):
    # In a very narrow terminal, wrapping a line to no width at all would raise ValueError.
    DEFAULT_CSS = "Palette CommandList { text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self) -> None:
        super().__init__(placeholder=_("Search for commands…"))

    def dismiss(self, result: None = None) -> AwaitComplete:
        """Enter and a click outside can both be on their way. Only the first closes a screen."""
        return super().dismiss(result) if self.is_active else AwaitComplete()

    def is_ready_for(self, event: events.Key | events.Paste) -> bool:
        """A key that acts on the list must wait for the search that fills it."""
        searching = any(worker.node is self and not worker.is_finished for worker in self.workers)
        return not (searching and isinstance(event, events.Key) and event.key in _LIST_KEYS)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        paging = parameters in (("page_up",), ("page_down",))
        return not paging or can_page(self.query_one(CommandList))


class Commands(Provider):
    def _entries(self) -> Iterator[tuple[Command, Callable[[], Awaitable[None]]]]:
        screen = self.screen
        assert isinstance(screen, PaneScreen)
        for owner, command in screen.keymap().for_palette():
            yield command, partial(screen.run_command, owner, command.action)

    async def discover(self) -> Hits:
        # Those without a key come first: the palette is the only way to them.
        for command, run in sorted(self._entries(), key=lambda entry: bool(entry[0].keys_text)):
            title = command.title_text()
            yield DiscoveryHit(_with_keys(Content(title), command), run, title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command, run in self._entries():
            names = [*in_every_language(command.title_text), *command.search_words]
            if score := max(map(matcher.match, names)):
                title = command.title_text()
                yield Hit(score, _with_keys(matcher.highlight(title), command), run, title)


def _with_keys(title: Content, command: Command) -> Content:
    return Content.assemble(title.truncate(_TITLE_CELLS, pad=True), (command.keys_text, "$accent"))
