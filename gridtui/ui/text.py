"""Turns strings into text for the screen."""

from textual.content import Content

from gridtui.formats.errors import printable


def plain(text: str, style: str = "") -> Content:
    """Text that is never read as markup or as escape codes."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
