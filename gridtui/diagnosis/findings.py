"""Each kind of finding, with its line, its step and its sentence."""

from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.problems.shared.phase import place_text
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import N_, Message


class Finding(NamedTuple):
    kind: str
    line: int | None
    cell: Place  # from 0, and perhaps off the grid
    step: int
    message: Message

    @property
    def text(self) -> str:
        return str(self.message)

    @property
    def is_fault(self) -> bool:
        """Otherwise it clears the search, and its line and cell are only where that ended."""
        return self.kind != "after"


def _at_push(kind: str, entry: Entry, search: TheirSearch, message: Message) -> Finding:
    pushed_by = entry if search.is_recursion or not entry.parent else entry.parent
    return Finding(kind, entry.push_line, entry.place, pushed_by.step, message)


def wrong_source(place: Place, unused: Place | None, first_pop: Entry) -> Finding:
    """`unused` is a right source that the search did not begin from, if there is one."""
    message = Message(
        "The search also began from {cell}, which is not a source.", cell=place_text(place)
    )
    if unused:
        message = Message(
            "The search began from {cell}, and not from {right}.",
            cell=place_text(place),
            right=place_text(unused),
        )
    return Finding("start", first_pop.pop_line, place, first_pop.step, message)


def source_left_out(place: Place, first_pop: Entry) -> Finding:
    message = Message(
        "The search began without {cell} in the queue. "
        "Every source has to be pushed before the first pop.",
        cell=place_text(place),
    )
    return Finding("start", first_pop.pop_line, place, first_pop.step, message)


def missed(entry: Entry, neighbour: Place, *, reached_otherwise: bool = False) -> Finding:
    if reached_otherwise:
        sentence = N_(
            "The search went on from {cell} and left out its neighbour {neighbour}, "
            "which it had reached only in another state."
        )
    else:
        sentence = N_(
            "The search went on from {cell} and left out its neighbour {neighbour}, "
            "which it could enter and had not reached."
        )
    message = Message(sentence, cell=place_text(entry.place), neighbour=place_text(neighbour))
    return Finding("missed", entry.pop_line, neighbour, entry.step, message)


def outside(entry: Entry, search: TheirSearch, *, wraps_round: bool) -> Finding:
    sentence = N_("Line {line} pushed {cell}, which is outside the grid.")
    row, column = entry.place
    if wraps_round and search.style and search.style.coordinates.origin == 0:
        if column == -1:
            sentence = N_(
                "Line {line} pushed {cell}, which is outside the grid. "
                "Python reads index -1 as the last column."
            )
        elif row == -1:
            sentence = N_(
                "Line {line} pushed {cell}, which is outside the grid. "
                "Python reads index -1 as the last row."
            )
    message = Message(sentence, line=entry.push_line, cell=place_text(entry.place))
    return _at_push("forbidden", entry, search, message)


def wall(entry: Entry, search: TheirSearch, symbol_name: str) -> Finding:
    message = Message(
        "Line {line} pushed {cell}, which may not be entered ({symbol}), "
        "and the search went on from there.",
        line=entry.push_line,
        cell=place_text(entry.place),
        symbol=Message(symbol_name),
    )
    return _at_push("forbidden", entry, search, message)


def jumped(entry: Entry, search: TheirSearch) -> Finding:
    assert entry.parent
    message = Message(
        "Line {line} pushed {cell} from {parent}, which is not its neighbour.",
        line=entry.push_line,
        cell=place_text(entry.place),
        parent=place_text(entry.parent.place),
    )
    return _at_push("jumped", entry, search, message)


def out_of_order(entry: Entry, waiting: Entry, first_depth: int) -> Finding:
    message = Message(
        "Line {line} popped {cell}, at depth {depth}, while {waiting}, at depth {waiting_depth}, "
        "was still waiting. BFS pops the oldest first.",
        line=entry.pop_line,
        cell=place_text(entry.place),
        depth=entry.depth + first_depth,
        waiting=place_text(waiting.place),
        waiting_depth=waiting.depth + first_depth,
    )
    return Finding("order", entry.pop_line, entry.place, entry.step, message)


def too_deep(entry: Entry, right_depth: int, first_depth: int) -> Finding:
    message = Message(
        "The function on line {line} came to {cell} at depth {depth}, "
        "though its distance is {distance}. Recursion goes deep first.",
        line=entry.pop_line,
        cell=place_text(entry.place),
        depth=entry.depth + first_depth,
        distance=right_depth + first_depth,
    )
    return Finding("order", entry.pop_line, entry.place, entry.step, message)


def repeated(entry: Entry) -> Finding:
    message = Message(
        "Line {line} pushed {cell} again, "
        "and the search goes on from the same cells again and again.",
        line=entry.push_line,
        cell=place_text(entry.place),
    )
    return Finding("repeated", entry.push_line, entry.place, entry.step, message)


def popped_again(entry: Entry) -> Finding:
    message = Message(
        "Line {line} pushed {cell} again, so it is popped twice.",
        line=entry.push_line,
        cell=place_text(entry.place),
    )
    return Finding("repeated", entry.push_line, entry.place, entry.step, message)


def after(last_pop: Entry) -> Finding:
    message = Message(
        "The search itself is right on this grid, so the fault is in what it stores or prints."
    )
    return Finding("after", last_pop.pop_line, last_pop.place, last_pop.step, message)
