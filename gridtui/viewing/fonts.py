"""Finds a font on this system for a language whose letters Pillow's own font lacks."""

import unicodedata
from functools import cache

from PIL import ImageFont

from gridtui.translation import ENGLISH, catalogues, spoken

IN_PILLOWS_FONT = {*map(chr, range(ord(" "), ord("~") + 1)), *"·…’“”"}
# Pillow looks for these in the system's font folders. The first that will do is used.
FILE_NAMES = (
    "malgun.ttf",  # Windows
    "gulim.ttc",
    "AppleSDGothicNeo.ttc",  # macOS
    "AppleGothic.ttf",
    "NotoSansCJK-Regular.ttc",  # Linux
    "NotoSansCJK-VF.ttc",
    "NotoSansCJKkr-Regular.otf",
    "NotoSansKR-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "SourceHanSansKR-Regular.otf",
    "NanumBarunGothic.ttf",
    "NanumGothic.ttf",
    "NanumGothic-Regular.ttf",
    "UnDotum.ttf",
    "wqy-zenhei.ttc",
    "arial.ttf",  # these have no Hangul, but accents, Greek and Cyrillic
    "Arial.ttf",
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
)
_WRITING = ("L", "M", "P")  # Unicode's categories for letters, their marks, and punctuation
_IN_NO_FONT = "\uffff"
_TRIAL_SIZE = 16

sized = cache(ImageFont.truetype)


def picture_language() -> str:
    """The reader's, if its letters can be drawn, or else English."""
    language = spoken()
    return language if font_for(language) or not _extra_letters(language) else ENGLISH


@cache
def font_for(language: str) -> str | None:
    """The file of a font that has every letter which the language adds to Pillow's."""
    letters = _extra_letters(language)
    if not letters:
        return None
    for file_name in FILE_NAMES:
        try:
            if all(has_letter(file_name, letter) for letter in letters):
                return file_name
        except OSError:  # it is not installed, or is damaged
            continue
    return None


@cache
def has_letter(file_name: str, letter: str) -> bool:
    """For a letter that it lacks, a font draws the same box every time, or nothing."""
    pixels = _pixels(file_name, letter)
    return any(pixels) and pixels != _pixels(file_name, _IN_NO_FONT)


def _pixels(file_name: str, letter: str) -> bytes:
    return bytes(sized(file_name, _TRIAL_SIZE).getmask(letter))


@cache
def _extra_letters(language: str) -> set[str]:
    """Those of its translations that are neither in Pillow's font nor in the English messages."""
    if language == ENGLISH:
        return set()
    english, translated = set[str](), set[str]()
    for entry in catalogues.entries(language):
        english.update(entry.msgid)
        translated.update(entry.msgstr, *entry.msgstr_plural.values())
    extra = translated - english - IN_PILLOWS_FONT
    return {letter for letter in extra if unicodedata.category(letter).startswith(_WRITING)}
