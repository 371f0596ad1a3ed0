"""Divides what a program does after a pop among the neighbours that it tries."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import add
from typing import NamedTuple

from gridtui.programs.languages.sites import Site, SiteKind
from gridtui.tracing.arena import Spot, offset
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    CellUse,
    Condition,
    Jump,
    Note,
    Pushed,
    Read,
    Write,
)
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.variables import Layouts

_SUBSCRIPTED = re.compile(r"(\w+)((?:\[\s*[A-Za-z_]\w*\s*\])+)")
_LEAST_AGREEMENT = 0.9  # of the uses of a neighbour, at which some variables must hold it


@dataclass(eq=False)
class Stretch:
    notes: list[Note] = field(default_factory=list)

    @property
    def branches(self) -> list[Branch]:
        return [note for note in self.notes if isinstance(note, Branch)]

    @property
    def conditions(self) -> list[Condition]:
        """In the order of their tests, with those in the functions that were called."""
        return [note for note in self.notes if isinstance(note, Condition)]

    @property
    def reads(self) -> list[Read]:
        return [note for note in self.notes if isinstance(note, Read)]

    @property
    def writes(self) -> list[Write]:
        return [note for note in self.notes if isinstance(note, Write)]

    @property
    def exits(self) -> list[Jump]:
        return [note for note in self.notes if isinstance(note, Jump)]

    @property
    def pushes(self) -> list[Pushed]:
        return [note for note in self.notes if isinstance(note, Pushed)]

    def barriers(self, push_lines: Iterable[int]) -> list[Branch]:
        """The tests that kept it from these lines, by skipping them or by leading to an exit."""
        lines = list(push_lines)
        leaving = [each.guard for each in self.exits if any(line in each.leaves for line in lines)]
        return [
            branch
            for branch in self.branches
            if branch.decider and not branch.is_loop
            if branch in leaving or any(line in branch.skipped for line in lines)
        ]


@dataclass(eq=False, kw_only=True)
class Try(Stretch):
    """One neighbour of one pop."""

    cell: Spot | None  # it may be off the grid; None if a test failed before any cell was named
    computed: list[Assignment] = field(default_factory=list)  # its row and column, if variables
    # If nothing was pushed: what settled each test that stood in the way, as in `if` and `elif`.
    refusals: list[Condition] = field(default_factory=list)

    @property
    def push(self) -> Pushed | None:
        """It may be of another cell than the one that was tested."""
        return next(iter(self.pushes), None)

    @property
    def turned_away_by(self) -> Condition | None:
        return next(iter(self.refusals), None)


@dataclass(eq=False, kw_only=True)
class Turn(Stretch):
    """All that one pop did. In a recursion, that is without what its own calls did."""

    entry: Entry
    search: TheirSearch
    is_whole: bool = True  # or the notes end during it
    tries: list[Try] = field(default_factory=list)
    dropped_by: Condition | None = None  # a check after the pop, for which nothing was tried

    @property
    def own(self) -> Stretch:
        """What is in no try, such as a mark or a check after the pop."""
        tried = {note for each in self.tries for note in each.notes}
        return Stretch([note for note in self.notes if note not in tried])

    def tries_of(self, cell: Spot) -> list[Try]:
        return [each for each in self.tries if each.cell == cell]


class _Names(NamedTuple):
    """Variables that hold a neighbour, such as `nr` and `nc`, in the order of a spot."""

    names: tuple[str, ...]
    origin: int


def _neighbour(note: Note, turn: Turn) -> Spot | None:
    cell = note.asked_cell if isinstance(note, CellUse) else None
    if isinstance(note, Pushed):
        cell = note.entry.place
    return cell if cell != turn.entry.place else None


def _voted_names(turns: Sequence[Turn]) -> list[_Names]:
    """Those that hold the neighbour whenever some line uses one."""
    uses: Counter[int] = Counter()
    votes: defaultdict[int, Counter[_Names]] = defaultdict(Counter)
    for turn in turns:
        held: dict[str, int | None] = {}
        for note in turn.notes:
            if isinstance(note, Assignment):
                held[note.name] = note.number
            elif cell := _neighbour(note, turn):
                uses[note.line] += 1
                for origin in {0, turn.search.style.coordinates.origin if turn.search.style else 0}:
                    choices = ([n for n in reversed(held) if held[n] == i + origin] for i in cell)
                    ways = (way for way in product(*choices) if len({*way}) == len(way))
                    votes[note.line].update(_Names(way, origin) for way in ways)
    total = sum(votes.values(), Counter[_Names]())
    return [
        max(agreed, key=total.__getitem__)
        for line, counts in votes.items()
        if (agreed := [way for way in counts if counts[way] >= _LEAST_AGREEMENT * uses[line]])
    ]


def _written_names(sites: Iterable[Site], layouts: Layouts) -> Iterator[_Names]:
    """As in `maze[nr][nc]`, which tells even if no neighbour ever gets that far."""
    for site in sites:
        for table, subscripts in _SUBSCRIPTED.findall(site.text):
            names = re.findall(r"\w+", subscripts)
            if (layout := layouts.get((table, len(names)))) and len(layout.axes) > 1:
                way = tuple(names[axis] for axis in layout.axes)
                if len({*way}) == len(way):  # `maze[r][r]` is a slip
                    yield _Names(way, layout.origin)


def _given_at(way: _Names, held: dict[str, Assignment]) -> int:
    return max((held[name].index for name in way.names if name in held), default=0)


def _computed_cells(
    turn: Turn, ways: Iterable[_Names]
) -> Iterator[tuple[_Names, Spot, list[Assignment]]]:
    """Each time that such variables have been given a cell, which is then used or replaced."""
    held: dict[str, Assignment] = {}
    fresh: set[str] = set()
    for note in [*turn.notes, None]:
        is_round_again = (
            isinstance(note, Assignment)
            and note.name in fresh
            and held[note.name].site is note.site
        )
        if fresh and (is_round_again or not isinstance(note, Assignment | Read)):
            # A function that is given the cell has names of its own for it, which come later.
            for way in sorted(ways, key=lambda way: _given_at(way, held)):
                given = [held[name] for name in way.names if name in held]
                numbers = [each.number for each in given if each.number is not None]
                if len(numbers) == len(way.names) and not fresh.isdisjoint(way.names):
                    yield way, tuple(number - way.origin for number in numbers), given
            fresh.clear()
        if isinstance(note, Assignment):
            held[note.name] = note
            fresh.add(note.name)


def _neighbour_names(
    turns: Sequence[Turn], sites: Iterable[Site], layouts: Layouts
) -> list[_Names]:
    ways = list(dict.fromkeys(_written_names(sites, layouts)))
    for voted in _voted_names(turns):
        if not any({*voted.names} & {*way.names} for way in ways):
            ways.append(voted)
    # Of two that share a name, one is a slip, such as `seen[nr][c]` or `seen[nc][nr]`.
    fits: Counter[_Names] = Counter()
    for turn in turns:
        pushed = {child.place for child in turn.entry.children}
        for way, cell, _ in _computed_cells(turn, ways):
            if cell != turn.entry.place:
                fits[way] += 1 + (cell in pushed)
    kept: list[_Names] = []
    for way, _ in fits.most_common():
        if not any({*way.names} & {*other.names} for other in kept):
            kept.append(way)
    return kept


def _moving_sites(turns: Sequence[Turn], ways: Sequence[_Names]) -> set[Site | None]:
    """The assignments that work out a neighbour. With a move of (0,0), that is the cell itself."""
    return {
        given[0].site
        for turn in turns
        for _, cell, given in _computed_cells(turn, ways)
        if cell != turn.entry.place and all(each.parts for each in given)
    }


def _named_tries(turn: Turn, ways: Sequence[_Names], moving: set[Site | None]) -> list[Try]:
    starts: dict[Note, Try] = {}
    last: Try | None = None
    for _, cell, given in _computed_cells(turn, ways):
        is_passed_on = last and last.cell == cell and last.computed[0].site is not given[0].site
        if not is_passed_on and (cell != turn.entry.place or given[0].site in moving):
            new = [each for each in given if not last or each not in last.computed]
            last = Try(cell=cell, computed=given)
            starts[min(new or given, key=lambda each: each.index)] = last
    current = None
    for note in turn.notes:
        current = starts.get(note, current)
        if current and current.notes and _is_loop_around(note, current.notes[0]):
            current = None
        if current:
            current.notes.append(note)
    return list(starts.values())


def _is_loop_around(note: Note, inner: Note) -> bool:
    return isinstance(note, Branch) and note.is_loop and inner.line in (*note.taken, *note.skipped)


def _statements(notes: Sequence[Note]) -> Iterator[list[Note]]:
    """A test comes with its reads and conditions."""
    group: list[Note] = []
    for note in notes:
        group.append(note)
        if not isinstance(note, Read | Condition):
            yield group
            group = []
    if group:
        yield group


def _gates(sites: Sequence[Site], push_lines: set[int], pop_line: int | None) -> set[Site]:
    """The tests that stand before one move: round its push, or round a `continue` to the next."""
    loops = {site.line for site in sites if site.kind is SiteKind.LOOP}
    skips = {
        site.line
        for site in sites
        if site.kind is SiteKind.CONTINUE and pop_line not in site.body
        if not push_lines.isdisjoint(site.body)
    }
    return {
        site
        for site in sites
        if site.kind is SiteKind.BRANCH and loops.isdisjoint(site.body)
        if len(push_lines.intersection(site.body)) == 1 or not skips.isdisjoint(site.body)
    }


def _goes_on(tried: Try, statement: Note, cell: Spot | None, push_lines: set[int]) -> bool:
    """Whether a statement, which may use a cell, is still about this neighbour."""
    if tried.exits and tried.exits[-1].kind is SiteKind.CONTINUE:
        return False
    if _is_loop_around(statement, tried.notes[0]) or (tried.push and isinstance(statement, Pushed)):
        return False
    if any(branch.site is statement.site for branch in tried.branches):
        return False
    is_inside = any(statement.line in branch.taken for branch in tried.branches)
    if cell and tried.cell:  # a push or a write of another cell is a slip, and a test a new move
        return cell == tried.cell or (is_inside and not isinstance(statement, Branch))
    return is_inside or not (tried.push or tried.barriers(push_lines))


def _unnamed_tries(turn: Turn, push_lines: set[int], gates: set[Site]) -> list[Try]:
    """For moves that are written out, as in `if r > 0 and maze[r - 1][c]`."""
    tries: list[Try] = []
    current = None
    for group in _statements(turn.notes):
        cell = next(filter(None, (_neighbour(note, turn) for note in group)), None)
        if not (current and _goes_on(current, group[-1], cell, push_lines)):
            current = Try(cell=cell) if cell or group[-1].site in gates else None
            tries += [current] if current else []
        if current:
            current.cell = current.cell or cell
            current.notes += group
    return tries


def _name_by_habit(turns: Sequence[Turn]) -> None:
    """A test of the edge names no cell when it fails, but its nth use is always of one move."""
    moves: defaultdict[object, set[Spot]] = defaultdict(set)
    unnamed = []
    for turn in turns:
        uses: Counter[Site | None] = Counter()
        for tried in turn.tries:
            for test in tried.branches[:1]:
                uses[test.site] += 1
                known = moves[test.site, uses[test.site]]
                if tried.cell:
                    known.add(offset(turn.entry.place, tried.cell))
                else:
                    unnamed.append((turn, tried, known))
    for turn, tried, known in unnamed:
        if len(known) == 1:
            tried.cell = tuple(map(add, turn.entry.place, *known))


def _push_lines(turns: Sequence[Turn], sites: Sequence[Site]) -> set[int]:
    """Those of one loop that push neighbours, even if they never ran on this grid."""
    search = turns[0].search
    lines = {child.push_line or 0 for turn in turns for child in turn.entry.children}
    if search.style and not search.is_recursion:
        lines |= search.style.neighbour_lines
    calls = [site for site in sites if site.kind is SiteKind.CALL]
    alike = {(site.function, site.text.partition("(")[0]) for site in calls if site.line in lines}
    pop_line = turns[0].entry.pop_line or 0
    return lines | {
        site.line
        for site in calls
        if (site.function, site.text.partition("(")[0]) in alike and site.line > pop_line
        if not (search.style and site.line in search.style.source_lines and not search.is_recursion)
    }


def _refusals(tried: Try, push_lines: set[int]) -> list[Condition]:
    """If the push is in another function, the last test that failed or that led to an exit."""
    guards = [each.guard for each in tried.exits]
    stops = [
        branch
        for branch in tried.branches
        if not branch.is_loop and (branch in guards or not (branch.is_true or branch.taken))
    ]
    return _deciders(tried.barriers(push_lines) or stops[-1:])


def find_tries(turns: Sequence[Turn], all_sites: Sequence[Site | None], layouts: Layouts) -> None:
    """Fills in the tries of one loop's turns, and what turned them away."""
    sites = [site for site in all_sites if site]
    push_lines, ways = _push_lines(turns, sites), _neighbour_names(turns, sites, layouts)
    moving, gates = _moving_sites(turns, ways), _gates(sites, push_lines, turns[0].entry.pop_line)
    for turn in turns:
        turn.tries = _named_tries(turn, ways, moving) or _unnamed_tries(turn, push_lines, gates)
    _name_by_habit(turns)
    for turn in turns:
        if not any(each.cell for each in turn.tries):
            turn.tries = []
            turn.dropped_by = next(iter(_deciders(turn.barriers(push_lines))), None)
        for each in turn.tries if turn.is_whole else turn.tries[:-1]:
            each.refusals = [] if each.push else _refusals(each, push_lines)


def _deciders(branches: Iterable[Branch]) -> list[Condition]:
    return [branch.decider.innermost for branch in branches if branch.decider]
