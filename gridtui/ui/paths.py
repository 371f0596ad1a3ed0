"""Paths as people type them."""

import os
import re
import sys
from pathlib import Path

from gridtui.translation import _

_SHELL_ESCAPE = re.compile(r"\\(\W)")  # letters and digits are never escaped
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
        text = _path_of_url(text)
    if not text or "\0" in text:
        raise ValueError(_("Type a file name."))
    return Path(os.path.expanduser(text))


def _path_of_url(url: str) -> str:
    from urllib.request import url2pathname  # slow to import, and seldom needed

    _machine, slash, path = url.removeprefix("file://").partition("/")
    return url2pathname(slash + path)
