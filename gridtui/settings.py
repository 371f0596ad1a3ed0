"""What the app remembers between runs. It works all the same when that fails."""

import json
from contextlib import suppress
from pathlib import Path

import platformdirs

from gridtui.editing.atomic import write_atomically
from gridtui.translation import languages, system_language

FORMAT_VERSION = 1


def _path() -> Path:
    return platformdirs.user_config_path("gridtui", appauthor=False) / "settings.json"


def _load() -> dict[str, object]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(settings := json.loads(_path().read_bytes()), dict):
            return settings
    return {}


def recall(name: str) -> str:
    value = _load().get(name)
    return value if isinstance(value, str) else ""


def remember(name: str, value: str) -> None:
    """Keeps entries that it does not know. Raises OSError."""
    settings = {"version": FORMAT_VERSION} | _load() | {name: value}
    _path().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_path(), json.dumps(settings, indent=2).encode())


def preferred_language() -> str:
    """The remembered choice, or else the system's."""
    remembered = recall("language")
    return remembered if remembered in languages() else system_language()
