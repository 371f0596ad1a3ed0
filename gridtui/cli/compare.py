"""`gridtui compare`."""

from argparse import Namespace

from gridtui.cli.recordings import recordings
from gridtui.problems.shared.recording import record
from gridtui.problems.shared.strategies import BFS
from gridtui.translation import _
from gridtui.viewing.tables import budget_note, table


def run(arguments: Namespace) -> int:
    for number, bfs in enumerate(recordings(arguments, BFS.name)):
        rivals = bfs.puzzle.problem.strategies[1:]
        others = [record(bfs.puzzle, rival, arguments.order) for rival in rivals]
        if number > 0:
            print()
        print("\n".join(table([bfs, *others])), end="\n\n")
        for other in others:
            if other.stopped:
                print(f"{budget_note(other)}.")
        for rival in rivals:
            print(_(rival.lesson))
    return 0
