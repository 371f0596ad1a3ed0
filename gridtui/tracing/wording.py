"""Each kind of finding, with its line, its step and its sentence."""

from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.problems.phase import place_text
from gridtui.tracing.searches import Entry, TheirSearch


class Finding(NamedTuple):
    kind: str
    line: int | None
    cell: Place  # from 0, and perhaps off the grid
    step: int
    text: str


def _at_push(kind: str, entry: Entry, search: TheirSearch, text: str) -> Finding:
    pushed_by = entry if search.is_recursion or not entry.parent else entry.parent
    return Finding(kind, entry.push_line, entry.place, pushed_by.step, text)


def wrong_source(place: Place, right: Place, first_pop: Entry) -> Finding:
    text = f"The search began from {place_text(place)}, and not from {place_text(right)}."
    return Finding("start", first_pop.pop_line, place, first_pop.step, text)


def source_left_out(place: Place, first_pop: Entry) -> Finding:
    text = (
        f"The search began without {place_text(place)} in the queue. "
        "Every source has to be pushed before the first pop."
    )
    return Finding("start", first_pop.pop_line, place, first_pop.step, text)


def missed(entry: Entry, neighbour: Place, *, reached_otherwise: bool = False) -> Finding:
    here, there = place_text(entry.place), place_text(neighbour)
    if reached_otherwise:
        text = (
            f"The search went on from {here} and left out its neighbour {there}, "
            "which it had reached only in another state."
        )
    else:
        text = (
            f"The search went on from {here} and left out its neighbour {there}, "
            "which it could enter and had not reached."
        )
    return Finding("missed", entry.pop_line, neighbour, entry.step, text)


def outside(entry: Entry, search: TheirSearch, *, wraps_round: bool) -> Finding:
    text = f"Line {entry.push_line} pushed {place_text(entry.place)}, which is outside the grid."
    row, column = entry.place
    if wraps_round and search.style and search.style.layout.origin == 0:
        if column == -1:
            text += " Python reads index -1 as the last column."
        elif row == -1:
            text += " Python reads index -1 as the last row."
    return _at_push("forbidden", entry, search, text)


def wall(entry: Entry, search: TheirSearch, name: str) -> Finding:
    text = (
        f"Line {entry.push_line} pushed {place_text(entry.place)}, which may not be entered "
        f"({name}), and the search went on from there."
    )
    return _at_push("forbidden", entry, search, text)


def jumped(entry: Entry, search: TheirSearch) -> Finding:
    assert entry.parent
    text = (
        f"Line {entry.push_line} pushed {place_text(entry.place)} from "
        f"{place_text(entry.parent.place)}, which is not its neighbour."
    )
    return _at_push("jumped", entry, search, text)


def out_of_order(entry: Entry, waiting: Entry, first_depth: int) -> Finding:
    text = (
        f"Line {entry.pop_line} popped {place_text(entry.place)}, at depth "
        f"{entry.depth + first_depth}, while {place_text(waiting.place)}, at depth "
        f"{waiting.depth + first_depth}, was still waiting. BFS pops the oldest first."
    )
    return Finding("order", entry.pop_line, entry.place, entry.step, text)


def too_deep(entry: Entry, right_depth: int, first_depth: int) -> Finding:
    text = (
        f"The function on line {entry.pop_line} came to {place_text(entry.place)} at depth "
        f"{entry.depth + first_depth}, though its distance is {right_depth + first_depth}. "
        "Recursion goes deep first."
    )
    return Finding("order", entry.pop_line, entry.place, entry.step, text)


def repeated(entry: Entry) -> Finding:
    text = (
        f"Line {entry.push_line} pushed {place_text(entry.place)} again, and the search goes on "
        "from the same cells again and again."
    )
    return Finding("repeated", entry.push_line, entry.place, entry.step, text)


def popped_again(entry: Entry) -> Finding:
    text = f"Line {entry.push_line} pushed {place_text(entry.place)} again, so it is popped twice."
    return Finding("repeated", entry.push_line, entry.place, entry.step, text)


def after(last_pop: Entry) -> Finding:
    text = "The search itself is right on this grid, so the fault is in what it stores or prints."
    return Finding("after", last_pop.pop_line, last_pop.place, last_pop.step, text)
