"""`check`, `solve` and the app, against the last release."""

import os
from pathlib import Path
from statistics import median

from tests.benchmarks.app import peak_mebibytes, play, start
from tests.benchmarks.measuring import (
    HEADINGS,
    REPOSITORY,
    SOLUTIONS,
    gridtui_in,
    make_grid,
    row,
    side_by_side,
    unpack_release,
)
from tests.benchmarks.solving import KINDS

NO_WORSE = 1.1  # two runs of the same code differ by this much
SOLVED = [("distance", kind) for kind in KINDS]
SOLVED += [(problem, "random") for problem in ("maze", "bridge", "tomato", "wall-break", "fire")]


def rows(folder, runs):
    yield HEADINGS
    sides = [gridtui_in(each) for each in (REPOSITORY, unpack_release(folder))]
    yield from solving(folder, sides, runs)
    yield from playing(folder, sides, min(runs, 3))
    yield from clearing(sides, min(runs, 3))


def no_worse(what, now, then, unit):
    return row(what, f"{now:.0f} {unit}", f"{then:.0f} {unit}", now / then, NO_WORSE)


def solving(folder, sides, runs):
    for problem, kind in SOLVED:
        grid = make_grid(folder, problem, kind, "1000")
        now, then = side_by_side([([*side, "solve", "-p", problem], grid) for side in sides], runs)
        what = f"`solve`, {kind} `{problem}`"
        yield no_worse(f"{what}: CPU", now.cpu_seconds * 1000, then.cpu_seconds * 1000, "ms")
        yield no_worse(f"{what}: memory", now.mebibytes, then.mebibytes, "MiB")


def playing(folder, sides, runs):
    def measure(side):
        with start(folder, [*side, make_grid(folder, "distance", "random", "1000")]) as app:
            return play(app)[0] * 1000, peak_mebibytes(app)

    rounds = [[measure(side) for side in sides] for _ in range(runs)]
    now, then = ([*map(median, zip(*each, strict=True))] for each in zip(*rounds, strict=True))
    yield no_worse("CPU for a frame while playing", now[0], then[0], "ms")
    yield no_worse("The app's peak memory", now[1], then[1], "MiB")


def clearing(sides, runs):
    for name in ("maze.py", "maze.java"):
        call = ["check", "maze", str(SOLUTIONS / name), "--seed", "1"]
        jobs = [([*side, *call], Path(os.devnull)) for side in sides]
        now, then = (cost.seconds for cost in side_by_side(jobs, runs))
        yield row(f"Clearing `{name}`", f"{now:.1f} s", f"{then:.1f} s", now / then, 0.5)
