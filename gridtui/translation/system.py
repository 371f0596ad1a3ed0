"""What the operating system says: its user's language, and why a file could not be used."""

import os
import re
import sys

from gridtui.translation import ENGLISH, N_, _

_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set counts
_NO_LANGUAGE = ("c", "posix")

# Python leaves these in English, whatever the locale.
_USUAL_REASONS = (
    N_("Broken pipe"),
    N_("Disk quota exceeded"),
    N_("File exists"),
    N_("File name too long"),
    N_("File too large"),
    N_("Input/output error"),
    N_("Invalid argument"),
    N_("Is a directory"),
    N_("No space left on device"),
    N_("No such file or directory"),
    N_("Not a directory"),
    N_("Operation not permitted"),
    N_("Permission denied"),
    N_("Read-only file system"),
    N_("Too many levels of symbolic links"),
)


def reason(error: OSError) -> str:
    text = error.strerror or str(error)
    return _(text) if text in _USUAL_REASONS else text


def system_language() -> str:
    """The first language of the user's locale that gridtui has, or else English."""
    from gridtui.translation.catalogues import languages

    wanted = map(_language_of, _locale_names())
    return next((language for language in wanted if language in languages()), ENGLISH)


def _locale_names() -> list[str]:
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "") or _windows_locale()
    if _language_of(name) in _NO_LANGUAGE:  # which, as in GNU gettext, turns LANGUAGE off too
        return []
    return [*os.environ.get("LANGUAGE", "").split(":"), name]


def _language_of(locale_name: str) -> str:
    """
    >>> _language_of("ko_KR.UTF-8")
    'ko'
    """
    return re.split("[-_.@]", locale_name)[0].lower()


def _windows_locale() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes
    import locale

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
