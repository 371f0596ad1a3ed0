"""`gridtui generate`."""

import random
import sys
from argparse import Namespace

from gridtui.cli.common import Refusal, as_warning, say
from gridtui.formats.limits import parse_size
from gridtui.formats.writer import judge_text
from gridtui.generating import generate
from gridtui.translation import _


def run(arguments: Namespace) -> int:
    problem = arguments.problem
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    try:
        size = parse_size(arguments.size, problem)
        puzzle = generate(problem, arguments.kind or problem.default_kind, *size, seed)
    except ValueError as error:
        raise Refusal(error) from None
    sys.stdout.write(judge_text(puzzle))
    if arguments.seed is None:
        say(_("--seed {seed} makes this puzzle again").format(seed=seed))
    if note := problem.size_note(puzzle.grid):
        say(as_warning(note))
    return 0
