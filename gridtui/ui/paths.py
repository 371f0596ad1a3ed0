"""Paths as people type them."""

import os
from pathlib import Path


def working_folder() -> Path:
    """The home folder, if the working one has been deleted."""
    try:
        return Path.cwd()
    except OSError:
        return Path.home()


def typed_path(text: str) -> Path:
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":  # as a file manager copies it
        text = text[1:-1]
    if not text or "\0" in text:
        raise ValueError("Type a file name.")
    return Path(os.path.expanduser(text))
