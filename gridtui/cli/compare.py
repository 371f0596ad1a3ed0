"""`gridtui compare`."""

from argparse import Namespace

from gridtui.cli.common import solutions
from gridtui.engine.plan import Plan
from gridtui.problems.solution import Solution, table


def run(arguments: Namespace) -> int:
    for number, bfs in enumerate(solutions(arguments)):
        rivals = bfs.puzzle.problem.strategies[1:]
        others = [Solution(bfs.puzzle, rival, Plan(arguments.order)) for rival in rivals]
        notes = [other.budget_note() + "." for other in others if other.stopped]
        lessons = [rival.lesson for rival in rivals]
        print(*[""] * bool(number), *table([bfs, *others]), "", *notes, *lessons, sep="\n")
    return 0
