"""Background jobs: only the newest counts, quick ones never show, and none holds up quitting."""

import asyncio
import subprocess
import sys
import threading

import pytest

from gridtui.engine.cancelling import CancelToken
from gridtui.ui.shell.workers import WorkerRunner
from tests.ui.driving import opened


async def test_jobs_that_come_during_a_slow_one_are_dropped_but_for_the_last():
    ran, delivered, stale = [], [], CancelToken()
    started, gate = threading.Event(), threading.Event()
    async with opened() as user:
        jobs = WorkerRunner(user.app.explorer, user.app.explorer.pacer)
        jobs.start(lambda: started.set() or gate.wait(), delivered.append, stale)
        await user.until(started.is_set)
        for number in range(50):
            jobs.start(
                lambda number=number: ran.append(number) or number, delivered.append, CancelToken()
            )
            await asyncio.sleep(0)
        assert (ran, stale.cancelled, jobs.busy) == ([], True, True)
        gate.set()
        await user.until(lambda: not jobs.busy)
    assert ran == delivered == [49]


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_quick_solve_is_never_drawn_and_the_next_key_waits_for_it(by_mouse, monkeypatch):
    for module in ("background", "view"):  # quick on any machine
        monkeypatch.setattr(f"gridtui.viewing.{module}.PATIENCE", 20)
    async with opened("2 3\n111\n111\n") as user:
        panel, solved_in_frame = user.app.query_one("SolverPanel"), []
        draw = panel.draw
        monkeypatch.setattr(
            panel, "draw", lambda: solved_in_frame.append(bool(user.session.recordings)) or draw()
        )
        await user.press("right")
        if by_mouse:
            await user.pilot.click(offset=user.spot(0, 1))
        user.burst("(.." if by_mouse else "0(..")
        await user.sees("Step 2/4")
        assert solved_in_frame and all(solved_in_frame)


def test_work_that_cannot_be_interrupted_does_not_hold_up_the_exit():
    script = """
import asyncio, threading
from gridtui.ui.shell.workers import in_thread
async def main():
    in_thread(threading.Event().wait)
asyncio.run(main())
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=20).returncode == 0
