import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from gridtui import settings, translation
from gridtui.cli import main
from gridtui.translation import system_language
from tests.grids import CASES
from tests.terminal import APP, Terminal

MAZE = str(CASES / "clean/maze-sample.in")
COMMANDS = ["learn", "solve", "trace", "compare", "generate", "check", "watch", "export"]
NO_SUCH_CASE = ["solve", MAZE, "--case", "9"]
COMPLAINT = {"en": "there is no case 9", "ko": "9번 케이스는 없습니다"}
HANGUL = re.compile("[가-힣]")


@pytest.fixture
def set_locale(monkeypatch):
    def apply(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return apply


@pytest.fixture
def call(capsys, monkeypatch):
    def run(*arguments, terminals=("stdout", "stderr")):
        for name in ("stdout", "stderr"):
            monkeypatch.setattr(getattr(sys, name), "isatty", lambda name=name: name in terminals)
        try:
            main(list(arguments))
        except SystemExit as stop:
            assert stop.code in (0, 2)
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_MESSAGES": "en_US.UTF-8"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "ko_KR.eucKR"}, "ko"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "kok_IN"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C", "LANGUAGE": "ko"}, "en"),
    ],
)
def test_the_locale(set_locale, variables, language):
    set_locale(**variables)
    assert system_language() == language


def test_without_variables_windows_gives_its_display_language(set_locale, monkeypatch):
    set_locale()
    if sys.platform == "win32":
        monkeypatch.setattr("ctypes.windll.kernel32.GetUserDefaultUILanguage", lambda: 0x0412)
    else:
        monkeypatch.setattr(translation, "_windows_locale", lambda: "ko_KR")
    assert system_language() == "ko"


@pytest.mark.parametrize(
    ("flag", "remembered", "locale", "language"),
    [
        ("", "", "ko", "ko"),
        ("", "en", "ko", "en"),
        ("", "ko", "en", "ko"),
        ("", "../ko", "en", "en"),
        ("--lang en", "ko", "ko", "en"),
        ("--lang=ko", "en", "en", "ko"),
    ],
)
def test_the_flag_then_the_choice_then_the_locale(
    call, set_locale, flag, remembered, locale, language
):
    set_locale(LANG=locale)
    settings.remember("language", remembered)
    assert COMPLAINT[language] in call(*NO_SUCH_CASE, *flag.split()).err
    assert COMPLAINT[language] in call(*flag.split(), *NO_SUCH_CASE).err


@pytest.mark.parametrize(
    ("arguments", "stream"),
    [
        (NO_SUCH_CASE, "stderr"),
        (["solve", "--nothing"], "stderr"),
        (["solve", "--help"], "stdout"),
        (["compare", MAZE], "stdout"),
    ],
)
def test_what_is_not_a_terminal_stays_english_without_the_flag(call, set_locale, arguments, stream):
    set_locale(LANG="ko_KR.UTF-8")
    settings.remember("language", "ko")
    the_other = {"stdout", "stderr"} - {stream}
    assert HANGUL.search("".join(call(*arguments)))
    assert not HANGUL.search("".join(call(*arguments, terminals=the_other)))
    assert HANGUL.search("".join(call(*arguments, "--lang", "ko", terminals=())))


@pytest.mark.parametrize("command", [f"solve {MAZE}", f"trace {MAZE}", "generate fire --seed 1"])
def test_judge_text_and_traces_never_change(call, command):
    arguments = command.split(maxsplit=1) if MAZE in command else command.split()
    assert call(*arguments, "--lang", "ko").out == call(*arguments, "--lang", "en").out != ""


@pytest.fixture
def wrong_check(set_locale, only_the_example):
    set_locale(LANG="ko_KR.UTF-8")
    Path("mine.py").write_text("print('debug', 9, sep='\\n')")
    return "check", "maze", "mine.py", "--seed", "1"


def test_a_report_is_korean_only_on_a_terminal(call, wrong_check):
    assert "WA 틀렸습니다" in call(*wrong_check).out
    assert not HANGUL.search(call(*wrong_check, terminals=["stderr"]).out)


def test_json_ignores_the_locale_and_keeps_its_keys_and_codes(call, wrong_check):
    plain = json.loads(call(*wrong_check, "--json").out)
    korean = json.loads(call(*wrong_check, "--json", "--lang=ko").out)
    assert not HANGUL.search(str(plain)) and HANGUL.search(str(korean))
    assert (korean.keys(), korean["verdict"]) == (plain.keys(), "WA")


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_korean_and_fits(call, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    text = call(*command.split(), "--help", "--lang", "ko").out
    usage, rest = text.split("\n\n", 1)
    assert usage.startswith("사용법: gridtui")
    assert all(line.startswith(" " * cell_len("사용법: ")) for line in usage.split("\n")[1:])
    assert max(map(cell_len, text.split("\n"))) <= 80
    assert not re.search(r"(?<!\S)(the|a|an|and|or|\(default|options|arguments)\b", rest)


@pytest.mark.parametrize(
    "arguments",
    ["solve --case", "solve --case 0", "solve a b", "check --cases", "generate maze --seed x",
     "export --theme x", "check maze --json=1", "export", "solve --order x", "solve -p x"],
)  # fmt: skip
def test_a_wrong_call_is_explained_in_korean(call, arguments):
    cause = call(*arguments.split(), "--lang", "ko").err.split("오류: ")[1]
    assert re.search("니다|세요", cause)


def test_an_unknown_language_is_refused_with_the_choices(call):
    assert re.search(r"invalid choice: 'fr' .*en.*ko", call("solve", "--lang", "fr").err)


def test_a_pipe_that_has_no_hangul_gets_utf_8():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*APP, *NO_SUCH_CASE, "--lang=ko"], env=environment, capture_output=True)
    assert COMPLAINT["ko"] in done.stderr.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
class TestInATerminal:
    def test_solve_with_nothing_to_say_never_chooses_a_language(self):
        with Terminal([sys.executable, "-Ximporttime", *APP[1:], "solve", MAZE]) as terminal:
            terminal.until_text("\n9\r")
            assert b"gridtui.translation" in terminal.output
            assert not re.search(rb"gridtui.settings|polib", terminal.output)

    def test_one_that_has_no_hangul_gets_english(self, set_locale):
        set_locale(LANG="ko_KR", PYTHONIOENCODING="latin-1")
        with Terminal([*APP, *NO_SUCH_CASE]) as terminal:
            terminal.until_text(COMPLAINT["en"])
            assert terminal.until_exit() == 2

    def test_the_app_is_korean_even_when_errors_go_to_a_file(self, set_locale):
        set_locale(LANG="ko_KR.UTF-8")
        with Terminal(["sh", "-c", 'exec "$@" 2>log', "sh", *APP]) as terminal:
            terminal.until_text("도움말")
            terminal.send("q")
            assert terminal.until_exit() == 0
