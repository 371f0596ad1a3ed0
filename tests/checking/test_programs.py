"""Small solutions of which a check once said something false."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from gridtui.cli import main

FOLDER = Path(__file__).parent.parent / "cases" / "programs"
TOOLS = {".cpp": "g++", ".java": "javac"}
ONLY_STORE_WRONGLY = ("array-too-small.cpp", "marks-another-cell.cpp")
with (FOLDER / "expected.tsv").open(encoding="utf-8") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_the_verdict_is_right_and_nothing_false_is_said(row, capsys, monkeypatch):
    path, verdicts = FOLDER / row["file"], row["verdicts"].split()
    if path.suffix in TOOLS and not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"{TOOLS[path.suffix]} is not installed")
    if verdicts == ["AC"]:
        monkeypatch.setattr("gridtui.checking.oracle.small_recipes", lambda *_: [])
        monkeypatch.setattr("gridtui.checking.oracle.large_recipes", lambda *_: [])
    limit = ["-t", "1"] if verdicts == ["TLE"] else []
    main(["check", row["problem"], str(path), "--seed", "1", "--json", *limit])
    report = json.loads(capsys.readouterr().out)
    assert report["verdict"] in verdicts
    said = json.dumps([report.get("hint"), report["remarks"], report["where"]], ensure_ascii=False)
    for falsehood in ("hard-coded", "kinder", "1×1 grid:"):
        assert falsehood not in said
    assert "search itself is right" not in said or path.name in ONLY_STORE_WRONGLY
    lines = {int(line) for line in row["lines of the cause (any one)"].split()}
    cause = report["cause"]
    assert cause and cause["lines"][0] in lines if lines else cause is None
