"""`gridtui solve`."""

import sys
from argparse import Namespace

from gridtui.cli.common import solutions


def run(arguments: Namespace) -> int:
    for solution in solutions(arguments):
        sys.stdout.writelines(solution.answer.lines())
    return 0
