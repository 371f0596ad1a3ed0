"""What "why?" says of each cell, held against a search that the test makes itself."""

import re
from contextlib import closing
from pathlib import Path
from textwrap import dedent

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis.containing import RAISING_VARIABLE
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.diagnosis.quoting import outcome
from gridtui.diagnosis.watcher import Watcher
from gridtui.diagnosis.why import Aspect
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.problems.unknown import UnknownProblem
from gridtui.tracing.notes import Condition, Read
from gridtui.tracing.tracer import Tracer
from gridtui.viewing.episodes import Episode, puzzles_of, sharing_a_picture
from gridtui.viewing.their_run import TheirRun
from tests.benchmarks.planted import RIGHT

GUARDS = Path(__file__).with_name("programs") / "python" / "guards.py"
MAZE = ["1110111", "1011101", "1110101", "0100111", "0001001"]
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
BEFORE_THE_PUSH = [
    *("one_test", "continues", "helpers", "pushing_helper", "unrolled", "inline_moves"),
    *("listed_cells", "generator"),
]


def text_of(rows):
    return f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n"


def run_of(path, text, problem="maze"):
    cancel = CancelToken()
    known = None if problem == "any" else find_problem(problem)
    with closing(Judge(Submission(known, path))) as judge:
        judge.build(cancel)
        if known:
            attempt = judge.run(Input.of(*gridtui.read(text, problem)), cancel)
            observation = Watcher(judge).observe_with_cause(attempt, cancel)
            return TheirRun(observation, RightSearch(attempt.puzzle), wraps_round=True)
        traced = Tracer(judge, Input(text)).record(cancel)
    found = sharing_a_picture(traced, 0)
    [puzzle] = puzzles_of([found[0].arena], traced, UnknownProblem([], {}))
    return Episode(traced.attempt, traced, found, puzzle)


def marked(reason, path=GUARDS):
    return path.read_text("utf-8").split("\n")[reason.line - 1][slice(*reason.span)]


def kind_of(reason):
    """Of the test that it marks."""
    code = marked(reason)
    return "wall" if "maze" in code else "mark" if "dist" in code else "edge"


def fate(cell, reached):
    row, column = cell
    if not (0 <= row < len(MAZE) and 0 <= column < len(MAZE[0])):
        return "edge"
    return "wall" if MAZE[row][column] == "0" else "mark" if cell in reached else "new"


def around(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in MOVES]


@pytest.mark.parametrize("problem", ["maze", "any"])
@pytest.mark.parametrize("style", BEFORE_THE_PUSH)
def test_each_neighbour_at_each_step_gets_its_own_reason(style, problem, monkeypatch):
    monkeypatch.setenv("STYLE", style)
    run = run_of(GUARDS, text_of(MAZE), problem)
    queue, depths, steps = [(0, 0)], {(0, 0): 1}, {(0, 0): 0}
    for step, popped in enumerate(queue, 1):
        for cell in around(popped):
            wanted = fate(cell, depths)
            if wanted == "new":
                queue.append(cell)
                depths[cell], steps[cell] = depths[popped] + 1, step
            first = run.why(cell, step)[0]
            assert first.step == step, (cell, str(first.message))
            if wanted == "new":
                assert marked(first).startswith("queue.append"), str(first.message)
            else:
                assert "away" in str(first.message) and kind_of(first) == wanted
    for cell, depth in depths.items():
        first = run.why(cell, len(queue), "dist")[0]
        assert f"sets dist[{cell[0]}][{cell[1]}] to {depth} " in str(first.message)
        assert first.step == steps[cell] and re.match(r"dist\[.*\] = ", marked(first))
    [end] = [each for each in run.why((0, 0), len(queue)) if each.aspect is Aspect.END]
    assert "no cell is left" in str(end.message) and "queue" in marked(end)
    assert "No cell next to (4,3)" in str(run.why((4, 3), len(queue))[0].message)


@pytest.mark.parametrize("style", ["after_the_pop", "unrolled_recursion"])
def test_a_check_after_the_pop_is_given_for_the_cell_that_it_drops(style, monkeypatch):
    monkeypatch.setenv("STYLE", style)
    run = run_of(GUARDS, text_of(MAZE))
    waiting, reached, step = [(0, 0)], set(), 0
    while waiting:
        cell, step = waiting.pop(0), step + 1
        wanted = fate(cell, reached)
        drops = [each for each in run.why(cell, step) if "no further" in str(each.message)]
        if wanted == "new":
            reached.add(cell)
            waiting = waiting + around(cell) if style == "after_the_pop" else around(cell) + waiting
        assert [(kind_of(each), each.step) for each in drops] == [(wanted, step)][: wanted != "new"]
    assert step == run.recording.steps


def test_a_recursion_turns_cells_away_after_its_calls_return(monkeypatch):
    monkeypatch.setenv("STYLE", "recursion")
    run, reached = run_of(GUARDS, text_of(MAZE)), []

    def visit(here):
        reached.append(here)
        for cell in around(here):
            if (wanted := fate(cell, reached)) == "new":
                reasons = run.why(cell, len(reached) + 1)
                assert any(
                    f"for ({cell[0]},{cell[1]}) from ({here[0]},{here[1]})" in str(each.message)
                    for each in reasons
                )
                visit(cell)
            else:
                away = [each for each in run.why(cell, len(reached)) if "away" in str(each.message)]
                assert (kind_of(away[0]), away[0].step) == (wanted, len(reached))

    visit((0, 0))
    assert "every call has returned" in str(run.why((0, 0), len(reached))[-1].message)


PLAIN = """\
    from collections import deque
    n, m = map(int, input().split())
    maze = [input() for _ in range(n)]
    dist = [[0] * m for _ in range(n)]
    def search():
        queue = deque([(0, 0)])
        dist[0][0] = 1
        while queue:
            r, c = queue.popleft()
            if r == n - 1 and c == m - 1:
                return dist[r][c]
            for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and not dist[y][x]:
                    dist[y][x] = dist[r][c] + 1
                    queue.append((y, x))
    print(search())
"""
SQUARE = ["111", "101", "111"]


@pytest.fixture
def changed(tmp_path):
    def run(old="", new="", rows=SQUARE):
        path = tmp_path / "solution.py"
        path.write_text(dedent(PLAIN).replace(old, new))
        return run_of(path, text_of(rows))

    return run


def said(run, cell, step, table=None):
    return [str(reason.message) for reason in run.why(cell, step, table)]


@pytest.mark.parametrize(
    ("old", "new", "cell", "step", "sentences"),
    [
        (
            '== "1"',
            "== 1",
            (1, 0),
            1,
            [
                "Line 14 turns (1,0) away at step 1: "
                "`maze[y][x] == 1` is false, with maze[1][0] = '1'."
            ],
        ),
        (
            "0 <= x",
            "0 < x",
            (1, 0),
            1,
            ["Line 14 turns (1,0) away at step 1: `0 < x < m` is false, with x = 0."],
        ),
        (
            "(0, 1), (-1",
            "(-1",
            (0, 1),
            2,
            [
                "No move has computed (0,1).",
                "From (0,0), at step 1, it tries only (1,0) (-1,0) (0,-1).",
            ],
        ),
        ("", "", (2, 0), 1, ["No move has led to (2,0) yet. The first is at step 2."]),
        (
            "",
            "",
            (1, 0),
            1,
            [
                "Line 16 pushes (1,0) from (0,0), at step 1.",
                "Line 14 lets it through: `not dist[y][x]` is true, with dist[1][0] = 0.",
                "Line 15 sets dist[1][0] to 2 at step 1, from dist[0][0] = 1.",
            ],
        ),
        (
            "1 and c",
            "1 or c",
            (2, 0),
            4,
            [
                "Line 11 ends the search with `return dist[r][c]`.",
                "Line 10 leads there: `r == n - 1` is true, with r = 2, n = 3.",
                "1 cell is still waiting.",
            ],
        ),
        (
            "0 <= y < n",
            "0 <= y",
            (2, 0),
            4,
            ["The search ends with a crash: IndexError at line 14."],
        ),
    ],
)
def test_a_slip_is_told_in_the_programs_own_words(changed, old, new, cell, step, sentences):
    assert said(changed(old, new), cell, step)[: len(sentences)] == sentences


def test_a_search_may_end_while_another_has_its_turn(tmp_path):
    path = tmp_path / "solution.py"
    path.write_text(
        dedent("""\
        n, m = map(int, input().split())
        maze = [list(input()) for _ in range(n)]
        def around(r, c):
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < m and maze[y][x] == "1":
                    maze[y][x] = "2"
                    yield y, x
        water = [(0, 0)]
        fire = [(n - 1, m - 1)]
        for minute in range(9):
            for _ in range(len(water)):
                for cell in around(*water.pop(0)):
                    water.append(cell)
            for _ in range(len(fire)):
                for cell in around(*fire.pop(0)):
                    fire.append(cell)
            if minute == 2:
                break
        """)
    )
    evidence = run_of(path, text_of(["1111111", "1011111", *["1111111"] * 4]), "any").evidence
    assert [evidence.ending(search).line for search in evidence.searches] == [18, 18]


def test_a_value_that_no_line_wrote_goes_back_to_where_the_table_was_made(changed):
    first = changed().why((1, 1), 3, "maze")[0]
    assert first.line == 3 and "maze[1][1] holds '0'. No write" in str(first.message)


def test_a_large_run_gives_pushes_and_writes_and_says_what_it_lacks(changed):
    run = changed(rows=["1" * 40, "1" + "0" * 39, *["1" * 40] * 38])
    assert said(run, (0, 1), 5) == [
        "Line 16 pushes (0,1) from (0,0), at step 1.",
        "Line 15 sets dist[0][1] to 2 at step 1.",
    ]
    assert "Conditions were not recorded" in said(run, (1, 1), 5)[1]


def test_a_mark_that_is_kept_from_an_earlier_case_is_traced_to_it(tmp_path):
    path = tmp_path / "solution.py"
    path.write_text(
        dedent("""\
        seen = [[False] * 50 for _ in range(50)]
        for _ in range(int(input())):
            m, n, k = map(int, input().split())
            field, count = [[0] * m for _ in range(n)], 0
            for _ in range(k):
                x, y = map(int, input().split())
                field[y][x] = 1
            for i in range(n):
                for j in range(m):
                    if field[i][j] and not seen[i][j]:
                        count, stack, seen[i][j] = count + 1, [(i, j)], True
                        while stack:
                            r, c = stack.pop()
                            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                                if 0 <= y < n and 0 <= x < m and field[y][x] and not seen[y][x]:
                                    seen[y][x] = True
                                    stack.append((y, x))
            print(count)
        """)
    )
    run = run_of(path, "2\n3 2 2\n1 0\n1 1\n3 2 3\n0 1\n1 1\n2 1\n", "cabbages")
    assert said(run, (1, 1), 1)[1] == "Line 16 set seen[1][1] to True in an earlier search."
    evidence = run.evidence
    assert (len(evidence.searches), len(evidence.shown)) == (3, 2)
    output = run.attempt.output
    printed = evidence.print_behind(output, output.index("2"))
    assert (printed.line, evidence.origin(printed.operands[0]).value) == (18, "2")
    assert evidence.write_behind(evidence.all(Read)[0]) is None


def test_a_bug_of_ours_gives_no_answer_but_tests_see_it(monkeypatch):
    run = run_of(RIGHT / "maze.py", text_of(["11", "11"]))
    monkeypatch.setattr("gridtui.viewing.their_run.why", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        said(run, (0, 0), 1)
    monkeypatch.delenv(RAISING_VARIABLE)
    assert said(run, (0, 0), 1) == ["No answer could be worked out here."]


def run_from(source, text, problem):
    (path := Path("mine.py").resolve()).write_text(dedent(source))
    return run_of(path, text, problem)


FROM_EACH_CORNER = """\
    n, m = map(int, input().split())
    grid = [input() for _ in range(n)]
    def steps_to_a_star(r, c):
        dist = [[-1] * m for _ in range(n)]
        queue, dist[r][c] = [(r, c)], 0
        while queue:
            r, c = queue.pop(0)
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < m:
                    if grid[y][x] == "*":
                        return dist[r][c] + 1
                    if dist[y][x] == -1:
                        dist[y][x] = dist[r][c] + 1
                        queue.append((y, x))
    print(steps_to_a_star(0, 0), steps_to_a_star(0, 3))
"""
STARS = text_of(["....", "....", "....", "*..*"])


def test_a_test_that_finds_the_goal_does_not_turn_it_away():
    run = run_from(FROM_EACH_CORNER, STARS, "any")
    first, *others = said(run, (3, 0), 4)
    assert first.startswith("(3,0) is tried at step 4, and line 10 stops the search there")
    assert not any("away" in each for each in others)


def test_a_refusal_before_the_push_is_still_told_after_it():
    source = """\
        n, m = map(int, input().split())
        grid = [input() for _ in range(n)]
        seen = [[False] * m for _ in range(n)]
        for i in range(n):
            for j in range(m):
                if grid[i][j] == "1" and not seen[i][j]:
                    queue, seen[i][j] = [(i, j)], True
                    while queue:
                        r, c = queue.pop(0)
                        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                            if 0 <= y < n and 0 < x < m and grid[y][x] == "1" and not seen[y][x]:
                                seen[y][x] = True
                                queue.append((y, x))
    """
    run = run_from(source, text_of(["01110", "11011", "00011"]), "any")
    reasons = said(run, (1, 0), run.recording.steps)
    assert "Line 7 starts the search at (1,0)." in reasons
    assert any("turns (1,0) away at step 2: `0 < x < m` is false" in each for each in reasons)


def test_searches_that_stop_early_and_push_the_same_cell_are_shown_apart():
    run = run_from(FROM_EACH_CORNER, text_of(["....", "....", "*..*"]), "any")
    assert run.numbers == [0, 1]  # they meet nowhere
    source = FROM_EACH_CORNER.replace("(0, 3))", "(0, 2))")
    assert run_from(source, text_of(["....", "....", "*.*."]), "any").numbers == [0]


def test_a_move_that_is_never_tested_has_still_been_computed(tmp_path):
    source = """\
        n, m = map(int, input().split())
        maze = [input() for _ in range(n)]
        dist, queue = [[0] * m for _ in range(n)], [(0, 0)]
        dist[0][0] = 1
        while queue:
            r, c = queue.pop(0)
            for dr, dc in (1, 0), (-1, 0), (0, -1), (0, 1):
                y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and not dist[y][x]:
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))
        print(dist[-1][-1])
    """
    run = run_from(source, text_of(SQUARE), "maze")
    assert said(run, (1, 0), 1)[0] == "(1,0) is tried at step 1, but no push follows."
    cause = run.observation.cause
    assert cause.lines == (9,) and "Line 9 comes only after the loop" in cause.text


WITH_A_SET = """\
    n, m = map(int, input().split())
    maze, goal = [input() for _ in range(n)], [n - 1, m - 1]
    seen, queue = set(), [((0, 0), 1)]
    seen.add((0, 0))
    while queue:
        cell, steps = queue.pop(0)
        if cell == goal:
            print(steps)
            break
        r, c = cell
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and (y, x) not in seen and maze[y][x] == "1":
                seen.add((y, x))
                queue.append(((y, x), steps + 1))
"""


def test_a_set_is_not_spoken_of_as_a_table():
    run = run_from(WITH_A_SET, text_of(SQUARE), "maze")
    assert said(run, (0, 0), 1, "seen")[0] == "Line 4 adds (0,0) to `seen` before the search."
    assert said(run, (1, 0), 1, "seen")[0] == "Line 13 adds (1,0) to `seen` at step 1."
    assert said(run, (1, 1), 3, "seen")[0] == "`seen` does not hold (1,1)."


def test_a_tuple_and_a_list_are_quoted_with_their_brackets():
    run = run_from(WITH_A_SET, text_of(SQUARE), "maze")
    test = [each for each in run.evidence.all(Condition) if each.line == 7][-1]
    assert str(outcome(test)) == "`cell == goal` is false, with cell = (2,2), goal = [2,2]"
