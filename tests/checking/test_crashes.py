"""Real programs crash, each on the line that is marked HERE."""

import shutil
import sys
from pathlib import Path

import pytest

from gridtui.cli import main
from tests.checking.test_check import TOOLS

DEEP_JAVA = """package boj;
public class Solve {
    static int walk(int depth) {
        if (depth < 3000) return walk(depth + 1);
        return new java.util.ArrayList<Integer>().get(depth); // HERE
    }
    public static void main(String[] args) { walk(0); }
}"""
WRAPPED_JAVA = """class Main {
    static int[] cells = new int[-1]; // HERE
    public static void main(String[] args) {}
}"""
CHAINED_PYTHON = """try:
    {}[0]
except KeyError:
    [][0]  # HERE
"""
CRASHES = [
    ("my maze.py", "def f():\n    return [][0]  # HERE\nf()", "IndexError"),
    ("queue.py", "import queue\nqueue.Queue().get_nowait()  # HERE", "_queue.Empty"),
    ("미로.py", CHAINED_PYTHON, "IndexError"),
    ("a.py", "x = 1\nassert x == 2, 'two\\nlines'  # HERE", "AssertionError"),
    ("a.py", "raise SystemExit(3)", "Exit status 3"),
    ("a.java", DEEP_JAVA, "IndexOutOfBoundsException"),
    ("a.java", WRAPPED_JAVA, "NegativeArraySizeException"),
    ("a (1).js", "function f(g) {\n  return g[0][0]; // HERE\n}\nf([]);", "TypeError"),
    ("a (1).js", "import fs from 'fs';\nfs.readFileSync('input.txt'); // HERE", "Error"),
    ("a.js", "\nthrow 'lost'; // HERE", "lost"),
    ("a.c", "int main() { *(volatile int *)0 = 1; }", "SIGSEGV"),
    ("a.cpp", "int main() { throw 1; }", "int"),
]


@pytest.fixture(autouse=True)
def only_the_first_failure(monkeypatch):
    monkeypatch.setattr("gridtui.checking.judge.CORES", 1)
    monkeypatch.setattr("gridtui.checking.hunt.Shrinker.shrink", lambda self, _: self.best)
    monkeypatch.setattr("gridtui.checking.hunt.Diagnosis.hint", lambda _: None)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")  # the report itself stays plain


@pytest.mark.parametrize(("name", "source", "error"), CRASHES, ids=[each[2] for each in CRASHES])
def test_a_crash_is_named_with_its_line(name, source, error, capsys):
    if not shutil.which(tool := TOOLS[Path(name).suffix]):
        pytest.skip(f"{tool} is not installed")
    Path(name).write_text(source, "utf-8")
    assert main(["check", "maze", name, "-t", "30"]) == 1
    if "HERE" in source:
        line = source.partition("HERE")[0].count("\n") + 1
        error = f"{error} at line {line}"
    assert f"\nCrash: {error}\n" in capsys.readouterr().out


def test_a_command_s_crash_is_placed_in_the_file_that_it_names(capsys):
    Path("mine.py").write_text("import json\njson.loads('')")
    assert main(["check", "maze", "-c", f'"{sys.executable}" ./mine.py']) == 1
    assert "JSONDecodeError at line 2\n" in capsys.readouterr().out
