"""Records the puzzles that the arguments name, for the commands that show a search."""

from argparse import Namespace
from collections.abc import Iterator, Sequence

from gridtui.cli.common import Origin, Refusal, load, warn, warn_about
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording, record
from gridtui.problems.shared.strategies import BFS, Strategy
from gridtui.viewing.tables import budget_note


def recordings(arguments: Namespace, strategy_name: str) -> Iterator[Recording]:
    """Each one's warnings follow whatever the caller prints about it."""
    loaded = load(arguments)
    strategies = [strategy_named(puzzle, strategy_name) for _origin, puzzle in loaded]
    for (origin, puzzle), strategy in zip(loaded, strategies, strict=True):
        recording = record(puzzle, strategy, arguments.order)
        yield recording
        warn_about_recordings(origin, [recording])


def search_flags_given(arguments: Namespace) -> list[str]:
    """Those that ask for another search than the default."""
    is_given = {
        "--strategy": arguments.strategy != BFS.name,
        "--order": arguments.order != DEFAULT_ORDER,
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
