"""`gridtui trace`."""

import sys
from argparse import Namespace

from gridtui.cli.recordings import recordings
from gridtui.problems.phase import Phase

_LINES_A_WRITE = 4096


def run(arguments: Namespace) -> int:
    if arguments.solution:
        from gridtui.cli.solutions import their_recordings

        found = their_recordings(arguments)
    else:
        found = recordings(arguments, arguments.strategy)
    for recording in found:
        for phase in recording.phases:
            steps = range(1, phase.history.steps + 1)
            for start in range(0, len(steps), _LINES_A_WRITE):
                batch = steps[start : start + _LINES_A_WRITE]
                sys.stdout.write("".join(_line(phase, step) for step in batch))
    return 0


def _line(phase: Phase, step: int) -> str:
    entry = phase.history.popped(step)
    row, column = phase.history.place(entry)
    return f"Row : {row} Col : {column} Depth : {phase.depth(entry)}\n"
