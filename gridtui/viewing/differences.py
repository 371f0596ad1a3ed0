"""Where the searches of two programs part, on one input."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import Message


class Parting(NamedTuple):
    search: int  # its number
    cell: Spot
    step: int  # within that search
    message: Message


def first_parting(yours: Sequence[TheirSearch], others: Sequence[TheirSearch]) -> Parting | None:
    """Of whole searches. An order of moves is a matter of taste, so it counts only if all else
    is the same.
    """
    pairs = list(enumerate(zip(yours, others, strict=False)))
    for partings in _of_reach, _of_order:
        for number, pair in pairs:
            if found := min(partings(number, *pair), key=lambda each: each.step, default=None):
                return found
    return None


def _arrivals(search: TheirSearch) -> dict[Spot, tuple[int, int]]:
    """By cell, the step that first reaches it, and at what depth."""
    steps: dict[Entry | None, int] = {entry: step for step, entry in enumerate(search.pops, 1)}
    arrivals: dict[Spot, tuple[int, int]] = {}
    for entry in search.entries:
        step = steps.get(entry if search.is_recursion else entry.parent, 0)
        arrivals.setdefault(entry.place, (step, entry.depth))
    return arrivals


def _goes_by_depth(search: TheirSearch) -> bool:
    in_order = all(one.depth <= other.depth for one, other in pairwise(search.pops))
    return in_order and not search.is_recursion


def _of_reach(number: int, yours: TheirSearch, other: TheirSearch) -> Iterator[Parting]:
    own, theirs = _arrivals(yours), _arrivals(other)
    depths_count = _goes_by_depth(yours) and _goes_by_depth(other)
    for cell in own | theirs:
        place = spot_text(cell)
        if cell not in theirs:
            message = Message("Your search reaches {cell}; the reference's never does.", cell=place)
            yield Parting(number, cell, own[cell][0], message)
        elif cell not in own:
            message = Message(
                "The reference's search reaches {cell}; yours never does.", cell=place
            )
            yield Parting(number, cell, theirs[cell][0], message)
        elif depths_count and own[cell][1] != theirs[cell][1]:
            message = Message(
                "Yours reaches {cell} at depth {own}, and the reference at depth {other}.",
                cell=place,
                own=own[cell][1],
                other=theirs[cell][1],
            )
            yield Parting(number, cell, min(own[cell][0], theirs[cell][0]), message)


def _of_order(number: int, yours: TheirSearch, other: TheirSearch) -> Iterator[Parting]:
    for step, (own, theirs) in enumerate(zip(yours.pops, other.pops, strict=False), 1):
        if own.place != theirs.place:
            message = Message(
                "The same cells in another order: yours pops {own}, the reference {other}.",
                own=spot_text(own.place),
                other=spot_text(theirs.place),
            )
            yield Parting(number, own.place, step, message)
            return
    if len(yours.pops) != len(other.pops):
        step = min(len(yours.pops), len(other.pops))
        cell = max(yours.pops, other.pops, key=len)[step].place
        message = Message(
            "The same cells, but not as many pops: yours {own:,}, the reference {other:,}.",
            own=len(yours.pops),
            other=len(other.pops),
        )
        yield Parting(number, cell, step + 1, message)
