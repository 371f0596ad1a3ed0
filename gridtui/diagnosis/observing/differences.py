"""Where the searches of two programs part, on one input."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.pictures import FoundArena
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.tracer import FoundSearch
from gridtui.translation import Message


class Parting(NamedTuple):
    search: int  # its number
    cell: Spot
    step: int  # within that search
    message: Message


class _Compared(NamedTuple):
    search: TheirSearch
    dropped: set[Entry]  # pushed only to be turned away at the pop

    def real_pops(self) -> Iterator[tuple[int, Spot]]:
        """Each with its step."""
        pops = enumerate(self.search.pops, 1)
        return ((step, entry.place) for step, entry in pops if entry not in self.dropped)


def first_parting(yours: Sequence[FoundSearch], others: Sequence[FoundSearch]) -> Parting | None:
    """Of whole searches. An order of moves is a matter of taste, so it counts only if all else
    is the same.
    """
    pairs = [_sides(*pair) for pair in zip(yours, others, strict=False)]
    for partings in _of_reach, _of_order:
        for number, pair in enumerate(pairs):
            if found := min(partings(number, *pair), key=lambda each: each.step, default=None):
                return found
    return None


def _sides(*both: FoundSearch) -> list[_Compared]:
    ground = {
        _word(entry, arena)
        for _number, search, arena in both
        for entry in search.entries
        if entry.children
    }
    return [_Compared(found.search, _dropped(found, ground)) for found in both]


def _word(entry: Entry, arena: FoundArena) -> str | None:
    return arena.words[arena.at(entry.place)] if arena.contains(entry.place) else None


def _dropped(found: FoundSearch, ground: set[str | None]) -> set[Entry]:
    """The dead ends outside the grid, or on a word that neither search goes on from.

    A word that only one cell has may be the goal, so it counts, unless the search pushes blindly.
    """
    _number, search, arena = found
    ends = {
        entry: _word(entry, arena)
        for entry in search.entries
        if entry.parent and not entry.children
    }
    counted = ground - {None}
    if not any(word is None or _steps_back(entry) for entry, word in ends.items()):
        values = arena.grid.values
        counted |= {word for code, word in enumerate(arena.words) if values.count(code) == 1}
    return {entry for entry, word in ends.items() if word not in counted}


def _steps_back(entry: Entry) -> bool:
    before = entry.parent.parent if entry.parent else None
    return before is not None and before.place == entry.place


def _arrivals(side: _Compared) -> dict[Spot, tuple[int, int]]:
    """By cell, the step that first reaches it, and at what depth."""
    search = side.search
    steps: dict[Entry | None, int] = {entry: step for step, entry in enumerate(search.pops, 1)}
    arrivals: dict[Spot, tuple[int, int]] = {}
    for entry in search.entries:
        step = steps.get(entry if search.is_recursion else entry.parent, 0)
        if entry not in side.dropped:
            arrivals.setdefault(entry.place, (step, entry.depth))
    return arrivals


def _goes_by_depth(search: TheirSearch) -> bool:
    in_order = all(one.depth <= other.depth for one, other in pairwise(search.pops))
    return in_order and not search.is_recursion


def _of_reach(number: int, yours: _Compared, other: _Compared) -> Iterator[Parting]:
    own, theirs = _arrivals(yours), _arrivals(other)
    depths_count = _goes_by_depth(yours.search) and _goes_by_depth(other.search)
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


def _of_order(number: int, yours: _Compared, other: _Compared) -> Iterator[Parting]:
    for (step, own), (_step, theirs) in zip(yours.real_pops(), other.real_pops(), strict=False):
        if own != theirs:
            message = Message(
                "The same cells in another order: yours pops {own}, the reference {other}.",
                own=spot_text(own),
                other=spot_text(theirs),
            )
            yield Parting(number, own, step, message)
            return
    own_pops, other_pops = yours.search.pops, other.search.pops
    if len(own_pops) != len(other_pops):
        step = min(len(own_pops), len(other_pops))
        cell = max(own_pops, other_pops, key=len)[step].place
        message = Message(
            "The same cells, but not as many pops: yours {own:,}, the reference {other:,}.",
            own=len(own_pops),
            other=len(other_pops),
        )
        yield Parting(number, cell, step + 1, message)
