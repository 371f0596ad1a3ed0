import csv
import io
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridtui.cli import main
from gridtui.cli.common import read_standard_input
from gridtui.problems import PROBLEMS
from tests.grids import CASES
from tests.terminal import APP

MAZE = str(CASES / "clean/maze-sample.in")
with (CASES / "messy/expected.tsv").open(encoding="utf-8") as table:
    MESSY = list(csv.reader(table, delimiter="\t"))[1:]
# Where the table describes a message and does not quote it.
WORDING = {
    "which-problem.txt": "could be a maze, or a distance map with no target; pass --problem",
    "too-large.txt": "over the size limit of 16 million",
    "count-then-coordinates.txt": "coordinates begin here, so this is another problem (it may be",
}


@pytest.fixture
def call(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("name", "flags", "status", "out", "error"), MESSY, ids=[r[0] for r in MESSY]
)
def test_messy_files(call, name, flags, status, out, error):
    result = call("solve", CASES / "messy" / name, *flags.split())
    assert result[:2] == (int(status), out.replace("|", "\n") + "\n" * bool(out))
    if error:
        [message] = result[2].splitlines()
        assert name in message and WORDING.get(name, error) in message


@pytest.mark.parametrize("strategy", ["bfs", "mark-on-pop"])
def test_trace(call, strategy):
    wanted = (CASES / f"clean/maze-sample.{strategy}.trace").read_text()
    assert call("trace", MAZE, "--strategy", strategy) == (0, wanted, "")


@pytest.mark.parametrize("flag", [("--strategy", "dfs"), ("--order", "RDLU")])
def test_trace_of_a_solution_refuses_flags_that_it_would_ignore(call, flag):
    status, out, error = call("trace", MAZE, "--solution", "mine.py", *flag)
    assert (status, out) == (2, "") and f"cannot go with {flag[0]}" in error


def test_trace_follows_the_order_and_prints_both_phases(call):
    assert call("trace", MAZE, "--order", "rdlu")[1].split("\n")[1] == "Row : 0 Col : 1 Depth : 2"
    assert call("trace", CASES / "clean/bridge-sample.in")[1].count("\n") == 29 + 55


def test_trace_says_when_it_stops(call):
    grid = call("generate", "maze", "--kind", "open", "--size", "30")[1].encode()
    status, out, error = call("trace", "--strategy", "mark-on-pop", stdin=grid)
    assert (status, out.count("\n")) == (0, 500_000)
    assert "stopped at its budget of 500,000" in error


def test_compare(call):
    rows = [line.split()[:3] for line in call("compare", MAZE)[1].splitlines()[1:4]]
    assert rows == [["bfs", "9", "19"], ["mark-on-pop", "9", "59"], ["dfs", "17", "19"]]


def test_standard_input_cases_and_warnings(call):
    two = b"2 2\n10\n01\n1 3\n111\n"
    status, out, error = call("solve", "-", "-p", "2178", stdin=two)
    assert (status, out) == (0, "-1\n3\n")
    assert "line 1: warning: no path" in error and "would not accept 1×3" in error
    assert call("solve", "--case", "2", stdin=two)[1] == "3\n"


@pytest.mark.parametrize(("system", "keys"), [("linux", "Ctrl+D"), ("win32", "Ctrl+Z, then Enter")])
def test_reading_from_the_keyboard_names_the_keys_that_end_it(system, keys, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, buffer=io.BytesIO(b"1")))
        patch.setattr(sys, "platform", system)
        assert read_standard_input() == b"1"
    assert keys in capsys.readouterr().err


def test_a_text_that_would_suit_another_problem_says_so(call):
    status, out, error = call("solve", stdin=b"2 3\n010\n010\n")
    assert (status, out) == (0, "-1\n")
    assert "the start is a wall" in error and "--problem wall-break" in error
    assert "wall-break" not in call("solve", stdin=b"2 3\n110\n010\n")[2]


def test_the_only_problem_that_fits_is_used_and_named(call):
    status, out, error = call("solve", stdin=b"3 2\n1 0 0\n0 0 0\n")
    assert (status, out) == (0, "3\n")
    assert "the columns come first, so read as a 2×3 tomato grid" in error


def test_generate_names_the_seed_that_repeats_it(call):
    _, first, note = call("generate", "bridge", "--size", "9x9")
    assert call("generate", "2146", "--size", "9", "--seed", re.search(r"\d+", note)[0])[1] == first


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve .", "a folder"),
        ("solve missing", "no such file"),
        ("solve binary", "a binary file"),
        ("solve huge", "64 MiB"),
        ("solve maze -p distance", "no target"),
        ("solve maze -p bridge", "is square"),
        ("solve maze -p sudoku", "Start here: maze, distance, bridge"),
        ("solve maze --case 2", "has 1 case"),
        ("trace maze --order UUDD", "each of U, D, L and R"),
        ("trace maze --strategy dfs-labels", "maze has no strategy"),
        ("generate bridge --size 3x4", "is square"),
        ("generate bridge --size 1", "at least 2x2"),
        ("generate maze --size 5000x5000", "16 million"),
        ("generate maze --size 0x3", "not a size"),
        ("export maze -o a.jpg", ".gif or .png"),
        ("export maze -o nowhere/a.png", "could not write"),
        ("check maze", "either a solution file or -c"),
        ("check maze missing.py", "no such file"),
        ("check maze a.rs", "\n  rustc "),
        ("check maze a.zig", "-c COMMAND"),
        ("check maze -c no-such-program-here", "cannot be run"),
        ("missing", "no such file"),
    ],
)
def test_a_wrong_call_is_explained(call, arguments, words):
    Path("maze").write_text("2 3\n110\n011\n")
    Path("binary").write_bytes(bytes(range(256)))
    with Path("huge").open("wb") as huge:
        huge.truncate(65 * 2**20)
    status, out, error = call(*arguments.split())
    assert (status, out) == (2, "")
    assert words in error


def test_export_without_pillow_gives_the_install_command(call, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "-m pip install pillow" in call("export", MAZE, "-o", "a.gif")[2]


def test_solve_loads_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-Ximporttime", *APP[1:], "solve", MAZE], capture_output=True
    )
    assert done.stdout == b"9\n" and b"gridtui.engine.search" in done.stderr
    assert not re.search(rb"textual|rich|PIL", done.stderr)


def test_a_closed_pipe_ends_it_quietly():
    pipe = subprocess.PIPE
    with subprocess.Popen([*APP, "solve"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(Path(MAZE).read_bytes())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_without_a_terminal_the_app_says_so():
    done = subprocess.run([*APP, MAZE], capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, b"needs a terminal" in done.stderr) == (2, True)


BOX = b"2 2 2\n0 -1\n-1 -1\n1 0\n-1 -1\n"
HEIGHTS = b"3\n3 1 3\n2 2 2\n3 1 3\n"


def test_a_trace_of_a_box_names_each_layer(call):
    assert call("trace", "-p", "tomato-3d", stdin=BOX)[1].splitlines() == [
        "Layer : 1 Row : 0 Col : 0 Depth : 0",
        "Layer : 1 Row : 0 Col : 1 Depth : 1",
        "Layer : 0 Row : 0 Col : 0 Depth : 1",
    ]


@pytest.mark.parametrize(
    ("flags", "pops", "note"),
    [([], 4, "3 of 3 (level 2: 4 groups)"), (["--trial", 1], 9, "1 of 3 (level 0: 1 group)")],
)
def test_a_trace_says_which_trial_it_shows(call, flags, pops, note):
    _status, out, error = call("trace", "-p", "flood", *flags, stdin=HEIGHTS)
    assert len(out.splitlines()) == pops and note in error


def test_a_trial_that_does_not_exist_is_refused(call):
    status, out, error = call("trace", "-p", "flood", "--trial", 4, stdin=HEIGHTS)
    assert (status, out) == (2, "") and "the last is 3" in error
    status, out, error = call("trace", MAZE, "--trial", 1)
    assert (status, out) == (2, "") and "maze has no searches to choose" in error


@pytest.mark.parametrize("command", ["trace", "compare"])
def test_an_order_that_would_be_ignored_is_refused(call, command):
    status, out, error = call(command, "--order", "RDLU", stdin=b"1\n8\n0 0\n1 2\n")
    assert (status, out) == (2, "") and "--order does not apply to the moves of knight" in error


@pytest.mark.parametrize(
    ("text", "advised"),
    [
        (b"3 3\n2 0 2\n0 0 0\n0 1 0\n", ["lab"]),
        (b"3 2\n011\n110\n", ["fewest-walls"]),
        (b"[[2,1,1],[0,1,2]]", ["leetcode-994"]),
        (b"3 2\n110\n011\n", []),  # a maze with its size swapped: fewest-walls has 0 in the corners
    ],
)
def test_a_refusal_names_the_problem_that_the_text_would_suit(call, text, advised):
    status, out, error = call("solve", stdin=text)
    assert (status, out) == (2, "")
    assert re.findall(r"pass --problem ([\w-]+)", error) == advised


def test_compare_says_when_there_is_no_rival(call):
    assert "flood has no other strategy" in call("compare", "-p", "flood", stdin=HEIGHTS)[1]
    assert "no other strategy" not in call("compare", MAZE)[1]


@pytest.mark.parametrize(
    ("problem", "size", "status", "text"),
    [
        ("tomato-3d", "4x5x6", 0, "5 4 6\n"),
        ("tomato-3d", "4x5", 0, "5 4 3\n"),
        ("tomato-3d", "4x5x0", 2, "'4x5x0' is not a size"),
        ("tomato-3d", "999x999x99", 2, "over the limit"),
        ("maze", "4x5x6", 2, "maze has no layers"),
        ("lab", "2", 2, "at least five cells"),
    ],
)
def test_generate_takes_layers_only_for_a_box(call, problem, size, status, text):
    result = call("generate", problem, "--size", size, "--seed", 1)
    assert result[0] == status and text in result[2 if status else 1]


@pytest.mark.parametrize("name", [problem.name for problem in PROBLEMS])
def test_each_command_takes_each_problems_default_puzzle(call, name):
    status, text, error = call("generate", name, "--seed", 1)
    assert (status, error) == (0, "")
    for command in "solve", "trace":
        status, out, error = call(command, "-p", name, stdin=text.encode())
        assert status == 0 and out and "warning" not in error
    assert name in call("generate", "nothing")[2]


def test_it_starts_without_the_modules_and_calls_that_only_posix_has():
    script = """
import os, signal, sys
import asyncio, psutil, textual.app, subprocess, unittest.mock
sys.modules["gridtui.programs.posix"] = unittest.mock.MagicMock()  # Windows has its own
for name in ("fcntl", "resource", "termios", "pwd"):
    sys.modules[name] = None
for name in ("chown", "killpg", "wait4", "sched_getaffinity"):
    vars(os).pop(name, None)
for name in ("SIGHUP", "SIGKILL"):
    vars(signal).pop(name, None)
import gridtui.ui.app, gridtui.cli.launching
sys.exit(gridtui.cli.main(["solve", sys.argv[1]]))
"""
    assert subprocess.check_output([sys.executable, "-c", script, MAZE]) == b"9\n"


def test_a_file_that_only_lacks_the_function_is_not_said_to_fail_to_compile(call):
    Path("mine.py").write_text("class Solution:\n    def other(self): pass\n")
    arguments = ["trace", "--problem", "leetcode-200", "--solution", "mine.py"]
    status, _, error = call(*arguments, stdin=b'[["1","0"],["0","1"]]')
    assert status == 2 and "numIslands" in error and "compile" not in error
