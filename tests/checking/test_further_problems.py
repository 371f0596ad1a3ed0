"""The whole check on the problems after the first seven. Most programs run in this process."""

import io
import json
import shlex
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

import gridtui
from gridtui.checking import cases
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.cli import main
from gridtui.diagnosis import report
from gridtui.diagnosis.hints import Hinter, wrong_form
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import FIRST_GUESSES, PROBLEMS, find_problem
from gridtui.programs.runner import Run
from gridtui.programs.verdict import Verdict
from gridtui.ui.program.submitting import first_workbook
from gridtui.viewing.last_check import LastCheck
from tests.checking.catalogue import FOLDER
from tests.checking.concluding import check_with_hint
from tests.checking.legality import SIDES, answer_of, keeps_the_promise
from tests.checking.pretending import PretendJudge
from tests.checking.test_functions import built
from tests.grids import rows_of

FURTHER = [each.name for each in PROBLEMS if each.original not in FIRST_GUESSES]
FUNCTIONS = [name for name in FURTHER if find_problem(name).signature]
BESIDE = "(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)"
AROUND = f"{BESIDE}, (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)"
ROWS_FIRST = "m, n", "n, m"
SIDES_SWAPPED = "rows, columns = len", "columns, rows = len"
EIGHT_WAYS = "moves=SIDES", "moves=SIDES + CORNERS"
KEPT = "kept from the case before"


def once(line):
    """The change by which a line runs before the first case, and never again."""
    return f"    {line}\n", "", "", f"{line}\n"


# The problem, words of the hint, the most cells after shrinking, and changes to the right program.
WRONG = [
    ("pictures", "there is a group", 1, (", default=0", "")),
    ("pictures", "eight neighbours", 4, (BESIDE, AROUND)),
    ("pictures", "N is rows, M columns", 2, ("n, m", "m, n")),
    ("cabbages", KEPT, 2, once("count = 0")),
    ("cabbages", "each of its cells", 2, ROWS_FIRST),
    ("cabbages", "each of its cells", 2, ("x, y", "y, x")),
    ("cabbages", "eight neighbours", 4, (BESIDE, AROUND)),
    ("islands", KEPT, 2, once("count = 0")),
    ("islands", KEPT, 4, once("seen = set()")),
    ("islands", "each case gives the columns first", 2, ("w, h", "h, w")),
    ("islands", "only four neighbours", 4, ("x in (-1, 0, 1)", "x in (-1, 0, 1) if not x * y")),
    ("colours", "kept from the first count", 1, once("seen = set()")),
    ("flood", "no flood at all", 4, ("{0, *", "{*")),
    ("flood", "no flood at all", 4, ("{0, *", "{1, *")),
    ("tomato-3d", "between layers", 8, (", (z - 1, r, c)", "")),
    ("tomato-3d", "between layers", 8, (", (z + 1, r, c)", "")),
    ("tomato-3d", "between layers", 8, (", (z - 1, r, c), (z + 1, r, c)", "")),
    ("tomato-3d", "then the layers", 6, ROWS_FIRST),
    ("tomato-3d", "one too many", 4, ("else day", "else day + 1")),
    ("tomato-3d", "one too few", 4, ("else day", "else day - 1")),
    ("tomato-3d", "counted as unripe", 4, ('"0" in cells.values()', '{*cells.values()} - {"1"}')),
    ("tomato-3d", "taken for unripe", 4, ("[[input()", '[[input().replace("-1", "0")')),
    ("tomato-3d", "only the first ripe", 8, ('== "1"]', '== "1"][:1]')),
    ("knight", KEPT, 32, once("moves = {}")),
    ("knight", "mistyped jump", 25, ("(-2, -1)", "(-2, 1)")),
    ("knight", "one too many", 16, ("= 0, [", "= 1, [")),
    ("knight", "one too few", 16, ("= 0, [", "= -1, [")),
    ("fewest-walls", "plain queue", 12, ("queue.appendleft", "queue.append")),
    ("fewest-walls", "right and down", 20, (BESIDE, "(r + 1, c), (r, c + 1)")),
    ("fewest-walls", "columns first", 2, ROWS_FIRST),
    ("lab", "N is rows, M columns", 12, ("n, m", "m, n")),
    ("leetcode-200", "eight neighbours", 4, EIGHT_WAYS),
    ("leetcode-200", None, 1, ('grid, "1"', "grid, 1")),
    ("leetcode-695", "eight neighbours", 4, EIGHT_WAYS),
    ("leetcode-695", "there is a group", 1, ("1))), default=0", "1)))")),
    ("leetcode-994", "some orange is fresh", 1, ("        minutes =", "        if not fresh:\n"
        "            return -1\n        minutes =")),
    ("leetcode-994", "some orange is fresh", 1, ("else minutes", "else max(1, minutes)")),
    ("leetcode-994", "only the first rotten", 4, ("grid, 2)", "grid, 2)[:1]")),
    ("leetcode-542", "a row's length", 2, SIDES_SWAPPED),
    ("leetcode-1091", "start is open", 4, ("if grid[0][0]:", "if False:")),
    ("leetcode-1091", "1×1", 1, ("if grid[0][0]:", "if grid[0][0] or len(grid) == 1:")),
    ("leetcode-1091", "only four neighbours", 4, ("SIDES + CORNERS", "SIDES")),
    ("leetcode-1091", "one too many", 1, ("-2) + 1", "-3) + 2")),
    ("leetcode-1091", "one too few", 1, ("-2) + 1", "-1)")),
]  # fmt: skip


def source_of(name, changes=(), suffix=".py"):
    stem = "leetcode" if name in FUNCTIONS else name
    source = (FOLDER / "further" / f"{stem}{suffix}").read_text("utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new, 1)
    return source


def in_process_judge(name, changes=()):
    """It refuses a grid that the judge could not give."""
    problem, code = find_problem(name), compile(source_of(name, changes), "mine.py", "exec")

    def call(names, puzzle):
        signature = problem.signature
        cell = str if signature.takes_characters else int
        grid = [list(map(cell, row)) for row in rows_of(puzzle)]
        result = getattr(names["Solution"](), signature.function)(grid)
        for row in result if signature.returns_rows else [[result]]:
            print(*row)

    def behave(*puzzles, limit):
        for puzzle in puzzles:
            assert puzzle.grid.rows in SIDES[name] and puzzle.grid.columns in SIDES[name]
            assert keeps_the_promise(puzzle)
        stdin, stdout, names = io.StringIO(Input.of(*puzzles).text), io.StringIO(), {}
        try:
            with patch.object(sys, "stdin", stdin), redirect_stdout(stdout):
                exec(code, names)
                if problem.signature:
                    call(names, *puzzles)
        except (IndexError, ValueError, EOFError, RecursionError):
            return Run(Verdict.RE, "", traceback.format_exc(limit=0))
        return Run(None, stdout.getvalue())

    return PretendJudge(problem, behave)


def check(name, changes=(), effort=40):
    judge = in_process_judge(name, changes)
    return check_with_hint(judge, effort)


@pytest.mark.parametrize("name", FURTHER)
def test_a_right_solution_passes(name, no_large_grids):
    assert check(name, effort=16).verdict == Verdict.AC


@pytest.mark.parametrize("name", FURTHER)
def test_large_grids_are_of_the_judge_s_sizes_and_reach_its_longest_side(name):
    large = cases.large_recipes(find_problem(name), Random(1))
    sides = {side for recipe in large for side in (recipe.rows, recipe.columns)}
    assert min(sides) >= SIDES[name][0] and max(sides) == SIDES[name][-1]
    assert max(recipe.layers for recipe in large) == (100 if name == "tomato-3d" else 1)


@pytest.mark.parametrize(("name", "hint", "cells", "changes"), WRONG)
def test_a_mistake_is_caught_shrunk_and_explained(name, hint, cells, changes, no_large_grids):
    findings = check(name, changes)
    puzzles = findings.failure.input.puzzles
    assert hint in str(findings.hint) if hint else findings.hint is None
    assert len(puzzles) == (2 if hint == KEPT else 1)
    assert sum(puzzle.grid.area for puzzle in puzzles) <= cells
    assert findings.failure.expected.split() == " ".join(map(answer_of, puzzles)).split()


def test_deep_recursion_is_named(monkeypatch):
    monkeypatch.setattr("gridtui.checking.shrinking._MOST_SECONDS", 0.5)
    recursive = "queue.append((y, x))", "queue += [(-2, -2)] * fill(y, x)"
    findings = check("pictures", recursive, effort=1)
    assert "recursion as deep" in findings.hint
    assert findings.failure.puzzle.grid.area < 250 * 250


def test_heights_are_lowered(monkeypatch):
    [rough] = gridtui.read("2\n83 17\n40 62\n", "flood")
    monkeypatch.setattr("gridtui.checking.oracle.fixed_cases", lambda _: [rough])
    assert check("flood", (BESIDE, AROUND)).failure.input.text == "2\n2 1\n1 2\n"


@pytest.mark.parametrize("levels", ["range(max(max(rows)))", "[0, *range(min(min(rows)), 101)]"])
def test_water_levels_taken_from_one_row_fail_whatever_the_seed(levels):
    rows = "rows = [[heights[r, c] for c in range(n)] for r in range(n)]\n"
    judge = in_process_judge(
        "flood", ("{0, *heights.values()}", levels, "def groups", f"{rows}def groups")
    )
    fixed = judge.oracle.fixed()
    assert Verdict.WA in [judge.run(given, CancelToken()).verdict for given in fixed]


def test_a_box_is_cut_to_the_layers_that_matter(monkeypatch):
    box = cases.Recipe(find_problem("tomato-3d"), "one-ripe", 5, 6, seed=1, layers=9).make()
    monkeypatch.setattr("gridtui.checking.oracle.fixed_cases", lambda _: [box])
    monkeypatch.setattr("gridtui.checking.oracle._FRESH_TRIES", 0)
    findings = check("tomato-3d", (", (z - 1, r, c), (z + 1, r, c)", ""))
    assert findings.failure.input.text.startswith("2 2 2\n")
    assert findings.failure.input.sizes == "2-layer 2×2"


def test_small_grids_have_layers_and_the_lab_s_stay_small():
    boxes = cases.small_recipes(find_problem("tomato-3d"), Random(1), 40)
    assert {1, 2, 3, 4} <= {recipe.layers for recipe in boxes}
    lab = find_problem("lab")
    small = [recipe.make() for recipe in cases.small_recipes(lab, Random(1), 40)]
    assert max(max(grid.rows, grid.columns) for _, grid in small + cases.fixed_cases(lab)) == 5


@pytest.mark.parametrize("name", ["tomato-3d", "knight", "cabbages", "flood", "lab"])
def test_a_recipe_s_command_makes_its_input(name, capsys):
    for recipe in cases.small_recipes(find_problem(name), Random(1), 4):
        assert main(shlex.split(recipe.command())[1:]) == 0
        assert capsys.readouterr().out == Input.of(recipe.make()).text


def test_nothing_is_said_to_be_kept_if_a_case_fails_alone_or_goes_unanswered(no_large_grids):
    judge = in_process_judge("islands", ("print(count)", "print(min(count, 1))"))
    puzzles = gridtui.read("1 1\n1\n3 1\n1 0 1\n0 0\n", "islands")
    failure = judge.run(Input.of(*puzzles), CancelToken())
    assert failure.verdict == Verdict.WA
    assert Hinter(judge, failure, CancelToken(), Random(1)).hint() is None
    findings = check("islands", ("print(count)", "print(count); break"))
    assert findings.failure.input.has_several_cases and findings.hint is None


def test_the_whole_input_is_shown_saved_and_opened(capsys, no_large_grids):
    Path("mine.py").write_text(source_of("cabbages", once("count = 0")))
    arguments = "cabbages mine.py --seed 1 --cases 1 --json --save failing.txt"
    assert main(["check", *arguments.split()]) == 1
    whole = "2\n1 1 1\n0 0\n1 1 1\n0 0\n"
    assert json.loads(capsys.readouterr().out)["input"] == Path("failing.txt").read_text() == whole
    findings = check("cabbages", once("count = 0"))
    assert "several grids in one input (1×1, 1×1)" in report.headline(findings, None)
    workbook = first_workbook(findings.failure, None)
    assert (len(workbook.documents), workbook.index) == (2, 1)
    assert KEPT in LastCheck(None, findings).remarks[0]


@pytest.mark.parametrize(("name", "seconds"), [("fewest-walls", 1), ("islands", 5)])
def test_a_problem_may_give_no_extra_time(name, seconds):
    judge = Judge(Submission(find_problem(name), Path("mine.py")))
    judge.close()
    assert (judge.limits.seconds, judge.limits.megabytes) == (seconds, 288)


@pytest.mark.parametrize("suffix", [".py", ".java", ".cpp", ".js"])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_is_called_in_every_language(name, suffix, tmp_path):
    problem = find_problem(name)
    puzzles = [cases.Recipe(problem, "random", 6, 6 if problem.square else 9, seed=1).make()]
    puzzles += cases.fixed_cases(problem)[:1]
    with built(tmp_path, problem, suffix, source_of(name, suffix=suffix)) as judge:
        for puzzle in puzzles:
            attempt = judge.run(puzzle, CancelToken())
            assert attempt.verdict == Verdict.AC
            assert attempt.output.split() == answer_of(puzzle).split()


def test_characters_are_shown_as_the_site_shows_them():
    [puzzle] = gridtui.read("1 2\n1 0\n", "leetcode-200")
    assert report.shown_input(Input.of(puzzle)) == '[["1","0"]]\n'


@pytest.mark.parametrize("asked", ["leetcode-695", "leetcode-934", "islands", "maze"])
def test_a_function_is_pointed_to_its_own_problem(asked):
    source = "class Solution:\n    def numIslands(self, grid): ...\nsolution = Solution()"
    hint = wrong_form(source, ".py", find_problem(asked), "a.py")
    assert str(hint).endswith("gridtui check leetcode-200 a.py")


def test_a_whole_program_is_not_sent_back_to_a_problem_that_has_only_a_function():
    assert wrong_form("print(input())", ".py", find_problem("leetcode-200"), "a.py") is None
