"""`gridtui solve`."""

import sys
from argparse import Namespace

from gridtui.cli.common import load, warn_about
from gridtui.problems.shared.problem import solve


def run(arguments: Namespace) -> int:
    for origin, puzzle in load(arguments):
        answer = solve(puzzle)
        sys.stdout.writelines(answer.pieces())
        warn_about(origin, puzzle, answer)
    return 0
