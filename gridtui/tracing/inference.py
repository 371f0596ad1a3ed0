"""Finds the search loops of any program, from its log alone.

A queue is a search if some numbers of its items index a table, and a pop leads to cells near it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from gridtui.tracing.arena import NO_ARENA, Spot, offset
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.queues import Queue
from gridtui.tracing.styles import Style, guesses
from gridtui.tracing.subscripts import Coordinates, TableUse, ways_to_index

_EVENTS_LOOKED_AT, _POPS_LOOKED_AT = 150, 300
_WIDTHS = (1, 2, 24)  # accesses on each side of an event; a slide makes many
_LEAST_MATCHED = 0.5  # the share of items that must index a table
_LEAST_MATCHED_IF_INDIRECT = 0.9  # if they index it only after some arithmetic
_GOOD_FIT = 1.5  # of the widths, at how many an event is matched on average
_TOGETHER = 0.8  # the share of moves in which two pieces go the same way
_LONGEST_JUMP = 3  # of a move that is in no straight line
_NEIGHBOURLY = 0.7  # the share of a line's pushes that are moves
_LEAST_SHARE_OF_A_MOVE = 0.4  # of how often the commonest is tried
_LOOKS_AFTER_A_POP = 32
_FEWEST_LOOKS, _FEWEST_SLIDES = 2, 4
_BOX = 3  # indexes


class Indexing(NamedTuple):
    """How the items of a queue index a table."""

    table: TableUse
    coordinates: Coordinates  # from an item to the table's indexes
    fit: float
    has_two_cells: bool = False  # in each item; the coordinates read the first

    def indexes(self, event: Event) -> Spot | None:
        return self.coordinates.place(event.numbers, NO_ARENA)

    def layout(self, cells: Coordinates) -> Coordinates | None:
        """How the table lies on the grid, if items give their cells so."""
        own = self.coordinates
        if not {*cells.axes} <= {*own.axes}:
            return None
        axes = (0, 1) if len(own.axes) == 1 else tuple(map(own.axes.index, cells.axes))
        return Coordinates(axes, cells.origin - own.origin)


def _sample(events: Sequence[Event], most: int) -> Sequence[Event]:
    return events[:: len(events) // most + 1]


def _indexing(events: Sequence[Event], table: TableUse, origin: int) -> Indexing | None:
    """The closer to an event its cell is used, the more that counts."""
    fits: Counter[Coordinates] = Counter()
    items: defaultdict[Coordinates, set[Spot]] = defaultdict(set)
    for event, width in product(events, _WIDTHS[:1] if origin else _WIDTHS):
        used = table.beside(event.time, width)
        for way in {way for each in used for way in ways_to_index(event.numbers, each, origin)}:
            fits[way] += 1
            items[way].add(event.numbers)
    share = _LEAST_MATCHED_IF_INDIRECT if origin else _LEAST_MATCHED
    least = share * len({event.numbers for event in events})
    ways = sorted(way for way in fits if len(items[way]) >= least)
    if not ways:
        return None
    best = max(ways, key=fits.__getitem__)
    return Indexing(table, best, fits[best] / len(events))


def _sliding_indexing(events: Sequence[Event], table: TableUse) -> Indexing | None:
    """A slide may never read its own cell, but it begins by looking the same way."""
    pops = {each.numbers: each for each in events if each.kind is not EventKind.PUSH}
    looks: Counter[tuple[tuple[int, int], Spot]] = Counter()
    for numbers, pop in pops.items():
        start = table.after(pop.time)
        for access in table.accesses[start : start + 1]:
            for axes in pairwise(range(len(numbers))):
                looks[axes, offset(numbers[axes[0] :][:2], access.indexes[:2])] += 1
    for (axes, move), count in looks.most_common(1) if table.dimensions < _BOX else ():
        cells = {numbers[axes[0] :][:2] for numbers in pops}
        is_regular = count >= _LEAST_MATCHED_IF_INDIRECT * len(pops)
        if is_regular and sum(map(abs, move)) == 1 and len(cells) >= _FEWEST_SLIDES:
            return Indexing(table, Coordinates(axes), fit=len(_WIDTHS))
    return None


def _direct_indexing(events: Sequence[Event], table: TableUse) -> Indexing | None:
    found = _indexing(events, table, origin=0)
    return found if found and found.fit >= _GOOD_FIT else _sliding_indexing(events, table) or found


def _pieces(queue: Queue) -> tuple[Spot, Spot] | None:
    """The axes of two cells in one item that move together, such as two marbles."""
    pairs = [
        (pop.numbers, push.numbers)
        for pop, push in islice(queue.pushes_after_pops(), _POPS_LOOKED_AT)
        if pop
    ]
    size = min((len(numbers) for pair in pairs for numbers in pair), default=0)
    for first, second in zip(pairwise(range(size)), pairwise(range(2, size)), strict=False):
        agreed = []
        for before, after in pairs:
            signs = [(step > 0) - (step < 0) for step in offset(before, after)]
            one, other = ([signs[axis] for axis in piece] for piece in (first, second))
            holds_its_parent = any(
                after[kept[0] :][:2] == before[moved[0] :][:2]
                for kept, moved in ((first, second), (second, first))
            )
            if any(one) and any(other) and not holds_its_parent:
                agreed.append(one == other)
        if len(agreed) > 1 and sum(agreed) >= _TOGETHER * len(agreed):
            return first, second
    return None


def _of_the_first_piece(indexing: Indexing, queue: Queue) -> Indexing:
    """The numbers that fit best may be the second's, or even one of each."""
    pieces, axes, table = _pieces(queue), indexing.coordinates.axes, indexing.table
    if not pieces or len(axes) != len(pieces[0]) or not {*axes} <= {*pieces[0], *pieces[1]}:
        return indexing

    def looks_beside_a_piece(order: int) -> int:
        return sum(
            max(map(abs, offset(pop.numbers[piece[0] :][:2][::order], access.indexes))) <= 1
            for pop in queue.pops[:_POPS_LOOKED_AT]
            for access in table.accesses[table.after(pop.time) : table.after(pop.time) + 1]
            for piece in pieces
        )

    order = max((1, -1), key=looks_beside_a_piece)
    return indexing._replace(coordinates=Coordinates(pieces[0][::order]), has_two_cells=True)


def _flat_indexing(events: Sequence[Event], table: TableUse) -> Indexing | None:
    """For items such as `row * width + column`."""
    if table.dimensions != len(NO_ARENA.sides):
        return None
    strides = Counter(
        Coordinates((axis,), fixed_stride=(number - column) // row)
        for event in events
        for row, column in table.beside(event.time)
        for axis, number in enumerate(event.numbers)
        if row > 0 and (number - column) % row == 0 and (number - column) // row > max(column, 0)
    )
    for coordinates, _ in strides.most_common(1):
        flat = Indexing(table, coordinates, fit=0)
        matched = {each.numbers for each in events if flat.indexes(each) in table.beside(each.time)}
        if len(matched) >= _LEAST_MATCHED_IF_INDIRECT * len({event.numbers for event in events}):
            return flat
    return None


def find_indexings(queue: Queue, tables: Sequence[TableUse], log: Log) -> list[Indexing]:
    """The best first. They all agree on which numbers are the cell."""
    known = [event for event in queue.events if log.has_accesses_at(event.time)]
    events = _sample(known, _EVENTS_LOOKED_AT)
    tables = [table for table in tables if table.dimensions > 1 and events]
    found = [each for table in tables if (each := _direct_indexing(events, table))]
    found = [_of_the_first_piece(each, queue) for each in found]
    if all(each.fit < _GOOD_FIT for each in found):  # its items may count from 1
        found = [each for table in tables if (each := _indexing(events, table, origin=1))] or found
    found = found or [each for table in tables if (each := _flat_indexing(events, table))]
    found.sort(key=lambda each: -each.fit)
    return [
        each
        for each in found
        if len({*each.coordinates.axes} & {*found[0].coordinates.axes}) > 1 or not each.fit
    ]


def cell_axes(queue: Queue, indexings: Sequence[Indexing]) -> Coordinates | None:
    """How to read a cell from an item by their own tables. What only ever grows is state."""
    coordinates = min(indexings, key=lambda each: each.table.dimensions).coordinates
    axes = coordinates.axes
    if len(axes) <= len(NO_ARENA.sides):
        return coordinates
    steps = [
        offset(pop.numbers, push.numbers)
        for pop, push in queue.pushes_after_pops()
        if pop and min(len(pop.numbers), len(push.numbers)) > max(axes)
    ]

    def goes_both_ways(axis: int) -> bool:
        return any(step[axis] > 0 for step in steps) and any(step[axis] < 0 for step in steps)

    def changes(axis: int) -> int:
        return sum(step[axis] != 0 for step in steps)

    moving = list(filter(goes_both_ways, axes))
    if len(axes) > _BOX:
        return coordinates._replace(axes=axes[:2])
    goes_one_way_at_a_time = all(sum(step[axis] != 0 for axis in axes) <= 1 for step in steps)
    if len(moving) == _BOX and goes_one_way_at_a_time:
        return coordinates._replace(axes=(*axes[1:], axes[0]))
    ends = axes[:2], axes[1:]  # state comes after the cell, or before it
    cell = max(ends, key=lambda pair: (len({*pair} & {*moving}), sum(map(changes, pair))))
    return coordinates._replace(axes=cell)


def _is_step(move: Spot) -> bool:
    return max(map(abs, move)) == 1


def _may_be_a_move(move: Spot) -> bool:
    lengths = {abs(length) for length in move} - {0}
    return len(lengths) <= 1 or max(lengths) <= _LONGEST_JUMP


class CellQueue(NamedTuple):
    """A queue of cells, which may be a search."""

    queue: Queue
    indexings: list[Indexing]
    coordinates: Coordinates

    def place(self, event: Event) -> Spot | None:
        return self.coordinates.place(event.numbers, NO_ARENA)

    def is_looked_at(self, event: Event, width: int = _WIDTHS[-1]) -> bool:
        return any(
            each.indexes(event) in each.table.beside(event.time, width) for each in self.indexings
        )

    def is_marked(self, event: Event) -> bool:
        """Whether its cell is written to just before or after."""
        for each in self.indexings:
            middle = each.table.after(event.time)
            beside = each.table.accesses[max(0, middle - 1) : middle + 1]
            if any(access.is_write and access.indexes == each.indexes(event) for access in beside):
                return True
        return False

    @property
    def has_two_cells(self) -> bool:
        return any(each.has_two_cells for each in self.indexings)

    def looks(self, pop: Event, until: int) -> set[Spot]:
        """The offsets from a popped cell at which the tables are used, before that event."""
        offsets = set()
        for indexing in self.indexings:
            table, layout = indexing.table, indexing.layout(self.coordinates)
            if not layout:
                continue
            start = table.after(pop.time)
            for access in table.accesses[
                start : min(table.after(until), start + _LOOKS_AFTER_A_POP)
            ]:
                here, there = self.place(pop), layout.place(access.indexes, NO_ARENA)
                if here and there and here != there:
                    offsets.add(offset(here, there))
        return offsets

    def each_look(self, log: Log) -> Iterator[tuple[Event, set[Spot]]]:
        pops = self.queue.pops[:_POPS_LOOKED_AT]
        untils = [*(pop.time for pop in pops[1:]), pops[-1].time + _LOOKS_AFTER_A_POP]
        for pop, until in zip(pops, untils, strict=True):
            if log.has_accesses_at(until):
                yield pop, self.looks(pop, until)


class Loop(NamedTuple):
    """A search loop, whose style reads cells as their own tables have them."""

    style: Style
    candidate: CellQueue


def find_loops(log: Log, queues: Sequence[Queue], tables: Sequence[TableUse]) -> list[Loop]:
    """In the order in which they begin."""

    def candidate_of(queue: Queue | None) -> CellQueue | None:
        indexings = find_indexings(queue, tables, log) if queue and queue.pops else []
        coordinates = cell_axes(queue, indexings) if queue and indexings else None
        return CellQueue(queue, indexings, coordinates) if queue and coordinates else None

    candidates = list(filter(None, map(candidate_of, queues)))
    taken = {pop.time for each in candidates for pop in each.queue.pops if not pop.leaves_item}
    loops, idle = [], []
    for candidate in candidates:
        queue = candidate.queue
        interruptions = _running_count(log, taken - {event.time for event in queue.events})
        for style in _styles_to_try(queue, queues):
            guess = candidate._replace(queue=style.queue_in(queues) or queue)
            if learnt := _if_it_spreads(style, guess, interruptions, log):
                loops.append(Loop(learnt, guess))
                break
        else:
            if _looks_around(candidate, log):
                pushing = frozenset(push.line for _, push in queue.pushes_after_pops())
                style = Style(queue.lines, candidate.coordinates, pushing, keeps_lone_calls=True)
                idle.append(Loop(style, candidate))
    styles = [loop.style for loop in loops]
    kept = [loop for loop in [*loops, *idle] if not loop.style.is_staging_for(styles)]
    return sorted(kept, key=lambda loop: loop.candidate.queue.pops[0].time)


def _styles_to_try(queue: Queue, queues: Sequence[Queue]) -> Iterator[Style]:
    """A list that only gathers a layer is not taken from while it is filled."""
    gathering = [each.lines for each in queues if not _pushes_as_it_pops(each)]
    first_pop = queue.pops[0]
    early_lines = {event.line for event in queue.events if event.time < first_pop.time}
    for style in guesses(queue.lines, gathering):
        if not style.pops_late or (len(early_lines) > 1 and not first_pop.leaves_item):
            yield style


def _running_count(log: Log, times: set[int]) -> dict[int, int]:
    """For each event's time, how many of these times come before it."""
    counts, count = {}, 0
    for event in log.events:
        counts[event.time] = count
        count += event.time in times
    return counts


def _if_it_spreads(
    style: Style, candidate: CellQueue, interruptions: dict[int, int], log: Log
) -> Style | None:
    """With its lines sorted into those that push sources, and those that push neighbours."""
    queue = candidate.queue
    pushes: Counter[int] = Counter()
    moves: Counter[int] = Counter()
    starting = set()
    refilling = set() if queue.is_recursion else queue.refilling_lines()
    for pop, push in queue.pushes_after_pops():
        if pop is None:
            starting.add(push.line)
        elif log.has_accesses_at(push.time) and pushes[push.line] < _POPS_LOOKED_AT:
            pushes[push.line] += 1
            here, there = candidate.place(pop), candidate.place(push)
            is_direct = interruptions[pop.time] == interruptions[push.time]
            if here and there and is_direct:
                move = offset(here, there)
                # A list that is only gone through shows all its items at once, as if pushed.
                width = _WIDTHS[1] if pop.leaves_item else _WIDTHS[-1]
                is_far = _may_be_a_move(move) and candidate.is_looked_at(push, width)
                moves[push.line] += _is_step(move) or is_far
    neighbours = {line for line in pushes if moves[line] >= _NEIGHBOURLY * pushes[line]}
    if not queue.is_recursion:
        # One function may push both, but a scan for sources also goes from cell to cell.
        does_both = len({*pushes, *starting}) == 1 and _pushes_as_it_pops(queue)
        neighbours -= set() if does_both else starting
    if style.staging_lines:
        neighbours &= {line for _, line in style.staging_lines}
    if not neighbours or _has_a_depth_for_an_axis(candidate, neighbours):
        return None
    sources = frozenset((starting | pushes.keys() - refilling) - neighbours)
    style = style._replace(source_lines=sources, neighbour_lines=frozenset(neighbours))
    lone = queue.is_recursion and _lone_calls_search(candidate, log)
    return style._replace(coordinates=candidate.coordinates, keeps_lone_calls=lone)


def _has_a_depth_for_an_axis(candidate: CellQueue, neighbour_lines: set[int]) -> bool:
    """On a tiny input it may index a table by chance, but not just where it is pushed."""
    pairs = [
        (offset(here, there), push)
        for pop, push in islice(candidate.queue.pushes_after_pops(), _POPS_LOOKED_AT)
        if pop and push.line in neighbour_lines
        if (here := candidate.place(pop)) and (there := candidate.place(push))
    ]
    if {1} not in map(set, zip(*(move for move, _ in pairs), strict=True)):
        return False
    looked_at = sum(candidate.is_looked_at(push, _WIDTHS[0]) for _, push in pairs)
    return looked_at < _NEIGHBOURLY * len(pairs)


def _pushes_as_it_pops(queue: Queue) -> bool:
    """A list that is filled, and then gone through, is never pushed to with items waiting."""
    waiting = 0
    for before, event in pairwise(queue.events):
        waiting += 1 if before.kind is EventKind.PUSH else -1
        is_turn = before.kind is not EventKind.PUSH and event.kind is EventKind.PUSH
        if is_turn and waiting > 0 and before.container == event.container:
            return True
    return False


def _looks_around(candidate: CellQueue, log: Log) -> bool:
    """A search that finds nowhere to go still takes its items, and tries its moves."""
    if any(pop.leaves_item for pop in candidate.queue.pops) or _pushes_as_it_pops(candidate.queue):
        return False
    looks = [offsets for _, offsets in candidate.each_look(log)]
    return 2 * sum(sum(map(_is_step, each)) >= _FEWEST_LOOKS for each in looks) > len(looks)


def _lone_calls_search(candidate: CellQueue, log: Log) -> bool:
    """Not if the function is called for every cell, and such calls return at once."""
    calls = candidate.queue.events
    lone = [one for one, after in pairwise(calls) if not one.nesting and not after.nesting]
    times = {call.time for call in lone}
    looks = [offsets for call, offsets in candidate.each_look(log) if call.time in times]
    if not looks or any(len(offsets) >= _FEWEST_LOOKS for offsets in looks):
        return True
    return all(map(candidate.is_marked, lone[:_POPS_LOOKED_AT]))  # a tiny grid has few neighbours


def tried_moves(loop: Loop, log: Log) -> list[Spot]:
    """The offsets that it pushes, and those at which it often looks."""
    candidate = loop.candidate
    # The looks after a pop may be those of the next pop, or of another piece.
    are_mixed = loop.style.pops_late or candidate.has_two_cells
    looks = () if are_mixed else candidate.each_look(log)
    counts = Counter(move for _, offsets in looks for move in offsets)
    least = _LEAST_SHARE_OF_A_MOVE * max(counts.values(), default=0)
    moves = {move for move, count in counts.items() if count >= least and _is_step(move)}
    for pop, push in candidate.queue.pushes_after_pops():
        here, there = pop and candidate.place(pop), candidate.place(push)
        if here and there and here != there and push.line in loop.style.neighbour_lines:
            moves.add(offset(here, there))
    return sorted(moves)
