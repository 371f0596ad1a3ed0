"""What the Python recorder writes, before anything is made of it."""

import os
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from gridtui.programs.languages.language import Build
from gridtui.programs.languages.python import recorder
from gridtui.programs.processes import Limits
from gridtui.tracing.events import EventKind, parse_log


@pytest.fixture
def record(tmp_path):
    def run(source, most_events=1000, most_accesses=1000, most_details=10_000):
        command = recorder.build(
            Build(dedent(source), tmp_path, tmp_path, Limits(5, 256), None)
        ).command
        events = tmp_path / "events"
        events.unlink(missing_ok=True)
        settings = {"EVENTS": events, "MOST_ACCESSES": most_accesses, "MOST_EVENTS": most_events}
        settings["MOST_DETAILS"] = most_details
        environment = os.environ | {f"GRIDTUI_{key}": str(each) for key, each in settings.items()}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)
        return done, parse_log(events.read_text().splitlines(keepends=True))

    return run


AWKWARD = """\
    import sys
    from collections import deque
    class Own(list):
        add = 3
        def append(self, item):
            super().append(item * 2)
    own = Own(); own.append(2); print(own, own.add)
    match 3:
        case Own.add: print("matched")
    a = [1, 2]; a.extend(a); a += a; a.insert(0, 10**5000); del a[0], a[:2]; print(a, a[1:])
    seen = {1}; seen |= {2}; seen.update([3], [4]); print(seen, {1: 2}.get(1), {1: 2}.pop(1))
    ring = deque([(1, 2)], maxlen=1); ring.append((3, 4)); print(ring, ring[0])
    def count(n, /, *rest):
        "Counts."
        global total
        total = n
        return n and count(n - 1)
    print(count(3), count.__doc__, __name__, sys.getrecursionlimit(), sys.argv == [__file__])
    print([name for name in globals() if not name.startswith("__")])
    for wrong in ("pop", "popleft", "add"):
        try:
            [].pop() if wrong == "pop" else [].popleft() if wrong == "popleft" else a.add(1)
        except Exception as error:
            print(repr(error))
    for item in ring:
        ring.append(item)
"""


def test_a_program_prints_and_crashes_as_it_does_alone(record, tmp_path):
    recorded, _ = record(AWKWARD)
    alone = subprocess.run(
        [sys.executable, tmp_path / "solution.py"], capture_output=True, text=True
    )
    assert "deque mutated" in alone.stderr
    assert (recorded.returncode, recorded.stdout) == (alone.returncode, alone.stdout)
    assert re.findall(r"File .*|.*Error.*", recorded.stderr) == re.findall(
        r"File .*|.*Error.*", alone.stderr
    )


def test_an_endless_program_ends_quietly_at_the_limit(record):
    source = """\
        queue = []
        while True:
            try:
                queue.append((1, True))
            except BaseException:
                pass
    """
    done, log = record(source, most_events=50)
    assert (done.returncode, done.stderr) == (0, "")
    assert [event.numbers for event in log.events] == [(1, 1)] * 50


def test_each_container_has_its_own_number_and_a_sudden_end_loses_nothing(record):
    source = """\
        import os
        for number in range(30):
            [].append(number)
        [].append("text"); [].append([0] * 1000)
        os._exit(1)
    """
    _, log = record(source)
    assert len({event.container for event in log.events}) == len(log.events) == 30


def test_calls_give_their_lines_and_nesting_but_not_the_grid(record):
    source = """\
        def walk(grid, row, column):
            if row < 2:
                walk(grid, row + 1, column)
        walk([[7, 7]], 0, 5)
        walk([[7, 7]], 2, 6)
    """
    calls = [event for event in record(source)[1].events if event.kind is EventKind.CALL]
    assert [(call.line, call.caller, call.nesting, call.numbers) for call in calls] == [
        (1, 4, 0, (0, 5)),
        (1, 3, 1, (1, 5)),
        (1, 3, 2, (2, 5)),
        (1, 5, 0, (2, 6)),
    ]


def test_a_recursion_too_deeply_nested_to_record_still_runs(record):
    loops = "".join(f"{' ' * level}for _ in range(1):\n" for level in range(1, 21))
    done, log = record(f"def f(n):\n{loops}{' ' * 21}n and f(0)\nf(1)\n[].append(4)\n")
    assert done.returncode == 0
    assert log.events[-1].numbers == (4,)  # newer Pythons nest deeper, and record the calls too


def test_reads_and_writes_of_each_form_of_table_are_written(record):
    source = """\
        plain, text, flat, keyed, seen = [[0, 0], [0, 0]], ["01"], [None] * 3, {}, set()
        box, moves, one = [[[1.5, 2]]], [(0, 1)], 1
        plain[one][plain[0][one]] += 2
        flat[2], keyed[1, 2] = text[0][one], box[0][0][1] == moves[0][1]
        (0, 1) in seen or seen.add((0, 1))
    """
    done, log = record(source)
    assert done.stderr == ""
    assert [access[1:-1] for access in log.accesses] == [
        (False, 3, "plain", "0", (0, 1)),
        (False, 3, "plain", "0", (1, 0)),
        (True, 3, "plain", "2", (1, 0)),
        (False, 4, "text", "'1", (0, 1)),
        (False, 4, "box", "2", (0, 0, 1)),
        (True, 4, "flat", "'1", (2,)),
        (True, 4, "keyed", "F", (1, 2)),
        (False, 5, "seen", "F", (0, 1)),
        (True, 5, "seen", "T", (0, 1)),
    ]


def test_a_negative_index_is_written_as_the_cell_that_it_reaches(record):
    source = "table, keyed, n = [[0] * 9, [0] * 9], {}, -1\ntable[n][n] = keyed[0, n] = 5"
    assert [access.indexes for access in record(source)[1].accesses] == [(1, 8), (0, -1)]


def test_pushes_go_on_when_there_is_no_more_room_for_tables(record):
    source = "table = [[0] * 9]\nfor n in range(9): table[0][n] = n; [].append(n)"
    _, log = record(source, most_accesses=4)
    assert (len(log.accesses), len(log.events)) == (4, 9)


def test_the_runner_imports_nothing_of_gridtui(record):
    done, _ = record("import sys; print(*sys.modules)")
    assert "_gridtui_" in done.stdout.split()
    assert "gridtui" not in done.stdout.split()
