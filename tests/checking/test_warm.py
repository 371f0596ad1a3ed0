"""A warm process changes how long a check takes, and nothing else."""

import shutil
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.programs import system
from gridtui.programs.processes import Limits
from tests.checking.test_check import MAZE, until
from tests.grids import example

pytestmark = pytest.mark.skipif(not system.CAN_KEEP_WARM, reason="every run is fresh")
LIMITS = Limits(5, 400)
PYTHON = """import collections, sys, time
collections.runs = getattr(collections, "runs", 0) + 1
word = input()
if word == "crash": raise ValueError
if word == "exit": sys.exit(3)
if word == "flood": print("x" * 2**21)
if word == "hang": open(sys.path[0] + "/hanging", "w").close(); time.sleep(60)
print(word, collections.runs)
sys.stdout.close()
"""
JAVA = """public class Main { static int runs;
public static void main(String[] a) throws Exception {
    String word = new java.util.Scanner(System.in).next();
    if (word.equals("crash")) throw new Error();
    if (word.equals("flood")) System.out.print(new char[1 << 21]);
    while (word.equals("hang")) {}
    System.out.println(word + " " + ++runs);
    System.in.close(); System.out.close(); %s
} }"""


@contextmanager
def built(name, source):
    if name.endswith(".java") and not shutil.which("javac"):
        pytest.skip("javac is not installed")
    Path(name).write_text(source)
    before = set(psutil.Process().children(recursive=True))
    with closing(Judge(Submission(MAZE, Path(name)))) as judge:
        judge.build(CancelToken())
        yield judge
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.fixture(autouse=True)
def warm_at_once(monkeypatch):
    monkeypatch.setattr("gridtui.programs.warm._COLD_RUNS", 0)
    monkeypatch.setattr("gridtui.programs.warm._RUNNING_SECONDS", 2)


def warm(judge, word):
    run = judge.runner.run_warm(f"{word}\nunread\n".encode(), LIMITS, CancelToken())
    return run and run.output


@pytest.mark.parametrize(
    ("name", "source"), [("a.py", PYTHON), ("a.java", JAVA % "")], ids=["py", "java"]
)
def test_only_clean_runs_count_and_nothing_carries_over(name, source):
    with built(name, source) as judge:
        outputs = [warm(judge, word) for word in ("long", "b", "crash", "flood", "c", "hang", "d")]
    assert outputs == ["long 1\n", "b 1\n", None, None, "c 1\n", None, "d 1\n"]


@pytest.mark.parametrize(
    "unusual",
    ["System.exit(0);", "new Thread().start();", "Object in = java.io.FileDescriptor.in;"],
)
def test_unusual_java_is_left_to_fresh_processes(unusual):
    with built("a.java", JAVA % unusual) as judge:
        assert warm(judge, "a") is None


def test_python_that_starts_processes_is_left_to_fresh_ones():
    with built("a.py", "import subprocess") as judge:
        assert warm(judge, "a") is None


def test_a_command_and_windows_are_never_warm(monkeypatch):
    with closing(Judge(Submission(MAZE, command="python a.py"))) as judge:
        judge.build(CancelToken())
        assert warm(judge, "a") is None
    monkeypatch.setattr(system, "CAN_KEEP_WARM", False)
    with built("a.py", PYTHON) as judge:
        assert warm(judge, "a") is None


def test_a_failure_that_only_a_warm_process_shows_is_none():
    with built("a.py", "import sys; print(0 if 'gc' in sys.modules else 9)") as judge:
        assert warm(judge, "a") == "0\n"
        assert [each.verdict for each in judge.run_each([example("maze")], CancelToken())] == ["AC"]


def test_a_warm_run_can_be_cancelled():
    cancel = CancelToken()
    with built("a.py", PYTHON) as judge:
        sign = judge.runner.scratch_file().with_name("hanging")
        threading.Thread(target=lambda: (until(sign.exists), cancel.cancel())).start()
        with pytest.raises(Cancelled):
            judge.runner.run_warm(b"hang\n", LIMITS, cancel)
