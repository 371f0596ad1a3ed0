"""Programs of no known problem, each against a copy that prints its pops."""

from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from random import Random

import pytest

from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.cli import main
from gridtui.diagnosis.observing.calibration import calibration_puzzles
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.problems.unknown import UnknownProblem
from gridtui.tracing.tracer import Tracer
from gridtui.tracing.variables import Variables
from gridtui.viewing.episodes import Episode, puzzles_of
from gridtui.viewing.following import Following
from tests.tracing import test_catalogue_programs as catalogue

CANCEL = CancelToken()
FOLDER = Path(__file__).with_name("programs") / "any"


@contextmanager
def tracing(path, text):
    with closing(Judge(Submission(None, Path(path)))) as judge:
        judge.build(CANCEL)
        yield Tracer(judge, Input(text))


def printed(traced):
    return [tuple(map(int, line.split())) for line in traced.attempt.error_prints.splitlines()]


def places(tracer):
    return [pop.entry.place for pop in tracer.pops(CANCEL)]


@pytest.mark.parametrize("name", [name for name in catalogue.NAMES if "leetcode" not in name])
def test_a_program_is_followed_as_well_without_its_problem(name, tmp_path):
    puzzle = calibration_puzzles(find_problem(catalogue.problem_of(name)))[0]
    with tracing(catalogue.printing_copy(name, tmp_path), Input.of(puzzle).text) as tracer:
        traced, followed = tracer.record(CANCEL), places(tracer)
    wanted = printed(traced)  # only the start of standard error is kept
    if name in ("cabbages.py", "cabbages.js"):  # the input has no grid, and their table is [x][y]
        wanted = [place[::-1] for place in wanted]
    assert len(wanted) > 5 and followed[: len(wanted) - 1] == wanted[:-1]
    is_in_the_input = not name.startswith(("knight", "cabbages"))
    for _, _, arena in traced.searches:
        assert bool(arena.text_grid) == is_in_the_input
        assert not is_in_the_input or arena.grid[:2] == puzzle.grid[:2]


BOARD = "6 8\n########\n#R..#..#\n#.#...##\n#...#.B#\n##.....#\n########\n"


def words_of(arena):
    return [[arena.words[value] for value in row] for row in arena.grid.each_row()]


@pytest.mark.parametrize("name", sorted(path.name for path in FOLDER.glob("*.*")))
def test_each_style_is_followed_on_the_grid_of_the_input(name, tmp_path):
    catalogue.problem_of(name)  # skips a language that is missing
    with tracing(catalogue.printing_copy(name, tmp_path, FOLDER), BOARD) as tracer:
        traced = tracer.record(CANCEL)
        assert places(tracer) == printed(traced) != []
    assert words_of(traced.searches[0].arena) == [list(row) for row in BOARD.split()[2:]]
    assert len(traced.searches) == 1 + (name == "in_turn.py")


@pytest.mark.parametrize("name", ["marbles.py", "keys.py"])
def test_it_says_so_when_an_item_holds_a_second_cell(name, capsys):
    Path("input.txt").write_text(BOARD)
    assert main(["trace", "input.txt", "-p", "any", "--solution", str(FOLDER / name)]) == 0
    assert ("Only the first is shown" in capsys.readouterr().err) == (name == "marbles.py")


def written(source):
    (path := Path("mine.py")).write_text(source)
    return path


GROUPS = """
import sys
def group(r, c):
    queue, seen[r][c] = [(r, c)], True
    while queue:
        r, c = queue.pop(0)
        print(r, c, file=sys.stderr)
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and ice[y][x] > 0 and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))
for _ in range(int(input())):
    n, m = map(int, input().split())
    ice = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(YEARS):
        seen = [[False] * m for _ in range(n)]
        for r in range(n):
            for c in range(m):
                if ice[r][c] > 0 and not seen[r][c]:
                    group(r, c)
        for r in range(n):
            for c in range(m):
                ice[r][c] = max(0, ice[r][c] - 1)
"""


def random_cases(rng, count, years):
    sizes = [(rng.randint(2, 5), rng.randint(3, 6)) for _ in range(count)]
    cases = [[rng.choices((0, 1, years, years + 1), k=m) for _ in range(n)] for n, m in sizes]
    lines = [[count]]
    for rows in cases:
        lines += [len(rows), len(rows[0])], *rows
    return cases, "".join(" ".join(map(str, line)) + "\n" for line in lines)


def groups_in(cases, years):
    """For each search of GROUPS: the grid as it stands, and the cells of its group."""
    for rows, year in product(cases, range(years)):
        now = [[max(0, height - year) for height in row] for row in rows]
        left = {(r, c) for r, row in enumerate(now) for c, height in enumerate(row) if height}
        while left:
            group = {min(left)}
            while more := {
                (r, c)
                for r, c in left - group
                if any(abs(r - y) + abs(c - x) == 1 for y, x in group)
            }:
                group |= more
            left -= group
            yield [list(map(str, row)) for row in now], group


def as_groups(traced):
    return [
        (words_of(arena), {each.place for each in search.pops})
        for _, search, arena in traced.searches
    ]


@pytest.mark.parametrize("seed", range(12))
def test_each_search_is_on_its_own_case_as_that_has_changed(seed):
    years = 1 + seed % 3
    cases, text = random_cases(Random(seed), 4, years)
    with tracing(written(f"YEARS = {years}{GROUPS}"), text) as tracer:
        assert as_groups(tracer.record(CANCEL)) == list(groups_in(cases, years))


def test_a_list_of_the_cells_that_a_search_found_is_no_second_search():
    source = GROUPS.replace("    while queue:", "    found.append(cells := [0])\n    while queue:")
    source = source.replace("        print(r", "        cells += [(r, c)]\n        print(r")
    source += """
        for cells in found:
            for r, c in cells[1:]:
                ice[r][c] += 0
"""
    for seed in range(4):
        _, text = random_cases(Random(seed), 1, 3)
        with tracing(written(f"YEARS, found = 3, []{source}"), text) as tracer:
            assert places(tracer) == printed(tracer.record(CANCEL))


def test_a_call_that_only_marks_its_cell_is_a_search():
    source = """
import sys
ice = [input().split() for _ in range(int(input()))]
def group(r, c):
    print(r, c, file=sys.stderr)
    ice[r][c] = "0"
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < len(ice) and 0 <= x < len(ice[0]) and ice[y][x] == "1":
            group(y, x)
for r, row in enumerate(ice):
    for c, word in enumerate(row):
        if word == "1":
            group(r, c)
"""
    with tracing(written(source), "1\n1 0 1 1 1 1\n") as tracer:
        assert places(tracer) == printed(tracer.record(CANCEL))


def test_a_search_of_one_pop_with_no_scan_before_it_is_on_its_own_case():
    source = GROUPS[: GROUPS.index("    for _ in range(YEARS)")]
    source += "    seen = [[False] * m for _ in range(n)]\n    group(0, 0)"
    with tracing(written(source), "2\n2 3\n1 1 1\n1 0 1\n3 4\n2 0 1 1\n0 1 1 1\n1 1 1 1") as tracer:
        assert [each.arena.sides for each in tracer.record(CANCEL).searches] == [(2, 3), (3, 4)]


IN_TURN = """
def spread(queue, seen):
    for _ in range(len(queue)):
        r, c = queue.pop(0)
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and board[y][x] != "#" and (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x))
"""
IN_TURN += (
    IN_TURN.replace("spread", "walk")
    + """
for _ in range(int(input())):
    n, m = map(int, input().split())
    board, fires, people, burnt, walked = [input() for _ in range(n)], [], [], set(), set()
    for r in range(n):
        for c in range(m):
            if board[r][c] == "*":
                fires.append((r, c))
            elif board[r][c] == "@":
                people.append((r, c))
    for _ in range(3):
        spread(fires, burnt)
        walk(people, walked)
"""
)


@pytest.mark.parametrize("seed", range(8))
def test_searches_that_take_turns_are_on_the_same_case(seed):
    rng, text, wanted = Random(seed), "5\n", []
    for _ in range(5):
        n, m = rng.randint(3, 6), rng.randint(4, 7)
        cells = rng.choices("#..", k=n * m)
        fire, person = rng.sample(range(n * m), 2)
        cells[fire], cells[person] = "*@"
        rows = [cells[start : start + m] for start in range(0, n * m, m)]
        text += f"{n} {m}\n" + "".join("".join(row) + "\n" for row in rows)
        wanted += [rows, rows]
    with tracing(written(IN_TURN), text) as tracer:
        assert [words_of(each.arena) for each in tracer.record(CANCEL).searches] == wanted


@pytest.fixture
def short_recordings(monkeypatch):
    monkeypatch.setattr("gridtui.tracing.tracer.MOST_EVENTS", 400)
    monkeypatch.setattr("gridtui.tracing.tracer._EVENTS_OF_A_PART", 70)


def test_a_long_run_is_listed_and_a_late_search_is_recorded_again(short_recordings):
    cases, text = random_cases(Random(1), 3, 40)
    wanted = list(groups_in(cases, 40))
    with tracing(written(f"YEARS = 40{GROUPS}"), text) as tracer:
        start = tracer.record(CANCEL)
        assert not start.reaches_the_end and len(start.searches) < len(wanted) / 3
        assert places(tracer) == printed(start) and tracer.saw_the_end
        listed = [(each.start, each.pops) for each in tracer.listed(CANCEL)]
        assert listed == [(min(group), len(group)) for _, group in wanted]
        late = tracer.record(CANCEL, len(wanted) - 5)
    assert [each.number for each in late.searches] == list(range(len(wanted)))[-5:]
    assert as_groups(late) == wanted[-5:]


@pytest.mark.parametrize(
    ("limit", "is_shown", "said"),
    [("_MOST_EARLIER_CELLS", True, "older values"), ("_MOST_EARLIER_WRITES", False, "be shown")],
)
def test_it_says_so_when_the_writes_before_a_late_search_are_too_many(
    limit, is_shown, said, short_recordings, monkeypatch
):
    _, text = random_cases(Random(1), 3, 80)
    with tracing(written(f"YEARS = 80{GROUPS}"), text) as tracer:
        last = len(tracer.listed(CANCEL)) - 1
        assert not tracer.record(CANCEL, last).seen
        monkeypatch.setattr(f"gridtui.tracing.events.{limit}", 5)
        late = tracer.record(CANCEL, last)
    assert bool(late.searches) == is_shown and said in str(*late.seen)


def test_a_search_that_cannot_be_shown_keeps_its_reason(short_recordings, monkeypatch):
    _, text = random_cases(Random(1), 3, 80)
    with tracing(written(f"YEARS = 80{GROUPS}"), text) as tracer:
        following, last = Following(tracer), len(tracer.listed(CANCEL)) - 1
        monkeypatch.setattr("gridtui.tracing.events._MOST_EARLIER_WRITES", 5)
        assert following.holding(last, CANCEL) is None
        assert "be shown" in str(*following.why_not_held)
        start = following.holding(0, CANCEL)
    assert not following.why_not_held
    cut = start._replace(seen=["Mind this."])
    [puzzle] = puzzles_of([cut.searches[-1].arena], cut, UnknownProblem([], {}))
    note = Episode(cut.attempt, cut, cut.searches[-1:], puzzle).note()
    assert "may go on" in note and "Mind this." in note


def test_a_search_that_begins_after_the_first_recording_is_found(short_recordings):
    busy = "junk = []\nfor i in range(900): junk.append(i)\n"
    with tracing(written("YEARS = 1\n" + busy + GROUPS), "1\n2 3\n1 1 0\n0 1 1\n") as tracer:
        traced = tracer.record(CANCEL)
        assert places(tracer) == printed(traced) != []
    assert words_of(traced.searches[0].arena) == [["1", "1", "0"], ["0", "1", "1"]]


@pytest.mark.parametrize("name", ["array.py", "array.cpp", "array.java", "flat.js"])
def test_tables_are_as_they_stood_and_text_is_not_a_number(name):
    catalogue.problem_of(name)
    with tracing(FOLDER / name, BOARD.replace(".", "1")) as tracer:
        traced = tracer.record(CANCEL)
    pops = traced.searches[0].search.pops
    tables = Variables(traced.variables, pops, {}, traced.log)
    by_name = {each.name: each for each in tables.all}
    assert tables.text(by_name["board"], (1, 2), 0) == "'1'"
    if name != "array.py":
        assert [tables.text(by_name["dist"], (1, 2), step) for step in (0, 1)] == ["0", "2"]
        assert tables.text(by_name["dist"], (1, 1), 0) == "1"


@pytest.mark.parametrize("name", ["keyed.js", "marks.py", "marks.js", "marks.java", "marks.cpp"])
def test_marks_in_a_flat_table_or_a_set_are_shown(name):
    catalogue.problem_of(name)
    with tracing(FOLDER / name, BOARD) as tracer:
        traced = tracer.record(CANCEL)
    tables = Variables(traced.variables, traced.searches[0].search.pops, {}, traced.log)
    [seen] = [each for each in tables.all if each.name == "seen"]
    assert [tables.text(seen, (1, 2), step) for step in (0, 1)] == ["F", "T"]
    if name != "keyed.js":  # board[0][0] is a cell, but moves[i][0] is none
        assert traced.log.accesses[-1][3:6] == ("board", "'#", (0, 0))
        assert {access.name for access in traced.log.accesses} == {"board", "seen"}


def test_trace_prints_every_pop_with_its_layer(capsys):
    Path("input.txt").write_text("2 2 2\n-1 0\n-1 -1\n0 1\n-1 -1\n")
    solution = str(catalogue.FOLDER / "tomato-3d.py")
    assert main(["trace", "input.txt", "-p", "any", "--solution", solution]) == 0
    assert sorted(capsys.readouterr().out.splitlines()) == [
        "Layer : 0 Row : 0 Col : 1 Depth : 1",
        "Layer : 1 Row : 0 Col : 0 Depth : 1",
        "Layer : 1 Row : 0 Col : 1 Depth : 0",
    ]


NOT_ON_A_GRID = {
    "print(input())": "No pop from a queue",
    """
linked = [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]]
queue, seen = [(0, 0)], {0}
while queue:
    node, depth = queue.pop(0)
    for other in range(4):
        if linked[node][other] and other not in seen:
            seen.add(other)
            queue.append((other, depth + 1))
""": "Line 5 takes items such as (0,0).",
    """
queue, steps = [(5, 0)], [0] * 40
while queue:
    at, depth = queue.pop(0)
    for to in at - 1, at + 1, 2 * at:
        if 0 <= to < 40 and not steps[to]:
            steps[to] = depth + 1
            queue.append((to, depth + 1))
""": "were not seen to be a table's row and column",
    """
rows = [input() for _ in range(int(input()[0]))]
cells = [(r, c) for r in range(1, 5) for c in range(1, 7)]
for r, c in cells:
    print(rows[r][c] == rows[r - 1][c] == rows[r][c + 1])
""": "They are cells, but none leads",
}


@pytest.mark.parametrize(("source", "said"), NOT_ON_A_GRID.items(), ids=range(len(NOT_ON_A_GRID)))
def test_with_no_grid_search_it_says_what_was_seen(source, said, capsys):
    Path("input.txt").write_text(BOARD)
    assert main(["trace", "input.txt", "-p", "any", "--solution", str(written(source))]) == 2
    out, errors = capsys.readouterr()
    assert not out and "No grid search was found." in errors and said in errors
