"""`gridtui trace` and `gridtui compare`, which print a search."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from gridtui.cli.common import Origin, Refusal, load, say, warn, warn_about
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording, record
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.translation import _
from gridtui.viewing.wording.side_by_side import budget_note, table

_LINES_A_WRITE = 4096


def run_trace(arguments: Namespace) -> int:
    if arguments.solution:
        from gridtui.cli.solutions import print_their_pops, their_recordings

        if flags := search_flags_given(arguments):
            cause = _("--solution shows your program's own search, so it cannot go with {flag}")
            raise Refusal(cause.format(flag=flags[0]))
        if arguments.is_any:
            return print_their_pops(arguments, _pop_line)
        found = their_recordings(arguments)
    else:
        found = _traced_recordings(arguments)
    for recording in found:
        for phase in recording.phases:
            steps = range(1, phase.history.steps + 1)
            for start in range(0, len(steps), _LINES_A_WRITE):
                batch = steps[start : start + _LINES_A_WRITE]
                sys.stdout.write("".join(_line(phase, step) for step in batch))
    return 0


def _line(phase: Phase, step: int) -> str:
    entry = phase.history.popped(step)
    history = phase.history
    layer = () if history.grid.layers == 1 else (history.layer(entry),)
    return _pop_line((*history.place(entry), *layer), phase.depth(entry))


def _pop_line(spot: tuple[int, ...], depth: int) -> str:
    row, column, *layer = spot
    line = f"Row : {row} Col : {column} Depth : {depth}\n"
    return f"Layer : {layer[0]} {line}" if layer else line


def run_compare(arguments: Namespace) -> int:
    for number, (origin, puzzle) in enumerate(load(arguments)):
        order = _order_asked(puzzle, arguments)
        bfs = record(puzzle, BFS, order)
        rivals = puzzle.problem.strategies[1:]
        others = [record(puzzle, rival, order) for rival in rivals]
        if number > 0:
            print()
        print("\n".join(table([bfs, *others])), end="\n\n")
        for other in others:
            if other.stopped:
                print(f"{budget_note(other)}.")
        for rival in rivals:
            print(_(rival.lesson))
        if not rivals:
            remark = _("{problem} has no other strategy to compare with bfs.")
            print(remark.format(problem=puzzle.problem.name))
        warn_about_recordings(origin, [bfs])
    return 0


def _traced_recordings(arguments: Namespace) -> Iterator[Recording]:
    """Each one's warnings follow whatever the caller prints about it."""
    loaded = load(arguments)
    strategies = [strategy_named(puzzle, arguments.strategy) for _origin, puzzle in loaded]
    for (origin, puzzle), strategy in zip(loaded, strategies, strict=True):
        recording = record_as_asked(puzzle, strategy, arguments)
        if trials := recording.trials:
            note = _("showing search {number:,} of {total:,} ({what}); --trial N shows another")
            what = trials.describe(trials.shown)
            say(note.format(number=trials.shown + 1, total=trials.total, what=what))
        yield recording
        warn_about_recordings(origin, [recording])


def record_as_asked(puzzle: Puzzle, strategy: Strategy, arguments: Namespace) -> Recording:
    order = _order_asked(puzzle, arguments)
    if arguments.trial is None:
        return record(puzzle, strategy, order)
    recording = record(puzzle, strategy, order, trial=arguments.trial - 1)
    if recording.trials is None:
        cause = _("{problem} has no searches to choose among with --trial")
        raise Refusal(cause.format(problem=puzzle.problem.name))
    if arguments.trial > recording.trials.total:
        cause = _("--trial {number} is past the end: the last is {last}")
        raise Refusal(cause.format(number=arguments.trial, last=recording.trials.total))
    return recording


def _order_asked(puzzle: Puzzle, arguments: Namespace) -> str:
    if arguments.order != DEFAULT_ORDER and not puzzle.problem.has_order:
        cause = _("--order does not apply to the moves of {problem}")
        raise Refusal(cause.format(problem=puzzle.problem.name))
    return str(arguments.order)


def search_flags_given(arguments: Namespace) -> list[str]:
    """Those that ask for another search than the default."""
    is_given = {
        "--strategy": arguments.strategy != BFS.name,
        "--order": arguments.order != DEFAULT_ORDER,
        "--trial": arguments.trial is not None,
    }
    return [flag for flag in is_given if is_given[flag]]


def strategy_named(puzzle: Puzzle, name: str) -> Strategy:
    try:
        return puzzle.problem.strategy(name)
    except ValueError as error:
        raise Refusal(error) from None


def warn_about_recordings(origin: Origin, of_one_puzzle: Sequence[Recording]) -> None:
    warn_about(origin, of_one_puzzle[0].puzzle, of_one_puzzle[0].answer)
    for recording in of_one_puzzle:
        if recording.stopped:
            warn(origin, [budget_note(recording)])
