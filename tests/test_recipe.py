"""Follows docs/adding-a-problem.md, in a copy of the package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest

from tests.checking.catalogue import Program, wrong

ROOT = Path(__file__).parent.parent
FIRST_TARGET_ONLY = wrong(
    "distance.py", "WA", None, "if 2 in row)", "if 2 in row); queue = deque([queue[0]])"
)
EVERY_TARGET = Program(
    "distance.py",
    changes=(
        (
            "(r, row.index(2)) for r, row in enumerate(grid) if 2 in row",
            "(r, c) for r in range(n) for c in range(m) if grid[r][c] == 2",
        ),
        ("steps[queue[0][0]][queue[0][1]] = 0", "for r, c in queue: steps[r][c] = 0"),
    ),
)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recipe")
    for name in ("gridtui", "puzzles"):
        # Wine lacks the system call that the default, copy2, makes.
        shutil.copytree(ROOT / name, folder / name, copy_function=shutil.copyfile)
    page = (ROOT / "docs" / "adding-a-problem.md").read_text("utf-8")
    for path, code in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(code, "utf-8")
    registry = folder / "gridtui" / "problems" / "__init__.py"
    listed = registry.read_text("utf-8").replace("    maze,\n", "    maze,\n    nearest,\n")
    listed = listed.replace("    *FIRST_GUESSES,\n", "    *FIRST_GUESSES,\n    nearest.PROBLEM,\n")
    registry.write_text(listed, "utf-8")
    return folder


def run(copy, *arguments, stdin="", module="gridtui"):
    call = [sys.executable, "-m", module, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(copy), str(ROOT)])}
    done = subprocess.run(call, env=environment, input=stdin, capture_output=True, text=True)
    assert done.stdout, done.stderr
    return done.stdout


def check(copy, program):
    file = program.write(Path.cwd())
    return json.loads(run(copy, "check", "nearest", file, "--seed", 1, "--cases", 5, "--json"))


def test_the_new_problem_is_solved_and_traced(copy):
    text = "2 4\n2 1 1 2\n1 0 1 1\n"
    assert run(copy, "solve", "--problem", "nearest", stdin=text) == "0 1 1 0\n1 0 2 1\n"
    assert "Row : 0 Col : 3 Depth : 0" in run(copy, "trace", "--problem", "nearest", stdin=text)


def test_a_right_program_passes(copy):
    assert check(copy, EVERY_TARGET)["verdict"] == "AC"


def test_a_program_that_uses_only_the_first_target_is_caught(copy):
    report = check(copy, FIRST_TARGET_ONLY)
    _, cells = report["input"].split("\n", 1)
    assert (report["verdict"], cells.count("2")) == ("WA", 2)
    assert "only the first target" in report["hint"]


def test_its_texts_reach_the_korean_catalogue(copy):
    run(copy, module="tests.messages")
    catalogue = polib.pofile(str(copy / "gridtui" / "translation" / "ko.po"), encoding="utf-8")
    waiting = {entry.msgid for entry in catalogue.untranslated_entries()}
    assert {"Nearest (1)", "mark, push every target"} <= waiting
