import ast
import re

import pytest

from gridtui import translation
from gridtui.cli import main
from gridtui.translation import languages, own_name
from tests.messages import MARKERS, PACKAGE, key, messages, read_catalogue, update

PLACE = r"\{[^{}]*\}|%\(\w+\)[sr]|%[sr]"


@pytest.fixture(scope="module", params=languages()[1:])
def catalogue(request):
    return read_catalogue(request.param)


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_a_catalogue_has_just_the_messages_of_today(catalogue):
    """If not, `python -m tests.messages` brings it up to date."""
    assert set(map(key, catalogue)) == set(messages())


def test_every_message_is_translated(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_a_translation_has_the_places_of_its_message(catalogue):
    for entry in catalogue:
        places = set(re.findall(PLACE, entry.msgid))
        for text in [entry.msgid_plural or entry.msgid, *translations(entry)]:
            assert set(re.findall(PLACE, text)) == places, text
            # a stray brace would make `format` raise
            assert not re.search("[{}]", re.sub(PLACE, "", text)), text


def test_each_language_has_a_name_of_its_own():
    assert len(set(map(own_name, languages()))) == len(languages())


def marker_calls(node):
    for each in ast.walk(node):
        if isinstance(each, ast.Call) and ast.unparse(each.func) in MARKERS:
            yield each


def test_messages_are_whole_and_are_not_translated_at_import():
    for path in PACKAGE.rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        functions = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
        bodies = [node.body for node in ast.walk(tree) if isinstance(node, functions)]
        statements = [each for body in bodies for each in (body if type(body) is list else [body])]
        run_later = {call for statement in statements for call in marker_calls(statement)}
        for call in marker_calls(tree):
            where = f"{path}:{call.lineno}"
            assert not isinstance(call.args[0], ast.JoinedStr | ast.BinOp), where
            assert call in run_later or call.func.id in ("N_", "Message", "CountedMessage"), where


def test_a_third_language_is_one_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(translation, "FOLDER", str(tmp_path))
    update("de")
    catalogue = read_catalogue("de")
    catalogue.find("print a new puzzle").msgstr = "ein neues Rätsel ausgeben"
    catalogue.save()
    languages.cache_clear()
    try:
        with pytest.raises(SystemExit):
            main(["--lang", "de", "--help"])
    finally:
        languages.cache_clear()
    shown = capsys.readouterr().out
    assert "ein neues Rätsel ausgeben" in shown and "take a lesson in the app" in shown
