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
    def run(source, shape="4 5", most_events=1000):
        command = recorder.build(Build(dedent(source), tmp_path, tmp_path, Limits(5, 256), None))
        events = tmp_path / "events"
        events.unlink(missing_ok=True)
        settings = {"EVENTS": events, "SHAPE": shape, "MOST_EVENTS": most_events}
        environment = os.environ | {f"GRIDTUI_{key}": str(each) for key, each in settings.items()}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30)
        return done, parse_log(events.read_text())

    return run


def tables(log):
    """As they stand at the end."""
    found = {}
    for change in log.changes:
        if change.text is None:
            found[change.name] = [[None] * change.column for _ in range(change.row)]
        else:
            found[change.name][change.row][change.column] = change.text
    return found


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


def test_tables_of_each_form_are_followed_to_the_end(record):
    source = """\
        def search():
            plain = [[0] * 5 for _ in range(4)]
            turned = [[False] * 4 for _ in range(5)]
            bordered = [bytearray(7) for _ in range(6)]
            text = ["....." + "\\n"] * 4
            flat = [float("inf")] * 20
            outer = [[[None] * 5 for _ in range(4)] for _ in range(2)]
            inner = [[[0, 0, 0] for _ in range(5)] for _ in range(4)]
            keyed, seen, outgrown = {(0, 0): 0}, {(0, 0)}, {(1, 1)}
            other = [[0] * 9 for _ in range(4)]
            [(0, 0)].pop()
            plain[1][2] = bordered[1][2] = flat[7] = outer[1][1][2] = inner[1][2][2] = 9
            turned[1][2], text[1], keyed[1, 2] = True, "..#..\\n", 9
            seen.add((1, 2))
            outgrown.add((4, 5))
            [(0, 0)].pop()
            plain[3][4] = 8
        search()
    """
    _, log = record(source)

    def table(blank, cells, rows=4, columns=5):
        return [[cells.get((r, c), blank) for c in range(columns)] for r in range(rows)]

    nine = {(1, 2): "9"}
    assert tables(log) == {
        "plain": table("0", nine | {(3, 4): "8"}),
        "turned": table("F", {(1, 2): "T"}, rows=5, columns=4),
        "bordered": table("0", nine, rows=6, columns=7),
        "text": table(".", {(1, 2): "#"}),
        "flat": table("inf", nine),
        "outer[0]": table("-", {}),
        "outer[1]": table("-", nine),
        "inner[0]": table("0", {}),
        "inner[1]": table("0", {}),
        "inner[2]": table("0", nine),
        "keyed": table("-", nine | {(0, 0): "0"}),
        "seen": table("-", {(0, 0): "T", (1, 2): "T"}),
        "outgrown": table("-", {(1, 1): "T", (4, 5): "T"}, rows=5, columns=6),
    }
    (change,) = [each for each in log.changes if (each.name, each.text) == ("plain", "9")]
    assert log.events[change.time].line == 16


def test_the_tables_of_a_large_grid_are_left_out(record):
    source = "seen = [[0] * 100 for _ in range(101)]"
    assert record(source, shape="101 100")[1].changes == []
    assert len(record(source, shape="100 99")[1].changes) == 1 + 101 * 100


def test_the_runner_imports_nothing_of_gridtui(record):
    done, _ = record("import sys; print(*sys.modules)")
    assert "_gridtui_" in done.stdout.split()
    assert "gridtui" not in done.stdout.split()
