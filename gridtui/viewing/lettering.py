"""Writes text on an image, in the font that comes with Pillow.

That font has little beyond ASCII, so the few signs that labels and captions need are drawn here.
"""

from functools import cache, lru_cache
from itertools import groupby
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from gridtui.viewing.colours import RGB

_IN_THE_FONT = {*map(chr, range(ord(" "), ord("~") + 1)), *"·…’“”"}
_LOOKALIKES = str.maketrans("•–—−", "·---")
# Each stroke is x, y, x, y, as shares of the font's size, from the top left of the sign.
_STROKES = {
    "×": [(0.12, 0.44, 0.54, 0.86), (0.12, 0.86, 0.54, 0.44)],
    "✗": [(0.08, 0.3, 0.58, 0.96), (0.08, 0.96, 0.58, 0.3)],
    "≠": [(0.08, 0.54, 0.58, 0.54), (0.08, 0.76, 0.58, 0.76), (0.2, 0.96, 0.46, 0.34)],
    "→": [(0.02, 0.65, 0.62, 0.65), (0.4, 0.45, 0.62, 0.65), (0.4, 0.85, 0.62, 0.65)],
    "←": [(0.04, 0.65, 0.64, 0.65), (0.26, 0.45, 0.04, 0.65), (0.26, 0.85, 0.04, 0.65)],
}
_SIGN_WIDTH, _STROKE_WIDTH, _LINE_HEIGHT = 0.66, 0.09, 1.3  # as shares of the font's size
_OVERSAMPLING = 4  # Pillow does not smooth lines, so they are drawn large and reduced
_TEXTS_KEPT = 4096

_font = cache(ImageFont.load_default)


def drawable(text: str) -> str:
    """With a question mark for whatever cannot be drawn, such as a program's own output."""
    letters = text.translate(_LOOKALIKES)
    return "".join(each if each in _IN_THE_FONT or each in _STROKES else "?" for each in letters)


def _runs(text: str) -> list[str]:
    """Stretches of the font's letters, and each drawn sign by itself."""
    runs: list[str] = []
    for is_sign, letters in groupby(drawable(text), _STROKES.__contains__):
        run = "".join(letters)
        runs += list(run) if is_sign else [run]
    return runs


@lru_cache(_TEXTS_KEPT)
def text_width(text: str, size: int) -> int:
    return sum(
        ceil(size * _SIGN_WIDTH if run in _STROKES else _font(size).getlength(run))
        for run in _runs(text)
    )


def wrapped(text: str, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write(
    image: Image.Image,
    text: str,
    at: tuple[float, float],
    size: int,
    ink: RGB,
    *,
    align: str = "left",
) -> None:
    """`at` is halfway up the text, and at its left, centre or right."""
    if not text:
        return
    mask, (x, y) = _mask(text, size), at
    x -= {"left": 0, "centre": mask.width / 2, "right": mask.width}[align]
    image.paste(ink, (round(x), round(y - mask.height / 2)), mask)


@lru_cache(_TEXTS_KEPT)
def _mask(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (text_width(text, size), round(size * _LINE_HEIGHT)))
    left = 0
    for run in _runs(text):
        if run in _STROKES:
            mask.paste(_sign(run, size), (left, 0))
        else:
            ImageDraw.Draw(mask).text((left, size), run, "white", _font(size), anchor="ls")
        left += text_width(run, size)
    return mask


@cache
def _sign(sign: str, size: int) -> Image.Image:
    large = size * _OVERSAMPLING
    mask = Image.new("L", (ceil(large * _SIGN_WIDTH), ceil(large * _LINE_HEIGHT)))
    for stroke in _STROKES[sign]:
        ends = [share * large for share in stroke]
        ImageDraw.Draw(mask).line(ends, "white", round(large * _STROKE_WIDTH))
    return mask.reduce(_OVERSAMPLING)
