"""`gridtui check` on a right maze solution, against the release that started a process a case."""

import os
from pathlib import Path

from tests.benchmarks.measuring import (
    HEADINGS,
    REPOSITORY,
    SOLUTIONS,
    gridtui_in,
    row,
    side_by_side,
    unpack_release,
)

COLD_RELEASE = "622eac5"


def rows(folder, runs):
    yield HEADINGS
    sides = REPOSITORY, unpack_release(folder, COLD_RELEASE)
    for name in ("maze.py", "maze.java"):
        call = ["check", "maze", str(SOLUTIONS / name), "--seed", "1"]
        jobs = [([*gridtui_in(side), *call], Path(os.devnull)) for side in sides]
        now, then = (cost.seconds for cost in side_by_side(jobs, runs))
        yield row(f"Clearing `{name}`", f"{now:.1f} s", f"{then:.1f} s", now / then, 0.5)
