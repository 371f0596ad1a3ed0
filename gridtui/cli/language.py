"""Which language a command speaks. What a program may be reading stays English."""

import io
from collections.abc import Sequence
from typing import TextIO

from gridtui.translation import ENGLISH, speak, speak_later
from gridtui.translation.catalogues import languages, own_name

FLAG = "--lang"


def flagged(argv: Sequence[str]) -> str | None:
    """The flag's value, found before parsing, since `--help` and errors need it too."""
    language = None
    for word, following in zip(argv, [*argv[1:], ""], strict=False):
        if word == "--":
            break
        if word == FLAG:
            language = following
        elif word.startswith(f"{FLAG}="):
            language = word.removeprefix(f"{FLAG}=")
    return language if language in languages() else None


def choose_language(flag: str | None, streams: Sequence[TextIO]) -> None:
    """`streams` are those that will carry sentences."""
    if flag:
        speak(flag)
        for stream in streams:
            if isinstance(stream, io.TextIOWrapper) and not _can_write(stream, flag):
                stream.reconfigure(encoding="utf-8", errors="replace")
    elif all(stream and stream.isatty() for stream in streams):
        speak_later(lambda: _preferred_on(streams))
    else:
        speak(ENGLISH)


def _preferred_on(streams: Sequence[TextIO]) -> str:
    from gridtui.settings import preferred_language

    language = preferred_language()
    return language if all(_can_write(stream, language) for stream in streams) else ENGLISH


def _can_write(stream: TextIO, language: str) -> bool:
    try:
        own_name(language).encode(stream.encoding)
    except UnicodeEncodeError:
        return False
    return True
