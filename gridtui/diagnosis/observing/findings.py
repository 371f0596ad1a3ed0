"""Each kind of finding, with its line, its step and its sentence."""

from typing import NamedTuple

from gridtui.tracing.arena import Spot, spot_text
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import N_, Message


class Finding(NamedTuple):
    kind: str
    line: int | None
    cell: Spot  # from 0, and perhaps off the grid
    step: int
    message: Message

    @property
    def text(self) -> str:
        return str(self.message)

    @property
    def is_fault(self) -> bool:
        """Otherwise it clears the search, and its line and cell are only where that ended."""
        return self.kind != "after"


def _of_pop(kind: str, entry: Entry, sentence: str, **values: object) -> Finding:
    message = Message(sentence, line=entry.pop_line, cell=spot_text(entry.place), **values)
    return Finding(kind, entry.pop_line, entry.place, entry.step, message)


def _of_push(kind: str, entry: Entry, step: int, sentence: str, **values: object) -> Finding:
    message = Message(sentence, line=entry.push_line, cell=spot_text(entry.place), **values)
    return Finding(kind, entry.push_line, entry.place, step, message)


def _push_step(entry: Entry, search: TheirSearch) -> int:
    return entry.step if search.is_recursion or not entry.parent else entry.parent.step


def wrong_source(place: Spot, unused: Spot | None, first_pop: Entry) -> Finding:
    """`unused` is a right source that the search did not begin from, if there is one."""
    message = Message(
        "The search also began from {cell}, which is not a source.", cell=spot_text(place)
    )
    if unused:
        message = Message(
            "The search began from {cell}, and not from {right}.",
            cell=spot_text(place),
            right=spot_text(unused),
        )
    return Finding("start", first_pop.pop_line, place, first_pop.step, message)


def source_left_out(place: Spot, first_pop: Entry) -> Finding:
    message = Message(
        "The search began without {cell} in the queue. "
        "Every source has to be pushed before the first pop.",
        cell=spot_text(place),
    )
    return Finding("start", first_pop.pop_line, place, first_pop.step, message)


def missed(entry: Entry, neighbour: Spot, *, reached_otherwise: bool = False) -> Finding:
    if reached_otherwise:
        sentence = N_(
            "The search came to {cell} and left out its neighbour {neighbour}, "
            "which it had reached only in another state."
        )
    else:
        sentence = N_(
            "The search came to {cell} and left out its neighbour {neighbour}, "
            "which it could enter and had not reached."
        )
    message = Message(sentence, cell=spot_text(entry.place), neighbour=spot_text(neighbour))
    return Finding("missed", entry.pop_line, neighbour, entry.step, message)


def outside(entry: Entry, search: TheirSearch, *, wraps_round: bool) -> Finding:
    sentence = N_("Line {line} pushed {cell}, which is outside the grid.")
    row, column, *_layer = entry.place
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
    return _of_push("forbidden", entry, _push_step(entry, search), sentence)


def wall(entry: Entry, search: TheirSearch, symbol_name: str) -> Finding:
    sentence = N_(
        "Line {line} pushed {cell}, which may not be entered ({symbol}), "
        "and the search went on from there."
    )
    step = _push_step(entry, search)
    return _of_push("forbidden", entry, step, sentence, symbol=Message(symbol_name))


def jumped(entry: Entry, search: TheirSearch, parent: Spot) -> Finding:
    sentence = N_("Line {line} pushed {cell} from {parent}, which is not its neighbour.")
    return _of_push("jumped", entry, _push_step(entry, search), sentence, parent=spot_text(parent))


def out_of_order(entry: Entry, waiting: Entry, first_depth: int) -> Finding:
    sentence = N_(
        "Line {line} popped {cell}, at depth {depth}, while {waiting}, at depth {waiting_depth}, "
        "was still waiting. BFS pops the oldest first."
    )
    depths = {"depth": entry.depth + first_depth, "waiting_depth": waiting.depth + first_depth}
    return _of_pop("order", entry, sentence, waiting=spot_text(waiting.place), **depths)


def too_deep(entry: Entry, right_depth: int, first_depth: int) -> Finding:
    sentence = N_(
        "The function on line {line} came to {cell} at depth {depth}, "
        "though its distance is {distance}. Recursion goes deep first."
    )
    depth, distance = entry.depth + first_depth, right_depth + first_depth
    return _of_pop("order", entry, sentence, depth=depth, distance=distance)


def repeated(entry: Entry) -> Finding:
    sentence = N_(
        "Line {line} pushed {cell} again, "
        "and the search goes on from the same cells again and again."
    )
    return _of_push("repeated", entry, entry.step, sentence)


def popped_again(entry: Entry) -> Finding:
    sentence = N_("Line {line} pushed {cell} again, so it is popped twice.")
    return _of_push("repeated", entry, entry.step, sentence)


def after(last_pop: Entry) -> Finding:
    sentence = N_(
        "The search itself is right on this grid, so the fault is in what it stores or prints."
    )
    return _of_pop("after", last_pop, sentence)
