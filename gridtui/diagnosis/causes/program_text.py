"""What a program's text adds to its evidence: subscripts, counting loops, and lines that read.

The four languages write these so much alike that patterns serve for them all.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from gridtui.diagnosis.observing.observation import source_lines
from gridtui.programs.languages import code_of
from gridtui.programs.languages.sites import Site, SiteKind, Span
from gridtui.tracing.arena import Spot
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import Assignment, Branch, CellUse, Note, Operand
from gridtui.tracing.subscripts import usual_axes

ROW, COLUMN, LAYER = range(3)  # the axes, in the order of a spot
FLAT_SIDES = 2

PUSHES = r"\.(?:append|push|add|offer|emplace|push_back|addLast|offerLast)\("
POPS = r"\.(?:popleft|pop|poll\w*|shift|remove\w*|pop_front)\("
PRINTS = r"\bprint|\bcout\b|console\.log|\.write\("
_LENGTH = re.compile(r"len\((\w+)\)|(\w+)\.(?:size\(\)|length)")
_INDEX = r"\[((?:[^][]|\[[^][]*\])+)\]"
_SUBSCRIPT = re.compile(rf"(\w+)((?:{_INDEX})+)")
_DECLARES = re.compile(r"\b(?:new|int|bool|char|long|short|string|ll|pii)\s+(?:[^=(;]*,\s*)?$")
_TERM = re.compile(r"([-+]?)([^-+]+)")
_RANGE = re.compile(r"\bfor\s+(?P<name>\w+)\s+in\s+range\((?:(?P<first>\w+),)?(?P<end>[^(),]+)\)")
_FOR = re.compile(
    r"\bfor\s*\((?:\w+\s+)?(?P<name>\w+)\s*=\s*(?P<first>\w+)\s*;"
    r"\s*(?P=name)\s*<(?P<included>=?)(?P<end>[^;&|]+);\s*(?:\+\+\s*\w+|\w+\s*\+\+)\s*\)"
)
_READS = re.compile(
    r"\binput\w*\s*[(\[]|(?i:readline)|\bstdin\b|\bcin\s*>>|\b(?:scanf|getchar|getline)\b"
    r"|\.next(?:Int|Line|Token)?\(|readFileSync|\.split\("
)


_GIVES_A_SIZE = re.compile(rf"{_READS.pattern}|parseInt|Number|\blen\(|\.length|\.size\(")


def whole_word(name: str) -> str:
    """A pattern for one of their names, which may hold a `$`."""
    return rf"(?<![\w$]){re.escape(name)}(?![\w$])"


class Subscript(NamedTuple):
    table: str
    indexes: tuple[str, ...]
    line: int
    span: Span

    @property
    def text(self) -> str:
        return self.table + "".join(f"[{index}]" for index in self.indexes)


class CountedLoop(NamedTuple):
    """A loop that counts up by one."""

    name: str
    first: str
    end: str  # it stops before this
    lines: range  # just its own, in a comprehension


class ProgramText:
    def __init__(self, source: str, suffix: str, evidence: Evidence) -> None:
        self.lines = dict(enumerate(source_lines(code_of(source, suffix)), 1))
        self._evidence = evidence
        self.all_sites = evidence.log.sites  # by number
        self.sites: list[Site] = [site for site in evidence.log.sites if site]

    def matching(self, pattern: str | re.Pattern[str], lines: range | None = None) -> list[int]:
        numbers = self.lines if lines is None else lines
        return [line for line in numbers if re.search(pattern, self.lines.get(line, ""))]

    @cached_property
    def input_lines(self) -> set[int]:
        return set(self.matching(_READS))

    @cached_property
    def starting_lines(self) -> set[int]:
        """Those that push, or call a function that searches."""
        lines = set(self.matching(PUSHES))
        for function in {site.function for site in self.sites if site.function}:
            heading = re.search(r"(\w+)\s*(?:=\s*)?\(", self.lines.get(function.start, ""))
            calls = self.matching(rf"\b{heading[1]}\(") if heading else []
            if self.matching(POPS, function) or any(line in function[1:] for line in calls):
                lines.update(line for line in calls if line not in function)
        return lines

    def reads_input(self, lines: range) -> bool:
        return not self.input_lines.isdisjoint(lines)

    def assigning_lines(self, name: str) -> list[int]:
        assignments = (site for site in self.sites if site.kind is SiteKind.ASSIGNMENT)
        return [site.line for site in assignments if site.name == name]

    def making_line(self, table: str, before: int) -> int | None:
        making = self._evidence.making_of(table, before)
        return making.line if making else next(iter(self.matching(whole_word(table))), None)

    # Values.

    def last_seen(self, name: str, before: int) -> Note | None:
        """The latest assignment or use of a variable, before the note with that index."""
        for note in reversed(self._evidence.notes[:before]):
            if isinstance(note, Assignment) and note.name == name:
                return note
            for part in note.parts:
                if isinstance(part, Operand) and part.text.replace(" ", "") == name:
                    return part
        return None

    def number(self, expression: str, before: int) -> int | None:
        """Of a sum of numbers and variables, such as `n - 1`."""
        total = 0
        for sign, term in _TERM.findall(expression.replace(" ", "")):
            seen = None if term.isdecimal() else self.last_seen(term, before)
            value = int(term) if term.isdecimal() else seen.number if seen else None
            if value is None:
                return None
            total += -value if sign == "-" else value
        return total

    def gives_a_size(self, note: Assignment) -> bool:
        """Whether it reads a number, or measures the grid."""
        return bool(_GIVES_A_SIZE.search(note.text))

    def size(self, name: str) -> Assignment | None:
        """If the variable holds the length of a side: where it was read, for the last case."""
        given = self._evidence.assignments_to(name)
        reads = [note for note in given if self.gives_a_size(note) and note.number]
        if not reads or reads[-1].number not in self._evidence.arena.sides:
            return None
        values = {0, *(note.number for note in reads)}  # a declaration gives 0, as does an end mark
        is_steady = all(
            (note.number in values and not note.pop) or note.is_parameter for note in given
        )
        is_once = len({note.site for note in reads}) == 1 and not self.loop_of(name, reads[0].line)
        return reads[-1] if is_steady and is_once else None

    # Loops.

    @cached_property
    def loops(self) -> list[CountedLoop]:
        bodies = {site.body.start: site.body for site in self.sites if site.kind is SiteKind.LOOP}
        loops = []
        for line, text in self.lines.items():
            for found in (*_RANGE.finditer(text), *_FOR.finditer(text)):
                end = found["end"].strip() + (" + 1" if found.groupdict().get("included") else "")
                lines = bodies.get(line, range(line, line + 1))
                loops.append(CountedLoop(found["name"], found["first"] or "0", end, lines))
        return loops

    def loop_of(self, name: str, line: int) -> CountedLoop | None:
        around = (each for each in self.loops if each.name == name and line in each.lines)
        return min(around, key=lambda each: len(each.lines), default=None)

    def counted_loop_lines(self, line: int) -> list[int]:
        """The heading of each that is around it. The outermost is first."""
        return [each.lines.start for each in self.loops if line in each.lines]

    def loops_around(self, line: int) -> list[range]:
        """The lines of each, of whatever kind. The innermost is first."""
        loops = {site.body for site in self.sites if site.kind is SiteKind.LOOP}
        return sorted((lines for lines in loops if line in lines), key=len)

    def queue_length(self, test: Branch) -> Operand | None:
        """In the test of a loop, that of a queue to which the loop pushes."""
        for operand in test.operands if test.is_loop and test.site else ():
            measured = _LENGTH.fullmatch(operand.text)
            queue = measured and (measured[1] or measured[2])
            if queue and self.matching(whole_word(queue) + PUSHES, test.taken or test.skipped):
                return operand
        return None

    def function_at(self, line: int) -> range:
        around = (site.function for site in self.sites if line in site.function)
        return min(around, key=len, default=range(0))

    # Rows and columns.

    @cached_property
    def subscripts(self) -> list[Subscript]:
        return [
            Subscript(found[1], indexes, line, found.span())
            for line, text in self.lines.items()
            for found in _SUBSCRIPT.finditer(text)
            if not _DECLARES.search(text[: found.start()])
            if (indexes := tuple(each.strip() for each in re.findall(_INDEX, found[2])))
        ]

    def axes(self, subscript: Subscript) -> Iterator[tuple[int, str]]:
        """Each axis of the grid, with its index. A table that no search used has rows first."""
        indexes, layouts = subscript.indexes, self._evidence.layouts
        if layout := layouts.get((subscript.table, len(indexes))):
            places = layout.axes if len(layout.axes) > 1 else ()
            if len(places) == FLAT_SIDES and not self.is_transposed:
                places = tuple(sorted(places))
        else:
            is_grid = len(indexes) == len(self._evidence.arena.sides)
            is_named = not any(index.isdecimal() for index in indexes)
            places = usual_axes(len(indexes)) if is_grid and is_named else ()
        return ((axis, indexes[place]) for axis, place in enumerate(places))

    @cached_property
    def is_transposed(self) -> bool:
        """Whether every table has the column first. If only some have, they learned a slip."""
        layouts = [each.axes for each in self._evidence.layouts.values() if len(each.axes) > 1]
        return bool(layouts) and all(axes[ROW] > axes[COLUMN] for axes in layouts)

    def cell(self, read: CellUse) -> Spot | None:
        """If no search has shown how its table lies, the loops that count from 0 do."""
        if self._evidence.layouts or len(read.indexes) != FLAT_SIDES or self._evidence.arena.is_box:
            return read.cell
        firsts = {loop.first for loop in self.loops if read.line in loop.lines}
        return read.indexes if firsts <= {"0"} else None

    def origin(self, table: str) -> int:
        """The number of the first row and column."""
        layouts = self._evidence.layouts
        own = [layout for (name, _), layout in layouts.items() if name == table]
        return next((layout.origin for layout in own or layouts.values()), 0)

    def uses_by_axis(self, name: str, line: int) -> Counter[int]:
        """How many subscripts take the variable of that line as a row, a column or a layer."""
        scope = self._scope(name, line)
        return Counter(
            axis
            for each in self.subscripts
            for axis, index in self.axes(each)
            if index == name and self._scope(name, each.line) == scope
        )

    def usual_axis(self, name: str, line: int) -> int | None:
        """If the subscripts disagree evenly, its loop or its bound settles it."""
        uses = self.uses_by_axis(name, line)
        leading = [axis for axis in uses if uses[axis] == max(uses.values())]
        if len(leading) > 1 and not self.is_transposed:
            if loop := self.loop_of(name, line):
                return COLUMN if self._is_inner(loop) else ROW
            bounds = self._bounds(name, line)
            leading = [axis for axis in leading if self._evidence.arena.sides[axis] in bounds]
        return leading[0] if len(leading) == 1 else None

    def _is_inner(self, loop: CountedLoop) -> bool:
        """Of two loops whose counters make a cell."""
        outer = {each.name for each in self.loops if loop.lines.start in each.lines[1:]}
        return any(
            loop.name in each.indexes and outer & {*each.indexes}
            for each in self.subscripts
            if each.line in loop.lines
        )

    def _bounds(self, name: str, line: int) -> set[int | None]:
        """The lengths of the sides that it is compared with, as in `nr < n`."""
        bound = re.compile(rf"{whole_word(name)}\s*[<>]=?\s*(\w+)")
        lines = self.matching(bound, self.function_at(line) or None)
        sizes = (self.size(each) for line in lines for each in bound.findall(self.lines[line]))
        return {size.number for size in sizes if size}

    def _scope(self, name: str, line: int) -> range:
        loop = self.loop_of(name, line)
        return loop.lines if loop else self.function_at(line)
