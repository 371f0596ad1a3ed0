"""What finding the cause adds to a failing check, and how soon a program is recorded again."""

import time
from contextlib import closing
from statistics import median

from gridtui.checking.judge import Judge, Submission
from gridtui.cli.solutions import explain_failure
from gridtui.diagnosis import conclusion
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.generating import generate
from gridtui.problems import find_problem
from tests.benchmarks.app import seconds_to, start
from tests.benchmarks.measuring import GRIDTUI, HEADINGS, REPOSITORY, row
from tests.checking.catalogue import QUICKLY_WRONG, RIGHT, SLOWLY_WRONG

FAILING = [QUICKLY_WRONG[name] for name in ("first arrival", "no -1", "first touch", "one visited")]
FAILING += [SLOWLY_WRONG[name] for name in ("backtracking", "late mark, maze")]
MOST_ADDED_SECONDS = 3


def _seconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def _judge(program, folder):
    return closing(Judge(Submission(find_problem(program.problem), program.write(folder))))


def _start_on_any(folder, runs):
    """Until the timeline of its search is on screen."""
    files = [REPOSITORY / "docs" / "examples" / name for name in ("ice.py", "ice.txt")]
    pairs = []
    for _ in range(runs + 1):
        with start(folder, [*GRIDTUI, "watch", *files]) as terminal:
            watching = seconds_to(terminal, "steps/s")
        with start(folder, GRIDTUI) as terminal:
            pairs.append((watching, seconds_to(terminal, "Answer")))
    watching, own = map(median, zip(*pairs[1:], strict=True))
    what = "start to a Python program's search under `any`, against the app's own start"
    return row(what, f"{watching * 1000:.0f} ms", f"{own * 1000:.0f} ms", watching / own, 2.5)


def rows(folder, runs):
    yield HEADINGS
    yield _start_on_any(folder, runs)
    cancel, added = CancelToken(), []
    for program in FAILING:
        with _judge(program, folder) as judge:
            found = conclusion.find_thoroughly(judge, 1, cancel, lambda *_: None)
            added.append(_seconds(explain_failure, found, judge, Watcher(judge)))
    for name, seconds in ("median", median(added)), ("worst", max(added)):
        what = f"added by the cause to a failing `check` in Python, {name} of six"
        yield row(what, f"{seconds:.2f} s", "3 s", seconds / MOST_ADDED_SECONDS, 1)
    puzzle = generate(find_problem("maze"), "loops", 11, 11, 1)
    with _judge(RIGHT["maze.py"], folder) as judge:
        judge.build(cancel)
        (watcher := Watcher(judge)).observe(puzzle, cancel)
        pairs = [
            (_seconds(watcher.observe, puzzle, cancel), _seconds(judge.run, puzzle, cancel))
            for _ in range(runs)
        ]
    again, plain = map(median, zip(*pairs, strict=True))
    what = "recording an 11×11 maze again in Python, against one plain run"
    yield row(what, f"{again * 1000:.0f} ms", f"{plain * 1000:.0f} ms", again / plain, 4)
