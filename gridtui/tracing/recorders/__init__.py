"""A small recorder for each language. Each module's `build` gives the command that records."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from gridtui.programs.languages.language import Build

Builder = Callable[[Build], list[str]]
_MODULES = {
    ".py": "python",
    ".java": "java",
    ".cpp": "cpp",
    ".cc": "cpp",
    ".js": "javascript",
    ".mjs": "javascript",
    ".cjs": "javascript",
}


def recorder_for(file: Path | None) -> Builder | None:
    module = _MODULES.get(file.suffix.lower()) if file else None
    if module is None:
        return None
    builder: Builder = import_module(f"{__name__}.{module}").build
    return builder
