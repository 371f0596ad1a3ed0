"""A search that is too wrong to be recognised, as when it pushes nothing, or swaps its axes.

It is not shown, but its first pop is at a start, and what it tries from there tells the cause.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.tracing.events import EventKind
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.queues import Queue, find_queues
from gridtui.tracing.searches import find_searches
from gridtui.tracing.styles import Style
from gridtui.tracing.subscripts import Coordinates

_ORDERS, _ORDERS_IN_A_BOX = ((0, 1), (1, 0)), ((1, 2, 0), (1, 0, 2), (0, 1, 2))  # of the axes
_MOST_RECORDS = 5000  # that each guess is tried on


def with_lost_search(run: FailedRun) -> FailedRun | None:
    """None if the run has no such search. Its steps are no longer those of the recording."""
    evidence, right = run.evidence, run.right
    if not right or run.attempt.input.has_several_cases:
        return None
    log = evidence.log
    if len(log.in_order) > _MOST_RECORDS:
        events, in_order = log.events[:_MOST_RECORDS], log.in_order[:_MOST_RECORDS]
        log = log._replace(events=events, in_order=in_order, has_all_details=False)
    known = list({id(each.style): each.style for each in run.searches if each.style}.values())
    taken = {line for style in known for line in (*style.lines, *style.staging_lines)}
    best, best_fit = None, 0.0
    for queue in find_queues(log.events):
        for style in _guesses(queue, right) if _may_be_lost(queue, taken) else ():
            searches = find_searches(log, [*known, style], right)
            layouts = evidence.layouts if known else None
            guess = Evidence(log, searches, searches, layouts, right)
            if (fit := _fit(guess, style, right)) > best_fit:
                best, best_fit = guess, fit
    if not best:
        return None
    observation = replace(run.observation, evidence=best, searches=best.searches, finding=None)
    return replace(run, observation=observation, searches=best.searches)


def _may_be_lost(queue: Queue, taken: set[tuple[EventKind, int]]) -> bool:
    """Beside a known search, a list that a loop only goes through has some other use."""
    if not queue.pops or not taken.isdisjoint(queue.lines):
        return False
    grows = any(pop for pop, _ in queue.pushes_after_pops())
    return grows or not taken or not queue.pops[0].leaves_item


def _guesses(queue: Queue, right: RightSearch) -> Iterator[Style]:
    """Those by which it begins at a start, if perhaps at other cells too."""
    pushes = list(queue.pushes_after_pops())
    if not pushes:
        return
    source_lines = frozenset(push.line for pop, push in pushes if not pop)
    others = frozenset(push.line for _, push in pushes) - source_lines
    if queue.pops[0].kind is EventKind.CALL:
        source_lines = others = frozenset()
    firsts = [push.numbers for pop, push in pushes if not pop] or [pushes[0][1].numbers]
    orders = _ORDERS_IN_A_BOX if right.is_box else _ORDERS
    for origin, first, order in product((0, 1), range(len(firsts[0])), orders):
        coordinates = Coordinates(tuple(first + axis for axis in order), origin)
        starts = [coordinates.place(numbers, right) for numbers in firsts]
        is_inside = starts[0] and right.contains(starts[0])
        if any(start in right.ends for start in starts) or (not right.ends and is_inside):
            yield Style(queue.lines, coordinates, source_lines, others)


def _fit(evidence: Evidence, style: Style, right: RightSearch) -> float:
    """The share of its tries that are of neighbours. It is 0 for what is no search."""
    turns = [
        turn
        for search in evidence.searches
        if search.style is style
        for turn in evidence.turns(search)
    ]
    tries = [(turn.entry, each) for turn in turns for each in turn.tries if each.cell]
    near = sum(right.is_move(entry.place, each.cell or ()) for entry, each in tries)
    is_dropped = any(turn.dropped_by for turn in turns)
    if not any(len(turn.tries) > 1 or turn.pushes for turn in turns):
        return is_dropped / len(right.moves)
    return (near + 1) / (len(tries) + 1)
