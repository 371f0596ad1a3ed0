"""Finding a file: paths as people type them, and a folder as the lines of a list."""

import os
import re
import sys
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from rich.cells import cell_len
from textual.content import Content

from gridtui.translation import _, reason
from gridtui.ui.shell.text import plain

_SHELL_ESCAPE = re.compile(r"\\(\W)")  # letters and digits are never escaped
_MOST_FILES = 2000
_FOLDER_CELLS = 50
_QUOTED_APOSTROPHE = r"'\''"


def working_folder() -> Path:
    """The home folder, if the working one has been deleted."""
    try:
        return Path.cwd()
    except OSError:
        return Path.home()


def typed_path(text: str) -> Path:
    """Also reads what a terminal types for a dropped file: quoted, escaped, or a file:// URL."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace(_QUOTED_APOSTROPHE, "'")
    elif sys.platform != "win32" and not os.path.lexists(text):
        text = _SHELL_ESCAPE.sub(r"\1", text)
    if text.startswith("file://"):
        from urllib.request import url2pathname  # slow to import, and seldom needed

        _machine, slash, path = text.removeprefix("file://").partition("/")
        text = url2pathname(slash + path)
    if not text or "\0" in text:
        raise ValueError(_("Type a file name."))
    return Path(os.path.expanduser(text))


def list_folder(
    folder: Path, suffixes: Collection[str] = (), *, named: str = ""
) -> Iterator[tuple[Content, Path | None]]:
    """Folders first. A line without a path is a note.

    With `suffixes`, only such files. With `named`, only what has that text in its name.
    """
    if named in "../":
        yield plain(" ../", "bold"), folder.parent
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        yield plain(f" {reason(error)}", "$error"), None
        return
    paths = [path for path in paths if _folded(named) in _folded(path.name)]
    if suffixes:
        paths = [path for path in paths if path.suffix.lower() in suffixes or os.path.isdir(path)]
    entries = sorted((not os.path.isdir(path), path.name.lower(), path) for path in paths)
    for is_file, _name, path in entries[:_MOST_FILES]:
        yield plain(f" {path.name}") if is_file else plain(f" {path.name}/", "bold"), path
    if len(entries) > _MOST_FILES:
        yield plain(" " + _("more: type the name")), None


def end_of_path(folder: Path) -> str:
    """As much as there is room for above the list."""
    text = str(folder)[-_FOLDER_CELLS:]
    while cell_len(text) > _FOLDER_CELLS:
        text = text[1:]
    return text


def _folded(name: str) -> str:
    """macOS keeps a Korean name's letters apart, where a keyboard sends whole syllables."""
    return unicodedata.normalize("NFC", name).casefold()
