"""The commands that are in force at one moment, and which of them each key runs."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from textual import actions
from textual.binding import ActiveBinding
from textual.dom import DOMNode

from gridtui.translation import _
from gridtui.ui.commands import Command, FooterPlace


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

    def footer_bindings(self, left_out: Collection[FooterPlace] = ()) -> dict[str, ActiveBinding]:
        placed = []
        for entry in self._entries:
            if (footer := entry.command.footer) and footer.place not in left_out:
                binding = next(iter(entry.command.bindings.values()))
                if self.find(binding.key) is entry:
                    shown = replace(
                        binding, show=True, description=_(footer.label), key_display=footer.keys
                    )
                    tooltip = entry.command.title_text()
                    active = ActiveBinding(entry.owner, shown, enabled=True, tooltip=tooltip)
                    placed.append((footer.place, active))
        placed.sort(key=lambda pair: pair[0])
        return {active.binding.key: active for _place, active in placed}

    def for_help(self) -> list[Command]:
        return [entry.command for entry in self._listed() if entry.command.keys_text]

    def for_palette(self) -> list[OwnedCommand]:
        return [
            entry
            for entry in self._listed()
            if entry.command.in_palette
            and entry.command.action
            and entry.allows(entry.command.action)
        ]

    def _listed(self) -> list[OwnedCommand]:
        """By section. A command whose first key another has taken is listed without keys."""
        listed = []
        for entry in self._entries:
            first_key = next(iter(entry.command.bindings), "")
            if self.find(first_key) in (entry, None):
                listed.append(entry)
            else:
                listed.append(OwnedCommand(entry.owner, entry.command.without_keys()))
        return sorted(listed, key=lambda entry: entry.command.section_order)
