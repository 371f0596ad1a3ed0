"""A command is declared once. The bindings, footer, help and palette all come from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from textual.binding import Binding

from gridtui.ui.keys import JAMO
from gridtui.viewing.session import Session

Handler = TypeVar("Handler", bound=Callable[..., object])
Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Command:
    section: str
    title: str
    handler: Callable[..., object]  # takes the host, then the arguments; may be async
    keys: Mapping[str, Arguments]  # each a few key names with spaces between
    arguments: Arguments | None  # what the palette passes; None keeps it out of the palette
    shown: str  # the keys, as the help writes them
    footer: tuple[int, str, str] | None  # its place there, its keys and its word
    applies: Callable[[Session], bool]


COMMANDS: list[Command] = []


class Section:
    """A heading of the help. Call it to declare a command under it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(
        self,
        title: str,
        keys: str | Mapping[str, Arguments] = "",
        *arguments: object,
        shown: str = "",
        footer: tuple[int, str, str] | None = None,
        applies: Callable[[Session], bool] = lambda _: True,
    ) -> Callable[[Handler], Handler]:
        """`keys` may map keys to arguments, for a family such as the four arrows."""
        simple = isinstance(keys, str)
        key_map = {keys: arguments} if isinstance(keys, str) else keys
        shown = shown or " ".join(map(_display, " ".join(key_map).split()))

        def declare(handler: Handler) -> Handler:
            passed = arguments if simple else None
            entry = Command(self._name, title, handler, key_map, passed, shown, footer, applies)
            # Stacked decorators run from the bottom up; list them as they are written.
            stacked = sum(command.handler is handler for command in COMMANDS)
            COMMANDS.insert(len(COMMANDS) - stacked, entry)
            return handler

        return declare


def _display(key: str) -> str:
    return {"comma": ",", "escape": "Esc"}.get(key, key if len(key) == 1 else key.title())


def with_jamo(keys: str) -> list[str]:
    return keys.split() + [JAMO[key] for key in keys.split() if key in JAMO]


def bindings() -> list[Binding]:
    """In the footer's order. They have priority, so keys take effect in the order typed."""
    found = []
    numbered = sorted(enumerate(COMMANDS), key=lambda entry: entry[1].footer or (0,))
    for number, command in numbered:
        footer = command.footer
        for keys, arguments in command.keys.items():
            for key in with_jamo(keys):
                _, display, word = footer or (0, None, "")
                action = f"run({number}, {arguments!r})"
                found.append(
                    Binding(key, action, word, bool(footer), display, True, tooltip=command.title)
                )
                footer = None
    return found


def offered(session: Session) -> list[Command]:
    return [
        command
        for command in COMMANDS
        if command.arguments is not None and command.applies(session)
    ]
