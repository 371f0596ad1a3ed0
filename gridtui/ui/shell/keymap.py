"""Keys and commands. A command is declared once: its bindings, footer entry, help line and
palette entry follow.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rich.cells import cell_len
from textual import actions, events
from textual.binding import ActiveBinding, Binding
from textual.dom import DOMNode

from gridtui.translation import N_, _

# What each letter key sends while a Korean input method is on.
_JAMO_KEYS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"
JAMO = dict(zip("qwertyuiopasdfghjklzxcvbnm", _JAMO_KEYS, strict=True))
_CTRL_JAMO = {f"ctrl+{jamo}": f"ctrl+{letter}" for letter, jamo in JAMO.items()}

# Under the kitty keyboard protocol. The keypad's digits, arrows and Enter have their usual names.
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}


def usual_key(event: events.Key) -> events.Key:
    """The key as bindings name it. A jamo without Ctrl stays: it may be text for a dialog."""
    if event.key in _CTRL_JAMO:
        return events.Key(_CTRL_JAMO[event.key], character=None)
    if event.key in _KEYPAD:
        name, character = _KEYPAD[event.key]
        return events.Key(name, event.character or character)
    return event


# The usual headings of the help, in order. A pane may name another, which then comes first.
SECTIONS = (N_("Play"), N_("Move"), N_("Edit"), N_("File"), N_("App"))
PLAY, MOVE, EDIT, FILE, APP = SECTIONS
WATCH = N_("Your program")
_KEY_NAMES = {"comma": ",", "escape": "Esc"}
# The usual labels of the footer, from left to right. Any other comes first.
FOOTER_ORDER = ["Close", "Reasons", "Go there", "Go back", "Play", "Step", "Why?", "Fault"]
FOOTER_ORDER += ["Diff", "Fix", "Swap", "Searches", "Layer", "Table", "Input", "Output"]
FOOTER_ORDER += ["Case", "Other", "List", "Draw"]
FOOTER_ORDER += ["Compare", "Check", "Open", "Save", "Lessons", "My code", "Help", "Quit"]
_ALWAYS_IN_FOOTER = ("Help", "Quit")
_FOOTER_GAP = 2  # cells after each key's label


def fitted_footer(bindings: Mapping[str, ActiveBinding], width: int) -> dict[str, ActiveBinding]:
    """Short of room, keys are left out from the right, but never the help or the way out."""

    def cells(active: ActiveBinding) -> int:
        key_text = active.node.app.get_key_display(active.binding)
        return cell_len(f"{key_text} {active.binding.description}") + _FOOTER_GAP

    kept, always = dict(bindings), set(map(_, _ALWAYS_IN_FOOTER))
    spare = [key for key, active in kept.items() if active.binding.description not in always]
    while spare and sum(map(cells, kept.values())) - 1 > width:  # the last gap may be cut
        del kept[spare.pop()]
    return kept


def _rank(name: str, order: Sequence[str]) -> int:
    return order.index(name) if name in order else -1


@dataclass(frozen=True)
class Command:
    """Its texts are marked English, and are translated each time that they are shown."""

    section: str  # its heading in the help
    title: str
    action: str = ""  # as in a Textual binding: "step(1)" calls its owner's `action_step(1)`
    keys: str = ""  # Textual's names, with spaces between
    # Instead of `action` and `keys`, for a family with one line of help, such as the four arrows.
    actions_by_keys: Mapping[str, str] = field(default_factory=dict)
    key_display: str = ""  # how the help and the palette write the keys, if not one by one
    footer: str = ""  # its label there. Keep it short: a whole footer must fit 80 cells
    footer_keys: str | None = None  # as the footer writes them, if not just the first key
    subject: str = ""  # what goes in the title's `{subject}`, if it has one
    in_palette: bool = True
    search_words: tuple[str, ...] = ()  # that find it in the palette, as its title does
    key_action: str = ""  # for keys that must answer while `check_action` refuses `action`

    @cached_property
    def bindings(self) -> dict[str, Binding]:
        """By the name of the key event. The first is the one that the footer shows."""
        actions_by_keys = self.actions_by_keys or {self.keys: self.key_action or self.action}
        bindings = [
            Binding(key, action)
            for keys, action in actions_by_keys.items()
            for key in with_jamo(keys)
        ]
        return {binding.key: binding for binding in Binding.make_bindings(bindings)}

    def title_text(self) -> str:
        return _(self.title).format(subject=_(self.subject)) if self.subject else _(self.title)

    @property
    def keys_text(self) -> str:
        keys = " ".join(self.actions_by_keys or [self.keys]).split()
        names = [key if len(key) == 1 else _KEY_NAMES.get(key, key.title()) for key in keys]
        return _(self.key_display) or " ".join(names)


def with_jamo(keys: str) -> list[str]:
    """The keys, and what they send while a Korean input method is on."""
    return keys.split() + [JAMO[key] for key in keys.split() if key in JAMO]


class OwnedCommand(NamedTuple):
    owner: DOMNode  # the pane or screen that has the `action_*` method
    command: Command

    def allows(self, action: str) -> bool:
        _namespace, name, parameters = actions.parse(action)
        return bool(self.owner.check_action(name, parameters))

    def takes(self, key: str) -> bool:
        binding = self.command.bindings.get(key)
        return binding is not None and self.allows(binding.action)


class Keymap:
    """Where commands share a key, the first that its owner's `check_action` allows has it."""

    def __init__(self, entries: Iterable[OwnedCommand]) -> None:
        self._entries = list(entries)

    def find(self, key: str) -> OwnedCommand | None:
        return next((entry for entry in self._entries if entry.takes(key)), None)

    def footer_bindings(self, left_out: Collection[str] = ()) -> dict[str, ActiveBinding]:
        active = {}
        in_order = sorted(self._entries, key=lambda each: _rank(each.command.footer, FOOTER_ORDER))
        for entry in in_order:
            owner, command = entry
            if command.footer and command.footer not in left_out:
                key, binding = next(iter(command.bindings.items()))
                if self.find(key) is entry:
                    label, keys = _(command.footer), command.footer_keys
                    shown = replace(binding, description=label, key_display=keys, show=True)
                    active[key] = ActiveBinding(
                        owner, shown, enabled=True, tooltip=command.title_text()
                    )
        return active

    def for_help(self) -> list[Command]:
        return [entry.command for entry in self._listed() if entry.command.keys_text]

    def for_palette(self) -> list[OwnedCommand]:
        named = [each for each in self._listed() if each.command.in_palette and each.command.action]
        return [entry for entry in named if entry.allows(entry.command.action)]

    def _listed(self) -> list[OwnedCommand]:
        """By section. A command whose first key another has taken is listed without keys."""
        listed = []
        for entry in self._entries:
            first_key = next(iter(entry.command.bindings), "")
            if self.find(first_key) in (entry, None):
                listed.append(entry)
            else:
                keyless = replace(entry.command, keys="", actions_by_keys={}, key_display="")
                listed.append(OwnedCommand(entry.owner, keyless))
        return sorted(listed, key=lambda entry: _rank(entry.command.section, SECTIONS))
