"""`gridtui solve` as a whole process, against Java, textbook Python and itself."""

import shutil
import subprocess
import sys
from statistics import geometric_mean

from tests.benchmarks.measuring import GRIDTUI, HEADINGS, SOLUTIONS, make_grid, row, side_by_side

SOLVE = [*GRIDTUI, "solve"]
KINDS = ("open", "random", "snake")


def _times(what, ours, theirs, limit):
    ratio = ours.seconds / theirs.seconds
    return row(what, f"{ours.seconds:.2f} s", f"{theirs.seconds:.2f} s", ratio, limit)


def rows(folder, runs):
    yield HEADINGS
    shutil.copy(SOLUTIONS / "distance.java", folder / "Main.java")
    subprocess.run(["javac", "Main.java"], cwd=folder, check=True)
    rivals = SOLVE, ["java", "-cp", folder, "Main"], [sys.executable, SOLUTIONS / "distance.py"]
    grids = [make_grid(folder, "distance", kind, "1000") for kind in KINDS]
    costs = [side_by_side([(each, grid) for each in rivals], runs) for grid in grids]
    ours, java, textbook = zip(*costs, strict=True)

    def listed(costs):
        return ", ".join(f"{cost.seconds:.2f}" for cost in costs) + " s"

    def ratio(one, other):
        return geometric_mean(a.seconds / b.seconds for a, b in zip(one, other, strict=True))

    yield row("`solve` against Java", listed(ours), listed(java), ratio(ours, java), 1.2)
    faster = ratio(textbook, ours)
    yield row(
        "times faster than textbook Python", listed(ours), listed(textbook), faster, 2.5, True
    )
    peak = max(cost.mebibytes for cost in ours)
    yield row("its peak memory, worst grid", f"{peak:.0f} MiB", "64 MiB", peak / 64, 1)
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
