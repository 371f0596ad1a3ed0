import ctypes
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridtui.checking.judge import CORES, Judge, Submission
from gridtui.cli import main
from gridtui.engine.cancelling import CancelToken
from gridtui.programs.languages import language_of_command, read_crash
from gridtui.programs.languages.language import CannotCheck, CompileError
from gridtui.programs.processes import Limits
from tests.checking.test_check import MAZE, TOOLS, attempt
from tests.grids import example

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")
READS = "console.log(require('fs').readFileSync(%s).length ? 9 : 0)"
PROGRAMS = {
    "relative.js": READS % "'dev/stdin'",
    "platform.js": READS % "process.platform == 'linux' ? './dev/stdin' : 'input.txt'",
    "Main.java": "class Main { public static void main(String[] a) {"
    ' System.out.println(System.getProperty("BOJ") == null ? 0 : 9); } }',
    "twenty.cpp": "#include <cstdio>\nconsteval int f() { return 9; }\n"
    'int main() { printf("%d", f()); }',
    "deep.py": "import sys, functools\nsys.setrecursionlimit(10**6)\n"
    "def f(n): return f(n - 1) if n else 9\nprint(f(10**5))",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_what_the_judge_accepts_is_accepted(name, monkeypatch):
    if not shutil.which(tool := TOOLS[Path(name).suffix]):
        pytest.skip(f"{tool} is not installed")
    monkeypatch.setenv("FORCE_COLOR", "1")
    Path(name).write_text(PROGRAMS[name])
    with closing(Judge(Submission(MAZE, Path(name)))) as judge:
        judge.build(CancelToken())
        assert judge.run(example("maze"), CancelToken()).verdict == "AC"


@pytest.mark.skipif(UNDER_WINE, reason="Wine does not report the CPU time of another process")
def test_a_right_program_passes_while_every_core_is_busy():
    hogs = [subprocess.Popen([sys.executable, "-c", "while 1: pass"]) for _ in range(3 * CORES)]
    try:
        run = attempt("import time\nwhile time.process_time() < 0.3: pass\nprint(9)", seconds=0.5)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert run.verdict == "AC"


def test_a_sleeping_program_runs_out_of_time():
    assert attempt("import time; time.sleep(60)", seconds=0.5).verdict == "TLE"


@pytest.mark.skipif(sys.platform == "win32", reason="has no ulimit")
def test_the_stack_is_as_deep_as_macos_allows(monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda _: (2**23, 65532 * 1024))
    source = "import resource as r\nprint(r.getrlimit(r.RLIMIT_STACK)[0] // 1024)"
    assert attempt(source).output == "65532\n"


@pytest.mark.parametrize("call", ["{python} nothere.py", "node nothere.js", "java Nothere"])
def test_a_command_without_its_program_is_a_wrong_call(call):
    if not shutil.which(tool := call.split()[0].format(python=sys.executable)):
        pytest.skip(f"{tool} is not installed")
    assert main(["check", "maze", "-c", call.format(python=f'"{sys.executable}"')]) == 2


def test_an_indentation_error_names_the_users_file():
    with pytest.raises(CompileError, match=r"mine\.py"):
        attempt("if 1:\npass")


@pytest.mark.parametrize("suffix", [".kt", ".rs", ".go", ".swift", ".cs"])
def test_other_languages_get_lines_to_copy(suffix):
    with pytest.raises(CannotCheck) as refusal:
        Judge(Submission(MAZE, Path(name := f"a $b; c{suffix}")))
    _, build, check = str(refusal.value).splitlines()
    assert name in shlex.split(build)
    assert check.startswith("  gridtui check maze -c ")


@pytest.mark.parametrize(("command", "megabytes"), [("node a.js", 200), ("pypy3 a.py", 328)])
def test_allowances(command, megabytes):
    assert language_of_command(command).allowance(Limits(1, 100)) == Limits(5, megabytes)


def test_a_windows_crash_has_the_name_that_a_judge_shows():
    assert read_crash("", 0xC00000FD, bool).summary() == "SIGSEGV"
