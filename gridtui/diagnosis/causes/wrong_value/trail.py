"""Follows a value back through variables, tables, lists and the queue, to where it began."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridtui.tracing.arena import Spot
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    Call,
    CellUse,
    Note,
    Operand,
    Pushed,
    Read,
    Write,
)

_ARITHMETIC = re.compile(r"[\w\])](?<!else)(?<!return)\s*[-+]\s*\d|\+\+|--|[-+]=")
_CHOICE = re.compile(r"\b(?:max|min)\(")
_OFFSET = re.compile(r"[-+]\s*\d+\s*[,)]")
_WHOLE_LIST = re.compile(r"(?:len|max|min|sum)\((\w+)\)|(\w+)\.(?:size\(\)|length)")
_EACH_OF = re.compile(r"[^=]*(?: in | of |:\s*)(\w+)\W*")
_READING = re.compile(r"input|cin|scanf|parseInt|nextInt|Number")
_MOST_LINKS = 2000


class Link(NamedTuple):
    """A note that held the value, or something that it was worked out from."""

    note: Note
    value: str

    @property
    def number(self) -> int | None:
        return int(self.value) if self.value.removeprefix("-").isdecimal() else None


def inputs_of(note: Note) -> list[Operand]:
    """The values that a statement works with: no index, and no argument of their own function."""
    operands = [part for part in note.parts if isinstance(part, Operand)]
    wholes = [each for each in operands if each.text.endswith("]") or each.returned_by]
    target = re.match(r"[\w.]+\[.*?\]\s*[-+]?=", note.text) if isinstance(note, Write) else None
    start = note.site.column + target.end() if target and note.site else 0
    kept = [
        each
        for each in operands
        if each.value not in ("?", "-") or each.returned_by
        if not any(whole is not each and whole.holds(each) for whole in wholes)
        if not (each.span and each.line == note.line and each.span[0] < start)
    ]
    # Of `max(a, b)`, these are `a` and `b`.
    return [
        each for each in kept if not any(other is not each and each.holds(other) for other in kept)
    ]


def statements(links: list[Link]) -> list[Note]:
    return [link.note for link in links if not isinstance(link.note, Operand | Read)]


def cell_of(note: Note) -> Spot | None:
    if isinstance(note, Pushed):
        return note.entry.place
    return note.cell if isinstance(note, CellUse) else None


def is_update(note: Note) -> bool:
    """Such as `count += 1`."""
    return takes_itself(note) and not is_choice(note)


def takes_itself(note: Note) -> bool:
    return isinstance(note, Assignment) and any(each.name == note.name for each in inputs_of(note))


def is_choice(note: Note) -> bool:
    return bool(_CHOICE.search(note.text))


def does_sums(note: Note) -> bool:
    """Other than in an index."""
    return bool(_ARITHMETIC.search(re.sub(r"\[[^][]*\]", "[]", note.text)))


def chooser(note: Note) -> Branch | None:
    """The test of a ternary in it."""
    return next((part for part in note.parts if isinstance(part, Branch)), None)


def follow(evidence: Evidence, note: Note, value: str) -> list[Link]:
    """From that note backwards. Where several values go into one, it follows the main one."""
    links = [Link(note, value)]
    while len(links) < _MOST_LINKS and (link := next(_behind(evidence, links[-1]), None)):
        links.append(link)
    return links


def a_step_further(evidence: Evidence, links: list[Link]) -> list[Link]:
    """If the trail ends in an item: the trail from the same field of the next one."""
    push, number = links[-1].note, links[-1].number
    if not isinstance(push, Pushed) or not push.entry.children:
        return []
    child = push.entry.children[0]
    fields = [field for field in _fields(evidence, push) if push.entry.numbers[field] == number]
    later = evidence.push_of(child)
    if not later or len(fields) != 1 or len(child.numbers) != len(push.entry.numbers):
        return []
    return [Link(later, str(child.numbers[fields[0]])), links[-1]]


def additions(evidence: Evidence, name: str, before: int) -> list[Call]:
    """To a list, since it was made."""
    making = evidence.making_of(name, before)
    adds = re.compile(rf"{re.escape(name)}\.(?:append|add|push|push_back|offer)\(")
    notes = evidence.notes[making.index if making else 0 : before]
    return [note for note in notes if isinstance(note, Call) and adds.match(note.text)]


def _behind(evidence: Evidence, link: Link) -> Iterator[Link]:
    note = link.note
    if isinstance(note, Read):
        if write := evidence.write_behind(note) or _write_before_return(evidence, note):
            yield Link(write, write.value)
        return
    if isinstance(note, Pushed):
        yield from _in_the_item_before(evidence, note, link)
        return
    if isinstance(note, Operand):
        yield from _source_of(evidence, note)
        return
    inputs = inputs_of(note)
    if isinstance(note, Assignment) and _takes_from_the_item(note):
        yield from _in_the_item(evidence, note)
        return
    inputs = [each for each in inputs if not _is_a_side(evidence, each)]
    own = [each for each in inputs if isinstance(note, Assignment) and each.name == note.name]
    same = [each for each in inputs if each.value.lstrip("'") == link.value.lstrip("'")]
    # In a tie with the best so far, the newcomer says more.
    winners = sorted(same, key=lambda each: each in own)
    if _OFFSET.search(note.text):  # as in `min(best, far + 1)`, where `far` ties only by chance
        winners = [each for each in same if each in own]
    newcomers = [each for each in inputs if each not in own]
    for operand in (winners or newcomers or own) if is_choice(note) else (own or same or inputs):
        yield Link(operand, operand.value)
    if isinstance(note, Assignment) and (listed := _EACH_OF.fullmatch(note.text)):
        yield from _in_a_list(evidence, listed[1], note)


def _write_before_return(evidence: Evidence, read: Read) -> Write | None:
    """Of a table that their function filled under another name, and returned."""
    making = evidence.making_of(read.name, read.index)
    for jump in (each.returned_by for each in making.operands) if making else ():
        if jump and (returned := re.fullmatch(r"return (\w+);?", jump.text)):
            return evidence.write_behind(replace(read, name=returned[1], index=jump.index))
    return None


def _is_a_side(evidence: Evidence, operand: Operand) -> bool:
    """As in `best = n * n`, where the trail ends."""
    origin = evidence.origin(operand) if operand.name else None
    is_read = isinstance(origin, Assignment) and _READING.search(origin.text)
    return bool(is_read) and operand.number in evidence.arena.sides


def _source_of(evidence: Evidence, operand: Operand) -> Iterator[Link]:
    if operand.reads:
        yield Link(operand.reads[-1], operand.value)
    elif origin := evidence.origin(operand):
        yield Link(origin, origin.value)
    elif whole := _WHOLE_LIST.search(operand.text):
        name = whole[1] or whole[2]
        if is_choice(operand):
            yield from _in_a_list(evidence, name, operand)
        elif making := evidence.making_of(name, operand.index):
            yield Link(making, making.value)
    elif listed := re.match(r"(\w+)(?:\[|\.get\()", operand.text):
        yield from _in_a_list(evidence, listed[1], operand)
        yield from _in_the_item(evidence, operand)
    elif "." in operand.text:
        yield from _in_the_item(evidence, operand)


def _in_a_list(evidence: Evidence, name: str, note: Note) -> Iterator[Link]:
    for call in additions(evidence, name, note.index):
        if any(each.value == note.value for each in call.operands):
            yield Link(call, note.value)
    # Or it is a row of a table, whose cells leave no reads when they are taken all at once.
    for write in evidence.before(note, Write):
        if write.value == note.value and write.pop and write.cell and "[" not in note.text:
            yield Link(write, write.value)


def _takes_from_the_item(note: Assignment) -> bool:
    return bool(note.pop and note.line == note.pop.pop_line)


def _in_the_item(evidence: Evidence, note: Note) -> Iterator[Link]:
    push = evidence.push_of(note.pop) if note.pop else None
    if push and any(note.number == push.entry.numbers[field] for field in _fields(evidence, push)):
        yield Link(push, note.value)


def _fields(evidence: Evidence, push: Pushed) -> list[int]:
    """Those of its item that are not the cell."""
    search = next(each for each in evidence.searches if push.entry in each.entries)
    axes = search.style.coordinates.axes if search.style else ()
    return [field for field in range(len(push.entry.numbers)) if field not in axes]


def _in_the_item_before(evidence: Evidence, push: Pushed, link: Link) -> Iterator[Link]:
    parent, numbers = push.entry.parent, push.entry.numbers
    earlier = evidence.push_of(parent) if parent else None
    fields = [field for field in _fields(evidence, push) if numbers[field] == link.number]
    if parent and earlier and fields and len(parent.numbers) == len(numbers):
        # Of a distance and a flag that happen to be equal, the distance is the one that grows.
        field = max(fields, key=lambda each: (numbers[each] - parent.numbers[each] == 1, each))
        yield Link(earlier, str(parent.numbers[field]))
