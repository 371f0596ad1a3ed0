"""`gridtui solve`."""

import sys
from argparse import Namespace

from gridtui.cli.common import load, warn
from gridtui.problems.solving import solve, warnings


def run(arguments: Namespace) -> int:
    for name, puzzle in load(arguments):
        answer = solve(puzzle)
        sys.stdout.writelines(answer.pieces())
        warn(name, warnings(puzzle, answer))
    return 0
