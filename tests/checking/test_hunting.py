"""Each test leaves the hunt only the grids that it is about, to be quick."""

import json
import sys
from pathlib import Path

import pytest

from gridtui.cli import main
from tests.checking.catalogue import SLOWLY_WRONG, wrong

pytestmark = pytest.mark.usefixtures("no_small_grids_but_the_example")


def report(capsys, *arguments):
    main(["check", "maze", *map(str, arguments), "--seed", "1", "--json"])
    return json.loads(capsys.readouterr().out)


def test_a_mistake_that_only_the_largest_grid_shows_is_found(capsys, monkeypatch):
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Shrinker.shrink", lambda self, _: self.best)
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Hinter.hint", lambda _: None)
    program = wrong("maze.py", "RE", None, "MOVES = ", "assert n * m < 100 * 100\nMOVES = ")
    found = report(capsys, program.write(Path.cwd()))
    assert found["verdict"] == "RE"
    assert found["input"].startswith("100 100\n")


@pytest.mark.usefixtures("no_rules")
def test_marking_on_pop_is_named(capsys):
    found = report(capsys, SLOWLY_WRONG["late mark, maze"].write(Path.cwd()), "--mle", 45)
    assert found["verdict"] in ("MLE", "TLE")
    assert "marking on pop" in found["hint"]


def test_a_time_out_that_does_not_happen_again_is_no_failure(capsys, no_large_grids):
    Path("mine.py").write_text(
        "import os, time\n"
        "if not os.path.exists('ran'):\n"
        "    os.mkdir('ran')\n"
        "    time.sleep(60)\n"
        "print(9)"
    )
    assert report(capsys, "-c", f'"{sys.executable}" mine.py', "-t", 1)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("solution", "seconds", "megabytes"),
    [
        (["mine.py"], 5, 416),
        (["-c", f'"{sys.executable}" mine.py'], 5, 416),
        (["-c", "echo 9|| node"], 5, 384),
        (["-c", "echo 9|| java"], 3, 400),
        (["-c", "echo 9"], 1, 192),
    ],
)
def test_a_language_gets_the_judge_s_allowance(
    solution, seconds, megabytes, capsys, no_large_grids
):
    if sys.platform == "win32" and "||" in solution[-1]:
        pytest.skip("Wine's cmd runs what follows || even after a success")
    Path("mine.py").write_text("print(9)")
    assert main(["check", "maze", *solution]) == 0
    out = capsys.readouterr().out
    assert f" s of {seconds}, " in out and f" MB of {megabytes}." in out
