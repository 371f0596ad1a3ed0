"""Times whole processes, taking turns so that a busy spell slows every side alike."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

GRIDTUI = [str(Path(sys.executable).with_name("gridtui"))]
_SLOWING = ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _SLOWING}
REPOSITORY = Path(__file__).parents[2]
RELEASE = "622eac5"
SOLUTIONS = Path(__file__).parents[1] / "checking" / "solutions"


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    cpu_seconds: float


def make_grid(folder, problem, kind, size):
    path = folder / f"{problem}-{kind}-{size}.txt"
    if not path.exists():
        call = [*GRIDTUI, "generate", problem, "--kind", kind, "--size", size, "--seed", "1"]
        with path.open("wb") as file:
            subprocess.run(call, stdout=file, stderr=subprocess.DEVNULL, check=True)
    return path


def gridtui_in(folder):
    """The command that runs the package in that folder. Two such start in the very same way."""
    program = "import sys; sys.path.insert(0, sys.argv.pop(1)); from gridtui.cli import main; "
    return [sys.executable, "-c", program + "sys.exit(main())", str(folder)]


def unpack_release(folder):
    """The folder that holds the release, taken from the repository's history."""
    release = folder / RELEASE
    release.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
    return release


def run_once(command, grid):
    """A child's peak starts from this process's size, so this process must stay small."""
    with grid.open("rb") as source:
        started = time.perf_counter()
        quiet = subprocess.DEVNULL
        child = subprocess.Popen(command, stdin=source, stdout=quiet, stderr=quiet, env=ENVIRONMENT)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
    assert status == 0, command
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024, cpu_seconds)


def side_by_side(jobs, runs):
    """The median cost of each (command, grid), after one round to warm up."""
    rounds = [[run_once(*job) for job in jobs] for _ in range(runs + 1)][1:]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def row(what, measured, baseline, ratio, limit, at_least=False):
    met = ratio >= limit if at_least else ratio <= limit
    target = f"{'≥' if at_least else '≤'} {limit}" + ("" if met else " MISSED")
    return what, measured, baseline, f"{ratio:.2f}", target


HEADINGS = "What", "gridtui", "Baseline", "Ratio", "Target"
