"""A cause that is proved by a small change, or by a run with bounds checks."""

import json
import shutil
import subprocess
from contextlib import closing

import pytest

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.cli import main, solutions
from gridtui.diagnosis import conclusion
from gridtui.diagnosis.causes import proof
from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.harms import harmless
from gridtui.diagnosis.causes.overruns import find_overruns
from gridtui.diagnosis.containing import RAISING_VARIABLE
from gridtui.diagnosis.explanation import Seconds
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import Cancelled, CancelToken
from gridtui.problems import find_problem
from gridtui.programs.languages.python.mends import Boldness, Mend, small_mends
from gridtui.translation import Message
from tests.benchmarks.planted import RIGHT

AMPLE_SECONDS = 120  # a search ends as soon as it has its change
EFFORT = 30
needs_gcc = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


@pytest.fixture
def plant(tmp_path):
    def planted(name, right, wrong, ending="\n"):
        """The file, and the line that was changed."""
        source = (RIGHT / name).read_text("utf-8")
        path = tmp_path / name
        path.write_text(source.replace(right, wrong, 1), "utf-8", newline=ending)
        return path, source[: source.index(right)].count("\n") + 1

    return planted


@pytest.fixture
def unhurried(monkeypatch):
    monkeypatch.setattr(solutions, "_TIME", Seconds(AMPLE_SECONDS))


def failing(judge):
    found = conclusion.find_thoroughly(judge, 1, CancelToken(), lambda *_: None, EFFORT)
    assert found.failure
    return found


def proved(path, evidence=None, cancel=None):
    with closing(Judge(Submission(find_problem(path.stem), path))) as judge:
        found = failing(judge)
        observation = Observation(found.failure, cause=evidence)
        return proof.prove(judge, found, observation, cancel or CancelToken(), AMPLE_SECONDS)


def check(capsys, *arguments):
    main(["check", *map(str, arguments), "--seed", "1", "--cases", str(EFFORT)])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("maze.py", "nx >= n", "nx > n"),
        ("maze.py", " or ny < 0", ""),
        ("regions.py", "'1' and not visited[nx]", "1 and not visited[nx]"),
        ("programmers-1844.py", "popleft", "pop"),
        ("leetcode-994.py", "fresh -= 1", "fresh += 1"),
    ],
)
def test_a_small_change_finds_the_line_with_no_evidence(plant, name, right, wrong):
    path, line = plant(name, right, wrong)
    assert proved(path).lines[0] == line


@pytest.mark.skipif(not shutil.which("git"), reason="git applies the diff")
@pytest.mark.parametrize("ending", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_the_edit_is_a_diff_that_makes_the_check_pass(
    plant, unhurried, capsys, monkeypatch, ending
):
    path, line = plant("maze.py", "[0, 0, -1, 1]", "[0, 0, 1, 1]", ending)
    before = path.read_bytes()
    monkeypatch.chdir(path.parent)
    cause = json.loads(check(capsys, "maze", path.name, "--json"))["cause"]
    assert (cause["lines"][0], path.read_bytes()) == (line, before)
    assert f"line {line} passes every grid of the check" in cause["text"]
    subprocess.run(["git", "apply", "-p0"], input=cause["edit"].encode(), check=True)
    report = json.loads(check(capsys, "maze", path.name, "--json"))
    assert (report["verdict"], report["cause"]) == ("AC", None)


def test_the_change_is_shown_only_on_request_and_only_the_cause_is_crossed(
    plant, unhurried, capsys
):
    path, line = plant("maze.py", " or ny < 0", "")
    report = check(capsys, "maze", path)
    assert report.index("Input:") < report.index("Cause:") < report.index("Where it shows:")
    assert [each[:6] for each in report.splitlines() if "✗" in each] == [f"✗{line:>3} |"]
    assert "@@" not in report
    assert "\n+            if ny < 0 or nx < 0" in check(capsys, "maze", path, "--show-fix")


def test_the_failing_grid_is_printed_before_the_cause_is_looked_for(plant, capsys, monkeypatch):
    printed = []
    monkeypatch.setattr(
        solutions, "explain_failure", lambda *_: printed.append(capsys.readouterr().out)
    )
    check(capsys, "maze", plant("maze.py", "nx >= n", "nx > n")[0])
    assert "Input:" in printed[0]


def test_changes_are_tried_against_a_reference(plant, unhurried, capsys):
    path, line = plant("maze.py", "visited[n - 1][m - 1]", "visited[n - 1][m - 2]")
    (given := path.with_name("in.txt")).write_text("3 4\n1101\n0111\n1101\n")
    against = "--against", RIGHT / "maze.py", "--input", given
    cause = json.loads(check(capsys, "any", path, *against, "--json"))["cause"]
    assert cause["lines"][0] == line
    assert "+    return visited[n - 1][m - 1]" in cause["edit"]
    assert "may still be wrong" in cause["text"]


@pytest.mark.parametrize(("answer", "is_offered"), [("n, 2 * n, n * n", True), ("n", False)])
def test_one_input_supports_a_change_only_if_its_answer_is_long(
    tmp_path, unhurried, capsys, answer, is_offered
):
    mine, reference, given = (tmp_path / name for name in ("mine.py", "blog.py", "in.txt"))
    mine.write_text(f"n = min(map(int, input().split()))\nprint({answer})\n")
    reference.write_text(mine.read_text().replace("min", "max"))
    given.write_text("3 70\n")
    report = check(capsys, "any", mine, "--against", reference, "--input", given)
    assert ("One small change at line 1" in report) == is_offered


# K knight's jumps are allowed. A jump marks the state that it left, and not the one that it enters.
JUMPER = """\
K = int(input())
W, H = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(H)]
walk = [(0, 1), (1, 0), (0, -1), (-1, 0)]
horse = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
seen = [[[False] * (K + 1) for _ in range(W)] for _ in range(H)]
seen[0][0][0] = True
q, ans = [(0, 0, 0, 0)], -1
while q:
    r, c, k, d = q.pop(0)
    if (r, c) == (H - 1, W - 1):
        ans = d
        break
    for dr, dc in walk:
        nr, nc = r + dr, c + dc
        if 0 <= nr < H and 0 <= nc < W and not g[nr][nc] and not seen[nr][nc][k]:
            seen[nr][nc][k] = True
            q.append((nr, nc, k, d + 1))
    if k < K:
        for dr, dc in horse:
            nr, nc = r + dr, c + dc
            if 0 <= nr < H and 0 <= nc < W and not g[nr][nc] and not seen[nr][nc][k + 1]:
                seen[nr][nc][k+0] = True
                q.append((nr, nc, k + 1, d + 1))
print(ans)
"""


def test_one_rare_failure_of_a_search_with_states_gets_no_line(tmp_path, unhurried, capsys):
    mine, reference, given = (tmp_path / name for name in ("mine.py", "blog.py", "in.txt"))
    mine.write_text(JUMPER.replace("k+0", "k"))
    reference.write_text(JUMPER.replace("k+0", "k + 1"))
    given.write_text("1\n4 4\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 1 0\n")
    against = "--against", reference, "--input", given
    report = json.loads(check(capsys, "any", mine, *against, "--json"))
    assert (report["verdict"], report["cause"]) == ("WA", None)


@pytest.mark.parametrize(
    ("source", "right", "wrong"),
    [
        ("moves = [(0, 1), (1, 0),\n  (0, -1), (-1, 0)]", "(0, -1)", "(0, 1)"),
        ("dx = [1, -1, 0, 0]\ndy = [0, 0, 1, -1]", "[1, -1", "[1, 1"),
        ("dx = [1, -1, 0, 0]\ndy = [0, 0, 1, -1]\nfor i in range(4): pass", "(4)", "(3)"),
        ("near = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)", "y + 1", "y + 2"),
        ("seen[x][y] = True\nqueue.append((x, y))", "True", "False"),
    ],
)
def test_a_move_or_a_mark_may_be_mended_but_never_lost(source, right, wrong):
    def offers(before, after):
        [line] = set(after.splitlines()) - set(before.splitlines())
        return line in [mend.text for mend in harmless(before, small_mends(before))]

    broken = source.replace(right, wrong)
    assert offers(broken, source)
    assert not offers(source, broken)


def test_a_harmful_change_is_not_offered_though_it_passes(plant, monkeypatch):
    path, line = plant("maze.py", "dx = [-1, 1, 0, 0]", "dx = [-1, 1, 0, 0]; dx[1] = 0")
    mends = [Mend(line, "dx = [-1, 0, 0, 0]; dx[1] = 1", Boldness.SLIP)]
    monkeypatch.setattr(proof, "small_mends", lambda _source: mends)
    assert proved(path) is None


def test_changes_that_loop_exit_or_use_up_the_memory_are_got_past(plant, monkeypatch):
    path, line = plant("maze.py", "nx >= n", "nx > n")
    harmful = ["while True: pass", "open(0).close(); exit()", "import os; os._exit(3)"]
    harmful += ["x = []\nwhile True: x.append(b'1' * 10**7)", "x = b'1' * 6 * 10**8; y = x + x[1:]"]
    mends = [Mend(2, text, Boldness.SLIP) for text in harmful]
    mends += [each for each in small_mends(path.read_text()) if each.line == line]
    monkeypatch.setattr(proof, "small_mends", lambda _source: mends)
    assert proved(path, Cause((2,), Message("Line 2."))).lines == (line, 2)


def test_a_bold_change_elsewhere_does_not_displace_the_evidence(plant, monkeypatch):
    path, line = plant("maze.py", "visited[x][y] = 1", "visited[x][y] = 2")
    last = len(path.read_text().splitlines())
    making_up = [each for each in small_mends(path.read_text()) if each.line == last]
    monkeypatch.setattr(proof, "small_mends", lambda _source: making_up)
    cause = proved(path, Cause((line,), Message("It starts at 2.")))
    assert cause.lines == (line, last)
    assert cause.text.startswith(f"It starts at 2. One small change at line {last} ")


def test_a_program_that_runs_in_a_thread_is_mended(plant):
    path, line = plant("maze.py", "nx >= n", "nx > n")
    in_a_thread = "import threading\nthreading.Thread(target=lambda: print(bfs(0, 0))).start()"
    path.write_text(path.read_text().replace("print(bfs(0, 0))", in_a_thread))
    assert proved(path).lines[0] == line


@pytest.mark.parametrize("reach", ["import os", "from shutil import move", "open('a', 'w')"])
def test_a_program_that_could_do_harm_is_not_changed(reach):
    assert small_mends("print(1 + 1)\nopen(0)\n")
    assert small_mends(f"print(1 + 1)\n{reach}\n") == []


def test_it_can_be_cancelled(plant):
    (cancel := CancelToken()).cancel()
    with pytest.raises(Cancelled):
        proved(plant("maze.py", "nx >= n", "nx > n")[0], cancel=cancel)


def overruns(path):
    with closing(Judge(Submission(find_problem(path.stem), path))) as judge:
        return find_overruns(judge, failing(judge).failure, CancelToken())


@needs_gcc
def test_an_array_that_is_too_small_is_blamed_where_it_is_declared(plant, capsys):
    path, line = plant("maze.cpp", "dist[101][101]", "dist[101][80]")
    cause = json.loads(check(capsys, "maze", path, "--json"))["cause"]
    assert cause["lines"][0] == line
    assert f"`dist` is too small: line {line} gives it room for 80" in cause["text"]


@needs_gcc
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("distance.cpp", "nr < n", "nr <= n"),
        ("tomato.cpp", "ny >= 0 && ", ""),
        ("bridge.cpp", "x >= 0 &&", "x >= 0 ||"),
    ],
)
def test_an_index_that_a_test_lets_through_is_not_blamed_on_the_size(plant, name, right, wrong):
    path, line = plant(name, right, wrong)
    found = overruns(path)
    assert not found.too_small
    assert line in found.other.lines


@needs_gcc
def test_an_index_that_runs_far_past_the_grid_is_not_blamed_on_the_size(plant):
    path, line = plant("regions.cpp", "j < n; j++", "i < n; j++")
    [town] = gridtui.read("5\n" + "10101\n" * 5, "regions")
    cancel = CancelToken()
    with closing(Judge(Submission(town.problem, path))) as judge:
        judge.build(cancel)
        found = find_overruns(judge, judge.run(Input.of(town), cancel), cancel)
    assert not found.too_small
    assert line in found.other.lines


@needs_gcc
def test_a_read_just_before_its_bounds_test_is_not_blamed_for_a_wrong_answer(plant):
    right = "inside(nx, ny) && board[nx][ny] == 1"
    path, _ = plant("bridge.cpp", right, "board[nx][ny] == 1 && nx >= 0 && inside(nx, ny)")
    source = path.read_text().replace("nx >= 0 &&", "nx >= 0 && ny >= 0 &&")
    path.write_text(source.replace("best);", "best + 1);"))
    assert overruns(path) == (None, None)


def broken(*_given):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("part", "bug"), [("rules._RULES", [broken]), ("proof.small_mends", broken)]
)
def test_a_bug_of_ours_costs_no_report_but_tests_see_it(plant, capsys, monkeypatch, part, bug):
    path, _ = plant("maze.py", "nx >= n", "nx > n")
    monkeypatch.setattr(f"gridtui.diagnosis.causes.{part}", bug)
    with pytest.raises(ZeroDivisionError):
        check(capsys, "maze", path, "--json")
    monkeypatch.delenv(RAISING_VARIABLE)
    saved = path.with_name("failing.txt")
    report = json.loads(check(capsys, "maze", path, "--json", "--save", saved))
    assert (report["verdict"], report["input"]) == ("RE", saved.read_text())


def test_no_rule_is_begun_after_a_cancel(plant, monkeypatch):
    path, cancel = plant("maze.py", "nx >= n", "nx > n")[0], CancelToken()
    monkeypatch.delenv(RAISING_VARIABLE)
    monkeypatch.setattr(
        "gridtui.diagnosis.causes.rules._RULES", [lambda _: cancel.cancel(), broken]
    )
    with closing(Judge(Submission(find_problem("maze"), path))) as judge, pytest.raises(Cancelled):
        Watcher(judge).observe_with_cause(failing(judge).failure, cancel)


@pytest.mark.parametrize("is_named", [False, True])
def test_a_line_that_takes_the_lead_is_not_put_under_the_words_for_another(plant, is_named):
    path, line = plant("maze.py", "nx >= n", "nx > n")
    evidence = Cause((2, line) if is_named else (2,), Message("Line 2."), step=1, span=(0, 1))
    cause = proved(path, evidence)
    assert (cause.lines[0], cause.step, cause.span) == (line, None, None)
    assert ("Line 2." in cause.text) == is_named


def test_with_a_cause_no_time_goes_on_a_hint(plant, capsys, monkeypatch):
    monkeypatch.setattr(conclusion, "Hinter", broken)
    report = json.loads(check(capsys, "maze", plant("maze.py", "nx >= n", "nx > n")[0], "--json"))
    assert report["cause"] and report["hint"] is None


def test_a_python_file_is_not_told_that_changes_are_only_for_python(plant, capsys, monkeypatch):
    monkeypatch.setattr(proof, "small_mends", lambda _source: [])
    report = check(capsys, "maze", plant("maze.py", "nx >= n", "nx > n")[0], "--show-fix")
    assert report.endswith("so a small one may still mend it.\n")


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
@pytest.mark.parametrize("depth", [0, 20])
def test_an_error_of_node_is_told_in_its_own_words(tmp_path, capsys, depth):
    path = tmp_path / "maze.js"
    path.write_text(f"const go = (n) => n ? go(n - 1) : [][0][0];\ngo({depth});\n")
    report = check(capsys, "maze", path)
    assert report.count("Cannot read properties of undefined") == 1
    assert "node:internal" not in report


def changed_lines(cause):
    return [line[0] + line[1:].strip() for line in cause.edit.splitlines()[3:] if line[0] != " "]


def test_a_needless_line_is_deleted_and_not_made_to_do_nothing(plant):
    push = "                queue.append((nx, ny))\n"
    path, _ = plant("maze.py", push, push + "                break\n")
    assert changed_lines(proved(path)) == ["-break"]


@pytest.mark.parametrize(("empty", "mark"), [("0", "1"), ("False", "True")])
def test_an_added_mark_is_of_the_kind_that_its_table_holds(empty, mark):
    source = f"seen = [[{empty}]]\nif not seen[r][c]:\n    queue.append((r, c))\n"
    added = [each.text.rpartition("seen[r][c] = ")[2] for each in small_mends(source)]
    assert next(each for each in added if each in ("1", "True")) == mark
