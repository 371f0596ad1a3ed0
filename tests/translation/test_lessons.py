"""A translated lesson, or a sample's note, keeps the figures and keys of its English, and fits."""

import re

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gridtui.lessons import lessons
from gridtui.samples import samples
from gridtui.translation import _, languages, speak

PAGE_WIDTH, PAGE_LINES = 76, 3
PAGES = [page.text for lesson in lessons() for page in lesson.pages]
TITLES = [lesson.title for lesson in lessons()]
NOTES = [sample.shows for sample in samples()]


@pytest.fixture(autouse=True, params=languages()[1:])
def language(request):
    speak(request.param)


def figures(text):
    """Cells such as (2,-1), and numbers such as 136,136."""
    return set(re.findall(r"\(-?\d+,-?\d+\)|-?\d+(?:,\d{3})*", text.replace("zeros", "0")))


def test_every_figure_stays():
    for english in [*TITLES, *PAGES, *NOTES]:
        assert _(english) != english
        assert figures(_(english)) == figures(english), english


def test_every_key_stays():
    for english in [*PAGES, *NOTES]:
        keys = re.findall(r"(?:[Pp]ress|and(?= , )) ([^\s:]+)", english)
        keys += re.findall(r"Ctrl\+\w", english)
        bracketed = re.findall(r"\((.)\)", _(english))  # after a key's name
        assert set(keys) <= {*_(english).split(), *bracketed}, english


def test_a_page_fits_its_pane():
    for english in PAGES:
        assert len(Text(_(english)).wrap(Console(), PAGE_WIDTH)) <= PAGE_LINES, _(english)


def test_no_note_is_wider_than_the_widest_in_english():
    widest = max(map(cell_len, NOTES))
    assert [_(note) for note in NOTES if cell_len(_(note)) > widest] == []
