"""What is said of wrong programs for the problems after the first seven."""

from contextlib import closing
from itertools import islice
from random import Random

import pytest

from gridtui.checking.cases import small_recipes
from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.programs.verdict import Verdict
from tests.tracing.following import assert_finding
from tests.tracing.test_catalogue_programs import FOLDER, NAMES, problem_of

POP = "# pops"


def puzzles(problem, count):
    return [recipe.make() for recipe in small_recipes(find_problem(problem), Random(2), count)]


@pytest.mark.parametrize("name", [name for name in NAMES if name.endswith(".py")])
def test_a_right_search_with_a_wrong_answer_is_not_blamed(name):
    with closing(Judge(Submission(find_problem(problem_of(name)), FOLDER / name))) as judge:
        judge.build(cancel := CancelToken())
        watcher = Watcher(judge)
        for puzzle in puzzles(problem_of(name), 6):
            attempt = judge.run(puzzle, cancel)._replace(verdict=Verdict.WA)
            finding = watcher.observe(puzzle, cancel, attempt).finding
            assert not (finding and finding.is_fault), finding


# The problem, a change to its program, and the kind and line of a finding. None is for silence.
WRONG = [
    ("pictures", "0 <= ny < m", "-1 <= ny < m", "forbidden", "queue.append"),
    ("pictures", "range(4)", "range(3)", "missed", POP),
    ("cabbages", "(x, y - 1):", "(x, y - 1), (x + 1, y + 1):", "jumped", "queue.append"),
    ("islands", "(1, -1), ", "", "missed", POP),
    ("colours", "(r, c - 1), ", "", None, None),
    ("flood", "[x] > level", "[x] >= level", None, None),
    ("lab", "(r, c - 1), ", "", None, None),
    ("fewest-walls", "appendleft", "append", None, None),
    ("tomato-3d", ", (-1, 0, 0)", "", "missed", POP),
    ("tomato-3d", "0 <= nz < h", "-1 <= nz < h", "forbidden", "queue.append((nz"),
    ("tomato-3d", "box[nz][ny][nx] == 0", "box[nz][ny][nx] <= 0", "forbidden", "append((nz"),
    ("tomato-3d", "max(days) - 1", "max(days)", "after", POP),
    ("knight", "range(8)", "range(7)", "missed", POP),
    ("knight", "popleft()", "pop()", "order", POP),
    ("knight", "[2, 1, -1,", "[2, 2, -1,", "jumped missed", None),
    ("leetcode-200", "(r, c - 1), ", "", "missed", POP),
    ("leetcode-695", " + area(r, c - 1)", "", "missed", "def area"),
    ("leetcode-994", "grid[y][x] == 1", "grid[y][x] != 2", "forbidden", "append([y"),
    ("leetcode-542", "popleft()", "pop()", "order", POP),
    ("leetcode-1091", "max(0, c - 1)", "c", "missed", POP),
]


@pytest.mark.parametrize(("problem", "old", "new", "kinds", "mark"), WRONG)
def test_a_planted_mistake_gets_its_own_finding_or_none(problem, old, new, kinds, mark, tmp_path):
    source, path = (FOLDER / f"{problem}.py").read_text("utf-8"), tmp_path / "mine.py"
    assert old in source
    path.write_text(source.replace(old, new, 1), "utf-8")
    with closing(Judge(Submission(find_problem(problem), path))) as judge:
        judge.build(cancel := CancelToken())
        watcher, seen = Watcher(judge), []
        attempts = (judge.run(puzzle, cancel) for puzzle in puzzles(problem, 60))
        for attempt in islice((each for each in attempts if each.verdict != Verdict.AC), 3):
            seen.append(watcher.observe(attempt.puzzle, cancel, attempt))
    assert any(observation.recording for observation in seen)
    found = [observation for observation in seen if observation.finding]
    assert bool(found) == bool(kinds)
    for observation in found:
        assert observation.finding.kind in kinds.split(), observation.finding.text
        if mark:
            assert_finding(observation, kinds, path, mark)
