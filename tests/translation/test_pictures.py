"""An exported picture is in the reader's language if a font has its letters, or else in English."""

import re
from pathlib import Path

import polib
import pytest
from PIL import ImageFont

from gridtui.engine.cancelling import CancelToken
from gridtui.export import export, framer, lettering
from gridtui.export.scene import Scene, Side
from gridtui.problems import PROBLEMS
from gridtui.problems.shared.recording import record
from gridtui.samples import samples_of
from gridtui.translation import ENGLISH, Message, _, speak, speaking
from tests.grids import example


def has_hangul(file_name):
    try:
        return lettering.has_letter(file_name, "가")
    except OSError:
        return False


@pytest.fixture(autouse=True)
def fresh_search_for_fonts():
    lettering.font_for.cache_clear()
    yield
    lettering.font_for.cache_clear()


def exported(scene, name="a.png", progress=lambda *_report: None):
    export(scene, Path(name), CancelToken(), progress)
    return Path(name).read_bytes()


def maze_scene():
    """With words of the caller's own, as a watched program has."""
    side = Side(record(example("maze")), Message("Preparing"), result=lambda: _("Writing"))
    return Scene([side], "dark")


def in_english(scene, name="a.png"):
    with speaking(ENGLISH):
        return exported(scene, name)


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_with_no_font_the_picture_is_english_but_its_progress_is_not(name, korean, monkeypatch):
    monkeypatch.setattr(lettering, "FILE_NAMES", ["not-installed.ttf"])
    scene, activities = maze_scene(), set()
    picture = exported(scene, name, lambda activity, _done, _total: activities.add(activity))
    assert picture == in_english(scene, name)
    assert activities == {"준비 중", "단계별로 칠하는 중", "프레임 그리는 중", "파일 쓰는 중"}


def test_a_font_is_not_trusted_for_its_name(korean, monkeypatch):
    without_hangul, damaged = Path("malgun.ttf").absolute(), Path("gulim.ttc").absolute()
    without_hangul.write_bytes(ImageFont.load_default(10).font_bytes)
    damaged.write_bytes(b"not a font")
    monkeypatch.setattr(lettering, "FILE_NAMES", [str(without_hangul), str(damaged)])
    assert lettering.has_letter(str(without_hangul), "A")
    assert lettering.picture_language() == ENGLISH


@pytest.mark.parametrize(
    ("language", "word", "is_drawn"), [("aa", "Schrijven", True), ("bb", "\U00013000", False)]
)
def test_another_language_is_drawn_only_if_its_letters_can_be(
    language, word, is_drawn, monkeypatch, tmp_path
):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    catalogue.append(polib.POEntry(msgid="Writing", msgstr=word))
    catalogue.save(f"{language}.po")
    monkeypatch.setattr("gridtui.translation.FOLDER", tmp_path)
    speak(language)
    assert (exported(maze_scene()) != in_english(maze_scene())) == is_drawn


def test_with_a_font_every_word_is_drawn_and_inside_the_picture(korean, monkeypatch):
    if not any(map(has_hangul, lettering.FILE_NAMES)):
        pytest.skip("no Korean font is installed")
    written = []

    def write(image, text, at, size, ink, align="left"):
        assert "?" not in lettering.drawable(text.replace("?", ""), lettering.font_for("ko"))
        assert align != "left" or at[0] + lettering.text_width(text, size) <= image.width, text
        written.append(text)

    monkeypatch.setattr(framer, "write", write)
    for problem in PROBLEMS:
        puzzle = min((each.puzzle() for each in samples_of(problem)), key=lambda p: p.grid.area)
        sides = [Side(record(puzzle, each), each.name) for each in problem.strategies[:2]]
        exported(Scene(sides, "dark"))
        exported(Scene(sides[:1], "dark", step=1))
        exported(Scene(sides[:1], "dark", unsolved=True))
    assert re.search(r"1 / \d+단계.*큐\(앞에서부터\).*답: _", " ".join(written))
    masks = [lettering._mask(letter, 14, lettering.font_for("ko")) for letter in "가나?"]
    assert len({mask.tobytes() for mask in masks}) == len(masks)
