"""What a judge accepts is accepted, and recorded, whichever compiler or runtime is on the PATH."""

import os
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gridtui.checking.hunt import HuntResult
from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis.remarks import remarks_on
from gridtui.engine.cancelling import CancelToken
from gridtui.export import check_can_export
from gridtui.problems import find_problem
from gridtui.programs.languages.language import CompileError
from tests.checking.test_check import posix_only
from tests.checking.test_crashes import TOOLS, ran
from tests.grids import example
from tests.tracing.following import pops, watch

PROGRAMS = Path(__file__).parents[1] / "cases/programs"
JAVA = "class Main { public static void main(String[] a) { %s } }"
PRINTS_NINE = JAVA % "System.out.println(9);"
ACCEPTED = {
    "no-header.c": 'main() { char a[2]; memset(a, 0, 2); printf("%d", 9 + a[1]); }',
    "pointers.c": "#include <stdio.h>\n#include <stdlib.h>\n"
    "int order(int *a, int *b) { return *a - *b; }\nint stop() { return; }\n"
    "int main() { int a[2] = {9, NULL}; qsort(a, 2, sizeof *a, order); stop();\n"
    'printf("%d", a[1]); }',
    "y1.cpp": "#include <iostream>\n#include <queue>\nint y1 = 9;\nint main() { std::cout << y1; }",
    "narrowing.cpp": "#include <iostream>\nstruct Cell { int row; };\n"
    "int main() { long long far = 9; Cell cell{far}; std::cout << cell.row; }",
    "small-ints.cpp": "#include <iostream>\nint main() { uint8_t a = 9; std::cout << +a; }",
    "module.mjs": "import fs from 'fs';\nconsole.log(fs.readFileSync(0).length && 9);",
    "script.cjs": "console.log(require('fs').readFileSync(0).length && 9);",
    "await.js": "const fs = await import('fs');\nconsole.log(fs.readFileSync(0).length && 9);",
    "tight-import.js": "import{EOL}from'os';console.log(9);",
    "import-in-a-comment.js": "/*\nimport nothing\n*/ require('fs'); console.log(9);",
}
MAZE_MODULE = r"""const fs = await import("fs");
const maze = fs.readFileSync(0, "utf8").trim().split("\n").slice(1).map((row) => [...row]);
const queue = [[0, 0, 1]];
maze[0][0] = "0";
while (queue.length) {
  const [r, c, cells] = queue.shift();
  if (r === maze.length - 1 && c === maze[0].length - 1) console.log(cells);
  for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]])
    if (maze[y]?.[x] === "1") { maze[y][x] = "0"; queue.push([y, x, cells + 1]); }
}
"""
SETTINGS = [
    ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC", "a.java", PRINTS_NINE),
    ("_JAVA_OPTIONS", "-verbose:gc -XX:+UseG1GC", "a.java", PRINTS_NINE),
    ("JDK_JAVA_OPTIONS", "-XX:+UseG1GC", "a.java", PRINTS_NINE),
    ("NODE_OPTIONS", "--input-type=module", "a.js", "console.log(9)"),
    ("PYTHONWARNINGS", "error", "a.py", "import warnings\nwarnings.warn('old')\nprint(9)"),
    ("PYTHONIOENCODING", "utf-16", "a.py", "print(9)"),
]


def needs(suffix):
    if not (path := shutil.which(TOOLS[suffix])):
        pytest.skip(f"{TOOLS[suffix]} is not installed")
    return path


def put_first_on_the_path(monkeypatch, **scripts):
    (folder := Path("bin").absolute()).mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_the_judge_builds_is_built(name):
    assert ran(name, ACCEPTED[name]).verdict == "AC"


def test_cpp14_is_built_and_recorded():
    needs(".cpp")
    seen = watch("tomato", PROGRAMS / "global-named-visit.cpp", "3 2\n1 0 0\n0 0 0")
    assert seen.attempt.verdict == "AC" and pops(seen)


def test_a_compile_error_is_that_of_the_standard_that_fits_best():
    source = (PROGRAMS / "global-named-visit.cpp").read_text().replace("<< days", "<< dais")
    with pytest.raises(CompileError, match="dais") as error:
        ran("a.cpp", source)
    assert "ambiguous" not in str(error.value)


@pytest.mark.parametrize("start", ["let a = 1;", "import fs from 'fs';", "await 1;"])
def test_a_syntax_error_is_not_blamed_on_the_kind_of_module(start):
    with pytest.raises(CompileError, match=r"a\.js:2"):
        ran("a.js", f"{start}\nlet = = 2;")


def test_a_module_is_recorded():
    needs(".js")
    Path("a.mjs").write_text(MAZE_MODULE)
    seen = watch("maze", "a.mjs", "2 3\n111\n001")
    assert seen.attempt.verdict == "AC"
    assert pops(seen) == [(0, 0, 0), (0, 1, 1), (0, 2, 2), (1, 2, 3)]


@pytest.mark.parametrize(
    ("variable", "value", "name", "source"), SETTINGS, ids=[each[0] for each in SETTINGS]
)
def test_a_runtime_s_settings_change_no_verdict(variable, value, name, source, monkeypatch):
    monkeypatch.setenv(variable, value)
    run = ran(name, source)
    assert run.verdict == "AC" and variable not in run.errors


@posix_only
@pytest.mark.parametrize("variable", ["PYTHON", "PYTHON3", "PYTHON_BIN"])
def test_a_command_keeps_a_variable_that_names_its_python(variable, monkeypatch):
    monkeypatch.setenv(variable, sys.executable)
    submission = Submission(find_problem("maze"), command=f'"${variable}" -c "print(9)"')
    with closing(Judge(submission)) as judge:
        judge.build(CancelToken())
        assert judge.run(example("maze"), CancelToken()).output == "9\n"


def test_python_is_recorded_under_a_safe_path(monkeypatch):
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    assert pops(watch("maze", PROGRAMS / "goal-with-or.py", example("maze")))


@posix_only
def test_java_is_taken_from_beside_javac(monkeypatch):
    needs(".java")
    put_first_on_the_path(monkeypatch, java="echo UnsupportedClassVersionError >&2; exit 1")
    assert ran("a.java", PRINTS_NINE).verdict == "AC"


@posix_only
def test_a_javac_that_makes_no_folder_and_knows_only_java_8(monkeypatch):
    javac = needs(".java")
    script = (
        'for word; do [ "$last" = -d ] && [ ! -d "$word" ] && exit 2; last=$word; done\n'
        f'"{javac}" --release 8 -version >/dev/null 2>&1 && set -- --release 8 "$@"\n'
        f'exec "{javac}" "$@"'
    )
    put_first_on_the_path(monkeypatch, javac=script)
    source = "class Solution { public int solution(int[][] maps) { return maps.length; } }"
    rows = example("maze").grid.rows
    assert ran("a.java", source, "programmers-1844").output == f"{rows}\n"


def test_java_speaks_korean_whatever_the_locale(monkeypatch):
    monkeypatch.setattr("gridtui.programs.system.ENVIRONMENT", {"LC_ALL": "C"})
    run = ran("a.java", JAVA % 'System.out.print("미로"); System.err.print("큐");')
    assert (run.output, run.errors) == ("미로", "큐")
    with pytest.raises(CompileError, match="거리"):
        ran("a.java", JAVA % "거리++;")


def test_a_java_command_gets_the_judge_s_flags_and_no_echo_of_them():
    Path("Main.java").write_text(JAVA % 'System.out.print(System.getProperty("BOJ"));')
    needs(".java")
    submission = Submission(find_problem("maze"), None, "javac Main.java && java Main", seconds=30)
    with closing(Judge(submission)) as judge:
        judge.build(CancelToken())
        run = judge.run(example("maze"), CancelToken())
    assert (run.output, run.errors) == ("1", "")


def remarks(name, source, problem="maze"):
    needs(Path(name).suffix)
    Path(name).write_text(source)
    with closing(Judge(Submission(find_problem(problem), Path(name)))) as judge:
        judge.build(CancelToken())
        failure = judge.run(example("maze"), CancelToken())
        assert failure.verdict == "RE"
        return " ".join(map(str, remarks_on(HuntResult(1, failure=failure), judge)))


def test_a_missing_module_is_explained():
    said = remarks("my maze.py", "import no_such_module")
    assert sys.executable in said
    assert "standard library" in said and "gridtui check maze -c" in said
    assert remarks("a.py", "raise ImportError") == ""


@pytest.mark.parametrize("source", ["require('./queue')", "import 'no-such-package'"])
def test_a_missing_node_module_is_explained(source):
    assert "standard library" in remarks("a.js", source)


def test_nothing_is_claimed_of_the_libraries_of_a_function_s_site():
    said = remarks("a.py", "import no_such_module\ndef solution(maps): pass", "programmers-1844")
    assert sys.executable in said and "standard library" not in said


@pytest.mark.parametrize(
    ("mark", "command"),
    [("uv-receipt.toml", "uv pip install --python"), ("pipx_metadata.json", "pipx inject gridtui")],
)
def test_pillow_is_installed_by_the_tool_that_installed_gridtui(mark, command, monkeypatch):
    Path(mark).touch()
    monkeypatch.setattr("sys.prefix", os.getcwd())
    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.setitem(sys.modules, "pip", None)
    with pytest.raises(ValueError, match=command):
        check_can_export(Path("a.png"))
