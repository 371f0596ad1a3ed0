"""`gridtui trace`."""

import sys
from argparse import Namespace

from gridtui.cli.common import Refusal
from gridtui.cli.recordings import recordings, search_flags_given
from gridtui.problems.shared.phase import Phase
from gridtui.translation import _

_LINES_A_WRITE = 4096


def run(arguments: Namespace) -> int:
    if arguments.solution:
        from gridtui.cli.solutions import their_recordings

        if flags := search_flags_given(arguments):
            cause = _("--solution shows your program's own search, so it cannot go with {flag}")
            raise Refusal(cause.format(flag=flags[0]))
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
