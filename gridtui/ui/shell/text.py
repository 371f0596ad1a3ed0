"""Turns strings into text for the screen."""

import re
from collections.abc import Callable

from textual.content import Content

from gridtui.formats.errors import printable
from gridtui.translation import languages, speaking

MUTED = "$foreground 70%"


def plain(text: str, style: str = "") -> Content:
    """Text that is never read as markup or as escape codes."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def with_code(text: str, style: str = "") -> Content:
    """What stands between backticks gets a colour in their place."""
    pieces = re.split("`([^`]+)`", printable(text))
    styled = [(piece, "$primary" if index % 2 else "") for index, piece in enumerate(pieces)]
    return Content.assemble(*styled).stylize_before(style)


def hanging(mark: Content, text: Content, width: int) -> list[Content]:
    """The text's lines, with the mark in a margin of its own."""
    margin = mark + " "
    first, *rest = text.wrap(max(1, width - margin.cell_length))
    return [margin + first, *(line.pad_left(margin.cell_length) for line in rest)]


def in_every_language(wording: Callable[[], str]) -> list[str]:
    """For matching what is typed. It loads every catalogue, so wait until something is."""
    texts = []
    for language in languages():
        with speaking(language):
            texts.append(wording())
    return texts
