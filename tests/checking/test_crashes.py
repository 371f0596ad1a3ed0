"""Real programs crash, each on the line that is marked HERE."""

import shutil
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.cli import main
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Puzzle
from gridtui.programs.languages import read_crash
from tests.checking import test_check
from tests.grids import example

TOOLS = test_check.TOOLS | {".mjs": "node", ".cjs": "node"}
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
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Shrinker.shrink", lambda self, _: self.best)
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Hinter.hint", lambda _: None)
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


def ran(name, source, problem="maze"):
    if not shutil.which(tool := TOOLS[Path(name).suffix]):
        pytest.skip(f"{tool} is not installed")
    Path(name).write_text(source, "utf-8")
    problem = find_problem(problem)
    with closing(Judge(Submission(problem, Path(name), seconds=30))) as judge:
        judge.build(CancelToken())
        return judge.run(Puzzle(problem, example("maze").grid), CancelToken())


def test_an_exception_that_ends_a_thread_is_reported_under_a_wrong_answer(capsys):
    program = Path(__file__).parents[1] / "cases/programs/crash-in-thread.py"
    assert main(["check", "maze", str(program)]) == 1
    report = capsys.readouterr().out
    assert report.startswith("WA") and "\nCrash: IndexError at line 18\n" in report
    assert "signal" not in report


IN_A_THREAD = "\nimport threading\nthreading.Thread(target=f).start()"
JAVA_MAIN = "class Main { public static void main(String[] a) {\n%s } }"
ENDINGS = {
    "a Java thread": (
        "a.java",
        JAVA_MAIN % 'new Thread(null, () -> { a[0] = ""; }, "", 1 << 20).start();',
        "ArrayIndexOutOfBoundsException at line 2",
    ),
    "a long traceback": (
        "a.py",
        "def f(): g()\ndef g(): h()\ndef h(): f()" + IN_A_THREAD,
        "RecursionError at line",
    ),
    "a chain in a thread": (
        "a.py",
        "def f():\n try: {}[0]\n except KeyError: [][0]" + IN_A_THREAD,
        "IndexError at line 3",
    ),
    "a thread, then a caught one": (
        "a.py",
        "import threading, traceback\nt = threading.Thread(target=lambda: [][0])\n"
        "t.start(); t.join()\ntry: {}[0]\nexcept KeyError: traceback.print_exc()",
        "IndexError at line 2",
    ),
    "caught in Python": (
        "a.py",
        "import traceback\ndef f():\n try: [][0]\n except IndexError: traceback.print_exc()"
        + IN_A_THREAD,
        None,
    ),
    "caught, then an exit": (
        "a.py",
        "import traceback\ntry: [][0]\nexcept IndexError: traceback.print_exc()\nexit(3)",
        "Exit status 3",
    ),
    "a cause that is only printed": (
        "a.java",
        JAVA_MAIN % "new Error(new Exception()).printStackTrace(); System.exit(1);",
        "Exit status 1",
    ),
    "a thrown object": ("a.js", "throw { row: 1 };", "{ row: 1 } at line 1"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_only_an_uncaught_exception_is_named(ending):
    name, source, summary = ENDINGS[ending]
    run = ran(name, source)
    assert run.crash.summary().startswith(summary) if summary else run.crash is None


def test_a_line_of_the_code_that_calls_a_function_is_not_the_users():
    source = "def solution(maps, more):\n  pass\nprint(solution([[1]], 0))" + "\n# a note" * 20
    assert ran("a.py", source, "programmers-1844").crash.summary() == "TypeError"


def test_a_line_of_kotlin_s_library_is_not_the_users():
    trace = (
        'Exception in thread "main" java.util.NoSuchElementException: empty\n'
        "\tat kotlin.collections.ArrayDeque.removeFirst(ArrayDeque.kt:146)\n"
        "\tat MainKt.main(Main.kt:7)\n"
    )
    assert read_crash(trace, 1, bool).line == 7


def test_dividing_whole_numbers_by_zero_is_not_blamed_on_floating_point():
    assert "division by zero" in read_crash("", -signal.SIGFPE, bool).explanation()
