"""Records the puzzles that the arguments name, for the commands that show a search."""

from argparse import Namespace
from collections.abc import Iterator

from gridtui.cli.common import Refusal, load, warn, warn_about
from gridtui.problems.recording import Recording, record
from gridtui.viewing.tables import budget_note


def recordings(
    arguments: Namespace, strategy_name: str, *, only_one: bool = False
) -> Iterator[Recording]:
    """Each one's warnings follow whatever the caller prints about it."""
    named = load(arguments)
    if only_one and len(named) > 1:
        raise Refusal(f"the input has {len(named)} cases: pick one with --case N")
    try:
        strategies = [puzzle.problem.strategy(strategy_name) for _, puzzle in named]
    except ValueError as error:
        raise Refusal(error) from None
    for (name, puzzle), strategy in zip(named, strategies, strict=True):
        recording = record(puzzle, strategy, arguments.order)
        yield recording
        warn_about(name, puzzle, recording.answer)
        if recording.stopped:
            warn(name, [budget_note(recording)])
