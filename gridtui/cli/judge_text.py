"""`gridtui solve` and `gridtui generate`, which print the text of a judge."""

import sys
from argparse import Namespace

from gridtui.cli.common import Refusal, as_warning, chosen_seed, load, say, warn_about
from gridtui.problems.shared.problem import solve
from gridtui.translation import _


def run_solve(arguments: Namespace) -> int:
    for origin, puzzle in load(arguments):
        answer = solve(puzzle)
        sys.stdout.writelines(answer.pieces())
        warn_about(origin, puzzle, answer)
    return 0


def run_generate(arguments: Namespace) -> int:
    from gridtui.formats.writing import judge_text
    from gridtui.generating import generate, shape_asked_for

    problem = arguments.problem
    seed = chosen_seed(arguments)
    try:
        kind, rows, columns, layers = shape_asked_for(problem, arguments.kind, arguments.size)
        puzzle = generate(problem, kind, rows, columns, seed, layers)
    except ValueError as error:
        raise Refusal(error) from None
    sys.stdout.write(judge_text(puzzle))
    if arguments.seed is None:
        say(_("--seed {seed} makes this puzzle again").format(seed=seed))
    if note := problem.size_note(puzzle.grid):
        say(as_warning(note))
    return 0
