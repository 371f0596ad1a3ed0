"""Programs for the problems after the first seven, each against a copy that prints its pops.

A program is named after its problem. Its comment `pops ROW, COLUMN[, LAYER]` becomes the print.
"""

import re
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from gridtui.checking.cases import small_recipes
from gridtui.checking.judge import Judge, Submission
from gridtui.cli import main
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import FIRST_GUESSES, PROBLEMS, find_problem
from gridtui.programs.verdict import Verdict
from tests.tracing.following import watching

FOLDER = Path(__file__).with_name("programs") / "further"
NAMES = sorted(path.name for path in FOLDER.glob("*.*"))
TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node"}
# What goes before the numbers, between them, and after them.
PRINTS = {
    ".py": ("; print(", ", ", ", file=__import__('sys').stderr)"),
    ".java": ('System.err.println("" + (', ') + " " + (', "));"),
    ".cpp": ("std::cerr << ", " << ' ' << ", " << std::endl;"),
    ".js": ('require("fs").writeSync(2, [', ", ", '].join(" ") + "\\n");'),
}


def problem_of(name):
    tool = TOOLS.get(Path(name).suffix)
    if tool and not shutil.which(tool):
        pytest.skip("the language is not installed")
    return name.partition(".")[0]


def printing_copy(name, folder, home=FOLDER):
    before, between, after = PRINTS[Path(name).suffix]
    source = re.sub(
        "(?:#|//) pops (.*)",
        lambda mark: before + between.join(mark[1].split(", ")) + after,
        (home / name).read_text("utf-8"),
    )
    (folder / name).write_text(("#include <iostream>\n" if name.endswith(".cpp") else "") + source)
    return folder / name


def printed_pops(judge, puzzle):
    lines = judge.run(puzzle, CancelToken()).error_prints.splitlines()
    return [tuple(map(int, line.split())) for line in lines]


def followed_pops(observation):
    phases = observation.recording.phases if observation.recording else []
    return [entry.place for phase in phases for entry in phase.history.popped_entries]


def test_every_problem_has_a_python_program():
    further = {each.name for each in PROBLEMS if each.original not in FIRST_GUESSES}
    assert {f"{name}.py" for name in further} <= set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_right_program_is_followed_pop_for_pop(name, tmp_path):
    problem = find_problem(problem_of(name))
    copy = Judge(Submission(problem, printing_copy(name, tmp_path)))
    total = 0
    with closing(copy), watching(problem.name, FOLDER / name) as observe:
        copy.build(CancelToken())
        for recipe in small_recipes(problem, Random(1), 8)[3:]:
            observation, printed = observe(recipe.make()), printed_pops(copy, recipe.make())
            assert (observation.attempt.verdict, observation.finding) == (Verdict.AC, None)
            assert followed_pops(observation) == printed, recipe
            assert not printed or observation.variables
            total += len(printed)
    assert total > 20


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        (
            "cabbages",
            "2\n2 1 2\n0 0\n1 0\n3 2 1\n2 1\n",
            ["Row : 0 Col : 0 Depth : 0", "Row : 0 Col : 1 Depth : 1", "Row : 1 Col : 2 Depth : 0"],
        ),
        (
            "tomato-3d",
            "2 2 2\n-1 0\n-1 -1\n-1 1\n-1 -1\n",
            ["Layer : 1 Row : 0 Col : 1 Depth : 0", "Layer : 0 Row : 0 Col : 1 Depth : 1"],
        ),
    ],
)
def test_trace_prints_each_case_and_each_layer(name, text, lines, tmp_path, capsys):
    (path := tmp_path / "input.txt").write_text(text)
    assert main(["trace", str(path), "-p", name, "--solution", str(FOLDER / f"{name}.py")]) == 0
    assert capsys.readouterr().out.splitlines() == lines
