"""All that a small run was seen to do, in order, and in no language's terms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gridtui.programs.languages.sites import Site, SiteKind, Span
from gridtui.tracing.arena import Arena, Spot
from gridtui.tracing.events import Access, Detail, DetailKind, Event, EventKind, Log, parse_detail
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.variables import Layouts

_FALSE_VALUES, _TRUTHS = ("F", "0", "-"), ("T", "F", "0", "1")
# JavaScript's two kinds of nothing are one word in the log.
_SPELLINGS = {
    "python": {"T": "True", "F": "False", "-": "None"},
    "javascript": {"-": "undefined/null"},
}
_PLAIN_TRUTH = re.compile(r"(not|is|[Tt]rue|[Ff]alse|[01!=() ])*")  # what may stand round one


@dataclass(eq=False, kw_only=True)
class Note:
    line: int
    value: str = ""  # one word, as in an event; `shown` makes it fit for people
    site: Site | None = None
    parts: "list[Note]" = field(default_factory=list)  # that were worked out for it
    index: int = 0  # its place among the run's notes; a `Operand` has that of the next
    call: int = 0  # stands for the call of a recursive function that it is in, if any
    step: int = 0  # how many of the pops that are shown have begun
    pop: Entry | None = None  # whose turn it is in; None outside any search

    @property
    def text(self) -> str:
        """Its code, on one line. Nothing if the recorder had no site for it."""
        return " ".join(self.site.text.split()) if self.site else ""

    @property
    def span(self) -> Span | None:
        return self.site.span if self.site and self.site.line == self.line else None

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value.removeprefix("-").isdecimal() else None

    @property
    def is_true(self) -> bool:
        return self.value not in _FALSE_VALUES

    @property
    def is_parameter(self) -> bool:
        return bool(self.site and self.site.kind is SiteKind.PARAMETER)

    def all_parts(self) -> Iterator["Note"]:
        for part in self.parts:
            yield from part.all_parts()
            yield part

    @property
    def reads(self) -> "list[Read]":
        return [part for part in self.all_parts() if isinstance(part, Read)]

    @property
    def operands(self) -> "list[Operand]":
        return [part for part in self.all_parts() if isinstance(part, Operand)]


@dataclass(eq=False, kw_only=True)
class Operand(Note):
    """A name, a field, a cell or a call, as a part of another note."""

    name: str = ""  # if it is a variable
    returned_by: "Jump | None" = None  # if it is a call of their own function
    tested_by: "Assignment | None" = None  # if it is a variable that holds the result of a test

    def holds(self, other: Note) -> bool:
        """Whether that is written inside it, as an index or an argument."""
        if not (self.span and other.span and self.line == other.line):
            return False
        return self.span[0] <= other.span[0] and other.span[1] <= self.span[1]


class Condition(Note):
    """A leaf of and, or and not."""

    @property
    def innermost(self) -> "Condition":
        """For `if inside(r, c)` or `if is_new`, the condition elsewhere which settled that."""
        for operand in self.operands[-1:]:
            source = operand.returned_by or operand.tested_by
            is_all = _PLAIN_TRUTH.fullmatch(self.text.replace(operand.text, "", 1))
            if source and is_all and source.value in _TRUTHS:
                own = [part for part in source.parts if isinstance(part, Condition)]
                guard = source.guard if isinstance(source, Jump) else None
                inner = own[-1] if own else guard and guard.decider
                return inner.innermost if inner else self
        return self


class Branch(Note):
    """The whole test of an `if`, a ternary or a loop."""

    @property
    def is_loop(self) -> bool:
        return bool(self.site and self.site.kind is SiteKind.LOOP)

    @property
    def conditions(self) -> list[Condition]:
        """Those that were tested. A loop over items has none."""
        return [part for part in self.parts if isinstance(part, Condition)]

    @property
    def decider(self) -> Condition | None:
        """The last that was tested, which settled it."""
        return next(reversed(self.conditions), None)

    @property
    def taken(self) -> range:
        """The lines that it let run."""
        assert self.site
        return self.site.body if self.is_true else self.site.otherwise

    @property
    def skipped(self) -> range:
        assert self.site
        return self.site.otherwise if self.is_true else self.site.body


@dataclass(eq=False, kw_only=True)
class Assignment(Note):
    """To a variable or a parameter. A new table has the value `?`."""

    name: str


@dataclass(eq=False, kw_only=True)
class CellUse(Note):
    name: str  # of the table
    indexes: tuple[int, ...]  # that it reached
    asked: tuple[int, ...]  # as the program gave them: in Python, -1 reaches the last
    cell: Spot | None  # by `indexes`; None if the table does not lie on the grid
    asked_cell: Spot | None

    @property
    def label(self) -> str:
        return self.name + "".join(f"[{index}]" for index in self.asked)


class Read(CellUse):
    pass


class Write(CellUse):
    pass


@dataclass(eq=False, kw_only=True)
class Pushed(Note):
    """Or called, in a recursion."""

    entry: Entry


@dataclass(eq=False, kw_only=True)
class Popped(Note):
    entry: Entry


@dataclass(eq=False, kw_only=True)
class Jump(Note):
    """A return with its value, a break, a continue, or the program's exit."""

    kind: SiteKind
    guard: Branch | None = None  # the innermost `if` around it

    @property
    def leaves(self) -> range:
        """The lines of its loop or function."""
        assert self.site
        if self.kind is SiteKind.EXIT:
            return range(2**31)
        return self.site.function if self.kind is SiteKind.RETURN else self.site.body


@dataclass(eq=False, kw_only=True)
class Print(Note):
    output: range  # which bytes of it


class Call(Note):
    """Any other statement that is a call, such as `queue.clear()`. It is noted as it ends."""


class _Spelt(str):
    """Equal to its word in the log, such as T. It also knows how its language writes that."""

    spelling: str


def in_language(value: str, language: str) -> str:
    spelling = _SPELLINGS.get(language, {}).get(value)
    if value.startswith("["):  # a list can change unseen, so it counts as any other object
        value, spelling = "?", value
    if not spelling:
        return value
    spelt = _Spelt(value)
    spelt.spelling = spelling
    return spelt


def shown(value: str) -> str:
    """A note's value, for people. Nothing for an object."""
    if isinstance(value, _Spelt):
        return value.spelling
    if value.startswith("'"):
        return f"{value}'"
    if "," in value:
        return f"({value})"
    return {"T": "true", "F": "false", "-": "null", "?": ""}.get(value, value)


def cell_use(access: Access, layouts: Layouts, arena: Arena) -> CellUse:
    layout = layouts.get((access.name, len(access.indexes)))
    asked = access.asked or access.indexes
    return (Write if access.is_write else Read)(
        line=access.line,
        value=access.value,
        name=access.name,
        indexes=access.indexes,
        asked=asked,
        cell=layout.place(access.indexes, arena) if layout else None,
        asked_cell=layout.place(asked, arena) if layout else None,
    )


def guard_among(notes: Sequence[Note], note: Note, end: int) -> Branch | None:
    """The innermost `if` around a note, among the notes before `end`."""
    for index in range(end - 1, -1, -1):
        branch = notes[index]
        if branch.call < note.call:
            return None  # from before its call began; later calls have higher numbers
        if isinstance(branch, Branch) and branch.call == note.call:
            if note.line in branch.taken:
                return None if branch.is_loop else branch
            if note.line in branch.skipped:
                return None
        elif (
            branch.site is note.site is not None and branch.call == note.call and branch is not note
        ):
            return None  # its last time round
    return None


class _Reader:
    def __init__(
        self, log: Log, searches: Sequence[TheirSearch], layouts: Layouts, arena: Arena
    ) -> None:
        self.notes: list[Note] = []
        self._language = log.language
        self._sites, self._layouts, self._arena = log.sites, layouts, arena
        entries = [entry for search in searches for entry in search.entries]
        self._pushes = {entry.push_time: entry for entry in entries if entry.push_line}
        self._pops = {entry.pop_time: entry for entry in entries}
        self._parts: defaultdict[int, list[Note]] = defaultdict(
            list
        )  # by the site that awaits them
        self._reads: list[Read] = []  # that are no part of anything yet
        self._assigned: dict[str, Assignment] = {}
        self._calls = [0]
        self._printed = 0
        self._last: Note | None = None

    def take(self, record: Event | Access | Detail) -> None:
        if isinstance(record, Event):
            self._event(record)
        elif isinstance(record, Access):
            self._access(record)
        elif record.kind is DetailKind.RETURN:
            del self._calls[max(1, len(self._calls) - 1) :]
        elif record.kind is DetailKind.PRINT:
            self._print(record.number, int(record.value))
        elif record.number < len(self._sites) and (site := self._sites[record.number]):
            self._site(record.number, site, record.value)

    def _add(self, note: Note) -> None:
        note.value = in_language(note.value, self._language)
        note.index, note.call, self._last = len(self.notes), self._calls[-1], note
        if not isinstance(note, Operand):
            self.notes.append(note)

    def _event(self, event: Event) -> None:
        pushed, popped = self._pushes.get(event.time), self._pops.get(event.time)
        if pushed and pushed is popped:
            self._add(Pushed(line=pushed.push_line or 0, entry=pushed))
        if event.kind is EventKind.CALL:
            self._calls.append(event.time + 1)
        if popped:
            self._add(Popped(line=popped.pop_line or 0, entry=popped))
        if pushed and pushed is not popped:
            self._add(Pushed(line=event.line, entry=pushed))

    def _access(self, access: Access) -> None:
        note = cell_use(access, self._layouts, self._arena)
        self._add(note)
        if isinstance(note, Read):
            self._reads.append(note)

    def _print(self, line: int, length: int) -> None:
        start, self._printed = self._printed, self._printed + length
        if isinstance(last := self._last, Print) and last.line == line and not last.site:
            last.output = range(last.output.start, self._printed)
        else:
            self._add(Print(line=line, output=range(start, self._printed)))

    def _site(self, number: int, site: Site, value: str) -> None:
        parts = self._parts_of(number)
        if site.kind is SiteKind.VALUE:
            note: Note = self._value(site)
        else:
            parts += [read for read in self._reads if read.line in site.lines]
            self._reads.clear()
            if done := self._done_by(site):
                done.site, done.parts = site, parts
                return
            note = self._statement(site)
            if not parts and site.kind is SiteKind.ASSIGNMENT:
                parts = self._shared_parts(site)
        note.site, note.value = site, value
        note.parts += parts
        self._add(note)
        if isinstance(note, Assignment):
            self._assigned[note.name] = note
        elif isinstance(note, Jump):
            note.guard = guard_among(self.notes, note, note.index)
        if site.parent is not None:
            self._parts[site.parent].append(note)

    def _parts_of(self, number: int) -> list[Note]:
        """Those of a call that has not returned, in a recursion, are left waiting."""
        waiting = self._parts[number]
        parts: list[Note] = []
        while waiting and waiting[-1].call == self._calls[-1]:
            parts.append(waiting.pop())
        return parts[::-1]

    def _value(self, site: Site) -> Operand:
        note, last = Operand(line=site.line, name=site.name), self._last
        if self._reads and last is self._reads[-1] and self._reads[-1].name in site.text:
            self._reads[-1].site = site
            note.parts.append(self._reads.pop())
        elif isinstance(last, Jump) and last.kind is SiteKind.RETURN and site.text.endswith(")"):
            note.returned_by = last
        elif (held := self._assigned.get(site.name)) and held.site and held.call == self._calls[-1]:
            is_test = any(isinstance(part, Condition) for part in held.parts)
            note.tested_by = held if is_test and held.site.function == site.function else None
        return note

    def _done_by(self, site: Site) -> Note | None:
        """The write, push or print that this statement has just made."""
        if site.kind not in (SiteKind.ASSIGNMENT, SiteKind.CALL):
            return None
        found = None
        for note in reversed(self.notes):
            if note.line not in site.lines or (note.site and note.site.text != site.text):
                break
            is_written = isinstance(note, Write) and site.name in ("", note.name)
            is_called = isinstance(note, Pushed | Print) and site.kind is SiteKind.CALL
            if note.site is site:
                break
            if (is_written or is_called) and not note.site:
                found = note
        return found

    def _statement(self, site: Site) -> Note:
        match site.kind:
            case SiteKind.CONDITION:
                return Condition(line=site.line)
            case SiteKind.BRANCH | SiteKind.LOOP:
                return Branch(line=site.line)
            case SiteKind.ASSIGNMENT | SiteKind.PARAMETER:
                return Assignment(line=site.line, name=site.name)
            case SiteKind.CALL:
                return Call(line=site.line)
        return Jump(line=site.line, kind=site.kind)

    def _shared_parts(self, site: Site) -> list[Note]:
        """In `row, column = cell`, both come from one value."""
        last = self._last
        is_same = last and last.site and last.site is not site and last.site[1:4] == site[1:4]
        return last.parts if last and is_same else []


def read_notes(
    log: Log, searches: Sequence[TheirSearch], layouts: Layouts, arena: Arena
) -> list[Note]:
    reader = _Reader(log, searches, layouts, arena)
    for each in log.in_order:
        if record := parse_detail(each) if isinstance(each, str) else each:
            reader.take(record)
    return reader.notes
