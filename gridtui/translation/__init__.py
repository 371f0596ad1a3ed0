"""gridtui's messages in the reader's language, by gettext. Each `.po` file here is a language.

`_` translates now, so call it where the text is shown. A constant is only marked, with `N_`, and
goes through `_` later. Text with places that is kept for later is a `Message`.
"""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polib import POFile

ENGLISH = "en"
FOLDER = os.path.dirname(__file__)  # every command comes here, and pathlib is slow to import
_SUFFIX = ".po"
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set counts
_NO_LANGUAGE = ("c", "posix")

_for_now: ContextVar[str | None] = ContextVar("language", default=None)
_chosen: Callable[[], str] | None = None


def speak(language: str) -> None:
    speak_later(lambda: language)


def speak_later(choose: Callable[[], str]) -> None:
    """Chooses at the first message, so that a command with nothing to say does not pay for it."""
    global _chosen
    _chosen = cache(choose)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For this thread or task alone."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def spoken() -> str:
    return _for_now.get() or (_chosen() if _chosen else ENGLISH)


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    # Compiled as it is read, so there is no `.mo` file to fall out of date.
    return GNUTranslations(BytesIO(entries(language).to_binary()))


def _(message: str) -> str:
    # For "", gettext would give the catalogue's header.
    return _catalogue(spoken()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(spoken()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word with two meanings, such as "open"."""
    return _catalogue(spoken()).pgettext(context, message)


def N_(message: str) -> str:
    """Puts a message in the catalogue, and leaves it in English."""
    return message


class Message:
    """Translated each time that `str` asks for it, so it follows a change of language.

    >>> str(Message("It never pops {cell}.", cell="(2,1)"))
    'It never pops (2,1).'
    """

    def __init__(self, message: str, **places: object) -> None:
        self._message = message
        self._places = places

    def place(self, name: str) -> object | None:
        """What fills that place, here or in a message that is a part of this one."""
        parts = (part.place(name) for part in self._places.values() if isinstance(part, Message))
        return self._places.get(name) or next(filter(None, parts), None)

    def __str__(self) -> str:
        return _(self._message).format(**self._places)


class CountedMessage(Message):
    """
    >>> str(CountedMessage("{count} row", "{count} rows", count=2))
    '2 rows'
    """

    def __init__(self, singular: str, plural: str, *, count: int, **places: object) -> None:
        super().__init__(singular, count=count, **places)
        self._plural = plural
        self._count = count

    def __str__(self) -> str:
        return ngettext(self._message, self._plural, self._count).format(**self._places)


@cache
def languages() -> list[str]:
    files = [name for name in os.listdir(FOLDER) if name.endswith(_SUFFIX)]
    return [ENGLISH, *sorted(name.removesuffix(_SUFFIX) for name in files)]


def file_of(language: str) -> str:
    return os.path.join(FOLDER, language + _SUFFIX)


def own_name(language: str) -> str:
    with speaking(language):
        return pgettext("the name of this language, in itself", "English")


@cache
def entries(language: str) -> "POFile":
    from polib import pofile

    return pofile(file_of(language), encoding="utf-8")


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
    name = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "") or _windows_locale()
    if _language_of(name) in _NO_LANGUAGE:  # which, as in GNU gettext, turns LANGUAGE off too
        return ENGLISH
    wanted = map(_language_of, [*os.environ.get("LANGUAGE", "").split(":"), name])
    return next((language for language in wanted if language in languages()), ENGLISH)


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
