"""`gridtui solve` as a whole process, against Java, textbook Python and itself."""

import shutil
import subprocess
import sys
from statistics import geometric_mean

from tests.benchmarks.measuring import (
    GRIDTUI,
    HEADINGS,
    SOLUTIONS,
    Cost,
    make_grid,
    row,
    side_by_side,
)

SOLVE = [*GRIDTUI, "solve"]
KINDS = ("open", "random", "snake")
HARD_KINDS = {
    "tomato": ("one-ripe", "many-ripe", "snake"),
    "wall-break": ("open", "random", "snake"),
    "fire": ("chase", "many-fires", "tunnel"),
    "tomato-3d": ("one-ripe", "many-ripe", "snake"),
}
SIZES = {"tomato-3d": "100x100x100"}  # the rest are 1000 a side


def _times(what, ours, theirs, limit):
    ratio = ours.seconds / theirs.seconds
    return row(what, f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s", ratio, limit)


def _geometric_mean(costs):
    return Cost(*map(geometric_mean, zip(*costs, strict=True)))


def rows(folder, runs):
    yield HEADINGS
    yield from distance_and_bridge(folder, runs)
    yield from against_textbook_python(folder, runs)


def against_textbook_python(folder, runs):
    """In CPU time, grid by grid."""
    for problem, kinds in HARD_KINDS.items():
        textbook = [sys.executable, SOLUTIONS / f"{problem}.py"]
        peak = 0
        for kind in kinds:
            grid = make_grid(folder, problem, kind, SIZES.get(problem, "1000"))
            ours, theirs = side_by_side([([*SOLVE, "-p", problem], grid), (textbook, grid)], runs)
            shown = (f"{cost.cpu_seconds:.2f} s" for cost in (ours, theirs))
            faster = theirs.cpu_seconds / ours.cpu_seconds
            what = f"{problem}, {kind}: times faster than textbook Python"
            yield row(what, *shown, faster, 2, at_least=True)
            peak = max(peak, ours.mebibytes)
        what = f"{problem}: peak memory, worst grid"
        yield row(what, f"{peak:.0f} MiB", "128 MiB", peak / 128, 1)


def distance_and_bridge(folder, runs):
    shutil.copy(SOLUTIONS / "distance.java", folder / "Main.java")
    subprocess.run(["javac", "Main.java"], cwd=folder, check=True)
    rivals = SOLVE, ["java", "-cp", folder, "Main"], [sys.executable, SOLUTIONS / "distance.py"]
    grids = [make_grid(folder, "distance", kind, "1000") for kind in KINDS]
    costs = [side_by_side([(each, grid) for each in rivals], runs) for grid in grids]
    ours, java, textbook = (_geometric_mean(each) for each in zip(*costs, strict=True))
    yield _times("distance, against Java", ours, java, 1.2)
    shown = (f"{cost.seconds:.2f} s" for cost in (ours, textbook))
    faster = textbook.seconds / ours.seconds
    yield row("distance: times faster than textbook Python", *shown, faster, 2.5, at_least=True)
    peak = max(cost.mebibytes for cost, *_rivals in costs)
    yield row("distance: peak memory, worst grid", f"{peak:.0f} MiB", "64 MiB", peak / 64, 1)
    for kind, grid in zip(KINDS, grids, strict=True):
        huge = make_grid(folder, "distance", kind, "3162")
        large, usual = side_by_side([(SOLVE, huge), (SOLVE, grid)], min(runs, 3))
        yield _times(f"ten times the cells, {kind}: time", large, usual, 13)
        sizes = (f"{cost.mebibytes:.0f} MiB" for cost in (large, usual))
        growth = large.mebibytes / usual.mebibytes
        yield row(f"ten times the cells, {kind}: memory", *sizes, growth, 11)
    bridges = [make_grid(folder, "bridge", kind, "1000") for kind in ("open", "checkerboard")]
    island, board, plain = side_by_side([(SOLVE, grid) for grid in [*bridges, grids[0]]], runs)
    yield _times("bridge, one huge island and a speck", island, plain, 5)
    yield _times("bridge, a checkerboard", board, plain, 10)
