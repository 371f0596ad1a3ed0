"""What has been learnt of a program's ways on one input, and what that makes of a log."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridtui.formats.text_grids import TextGrid
from gridtui.tracing.arena import NO_ARENA, Arena
from gridtui.tracing.copies import GridCopy, find_copy, sights
from gridtui.tracing.events import Event, EventKind, Log
from gridtui.tracing.inference import Indexing, Loop, find_indexings, find_loops, tried_moves
from gridtui.tracing.pictures import FoundArena, SearchedTable, pictured
from gridtui.tracing.queues import Queue, find_queues
from gridtui.tracing.searches import TheirSearch, follow_all, follower_of
from gridtui.tracing.styles import Style
from gridtui.tracing.subscripts import Coordinates, table_uses
from gridtui.tracing.variables import Layouts, Variable, find_layouts, read_variables
from gridtui.translation import Message

_LEAD_IN = 1000  # events before its first pop, from which a late loop is learnt
_MOST_QUEUES_TOLD = 3
_NOTHING_SEEN = Message("No pop from a queue, a stack or a heap was seen, and no recursive call.")
_TWO_CELLS = Message("Each item holds two cells. Only the first is shown.")


class KnownLoop(NamedTuple):
    style: Style
    bare_arena: Arena  # only its moves: a grid is chosen once the searches are told apart
    layouts: Layouts  # of the tables that its items index
    table: str  # the one that is drawn
    copy: GridCopy | None
    has_two_cells: bool  # in each item


class Knowledge:
    def __init__(self, text: str) -> None:
        self._text = text
        self.loops: list[KnownLoop] = []
        self._judged: set[tuple[EventKind, int]] = set()  # the lines of queues, searches or not

    def _is_new(self, queue: Queue) -> bool:
        return any((pop.kind, pop.line) not in self._judged for pop in queue.pops[:1])

    def learn(self, log: Log) -> None:
        queues = find_queues(log.events)
        seen = [each for each in queues if each.pops and log.has_accesses_at(each.pops[0].time)]
        for loop in find_loops(log, queues, table_uses(log.accesses)):
            if not any(loop.style.lines & known.style.lines for known in self.loops):
                self.loops.append(self._known_loop(loop, log))
        self._judged.update(*(queue.lines for queue in seen))

    def first_unjudged(self, events: Sequence[Event]) -> int | None:
        """Where to record from, to learn of a queue among these that has not been judged."""
        if all(
            (each.kind, each.line) in self._judged
            for each in events
            if each.kind is not EventKind.PUSH
        ):
            return None
        for queue in filter(self._is_new, find_queues(events)):
            if len(queue.pops[0].numbers) > 1 or not queue.pops[0].leaves_item:
                return max(1, queue.events[0].time, queue.pops[0].time - _LEAD_IN)
        return None

    def _known_loop(self, loop: Loop, log: Log) -> KnownLoop:
        """With its cells read as those of the input's grid, if one of its tables holds that."""
        indexings = loop.candidate.indexings
        shared = next(self._shared(indexings, only_the_grid=True), None)
        if not shared:
            searches = follow_all(log.events, [follower_of(loop.style, _bare_arena(loop, log))])
            if found := searches and find_copy(indexings, searches, self._text):
                shared = found[0], found[1].layout, found[1]
        shared = shared or next(self._shared(indexings, only_the_grid=False), None)
        coordinates, copy = loop.style.coordinates, None
        if shared:
            indexing, layout, copy = shared
            own = indexing.coordinates
            axes = own.axes if len(own.axes) == 1 else tuple(own.axes[i] for i in layout.axes)
            coordinates = own._replace(axes=axes, origin=own.origin + layout.origin)
        style = loop.style._replace(coordinates=coordinates)
        loop = Loop(style, loop.candidate._replace(coordinates=coordinates))
        layouts = {
            (each.table.name, each.table.dimensions): table_layout
            for each in indexings
            if (table_layout := each.layout(coordinates))
        }
        table = copy.table if copy else _most_telling(indexings)
        return KnownLoop(
            style, _bare_arena(loop, log), layouts, table, copy, loop.candidate.has_two_cells
        )

    def _shared(
        self, indexings: Sequence[Indexing], *, only_the_grid: bool
    ) -> Iterator[tuple[Indexing, Coordinates, GridCopy]]:
        """The tables that an earlier loop has laid on the input's grid."""
        for known in self.loops:
            for each in indexings:
                layout = known.layouts.get((each.table.name, each.table.dimensions))
                if known.copy and layout and (each.table.name == known.table or not only_the_grid):
                    yield each, layout, known.copy

    def searches_in(self, log: Log) -> list[TheirSearch]:
        return follow_all(log.events, [follower_of(*loop[:2]) for loop in self.loops])

    def pictures_of(
        self, searches: Sequence[TheirSearch], log: Log
    ) -> tuple[list[tuple[TheirSearch, FoundArena]], list[Variable], Layouts]:
        """Those whose grids are known, each with its own, and the program's tables."""
        searches = [each for each in searches if log.has_accesses_at(each.pops[0].pop_time or 0)]
        if not searches:
            return [], [], {}
        by_style = {id(loop.style): loop for loop in self.loops}
        loops = {search: by_style[id(search.style)] for search in searches}
        tables = {(table.name, table.dimensions): table for table in table_uses(log.accesses)}
        cases: dict[TheirSearch, TextGrid] = {}
        for copy in {id(loop.copy): loop.copy for loop in self.loops if loop.copy}.values():
            own = [search for search in searches if loops[search].copy is copy]
            if own and (table := tables.get((copy.table, len(copy.layout.axes)))):
                cases.update(zip(own, copy.cases(list(sights(table, own)))[1], strict=True))
        first = loops[searches[0]].bare_arena
        alike = [search for search in searches if loops[search].bare_arena.is_box == first.is_box]
        arena = (
            Arena(cases[searches[0]].grid, is_box=first.is_box) if searches[0] in cases else first
        )
        layouts = find_layouts([(log, alike, arena)])
        for loop in reversed(self.loops):
            layouts |= loop.layouts
        case_starts = [
            after
            for before, after in pairwise(searches)
            if cases.get(before) is not cases.get(after)
        ]
        variables = read_variables(log, searches, layouts, arena, case_starts)
        by_name = {variable.name: variable for variable in variables}
        searched_tables = [
            SearchedTable(
                loop.table, by_name.get(loop.table), loop.bare_arena, loop.copy, cases.get(search)
            )
            for search, loop in loops.items()
        ]
        return list(pictured(searches, searched_tables)), variables, layouts

    def left_out(self) -> list[Message]:
        """What the picture of a search does not show."""
        return [_TWO_CELLS] if any(loop.has_two_cells for loop in self.loops) else []

    def seen_in(self, log: Log) -> list[Message]:
        """For a log with no search."""
        queues = [queue for queue in find_queues(log.events) if queue.pops]
        queues.sort(key=lambda queue: (queue.pops[0].leaves_item, -len(queue.events)))
        tables = table_uses(log.accesses)
        seen = []
        for queue in queues[:_MOST_QUEUES_TOLD]:
            first = queue.pops[0]
            facts = {"line": first.line, "item": f"({','.join(map(str, first.numbers))})"}
            if queue.is_recursion:
                seen.append(Message("The function on line {line} is called with {item}.", **facts))
            else:
                seen.append(Message("Line {line} takes items such as {item}.", **facts))
            if find_indexings(queue, tables, log):
                seen.append(Message("They are cells, but none leads to a cell near it."))
            else:
                seen.append(Message("Those numbers were not seen to be a table's row and column."))
        return seen or [_NOTHING_SEEN]


def _bare_arena(loop: Loop, log: Log) -> Arena:
    is_box = len(loop.style.coordinates.axes) > len(NO_ARENA.sides)
    return BareArena(NO_ARENA.grid, tried_moves(loop, log), is_box=is_box)


class BareArena(Arena):
    def contains(self, spot: tuple[int, ...]) -> bool:
        return False


def _most_telling(indexings: Sequence[Indexing]) -> str:
    """Of their own tables, that which is least written to while it searches: the walls."""

    def rank(indexing: Indexing) -> tuple[int, float]:
        accesses = indexing.table.accesses
        later = accesses[len(accesses) // 2 :]
        return indexing.table.dimensions, sum(each.is_write for each in later) / len(later)

    return min(indexings, key=rank).table.name
