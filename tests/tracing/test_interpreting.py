"""What is made of a run, whatever its language: prints, variables, limits and the commands."""

import json
import shlex
import sys
from contextlib import closing
from pathlib import Path

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.cli import main
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import FIRST_GUESSES, find_problem
from gridtui.problems.shared.recording import record
from gridtui.samples import samples
from tests import oracle
from tests.checking.catalogue import QUICKLY_WRONG, RIGHT
from tests.grids import CASES, example, rows_of
from tests.tracing.following import pops, watch

MAZE = CASES / "clean/maze-sample.in"
# Its queue is a ring of its own making, which no recorder sees.
BY_HAND = """
import sys
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
rows, columns, depth = bytearray(9999), bytearray(9999), {(0, 0): 1}
head, tail = 0, 1
while head < tail:
    r, c = rows[head % 9999], columns[head % 9999]
    head += 1
    PRINT
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and (y, x) not in depth:
            depth[y, x] = depth[r, c] + 1
            rows[tail], columns[tail] = y, x
            tail += 1
print(depth[n - 1, m - 1])
"""


def written(source):
    (path := Path("mine.py")).write_text(source)
    return path


def textbook_pops(puzzle):
    rows = rows_of(puzzle)
    depths = oracle.distances(rows, (0, 0))
    return [
        (*place, depths[place]) for place, _ in oracle.queue_history(rows, (0, 0), "UDLR", False)
    ]


@pytest.mark.parametrize("problem", FIRST_GUESSES, ids=lambda problem: problem.name)
def test_a_right_program_for_each_problem_is_followed_with_the_depths_of_bfs(problem):
    puzzle = next(each for each in samples() if each.problem is problem).puzzle()
    observation = watch(problem.name, RIGHT[f"{problem.name}.py"].write(Path.cwd()), puzzle)
    assert (observation.attempt.verdict, observation.finding) == ("AC", None)

    def depths(phase):
        history = phase.history
        return {state: history.depth(entry) for entry, state in enumerate(history.states)}

    theirs, right = depths(observation.recording.phases[0]), depths(record(puzzle).phases[0])
    shared = theirs.keys() & right.keys()
    assert len(shared) > 0.8 * len(right)
    assert all(theirs[state] == right[state] for state in shared)


@pytest.mark.parametrize(
    "statement",
    [
        'print("Row :", r, "Col :", c, "Depth :", depth[r, c])',
        "print(c + 1, r + 1, file=sys.stderr)",
        'print(depth[r, c], (r, c), "." * 2000, file=sys.stderr)',
    ],
)
def test_prints_are_followed_where_no_recorder_can(statement):
    observation = watch("maze", written(BY_HAND.replace("PRINT", statement)), example("maze"))
    assert pops(observation) == textbook_pops(example("maze"))
    assert observation.finding is None


def test_a_command_is_followed_by_its_prints():
    path = written(BY_HAND.replace("PRINT", "print(r, c, file=sys.stderr)"))
    command = f'"{sys.executable}" {shlex.quote(path.name)}'
    with closing(Judge(Submission(find_problem("maze"), command=command))) as judge:
        judge.build(CancelToken())
        observation = Watcher(judge).observe(example("maze"), CancelToken())
    assert pops(observation) == textbook_pops(example("maze"))


def test_with_no_search_it_says_which_print_to_add(capsys):
    written(BY_HAND.replace("PRINT", "pass"))
    assert main(["trace", str(MAZE), "--solution", "mine.py"]) == 2
    assert "print(row, col, file=sys.stderr)" in capsys.readouterr().err


def test_a_narrow_answer_is_not_taken_for_prints():
    source = "n, m = map(int, input().split())\nfor r in range(n): print(*range(r, r + m))"
    assert watch("distance", written(source), "7 2\n2 1\n" + "1 1\n" * 6).recording is None


def test_trace_prints_their_pops_from_0_in_the_usual_format(capsys):
    source = RIGHT["maze.py"].write(Path.cwd())
    before = source.read_bytes()
    assert main(["trace", str(MAZE), "--solution", str(source)]) == 0
    assert capsys.readouterr().out == (CASES / "clean/maze-sample.bfs.trace").read_text()
    assert source.read_bytes() == before


def test_a_program_that_never_ends_is_shown_up_to_the_limit(monkeypatch):
    monkeypatch.setattr("gridtui.diagnosis.watcher.MOST_EVENTS", 300)
    source = RIGHT["maze.py"].write(Path.cwd()).read_text().replace("seen[y][x] = True", "pass")
    observation = watch("maze", written(source), example("maze"), known_slow=True)
    assert observation.cut_short and 50 < observation.recording.steps < 300
    assert observation.finding.kind == "repeated"


def test_a_variable_is_shown_as_it_stood_and_its_wrong_distances_are_known():
    [puzzle] = gridtui.read("3 3\n1 1 1\n1 0 1\n1 2 1\n")
    path = QUICKLY_WRONG["mistyped direction"].write(Path.cwd())  # it never moves left
    variables = watch("distance", path, puzzle).variables
    steps = variables.all[0]
    assert (steps.name, steps.offset) == ("steps", 0)
    assert [variables.text(steps, (1, 2), step) for step in range(4)] == ["-1", "-1", "2", "2"]
    assert variables.right_text(steps, (1, 2), 3) == ""

    stack = RIGHT["distance.py"].write(Path.cwd()).read_text().replace("popleft()", "pop()")
    observation = watch("distance", written(stack), puzzle)
    variables, last = observation.variables, observation.recording.steps
    wrong = {
        place: (variables.text(variables.all[0], place, last), right)
        for place in oracle.holding(rows_of(puzzle), 1)
        if (right := variables.right_text(variables.all[0], place, last))
    }
    assert wrong == {(0, 0): ("5", "3"), (1, 0): ("6", "2")}
    assert observation.finding.kind == "order"


def test_check_gives_the_finding_and_its_line(capsys):
    path = QUICKLY_WRONG["wraps round the edge"].write(Path.cwd())
    lines = path.read_text().split("\n")
    [line] = [number for number, text in enumerate(lines, 1) if "queue.append" in text]
    assert main(["check", "distance", str(path), "--seed", "1"]) == 1
    symptom = capsys.readouterr().out.partition("Where it shows:\n")[2]
    sentence, quoted, *_ = symptom.splitlines()
    assert sentence.startswith(f"Line {line} pushed (") and "as the last column" in sentence
    assert quoted.split() == [str(line), "|", "queue.append((y,", "x))"]
    assert main(["check", "distance", str(path), "--seed", "1", "--json"]) == 1
    where = json.loads(capsys.readouterr().out)["where"]
    assert list(where) == ["kind", "line", "cell", "step", "text"]
    assert (where["kind"], where["line"], where["cell"][1]) == ("forbidden", line, -1)


def test_a_search_that_never_leaves_its_start_is_found():
    source = RIGHT["maze.py"].write(Path.cwd()).read_text().replace("0 <= ", "0 < ")
    observation = watch("maze", written(source), "2 2\n11\n01\n")
    assert pops(observation) == [(0, 0, 0)]
    assert (observation.finding.kind, observation.finding.cell) == ("missed", (0, 1))


def test_the_search_across_the_sea_is_a_phase_of_its_own_and_is_not_mirrored():
    puzzle = example("bridge")
    observation = watch("bridge", RIGHT["bridge.py"].write(Path.cwd()), puzzle)
    land = oracle.holding(rows_of(puzzle), 1)
    assert len(observation.recording.phases) == 2
    assert pops(observation)[len(land) : 2 * len(land)] == [(*place, 0) for place in land]


def test_the_prints_of_a_program_that_wraps_round_are_followed():
    source = BY_HAND.replace("PRINT", "print(r, c, file=sys.stderr)").replace("0 <= x", "-1 <= x")
    source = source.replace("bytearray(9999)", "dict.fromkeys(range(9999), 0)")
    assert (1, -1, 2) in pops(watch("maze", written(source), "2 3\n110\n111\n"))


@pytest.mark.parametrize(
    ("bound", "text", "left_out"),
    [("y < n - 1", "2 2\n11\n11\n", (1, 0)), ("y < n and x < n", "2 3\n110\n111\n", (1, 2))],
)
def test_a_search_that_ends_beside_the_goal_by_mistake_is_not_called_right(bound, text, left_out):
    source = RIGHT["maze.py"].write(Path.cwd()).read_text().replace("y < n", bound)
    finding = watch("maze", written(source), text).finding
    assert (finding.kind, finding.cell) == ("missed", left_out)


CALLED_ON_EVERY_CELL = """
side = int(input())
house = [[0] * (side + 2), *([0, *map(int, input()), 0] for _ in range(side)), [0] * (side + 2)]


def count(r, c):
    if not house[r][c]:
        return 0
    house[r][c], size = 0, 1
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if house[y][x]:
            size += count(y, x)
    return size


sizes = [count(r, c) for r in range(1, side + 1) for c in range(1, side + 1)]
print(len(sizes := sorted(filter(None, sizes))), *sizes, sep="\\n")
"""


def test_a_recursion_that_is_called_on_every_cell_is_followed():
    grid = "5\n11000\n01000\n00011\n00010\n00000\n"
    observation = watch("regions", written(CALLED_ON_EVERY_CELL), grid)
    assert pops(observation) == [(0, 0, 0), (0, 1, 1), (1, 1, 2), (2, 3, 0), (3, 3, 1), (2, 4, 1)]
