"""The cause of a failure, while a program is watched."""

import threading
from pathlib import Path

import pytest

from gridtui.diagnosis.causes.cause import Cause
from gridtui.tracing.arena import spot_text
from gridtui.translation import Message
from tests.ui.test_any_input import FARTHEST, GRID
from tests.ui.test_any_input import watching as watching_any
from tests.ui.test_watching import FINDING, RIGHT, WRAPS, watching

BLAME = Cause((16, 15), Message("`y < 0` is to blame."), span=(31, 36))


@pytest.fixture
def slow_rule(monkeypatch, no_cause):
    """It gives `BLAME`, once the event is set."""
    gate = threading.Event()
    monkeypatch.setattr("gridtui.diagnosis.causes.rules._RULES", [lambda _: gate.wait() and BLAME])
    monkeypatch.setattr("gridtui.diagnosis.explanation.prove", lambda *given: given[2].cause)
    yield gate
    gate.set()


@pytest.fixture
def endless_proofs(monkeypatch):
    """The tokens of the proofs that have begun."""
    tokens, over = [], threading.Event()

    def prove(_judge, _findings, _observation, cancel, _seconds):
        tokens.append(cancel)
        while not over.wait(0.01):
            cancel.check()

    monkeypatch.setattr("gridtui.diagnosis.explanation.prove", prove)
    yield tokens
    over.set()


async def test_the_grid_does_not_wait_and_then_the_cause_leads_with_the_only_cross(slow_rule):
    async with watching(WRAPS) as user:
        await user.sees(FINDING, "! 20", "Looking for the cause…", "Step 2/")
        assert "✗ 20" not in user.screen
        slow_rule.set()
        await user.sees("✗ y < 0 is to blame.", "✗ 16", "· 15", "! 20", f"! {FINDING}")
        assert user.screen.index("is to blame") < user.screen.index(FINDING)
        assert user.screen.count("✗") == len(["line", "sentence"])
        assert user.underlined() == "y < 0" and not user.shows("Fix")
        await user.press(".")
        await user.sees("is to blame", "✗ 16", "Line 13 pops")
        Path("mine.py").write_text(RIGHT)
        await user.sees("Yours is right on this grid.")
        assert "✗" not in user.screen and not user.underlined()


async def test_a_proof_is_told_and_its_change_is_shown_only_on_request():
    source = RIGHT.replace("x >= m", "x > m")
    async with watching(source) as user:
        await user.sees("One small change at line 16 passes every grid", "✗ 16", "F Fix", "Y Why?")
        await user.sees("! IndexError at line 18")
        assert "x >= m" not in user.screen
        await user.press("F")
        await user.sees("16 - ", "if y >= n or x > m", "+ ", "if y >= n or x >= m")
        await user.press("escape")
        await user.until(lambda: "x >= m" not in user.screen)
    assert Path("mine.py").read_text() == source


async def test_a_program_with_no_search_gets_its_source_for_the_cause():
    async with watching(RIGHT.replace("n, m = map", "n, m, k = map")) as user:
        await user.sees("✗ Line 5", "✗  5", "! ValueError", "Yours: runtime error")


async def test_the_small_changes_stop_for_an_edit_a_save_and_the_way_out(endless_proofs):
    async with watching(WRAPS) as user:
        await user.until(lambda: endless_proofs)
        await user.sees("Trying small changes…")
        await user.press("up", "enter")
        await user.until(lambda: len(endless_proofs) == 2)
        Path("mine.py").write_text("\n" + WRAPS)
        await user.until(lambda: len(endless_proofs) == 3)
        assert [token.cancelled for token in endless_proofs] == [True, True, False]
    assert endless_proofs[-1].cancelled


async def test_against_a_reference_the_cause_comes_before_the_difference():
    source = FARTHEST.replace("0 <= y < n", "0 < y < n")
    async with watching_any(source, GRID, reference=FARTHEST) as user:
        await user.sees("✗ 10", "One small change at line 10", "F Fix", "! differs")
        assert user.screen.index("One small change") < user.screen.index("\n ! ")
        await user.press("tab")
        await user.sees("accepted.py")
        assert "✗ 10" not in user.screen


async def test_a_crash_on_any_input_has_a_cause_without_a_reference():
    async with watching_any(FARTHEST.replace("0 <= y < n", "0 <= y <= n")) as user:
        await user.sees("✗ 10", "Line 10 lets y = 3 through", "! IndexError")
        assert not user.shows("Fix")


async def test_with_no_fault_in_the_search_one_key_goes_to_the_step_of_the_cause():
    async with watching(RIGHT.replace("dist[r][c] + 1", "dist[r][c] + 2")) as user:
        await user.sees("✗ 19", "Step 7/7", "! Fault")
        await user.press("!")
        await user.sees("✗ 19", "Step 1/7")


async def test_the_key_for_the_fix_says_when_there_is_none(slow_rule):
    async with watching(WRAPS) as user:
        await user.press("F")
        await user.sees("No small change has been found yet.")
        slow_rule.set()
        await user.until(lambda: not user.session.watched.probe.explainer.latest.next_activity)
        await user.press("F")
        await user.sees("No change to show.")


@pytest.mark.parametrize("has_moved", [False, True])
async def test_the_cursor_goes_to_the_cell_of_the_cause_unless_it_is_in_use(
    slow_rule, monkeypatch, has_moved
):
    blame = Cause((19,), Message("{cell} is to blame.", cell=spot_text((1, 2))))
    monkeypatch.setattr(
        "gridtui.diagnosis.causes.rules._RULES", [lambda _: slow_rule.wait() and blame]
    )
    async with watching(RIGHT.replace("dist[r][c] + 1", "dist[r][c] + 2")) as user:
        await user.press(*["down"] * has_moved)
        slow_rule.set()
        await user.sees("(1,2) is to blame.")
        assert (user.session.document.cursor == (1, 2)) != has_moved
        await user.press("left", "!")
        await user.until(lambda: user.session.document.cursor == (1, 2))


async def test_the_right_queue_is_named_under_a_program_with_a_cause_and_no_search(slow_rule):
    slow_rule.set()
    async with watching("x = 0\n" * 16 + "print(9)") as user:
        await user.sees("Your search", "is to blame", "bfs queue")
