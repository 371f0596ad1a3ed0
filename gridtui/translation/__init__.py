"""gridtui's messages in the reader's language, by gettext. Each `.po` file here is a language.

`_` translates now, so call it where the text is shown. A constant is only marked, with `N_`, and
goes through `_` later. Text with places that is kept for later is a `Message`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations

ENGLISH = "en"

_untranslated = NullTranslations()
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
        return _untranslated
    from gridtui.translation.catalogues import load

    return load(language)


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
