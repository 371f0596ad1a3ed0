"""A failed run's searches, push by push: what was tested for each, and what was written."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.tracing.arena import Spot
from gridtui.tracing.notes import Assignment, CellUse, Condition, Note, Operand, Read, Write
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.subscripts import Coordinates, usual_axes
from gridtui.tracing.tries import Stretch, Try, Turn

_MOST_TURNS = 500
FIELD = re.compile(r"(\w+)(?:\.\w+|\[\d\])")
COUNTING = re.compile(r"(\w+ ?(\+\+|--|[-+]= ?1)|(\+\+|--)\w+);?")


def is_same_loop(one: TheirSearch, other: TheirSearch) -> bool:
    return one.pops[0].pop_line == other.pops[0].pop_line


class SearchSteps:
    def __init__(self, run: FailedRun) -> None:
        self.run, self.evidence = run, run.evidence
        self.searches = [search for search in run.searches if self._is_a_search(search)]
        self.lines = list(run.program.lines.values())  # without their comments
        self.search_of = {
            entry: search for search in self.evidence.searches for entry in search.entries
        }

    def _is_a_search(self, search: TheirSearch) -> bool:
        """A loop over a list of cells may have passed for one."""
        turns = self.evidence.turns(search)
        looks = [turn for turn in turns if len(turn.tries) == 1 and not turn.tries[0].refusals]
        spreads = any(entry.children for entry in search.pops)
        return bool(turns) and (spreads or not looks)

    @cached_property
    def turns(self) -> list[Turn]:
        """The first of them all, in order. A fault that any turn may have shows in those."""
        turns = (turn for search in self.searches for turn in self.evidence.turns(search))
        return sorted(turns, key=lambda turn: turn.notes[0].index)[:_MOST_TURNS]

    @cached_property
    def right_moves(self) -> list[Spot]:
        """Those of the problem, or else of the reference."""
        found = self.run.reference.searches if self.run.reference else ()
        arenas = [self.run.right] if self.run.right else [each.arena for each in found]
        return list(dict.fromkeys(move for arena in arenas for move in arena.moves))

    def cell_of(self, use: CellUse) -> Spot | None:
        """A table that is used wrongly may not show how it lies. It then lies as the others do."""
        if use.asked_cell or len(use.asked) < len(self._usual_layout.axes):
            return use.asked_cell
        if use.name not in self._tables_on_grid:
            return None
        asked = use.asked[1:] if use.name in self._tables_with_the_state_first else use.asked
        return self._usual_layout.place(asked, self.evidence.arena)

    @cached_property
    def _tables_with_the_state_first(self) -> set[str]:
        """As `seen[broken][row][column]` beside `maze[row][column]`."""
        subscripts, size = self.run.program.subscripts, len(self._usual_layout.axes)
        cells = {each.indexes for each in subscripts if len(each.indexes) == size}
        named = {cell for cell in cells if not any(map(str.isdecimal, cell))}
        return {each.table for each in subscripts if each.indexes[1:] in named}

    @cached_property
    def _usual_layout(self) -> Coordinates:
        arena, style = self.evidence.arena, self.searches[0].style
        layouts = (each for each in self.evidence.layouts.values() if len(each.axes) > 1)
        row_first = Coordinates(
            usual_axes(len(arena.sides)), style.coordinates.origin if style else 0
        )
        return next(iter(Counter(layouts).most_common(1)), (row_first, 0))[0]

    @cached_property
    def _tables_on_grid(self) -> set[str]:
        """Unlike a table of moves, they are tested or written during a search."""
        notes = [note for turn in self.evidence.turns() for note in turn.notes]
        tested = {read.name for note in notes if isinstance(note, Condition) for read in note.reads}
        return tested | {note.name for note in notes if isinstance(note, Write)}

    @cached_property
    def grid_table(self) -> str | None:
        """Their copy of the input: the table whose unmarked cells agree with it most tellingly."""
        right = self.run.right
        seen: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for read in self.evidence.all(Read) if right else ():
            cell, write = self.cell_of(read), self.evidence.write_behind(read)
            if right and cell and right.contains(cell) and not (write and self.is_a_mark(write)):
                word = {"T": "1", "F": "0"}.get(read.value, read.value.lstrip("'"))
                seen[read.name].add((word, right.problem.symbols[right.at(cell)].text))
        copies = [
            name
            for name, pairs in seen.items()
            if all(word in (text, str(ord(text[0]))) for word, text in pairs)
            if pairs != {("0", "0")} or not self.is_written_by_searches(name)
        ]
        return max(copies, key=lambda name: len(seen[name]), default=None)

    def try_of(self, entry: Entry) -> Try | None:
        """That which pushed it."""
        turn = self.evidence.turn(entry.parent) if entry.parent else None
        push = self.evidence.push_of(entry)
        return next((each for each in turn.tries if push in each.notes), None) if turn else None

    def arrival(self, entry: Entry) -> Stretch:
        """From its computing to its push, and then from its pop to its first move."""
        notes = [*tried.notes] if (tried := self.try_of(entry)) else []
        if turn := self.evidence.turn(entry):
            notes += [note for note in turn.notes if note.index < self.first_move(entry)]
        return Stretch(notes)

    def first_move(self, entry: Entry) -> int:
        """The index of the note at which it begins to try its neighbours, if it ever does."""
        turn = self.evidence.turn(entry)
        return turn.tries[0].notes[0].index if turn and turn.tries else len(self.evidence.notes)

    def dropped_by(self, turn: Turn) -> Condition | None:
        """The test after its pop for which it tried nothing, even if nothing is ever pushed."""
        if len(turn.tries) == 1 and not self.went_on(turn.entry):
            return turn.tries[0].turned_away_by
        guard = next((jump.guard for jump in turn.exits if jump.guard), None)
        if turn.dropped_by or turn.tries or not (guard and guard.decider):
            return turn.dropped_by
        return guard.decider.innermost

    def went_on(self, entry: Entry) -> bool:
        """Whether it was popped and its moves were tried, with no later test to drop it."""
        turn = self.evidence.turn(entry)
        if not turn or not any(each.computed or each.reads or each.push for each in turn.tries):
            return False
        moves = (each for each in turn.tries if each.cell != entry.place)
        refusals = (test for each in moves for test in each.refusals)
        drops = any(self.cell_of(read) == entry.place for test in refusals for read in test.reads)
        return bool(entry.children) or not drops

    def made_at(self, name: str, before: Note) -> int | None:
        """The line that makes a table or a queue."""
        return self.run.program.making_line(name, before.index)

    def variables_in(self, note: Note) -> Iterator[tuple[Operand, Assignment | None]]:
        """Those that are no index, each with the assignment that first gave its value."""
        cells = [each for each in note.operands if each.text.endswith("]")]
        for operand in note.operands:
            if operand.name and not any(cell.holds(operand) for cell in cells):
                yield operand, self.evidence.assignment_behind(operand)

    def parts_of_the_item(self, note: Note, entry: Entry) -> Iterator[tuple[Operand, Assignment]]:
        """Such as `row`, `cell.row` or `cell[0]`, each with its assignment after the pop."""
        turn, first_move = self.evidence.turn(entry), self.first_move(entry)
        notes = [each for each in turn.notes if each.index < first_move] if turn else []
        loads = {each.name: each for each in notes if isinstance(each, Assignment)}
        for operand in note.operands:
            field = FIELD.fullmatch(operand.text)
            given = loads.get(field[1]) if field else None
            if operand.name and not field:
                given = self.evidence.assignment_behind(operand)
            # A loop's counter is assigned again and again.
            times = sum(each.site is given.site for each in turn.notes) if turn and given else 0
            if given and given in notes and times == 1:
                yield operand, given

    def turns_of(self, search: TheirSearch) -> list[Turn]:
        return [turn for turn in self.evidence.turns(search) if turn.is_whole]

    def weighs_values(self, test: Condition) -> bool:
        """Whether it asks which of two values is less, as a search does to keep the best."""
        values = [*test.reads, *self.variables_in(test)]
        return bool(test.reads and len(values) > 1 and re.search("[<>]", test.text))

    def is_written_by_searches(self, table: str) -> bool:
        return any(write.pop and write.name == table for write in self.evidence.all(Write))

    def start_of(self, search: TheirSearch) -> int:
        """The index of the first note after the search before it."""
        return next(
            iter(self.evidence.lead_up(search).notes), self.evidence.turns(search)[0].notes[0]
        ).index

    def starts_until(self, first: TheirSearch, last: TheirSearch) -> set[Spot]:
        searches = list(self.evidence.searches)
        between = searches[searches.index(first) : searches.index(last)]
        return {entry.place for search in between for entry in search.sources}

    def is_a_mark(self, write: Write) -> bool:
        """Or it reads the input, or fills a table."""
        return bool(write.pop) or write.line in self._lines_that_mark_starts

    @cached_property
    def _lines_that_mark_starts(self) -> set[int]:
        writes = self.evidence.all(Write)
        at_starts = {
            write
            for search in self.evidence.searches
            for write in self.evidence.lead_up(search).writes
            if any(self.cell_of(write) == entry.place for entry in search.sources)
        }
        elsewhere = {write.line for write in writes if not write.pop and write not in at_starts}
        times = Counter(write.line for write in writes)
        # One that runs just once is no loop over the grid, even if it misses the start.
        lone = {each.line for each in writes if times[each.line] == 1 and not each.operands}
        return {*times} - elsewhere | lone
