"""What a run shows of why it did each thing: the questions that can be asked of its notes."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from gridtui.programs.languages.sites import Site, SiteKind
from gridtui.tracing.arena import NO_ARENA, Arena, Spot
from gridtui.tracing.events import Log
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    Jump,
    Note,
    Operand,
    Popped,
    Print,
    Pushed,
    Read,
    Write,
    guard_among,
    read_notes,
)
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.subscripts import Coordinates, usual_axes
from gridtui.tracing.tries import Stretch, Try, Turn, find_tries
from gridtui.tracing.variables import Layouts

SomeNote = TypeVar("SomeNote", bound=Note)
_TABLE = re.compile(r"(\w+)\[\w+\]\[[A-Za-z_]")


class _Timeline(NamedTuple):
    notes: list[Note]
    turns: dict[Entry, Turn]
    endings: dict[TheirSearch, Branch | Jump]


class Evidence:
    """Nothing is worked out until it is asked for. A large run has no notes."""

    def __init__(
        self,
        log: Log,
        searches: Sequence[TheirSearch] = (),
        shown: Sequence[TheirSearch] = (),
        layouts: Layouts | None = None,
        arena: Arena = NO_ARENA,
    ) -> None:
        """`searches` are all those of the run. Steps count the pops of those that are `shown`."""
        self.log, self.searches, self.shown = log, searches, shown
        self.layouts, self.arena = layouts or _usual_layouts(log, searches), arena
        pops = (entry for search in shown for entry in search.pops)
        self.pops = sorted(pops, key=lambda entry: entry.pop_time or 0)  # step 1 is the first
        self._by_kind: dict[type[Note], list[Any]] = {}

    @property
    def is_recorded(self) -> bool:
        return bool(self.log.in_order)

    @property
    def is_complete(self) -> bool:
        """Whether the notes go from the start of the run to wherever it stopped."""
        return self.is_recorded and self.log.has_all_details

    @property
    def notes(self) -> list[Note]:
        """In order: before, during, between and after the searches."""
        return self._timeline.notes

    @cached_property
    def lines_run(self) -> frozenset[int]:
        return frozenset(note.line for note in self.notes)

    def all(self, kind: type[SomeNote]) -> list[SomeNote]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [note for note in self.notes if isinstance(note, kind)]
        return self._by_kind[kind].copy()

    def assignments_to(self, name: str) -> Sequence[Assignment]:
        return self._assignments[name]

    def before(self, note: Note, kind: type[SomeNote]) -> Iterator[SomeNote]:
        """The latest first."""
        earlier = (self.notes[index] for index in range(note.index - 1, -1, -1))
        return (each for each in earlier if isinstance(each, kind))

    # A search.

    def turn(self, entry: Entry) -> Turn | None:
        """None if it was never popped, or there are no notes of that."""
        return self._turns.get(entry)

    def turns(self, search: TheirSearch | None = None) -> list[Turn]:
        """Of one search, or of all that are shown."""
        entries = search.pops if search else self.pops
        return [self._turns[entry] for entry in entries if entry in self._turns]

    def tries_of(self, cell: Spot, search: TheirSearch | None = None) -> list[Try]:
        tries = (each for turn in self.turns(search) for each in turn.tries_of(cell))
        return sorted(tries, key=lambda each: each.notes[0].index)

    def push_of(self, entry: Entry) -> Pushed | None:
        return self._pushes.get(entry)

    def lead_up(self, search: TheirSearch) -> Stretch:
        """From the end of the search before it, or the run's start, up to its first pop."""
        turns = self.turns(search)
        start = end = turns[0].notes[0].index if turns else 0
        while start and not self.notes[start - 1].pop:
            start -= 1
        return Stretch(self.notes[start:end])

    def ending(self, search: TheirSearch) -> Branch | Jump | None:
        """The test of its loop that failed, or the exit that left it. None after a crash.

        A recursion has one only if the program exits during it.
        """
        return self._timeline.endings.get(search)

    # Going back from a note.

    def write_behind(self, read: Read) -> Write | None:
        """None if no write that was seen put that value there. Then ask for `making_of`."""
        writes = self._writes[read.name, read.indexes]
        earlier = bisect_left(writes, read.index, key=lambda write: write.index)
        if not earlier or writes[earlier - 1].value != read.value:
            return None
        write, making = writes[earlier - 1], self.making_of(read.name, read.index)
        return None if making and making.index > write.index else write

    def making_of(self, table: str, before: int) -> Assignment | None:
        """The last assignment of a whole table, before the note with that index."""
        for note in self._assigned_before(table, before):
            if note.site and note.site.kind is SiteKind.ASSIGNMENT and not _is_of_a_part(note):
                return note
        return None

    def assignment_behind(self, value: Operand) -> Assignment | None:
        """None if the variable got its value unseen, as from the input in C."""
        assert value.site
        scope = self._scope(value.name, value.line)
        for note in self._assigned_before(value.name, value.index):
            is_same_call = note.call == value.call or scope != value.site.function or not scope
            if self._scope(note.name, note.line) == scope and is_same_call:
                return note if note.value == value.value else None
        return None

    def origin(self, part: Note) -> Write | Assignment | Jump | None:
        """Of a read or a value: the write, the assignment or the return that gave it."""
        if isinstance(part, Read):
            return self.write_behind(part)
        if not isinstance(part, Operand):
            return None
        if part.reads:
            return self.write_behind(part.reads[-1])
        return self.assignment_behind(part) if part.name else part.returned_by

    def guard_of(self, note: Note) -> Branch | None:
        """The innermost `if` around it, unless a loop comes between."""
        return guard_among(self.notes, note, note.index)

    def print_behind(self, output: str, place: int) -> Print | Jump | None:
        """Of the character at that place. For a solution that is a function, its return."""
        byte = len(output[:place].encode())
        for note in self.all(Print):
            if byte in note.output:
                is_ours = not 0 < note.line <= self.log.last_line
                return next(self.before(note, Jump), None) if is_ours else note
        return None

    # What those are answered from.

    def _assigned_before(self, name: str, index: int) -> Iterator[Assignment]:
        notes = self._assignments[name]
        end = bisect_left(notes, index, key=lambda note: note.index)
        return (notes[place] for place in range(end - 1, -1, -1))

    def _scope(self, name: str, line: int) -> range:
        """The lines of the function that the name belongs to there. None for a global."""
        around = (lines for lines in self._functions_with[name] if line in lines)
        return min(around, key=len, default=range(0))

    @cached_property
    def _functions_with(self) -> defaultdict[str, set[range]]:
        functions = defaultdict(set)
        for site in self.log.sites:
            if site and site.is_local:
                functions[site.name].add(site.function)
        return functions

    @cached_property
    def _assignments(self) -> defaultdict[str, list[Assignment]]:
        by_name = defaultdict(list)
        for note in self.all(Assignment):
            by_name[note.name].append(note)
        return by_name

    @cached_property
    def _writes(self) -> defaultdict[tuple[str, tuple[int, ...]], list[Write]]:
        by_cell = defaultdict(list)
        for note in self.all(Write):
            by_cell[note.name, note.indexes].append(note)
        return by_cell

    @cached_property
    def _pushes(self) -> dict[Entry, Pushed]:
        return {note.entry: note for note in self.all(Pushed)}

    @cached_property
    def _turns(self) -> dict[Entry, Turn]:
        turns = self._timeline.turns
        by_loop: defaultdict[int, list[Turn]] = defaultdict(list)
        for turn in turns.values():
            by_loop[id(turn.search.style)].append(turn)
        for alike in by_loop.values():
            find_tries(alike, self.log.sites, self.layouts)
        return turns

    @cached_property
    def _timeline(self) -> _Timeline:
        notes = read_notes(self.log, self.searches, self.layouts, self.arena)
        timeline = _divide(notes, self.searches)
        if notes and not self.log.has_all_details:
            _mark_unfinished(timeline)
        steps = {entry: step for step, entry in enumerate(self.pops, 1)}
        starts = [
            (turn.notes[0].index, steps[entry])
            for entry, turn in timeline.turns.items()
            if entry in steps
        ]
        for note in notes:
            begun = bisect_right(starts, note.index, key=lambda start: start[0])
            note.step = starts[begun - 1][1] if begun else 0
            for part in note.parts:
                if isinstance(part, Operand):
                    part.step, part.pop = note.step, note.pop
        return timeline


def _usual_layouts(log: Log, searches: Sequence[TheirSearch]) -> Layouts:
    """For a search that gets too short a way to show how its tables lie: the row comes first."""
    if not (searches and log.in_order and (style := searches[0].style)):
        return {}
    size = len(searches[0].pops[0].place)
    layout = Coordinates(usual_axes(size), style.coordinates.origin)
    names = {access.name for access in log.accesses if len(access.indexes) == size}
    names |= {name for site in log.sites if site for name in _TABLE.findall(site.text)}
    return {(name, size): layout for name in names}


def _is_of_a_part(assignment: Assignment) -> bool:
    """Such as `maze[row] = input()`, which is no write of a cell."""
    return assignment.value == "-"


def _is_test_around(note: Note, entry: Entry) -> bool:
    """Whether it is the test of a loop that holds that pop."""
    is_loop = isinstance(note, Branch) and note.is_loop
    return is_loop and note.site is not None and entry.pop_line in note.site.body


def _leaves(note: Note, entry: Entry) -> bool:
    if isinstance(note, Jump):
        return note.kind is not SiteKind.CONTINUE and entry.pop_line in note.leaves
    return isinstance(note, Branch) and not note.is_true and _is_test_around(note, entry)


def _turn_starts(notes: Sequence[Note], recursive: set[Entry]) -> dict[int, Entry]:
    """A turn begins with its loop's test, since the front may be read before it is popped."""
    starts, floor = {}, 0
    for note in notes:
        if isinstance(note, Popped):
            earlier = range(note.index - 1, floor - 1, -1) if note.entry not in recursive else ()
            test = next((notes[i] for i in earlier if _is_test_around(notes[i], note.entry)), None)
            is_near = (
                isinstance(test, Branch)
                and test.is_true
                and not any(isinstance(each, Pushed) for each in notes[test.index : note.index])
            )
            starts[test.index + 1 if test and is_near else note.index] = note.entry
            floor = note.index
    return starts


class _Endings:
    """Finds what leaves each search's loop for good, which may be during another's turn."""

    def __init__(self) -> None:
        self.found: dict[TheirSearch, Branch | Jump] = {}
        self._running: dict[int, Turn] = {}  # by loop, the latest turn of a search that goes on
        self._layer_ends: defaultdict[TheirSearch, set[Site | None]] = defaultdict(set)

    def begin(self, turn: Turn) -> None:
        if not turn.search.is_recursion:
            self._running[id(turn.search.style)] = turn

    def take(self, note: Branch | Jump, current: Turn | None) -> None:
        is_exit = isinstance(note, Jump) and note.kind is SiteKind.EXIT
        if current and current.search.is_recursion and is_exit:
            self.found[current.search] = note
        for loop, turn in list(self._running.items()):
            if not _leaves(note, turn.entry):
                continue
            if turn.entry is not turn.search.pops[-1]:
                self._layer_ends[turn.search].add(note.site)
            elif note.site not in self._layer_ends[turn.search]:
                self.found[turn.search] = note
                del self._running[loop]


def _divide(notes: list[Note], searches: Sequence[TheirSearch]) -> _Timeline:
    """Gives each note to the pop whose turn it is in."""
    search_of = {entry: search for search in searches for entry in search.pops}
    starts = _turn_starts(notes, {entry for entry in search_of if search_of[entry].is_recursion})
    turns: dict[Entry, Turn] = {}
    endings = _Endings()
    by_call: dict[int, Turn | None] = {}
    turn: Turn | None = None
    for note in notes:
        turn = by_call.get(note.call, turn)
        if entry := starts.get(note.index):
            turn = turns[entry] = Turn(entry=entry, search=search_of[entry])
            endings.begin(turn)
        is_seed = isinstance(note, Pushed) and not note.entry.parent
        if turn and not turn.search.is_recursion and (is_seed or turn.search in endings.found):
            turn = None
        if turn:
            note.pop = turn.entry
            turn.notes.append(note)
        if isinstance(note, Branch | Jump):
            endings.take(note, turn)
        by_call[note.call] = turn
    return _Timeline(notes, turns, endings.found)


def _mark_unfinished(timeline: _Timeline) -> None:
    entry = timeline.notes[-1].pop
    while entry and (turn := timeline.turns.get(entry)):
        turn.is_whole = False
        entry = entry.parent if turn.search.is_recursion else None
