import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil
import pytest

import gridtui
from gridtui.checking import cases
from gridtui.checking.judge import Judge, Submission, judged_lines
from gridtui.cli import main
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.programs.languages.language import CannotCheck
from tests import oracle
from tests.checking.catalogue import QUICKLY_WRONG, RIGHT, SLOWLY_WRONG
from tests.checking.concluding import check_with_hint
from tests.grids import example, rows_of
from tests.tracing.jdk import needs_java_17

APP = [sys.executable, "-m", "gridtui"]
MAZE = find_problem("maze")
TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node", ".py": sys.executable}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


def check(program, **limits):
    submission = Submission(find_problem(program.problem), program.write(Path.cwd()), **limits)
    with closing(Judge(submission)) as judge:
        return check_with_hint(judge)


def attempt(source, **limits):
    (path := Path("mine.py")).write_text(source, "utf-8")
    with closing(Judge(Submission(MAZE, path, **limits))) as judge:
        judge.build(CancelToken())
        return judge.run(example("maze"), CancelToken())


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("name", ["input.txt", "counter not reset", "rows read first"])
def test_a_wrong_solution_is_caught_shrunk_and_explained(name):
    findings = check(program := QUICKLY_WRONG[name])
    puzzle = findings.failure.puzzle
    assert findings.verdict in program.verdicts.split()
    assert puzzle.grid.area <= 36
    assert findings.failure.expected == oracle.answer(program.problem, rows_of(puzzle))
    assert program.hint in findings.hint


def test_a_time_out_comes_with_the_command_that_remakes_its_input(capsys):
    findings = check(SLOWLY_WRONG["backtracking"], seconds=0.5)
    assert (findings.verdict, "backtracking" in findings.hint) == ("TLE", True)
    main(findings.recipe.command().split()[1:])
    assert capsys.readouterr().out == gridtui.write(findings.failure.puzzle)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=needs_java_17 if name == "bridge.java" else ()) for name in RIGHT],
)
def test_each_language_builds_and_runs(name):
    program = RIGHT[name]
    if not shutil.which(tool := TOOLS[Path(name).suffix]):
        pytest.skip(f"{tool} is not installed")
    submission = Submission(find_problem(program.problem), program.write(Path.cwd()), seconds=30)
    with closing(Judge(submission)) as judge:
        judge.build(CancelToken())
        puzzle = cases.fixed_cases(submission.problem)[0]
        assert judge.run(puzzle, CancelToken()).verdict == "AC"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("\ufeffprint('9  \\r\\n')", "AC"),
        ("print(' 9')", "WA"),
        ("import os; os.write(1, bytes(range(256)))", "WA"),
        ("print(9); exit(3)", "RE"),
        ("import os; os.abort()", "RE"),
        ("while True: pass", "TLE"),
        ("while True: print('9' * 9999)", "OLE"),
        ("a = []\nwhile True: a.append(b'1' * 10**6)", "MLE"),
    ],
)
def test_verdicts(source, verdict):
    assert (
        attempt(source, seconds=0.5 if verdict == "TLE" else 20, megabytes=100).verdict == verdict
    )


def test_output_is_compared_as_the_judge_does():
    assert judged_lines("1 2 \r\n3\t\n\n") == ["1 2", "3"] != judged_lines("1  2\n3")


def test_children_do_not_outlive_a_run():
    sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
    source = f"import subprocess as s\nprint(s.Popen({sleeper}, start_new_session=True).pid)"
    pid = int(attempt(source).output)
    until(lambda: is_gone(pid))


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_process_or_file(number):
    (scratch := Path("tmp").absolute()).mkdir()
    call = [*APP, "check", "maze", "-t", "60", "-c", "echo $$ >> pids; exec sleep 60"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    # A suite that a script starts with & ignores SIGINT, and its children would too.
    heed_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(call, env=environment, preexec_fn=heed_interrupts) as process:
        until(lambda: Path("pids").exists() and Path("pids").read_text())
        process.send_signal(number)
        assert process.wait(20) == 130
    until(lambda: all(map(is_gone, Path("pids").read_text().split())))
    assert os.listdir(scratch) == []


def test_a_missing_compiler_is_said_plainly(monkeypatch):
    monkeypatch.setenv("PATH", tempfile.gettempdir())
    with pytest.raises(CannotCheck, match=r"g\+\+ is not installed"):
        check(RIGHT["maze.cpp"])


def test_the_command_reports_a_compile_error_a_failure_and_a_pass(capsys):
    Path("bad.py").write_text("print(")
    assert main(["check", "maze", "bad.py"]) == 1
    out = capsys.readouterr().out
    assert out.startswith("CE") and '"bad.py", line 1' in out
    assert main(["check", "maze", "-c", "echo 9", "--json", "--save", "in.txt"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert [report[key] for key in ("verdict", "expected", "output")] == ["WA", "3\n", "9\n"]
    assert report["hint"] is None  # a command may read its input unseen
    assert report["input"] == Path("in.txt").read_text() == "2 2\n11\n11\n"
    assert main(["check", "2178", str(RIGHT["maze.py"].write(Path.cwd())), "--cases", "5"]) == 0
    assert capsys.readouterr().out.startswith("AC: no failure found in 69 cases")


def test_the_first_difference_in_a_list_of_numbers_is_placed_by_its_line(capsys):
    program = QUICKLY_WRONG["first house"].write(Path.cwd())
    assert main(["check", "regions", str(program), "--seed", "1"]) == 1
    assert "First difference: line 2 is 0, not 1." in capsys.readouterr().out


def test_a_program_that_the_system_cannot_start_is_not_taken_for_a_closed_pipe(capsys, monkeypatch):
    def refuse(*_arguments):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    monkeypatch.setattr("gridtui.programs.processes.Family", refuse)
    assert main(["check", "maze", "-c", "echo 9"]) == 2
    assert "the command cannot be run: Broken pipe" in capsys.readouterr().err
