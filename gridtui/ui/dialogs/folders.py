"""A folder's contents as the lines of a list."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from textual.content import Content

from gridtui.ui.text import plain

_MOST_FILES = 2000
FOLDER_LENGTH = 50  # characters shown, from the end of its path


def list_folder(
    folder: Path, suffixes: Collection[str] = ()
) -> Iterator[tuple[Content, Path | None]]:
    """Folders first. With `suffixes`, only such files. A line without a path is a note."""
    yield plain(" ../", "bold"), folder.parent
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        yield plain(f" {error.strerror}", "$error"), None
        return
    if suffixes:
        paths = [path for path in paths if path.suffix.lower() in suffixes or os.path.isdir(path)]
    entries = sorted((not os.path.isdir(path), path.name.lower(), path) for path in paths)
    for is_file, _, path in entries[:_MOST_FILES]:
        yield plain(f" {path.name}") if is_file else plain(f" {path.name}/", "bold"), path
    if len(entries) > _MOST_FILES:
        yield plain(" more: type the name"), None
