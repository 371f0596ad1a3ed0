"""Writes text on an image, in the font that comes with Pillow.

That font has little beyond ASCII, so the few signs that labels and captions need are drawn here.
Another language's letters come from a font of the system's.
"""

import re
import unicodedata
from functools import cache, lru_cache
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from gridtui.translation import ENGLISH, entries, spoken
from gridtui.viewing.painting.colours import RGB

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

Point = tuple[float, float]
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
    for entry in entries(language):
        english.update(entry.msgid)
        translated.update(entry.msgstr, *entry.msgstr_plural.values())
    extra = translated - english - IN_PILLOWS_FONT
    return {letter for letter in extra if unicodedata.category(letter).startswith(_WRITING)}


_LOOKALIKES = str.maketrans("•–—−", "·---")
# Each stroke is x, y, x, y, as shares of the font's size, from the top left of the sign.
_STROKES = {
    "×": [(0.12, 0.44, 0.54, 0.86), (0.12, 0.86, 0.54, 0.44)],
    "✗": [(0.08, 0.3, 0.58, 0.96), (0.08, 0.96, 0.58, 0.3)],
    "≠": [(0.08, 0.54, 0.58, 0.54), (0.08, 0.76, 0.58, 0.76), (0.2, 0.96, 0.46, 0.34)],
    "→": [(0.02, 0.65, 0.62, 0.65), (0.4, 0.45, 0.62, 0.65), (0.4, 0.85, 0.62, 0.65)],
    "←": [(0.04, 0.65, 0.64, 0.65), (0.26, 0.45, 0.04, 0.65), (0.26, 0.85, 0.04, 0.65)],
}
_SIGNS, _PILLOWS = "".join(_STROKES), re.escape("".join(sorted(IN_PILLOWS_FONT)))
# A drawn sign by itself, or a stretch of one font's letters.
_RUN = re.compile(f"[{_SIGNS}]|[{_PILLOWS}]+|[^{_SIGNS}{_PILLOWS}]+")
_SIGN_WIDTH, _STROKE_WIDTH, _LINE_HEIGHT = 0.66, 0.09, 1.3  # as shares of the font's size
_OVERSAMPLING = 4  # Pillow does not smooth lines, so they are drawn large and reduced
_TEXTS_KEPT = 4096

_pillows_font = cache(ImageFont.load_default)


def drawable(text: str, system_font: str | None = None) -> str:
    """With a question mark for whatever cannot be drawn, such as a program's own output."""

    def can_draw(letter: str) -> bool:
        if letter in IN_PILLOWS_FONT or letter in _STROKES:
            return True
        return bool(system_font and letter.isprintable() and has_letter(system_font, letter))

    return "".join(each if can_draw(each) else "?" for each in text.translate(_LOOKALIKES))


def _font(
    run: str, size: int, system_font: str | None
) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if system_font and run[0] not in IN_PILLOWS_FONT:
        return sized(system_font, size)
    return _pillows_font(size)


def text_width(text: str, size: int) -> int:
    return _width(text, size, font_for(spoken()))


@lru_cache(_TEXTS_KEPT)
def _width(text: str, size: int, system_font: str | None) -> int:
    width = 0
    for run in _RUN.findall(drawable(text, system_font)):
        if run in _STROKES:
            width += ceil(size * _SIGN_WIDTH)
        else:
            width += ceil(_font(run, size, system_font).getlength(run))
    return width


def wrapped(text: str, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write(
    image: Image.Image, text: str, at: Point, size: int, ink: RGB, *, align: str = "left"
) -> None:
    """`at` is halfway up the text, and at its left, centre or right."""
    if not text:
        return
    mask, (x, y) = _mask(text, size, font_for(spoken())), at
    x -= {"left": 0, "centre": mask.width / 2, "right": mask.width}[align]
    image.paste(ink, (round(x), round(y - mask.height / 2)), mask)


@lru_cache(_TEXTS_KEPT)
def _mask(text: str, size: int, system_font: str | None) -> Image.Image:
    mask = Image.new("L", (_width(text, size, system_font), round(size * _LINE_HEIGHT)))
    left = 0
    for run in _RUN.findall(drawable(text, system_font)):
        if run in _STROKES:
            mask.paste(_sign(run, size), (left, 0))
        else:
            font = _font(run, size, system_font)
            ImageDraw.Draw(mask).text((left, size), run, "white", font, anchor="ls")
        left += _width(run, size, system_font)
    return mask


@cache
def _sign(sign: str, size: int) -> Image.Image:
    large = size * _OVERSAMPLING
    mask = Image.new("L", (ceil(large * _SIGN_WIDTH), ceil(large * _LINE_HEIGHT)))
    for stroke in _STROKES[sign]:
        ends = [share * large for share in stroke]
        ImageDraw.Draw(mask).line(ends, "white", round(large * _STROKE_WIDTH))
    return mask.reduce(_OVERSAMPLING)
