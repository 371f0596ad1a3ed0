"""Answers "why?" for a cell at a step, from what the run did. It needs no right answer."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gridtui.diagnosis.observing.their_recording import in_phases
from gridtui.diagnosis.quoting import code, outcome, values_in
from gridtui.programs.crashes import Crash
from gridtui.programs.languages.sites import SiteKind, Span
from gridtui.tracing.arena import Spot, offset, spot_text
from gridtui.tracing.evidence import Evidence
from gridtui.tracing.notes import (
    Branch,
    CellUse,
    Condition,
    Jump,
    Note,
    Read,
    Write,
    cell_use,
    in_language,
    shown,
)
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.tracing.tries import Try
from gridtui.tracing.variables import plane_name
from gridtui.translation import CountedMessage, Message

_MOST_TABLES, _MOST_REFUSALS = 2, 2


class Aspect(Enum):
    PUSH = auto()  # why the cell was pushed, or was not
    VALUE = auto()  # where its value in a table came from
    END = auto()  # why the search ended


class Because(NamedTuple):
    aspect: Aspect
    message: Message
    line: int | None = None
    span: Span | None = None  # None for the whole line
    step: int | None = None  # at which it happened


def why(
    evidence: Evidence, cell: Spot, step: int, table: str | None = None, crash: Crash | None = None
) -> list[Because]:
    """Never empty. `table` is the one on show, if any, and then its value comes first."""
    if not evidence.pops:
        return [
            Because(Aspect.PUSH, Message("No search was seen, so there is nothing to explain."))
        ]
    question = _Asker(evidence, cell, min(step, len(evidence.pops)))
    pushing, values = [*question.about_pushing()], [*question.about_values(table)]
    if write := question.write_by_another_index():
        assert write.asked_cell
        message = Message(
            "{label} is this cell: a negative index counts from the end.", label=write.label
        )
        outside = _Asker(evidence, write.asked_cell, question.step)
        pushing = [_at(Aspect.PUSH, message, write), *outside.about_pushing()]
    reasons = [*values, *pushing] if table else [*pushing, *values]
    ending = [*question.about_the_end(crash)]
    is_at_the_end = cell == evidence.pops[question.step - 1].place and not table
    reasons = [*ending, *reasons] if is_at_the_end else [*reasons, *ending]
    return list({str(reason.message): reason for reason in reasons}.values())


def _at(aspect: Aspect, message: Message, note: Note) -> Because:
    return Because(aspect, message, note.line, note.span, note.step)


class _Asker:
    def __init__(self, evidence: Evidence, cell: Spot, step: int) -> None:
        self._evidence, self._cell, self.step = evidence, cell, step
        self._name = spot_text(cell)
        self._steps = {entry: number for number, entry in enumerate(evidence.pops, 1)}
        current = evidence.pops[max(0, step - 1)]
        self._search = next(each for each in evidence.shown if current in each.pops)
        # Searches share a picture for as long as they keep off each other's cells.
        self._searches = next(each for each in in_phases(evidence.shown) if self._search in each)
        turn = evidence.turn(current)
        self._has_notes = bool(turn and turn.is_whole)

    # Why it was pushed, or was not.

    def about_pushing(self) -> Iterator[Because]:
        pushes = [
            (entry, search)
            for search in self._searches
            for entry in search.entries
            if entry.place == self._cell and self._push_step(entry, search) <= self.step
        ]
        refused = [
            each
            for each in self._tries()
            if self._cell not in (push.entry.place for push in each.pushes)
        ]
        refused = [each for each in refused if each.notes[-1].step <= self.step]
        for each in refused:
            if each.notes[-1].step == self.step and pushes:
                yield from self._refusal(each)
        if pushes:
            popped_now = [each for each in pushes if self._steps.get(each[0]) == self.step]
            yield from self._push(*(popped_now or pushes)[-1])
            if len(pushes) > 1:
                times = Message(
                    "It has been pushed {count} times, first at step {step}.",
                    count=len(pushes),
                    step=(first := self._push_step(*pushes[0])),
                )
                yield Because(Aspect.PUSH, times, pushes[0][0].push_line, step=first)
            # Why it was not pushed sooner. Later refusals only say that it has been.
            first_step = self._push_step(*pushes[0])
            yield from self._latest([each for each in refused if each.notes[-1].step < first_step])
        elif refused and self._has_notes:
            yield from self._latest(refused)
        elif self._has_notes:
            yield from self._never_tried()
        else:
            yield Because(Aspect.PUSH, Message("{cell} has not been pushed.", cell=self._name))
            yield self._missing(Aspect.PUSH)

    def _latest(self, refused: list[Try]) -> Iterator[Because]:
        """One refusal by each test."""
        by_site = {each.turned_away_by and each.turned_away_by.site: each for each in refused}
        latest = sorted(by_site.values(), key=lambda each: -each.notes[-1].index)
        for each in latest[:_MOST_REFUSALS]:
            yield from self._refusal(each)

    def write_by_another_index(self) -> Write | None:
        """Such as by -1 in Python, if the cell has been pushed under that name alone."""
        pushed = {
            entry.place
            for search in self._searches
            for entry in search.entries
            if self._push_step(entry, search) <= self.step
        }
        if self._cell in pushed or not self._has_notes:
            return None
        writes = (use for use in self._uses() if isinstance(use, Write))
        return next((write for write in writes if write.asked_cell in pushed), None)

    def _tries(self) -> list[Try]:
        return [
            each
            for search in self._searches
            for each in self._evidence.tries_of(self._cell, search)
        ]

    def _push_step(self, entry: Entry, search: TheirSearch) -> int:
        if search.is_recursion or not search.style:
            return self._steps[entry]
        if entry.parent:
            return self._steps[entry.parent]
        first = self._steps[search.pops[0]]
        return 0 if first == 1 else first

    def _push(self, entry: Entry, search: TheirSearch) -> Iterator[Because]:
        step, note = self._push_step(entry, search), self._evidence.push_of(entry)
        facts = {"cell": self._name, "line": entry.push_line, "step": step}
        facts["parent"] = spot_text(entry.parent.place) if entry.parent else ""
        if not entry.push_line:
            message = Message("{cell} is popped, but its push was not seen.", **facts)
        elif not entry.parent:
            message = Message("Line {line} starts the search at {cell}.", **facts)
        elif search.is_recursion:
            message = Message(
                "Line {line} calls it for {cell} from {parent}, at step {step}.", **facts
            )
        else:
            message = Message("Line {line} pushes {cell} from {parent}, at step {step}.", **facts)
        yield Because(Aspect.PUSH, message, entry.push_line, note.span if note else None, step)
        turn = self._evidence.turn(entry)
        if turn and turn.dropped_by and self._steps[entry] <= self.step:
            yield from self._dropping(entry, turn.dropped_by)
        elif note and (test := self._let_through(note)):
            message = Message(
                "Line {line} lets it through: {outcome}.", line=test.line, outcome=outcome(test)
            )
            yield _at(Aspect.PUSH, message, test)._replace(step=step)

    def _let_through(self, push: Note) -> Condition | None:
        """The last test that it had to pass."""
        turn = self._evidence.turn(push.pop) if push.pop else None
        for each in turn.tries if turn else ():
            if push in each.pushes:
                if each.cell != self._cell:
                    return None
                tests = [b for b in each.branches if b.index < push.index and not b.is_loop]
                about_it = [branch for branch in tests if branch.reads] or tests
                last = self._evidence.guard_of(push) or next(reversed(about_it), None)
                return last.decider.innermost if last and last.decider else None
        guard = None if turn else self._evidence.guard_of(push)
        return guard.decider.innermost if guard and guard.decider else None

    def _dropping(self, entry: Entry, condition: Condition) -> Iterator[Because]:
        message = Message(
            "Line {line} goes no further from {cell}: {outcome}.",
            line=condition.line,
            cell=spot_text(entry.place),
            outcome=outcome(condition),
        )
        yield _at(Aspect.PUSH, message, condition)
        yield from self._behind(condition)

    def _refusal(self, tried: Try) -> Iterator[Because]:
        last = tried.notes[-1]
        facts = {"cell": self._name, "step": last.step}
        if not tried.push and (test := self._test_that_ends(tried)):
            message = Message(
                "{cell} is tried at step {step}, and line {line} stops the search there: "
                "{outcome}.",
                **facts,
                line=test.line,
                outcome=outcome(test),
            )
            yield _at(Aspect.PUSH, message, test)
            return
        if push := tried.push:
            other = spot_text(push.entry.place)
            message = Message(
                "{cell} is tried at step {step}, but line {line} pushes {other} instead.",
                **facts,
                line=push.line,
                other=other,
            )
            yield _at(Aspect.PUSH, message, push)
        elif not tried.refusals:
            message = Message("{cell} is tried at step {step}, but no push follows.", **facts)
            yield _at(Aspect.PUSH, message, (tried.exits or tried.writes or tried.notes)[-1])
        for condition in tried.refusals[:_MOST_REFUSALS]:
            message = Message(
                "Line {line} turns {cell} away at step {step}: {outcome}.",
                **facts,
                line=condition.line,
                outcome=outcome(condition),
            )
            yield _at(Aspect.PUSH, message, condition)
            yield from self._behind(condition)

    def _test_that_ends(self, tried: Try) -> Condition | None:
        """Such as of a goal, which is looked for before the push."""
        endings = [self._evidence.ending(search) for search in self._searches]
        for jump in tried.exits:
            if jump in endings and jump.guard and jump.guard.decider:
                return jump.guard.decider.innermost
        return None

    def _behind(self, condition: Condition) -> Iterator[Because]:
        """The write of what it read, if a search made it."""
        for read in condition.reads[:1]:
            if (write := self._evidence.write_behind(read)) and self._is_of_a_search(write):
                yield self._writing(write)

    def _is_of_a_search(self, write: Write) -> bool:
        """Or it only reads the input, or fills a table."""
        starts = {source.place for search in self._searches for source in search.sources}
        return bool(write.pop or (write.step and not self._has_notes) or write.cell in starts)

    def _never_tried(self) -> Iterator[Because]:
        evidence = self._evidence
        turns = [turn for search in self._searches for turn in evidence.turns(search)]
        turns = [turn for turn in turns if self._steps[turn.entry] <= self.step]
        moves = {
            offset(turn.entry.place, each.cell)
            for turn in turns
            for each in turn.tries
            if each.cell
        }
        moves.update(evidence.arena.moves)
        beside = [turn for turn in turns if _is_beside(turn.entry.place, self._cell, moves)]
        later = next((each for each in self._tries() if each.notes[-1].step > self.step), None)
        if later:
            step = later.push.step if later.push else later.notes[-1].step
            message = Message(
                "No move has led to {cell} yet. The first is at step {step}.",
                cell=self._name,
                step=step,
            )
            yield _at(Aspect.PUSH, message, later.notes[0])._replace(step=step)
            return
        unnamed = [
            each for turn in beside for each in turn.tries if not each.cell and each.refusals
        ]
        if unnamed:  # that may have been this cell
            yield Because(Aspect.PUSH, Message("{cell} has not been pushed.", cell=self._name))
        elif beside:
            yield Because(Aspect.PUSH, Message("No move has computed {cell}.", cell=self._name))
        else:
            message = Message(
                "No cell next to {cell} has been popped, so no move has computed it.",
                cell=self._name,
            )
            yield Because(Aspect.PUSH, message)
        for turn in beside[-1:]:
            cells = " ".join(
                dict.fromkeys(spot_text(each.cell) for each in turn.tries if each.cell)
            )
            if turn.dropped_by:
                yield from self._dropping(turn.entry, turn.dropped_by)
            elif cells:
                step = self._steps[turn.entry]
                message = Message(
                    "From {cell}, at step {step}, it tries only {cells}.",
                    cell=spot_text(turn.entry.place),
                    step=step,
                    cells=cells,
                )
                first = turn.tries[0]
                yield _at(Aspect.PUSH, message, (first.computed or first.notes)[0])._replace(
                    step=step
                )
            for each in turn.tries:
                if not each.cell and (test := each.turned_away_by):
                    message = Message(
                        "Line {line} skips a move: {outcome}.",
                        line=test.line,
                        outcome=outcome(test),
                    )
                    yield _at(Aspect.PUSH, message, test)

    def _missing(self, aspect: Aspect) -> Because:
        if self._evidence.is_recorded:
            return Because(aspect, Message("Conditions were not recorded this far into the run."))
        return Because(
            aspect, Message("Conditions were not recorded in this run. That takes a small input.")
        )

    # Where its value came from.

    def about_values(self, table: str | None) -> Iterator[Because]:
        """`table` may be one plane of a table, such as `seen[1]`."""
        uses = self._uses() if self._has_notes else self._bare_uses()
        last = {self._plane_name(use): use for use in uses}
        if table and table not in last:
            message = Message(
                "{table} has not been read or written at {cell}.", table=table, cell=self._name
            )
            has_accesses = self._evidence.log.has_accesses_at(self._time)
            unseen = Message("Tables were not recorded this far into the run.")
            yield Because(Aspect.VALUE, message if has_accesses else unseen)
        elif table:
            yield self._value(last[table])
        else:
            writes = filter(None, map(self._write_of, last.values()))
            for write in sorted(writes, key=lambda write: -write.index)[:_MOST_TABLES]:
                if self._is_of_a_search(write):
                    yield self._writing(write)

    def _plane_name(self, use: CellUse) -> str:
        return plane_name(use.name, use.indexes, self._evidence.layouts[use.name, len(use.indexes)])

    @property
    def _time(self) -> int:
        """Of the step's last event."""
        popped = self._evidence.pops[max(0, self.step - 1)]
        time = popped.pop_time or 0
        if not self.step or self._search.is_recursion:
            return time if self.step else time - 1
        return max([time, *(child.push_time for child in popped.children)])

    def _uses(self) -> Iterator[CellUse]:
        """Up to the end of the step, and since their tables were made."""
        evidence = self._evidence
        turns = evidence.turns(self._search)
        end = max(turn.notes[-1].index for turn in turns) + 1
        notes = evidence.notes
        end = bisect_left(notes, self.step + 1, hi=end, key=lambda note: note.step)
        for note in notes[:end]:
            if isinstance(note, CellUse) and note.cell == self._cell:
                making = evidence.making_of(note.name, end)
                if not making or making.index < note.index:
                    yield note

    def _bare_uses(self) -> Iterator[CellUse]:
        """From the reads and writes alone. A read of what was written counts as that write."""
        evidence, end = self._evidence, self._time + 1
        times = [entry.pop_time or 0 for entry in evidence.pops]
        held: dict[object, str] = {}
        for access in evidence.log.accesses if evidence.log.has_accesses_at(end - 1) else ():
            layout = evidence.layouts.get((access.name, len(access.indexes)))
            if access.time > end:
                break
            if layout and layout.place(access.indexes, evidence.arena) == self._cell:
                key = access.name, access.indexes
                if access.is_write or held.get(key) != access.value:
                    held[key] = access.value
                    note = cell_use(access, evidence.layouts, evidence.arena)
                    note.value = in_language(note.value, evidence.log.language)
                    note.index, note.step = access.time, bisect_left(times, access.time)
                    yield note

    def _write_of(self, use: CellUse) -> Write | None:
        if isinstance(use, Read):
            return self._evidence.write_behind(use) if self._has_notes else None
        return use if isinstance(use, Write) else None

    def _value(self, use: CellUse) -> Because:
        if write := self._write_of(use):
            return self._writing(write)
        if self._is_a_set(use):
            facts = {"item": _item(use), "table": use.name}
            if use.is_true:
                return Because(Aspect.VALUE, Message("`{table}` holds {item}.", **facts))
            return Because(Aspect.VALUE, Message("`{table}` does not hold {item}.", **facts))
        facts = {"cell": use.label, "value": shown(use.value) or "?"}
        if self._has_notes and (making := self._evidence.making_of(use.name, use.index)):
            message = Message(
                "{cell} holds {value}. No write to it was seen since line {line} made the table.",
                **facts,
                line=making.line,
            )
            return _at(Aspect.VALUE, message, making)
        return Because(
            Aspect.VALUE, Message("{cell} holds {value}. No write of that was seen.", **facts)
        )

    def _is_a_set(self, use: CellUse) -> bool:
        """The recording shows one as a table of truths."""
        adding = re.compile(rf"\b{re.escape(use.name)}\.add\(")
        return any(site and adding.search(site.text) for site in self._evidence.log.sites)

    def _adding(self, write: Write) -> Because:
        facts = {"line": write.line, "item": _item(write), "table": write.name, "step": write.step}
        if write.pop and write.pop not in self._steps:
            message = Message(
                "Line {line} added {item} to `{table}` in an earlier search.", **facts
            )
            return Because(Aspect.VALUE, message, write.line, write.span)
        if write.step:
            message = Message("Line {line} adds {item} to `{table}` at step {step}.", **facts)
        else:
            message = Message("Line {line} adds {item} to `{table}` before the search.", **facts)
        return _at(Aspect.VALUE, message, write)

    def _writing(self, write: Write) -> Because:
        if self._is_a_set(write):
            return self._adding(write)
        facts = {"line": write.line, "cell": write.label, "value": shown(write.value) or "?"}
        facts |= {"step": write.step, "values": values_in(write)}
        if write.pop and write.pop not in self._steps:
            message = Message("Line {line} set {cell} to {value} in an earlier search.", **facts)
            return Because(Aspect.VALUE, message, write.line, write.span)
        if not write.step:
            message = Message("Line {line} sets {cell} to {value} before the search.", **facts)
        elif facts["values"]:
            message = Message(
                "Line {line} sets {cell} to {value} at step {step}, from {values}.", **facts
            )
        else:
            message = Message("Line {line} sets {cell} to {value} at step {step}.", **facts)
        return _at(Aspect.VALUE, message, write)

    # Why the search ended.

    def about_the_end(self, crash: Crash | None) -> Iterator[Because]:
        evidence, search = self._evidence, self._search
        if self.step != self._steps[search.pops[-1]]:
            return
        ending, last = evidence.ending(search), search.pops[-1]
        is_last = search is evidence.searches[-1]
        is_inside = evidence.is_complete and evidence.notes[-1].pop in search.pops and not ending
        if is_last and evidence.log.cut_short:
            message = Message("The recording ends here, and this search may go on.")
            yield Because(Aspect.END, message, step=self.step)
            return
        if crash and is_last and is_inside:
            message = Message("The search ends with a crash: {crash}.", crash=crash.summary())
            yield Because(Aspect.END, message, crash.line, step=self.step)
        elif isinstance(ending, Jump) and (ending.kind is SiteKind.EXIT or not search.is_recursion):
            yield from self._jump(ending)
        elif search.is_recursion and (evidence.is_complete or not is_last):
            message = Message("The search ends here: every call has returned.")
            yield Because(Aspect.END, message, search.pops[0].pop_line, step=self.step)
        elif isinstance(ending, Branch) and (test := ending.decider) and not search.is_exhausted:
            message = Message(
                "The loop on line {line} ends: {outcome}.", line=ending.line, outcome=outcome(test)
            )
            yield _at(Aspect.END, message, test)
        elif search.is_exhausted and search.style and not search.is_recursion:
            message = Message("No cell is left to pop.")
            if ending:
                message = Message("The search ends here: no cell is left to pop.")
            yield (
                _at(Aspect.END, message, ending)
                if ending
                else Because(Aspect.END, message, last.pop_line, step=self.step)
            )
        elif ending:
            yield _at(
                Aspect.END, Message("The loop on line {line} runs out.", line=ending.line), ending
            )
        else:
            yield Because(
                Aspect.END, Message("What ended the search was not seen."), step=self.step
            )
            if not self._has_notes:
                yield self._missing(Aspect.END)
        if waiting := len(search.entries) - len(search.pops):
            message = CountedMessage(
                "{count:,} cell is still waiting.",
                "{count:,} cells are still waiting.",
                count=waiting,
            )
            yield Because(Aspect.END, message, step=self.step)

    def _jump(self, jump: Jump) -> Iterator[Because]:
        facts = {"line": jump.line, "code": code(jump)}
        yield _at(Aspect.END, Message("Line {line} ends the search with `{code}`.", **facts), jump)
        if jump.guard and jump.guard.decider:
            test = jump.guard.decider.innermost
            message = Message(
                "Line {line} leads there: {outcome}.", line=test.line, outcome=outcome(test)
            )
            yield _at(Aspect.END, message, test)


def _item(use: CellUse) -> str:
    return f"({','.join(map(str, use.asked))})"


def _is_beside(start: Spot, end: Spot, moves: set[Spot]) -> bool:
    move = offset(start, end)
    return move in moves or sum(map(abs, move)) == 1
