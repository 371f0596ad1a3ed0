"""`gridtui trace`."""

import sys
from argparse import Namespace

from gridtui.cli.common import solutions
from gridtui.problems.phase import Phase

_LINES_A_WRITE = 4096


def run(arguments: Namespace) -> int:
    for solution in solutions(arguments):
        for phase in solution.phases:
            pops = phase.search.queue[: phase.search.head]
            for start in range(0, len(pops), _LINES_A_WRITE):
                batch = pops[start : start + _LINES_A_WRITE]
                sys.stdout.write("".join(_line(phase, cell) for cell in batch))
    return 0


def _line(phase: Phase, cell: int) -> str:
    row, column = phase.search.grid.place(cell)
    return f"Row : {row} Col : {column} Depth : {phase.depth(cell)}\n"
