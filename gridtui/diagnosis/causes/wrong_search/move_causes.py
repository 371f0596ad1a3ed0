"""The cause when the wrong cell is computed, tested, marked or pushed, or a right one never is."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.program_text import PUSHES
from gridtui.diagnosis.causes.wrong_search.search_steps import SearchSteps, is_same_loop
from gridtui.diagnosis.quoting import code, outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.arena import Spot, offset, spot_text
from gridtui.tracing.notes import (
    Assignment,
    Branch,
    Call,
    CellUse,
    Jump,
    Note,
    Operand,
    Pushed,
    Read,
    Write,
)
from gridtui.tracing.searches import Entry
from gridtui.tracing.tries import Try, Turn
from gridtui.translation import Message

_ITEMS = re.compile(r" in | of | : |=")  # what follows is gone through, or assigned
_STEPS_IN_PLACE = re.compile(r"(\.\w+|\[\d\])\s*\+=\s*\w+\[")  # as in `cell.x += dx[i]`
_MOST_CALLS = 500
_NAME = re.compile(r"[A-Za-z_]\w*")


def _listed(cells: Iterable[Spot | None]) -> str:
    return " ".join(spot_text(cell) for cell in cells if cell)


def other_cell_pushed(steps: SearchSteps, tried: Try) -> Cause | None:
    """Its tests and its marks agree on one cell, and the push is of another."""
    push, tested = tried.push, tried.cell
    if not push or not tested or any(each.entry.place == tested for each in tried.pushes):
        return None
    numbers = push.entry.numbers
    if len(numbers) > len(tested) and any(pair == tested for pair in pairwise(numbers)):
        return None  # the item does hold that cell, so we may have taken other numbers for it
    style = steps.search_of[push.entry].style
    if style and len(style.coordinates.axes) == 1 and not steps.evidence.arena.contains(tested):
        return None  # one number for a cell beyond the edge is also that of a cell in the next row
    is_beside = push.pop and steps.evidence.arena.is_near(push.pop.place, tested)
    if not is_beside:
        return None  # it is the test that went astray
    used = {steps.cell_of(use) for use in (*tried.reads, *tried.writes)}
    if push.entry.place in used and tested not in used:
        return None
    cause = _wrong_push(push, tested, push.entry.place)
    is_popped = push.pop and not steps.search_of[push.entry].is_recursion
    if push.entry.place == tested[::-1] and is_popped and push.pop and cause.message:
        swapped = Message(
            "Either it swaps the row and the column, or line {line} takes them in the other order.",
            line=push.pop.pop_line,
        )
        return cause_at(push, joined(cause.message, swapped), push.pop.pop_line)
    return cause


def popped_cell_put_back(steps: SearchSteps) -> Cause | None:
    """It tests a neighbour, and pushes the cell that it popped. That is recorded as no push."""
    evidence, style = steps.evidence, steps.searches[0].style
    for call in evidence.all(Call)[:_MOST_CALLS]:
        if not (style and (queue := re.match(rf"(\w+){PUSHES}", call.text))):
            continue
        loads = [given for _, given in steps.variables_in(call)][: len(style.coordinates.axes)]
        popped = [each for each in loads if each and re.search(rf"\b{queue[1]}\b", each.text)]
        pushed = style.coordinates.place([each.number or 0 for each in popped], evidence.arena)
        use = next(evidence.before(call, CellUse), None)
        tested = steps.cell_of(use) if use else None
        if tested and pushed and evidence.arena.is_move(pushed, tested):
            return _wrong_push(call, tested, pushed)
    return None


def jump_taken_for_a_start(steps: SearchSteps) -> Cause | None:
    """A push that is far from the popped cell looks like the start of another search."""
    evidence = steps.evidence
    for before, search in pairwise(evidence.searches):
        last, push = before.pops[-1], evidence.push_of(search.entries[0])
        if search.is_recursion or not push or not is_same_loop(before, search):
            continue
        loop = next(iter(steps.run.program.loops_around(last.pop_line or 0)), range(0))
        if push.line in loop and not evidence.arena.is_move(last.place, push.entry.place):
            return cause_at(push, _jump(last.place, push.entry.place))
    return None


def _jump(start: Spot, end: Spot) -> Message:
    ends = {"start": spot_text(start), "cell": spot_text(end)}
    return Message("From {start} the search moves to {cell}, which is not its neighbour.", **ends)


def _wrong_push(push: Note, tested: Spot, pushed: Spot) -> Cause:
    message = Message(
        "The cell that has just been tested is {tested}, but line {line} pushes {cell}.",
        tested=spot_text(tested),
        line=push.line,
        cell=spot_text(pushed),
    )
    return cause_at(push, message)


def other_cell_marked(
    steps: SearchSteps, tried: Try, *, even_the_popped: bool = False
) -> Cause | None:
    """Marking the popped cell instead is only late, which may do no harm."""
    push = tried.push
    if not push or not push.pop or push.entry.place != tried.cell:
        return None
    marked = {write.name for write in tried.writes if steps.cell_of(write) == tried.cell}
    for write in tried.writes:
        cell = steps.cell_of(write)
        counts_itself = any(read.label == write.label for read in write.reads)
        is_late = cell == push.pop.place and not (even_the_popped or counts_itself)
        if cell and write.name not in marked and not is_late:
            return _wrong_mark(write, cell, push)
    return None


def other_cell_copied(steps: SearchSteps, turn: Turn) -> Cause | None:
    """A neighbour gets its value from a third cell."""
    place = turn.entry.place
    if not all(each.cell and steps.evidence.arena.is_move(place, each.cell) for each in turn.tries):
        return None  # it may have taken another cell for the popped one
    for write in (write for tried in turn.tries if tried.push for write in tried.writes):
        reads = [read for read in write.reads if read.name == write.name]
        cell, other = write.asked_cell, reads[0].asked_cell if len(reads) == 1 else None
        if cell and other and turn.tries_of(cell) and other not in (place, cell):
            message = Message(
                "The search comes to {cell} from {start}, "
                "but line {line} takes its value from `{code}`, which is {other}.",
                cell=spot_text(cell),
                start=spot_text(place),
                line=write.line,
                code=code(reads[0]) or reads[0].label,
                other=spot_text(other),
            )
            return cause_at(reads[0], message)
    return None


def other_cell_marked_at_the_pop(steps: SearchSteps, entry: Entry) -> Cause | None:
    turn, push = steps.evidence.turn(entry), steps.evidence.push_of(entry)
    writes = [each for each in turn.writes if each.index < steps.first_move(entry)] if turn else []
    marked = {write.name for write in writes if steps.cell_of(write) == entry.place}
    for write in writes:
        if push and write.name not in marked and (cell := steps.cell_of(write)):
            return _wrong_mark(write, cell, push)
    return None


def popped_cell_turned_round(steps: SearchSteps, turn: Turn) -> Cause | None:
    """Its first use of the popped cell has the row and the column swapped."""
    place, push = turn.entry.place, steps.evidence.push_of(turn.entry)
    use = next((each for each in turn.notes if isinstance(each, CellUse)), None)
    if not (use and push) or steps.cell_of(use) != place[::-1] or abs(place[0] - place[1]) <= 1:
        return None  # so near, it may be a neighbour
    if steps.evidence.arena.is_move(place, place[::-1]):
        return None
    if isinstance(use, Write):
        return _wrong_mark(use, place[::-1], push)
    return other_cell_read(steps, turn.reads[:1], place)


def _wrong_mark(write: Write, cell: Spot, push: Pushed) -> Cause:
    message = Message(
        "Line {push_line} pushes {cell}, but line {line} writes to `{code}`, which is {other}.",
        line=write.line,
        code=code(write).partition("=")[0].strip() or write.label,
        other=spot_text(cell),
        push_line=push.line,
        cell=spot_text(push.entry.place),
    )
    return cause_at(write, message)


def other_cell_read(steps: SearchSteps, reads: Iterable[Read], cell: Spot) -> Cause | None:
    for read in reads:
        if (other := steps.cell_of(read)) and other != cell:
            message = Message(
                "To decide about {cell}, line {line} reads `{code}`, which is {other}.",
                cell=spot_text(cell),
                line=read.line,
                code=code(read) or read.label,
                other=spot_text(other),
            )
            return cause_at(read, message)
    return None


class Moves:
    """Those that were tried from one pop."""

    def __init__(self, steps: SearchSteps, turn: Turn) -> None:
        self._steps, self._evidence, self._turn = steps, steps.evidence, turn
        self._place = turn.entry.place
        self._origin = turn.search.style.coordinates.origin if turn.search.style else 0
        self._tries = [each for each in turn.tries if each.cell]
        right_moves = steps.right_moves
        made = Counter(map(self._move, self._tries))
        self._missing = [move for move in right_moves if move not in made]
        wrong = {*made} - {*right_moves}
        self._odd = [
            each for each in self._tries if self._move(each) in wrong or made[self._move(each)] > 1
        ]

    def _move(self, tried: Try) -> Spot:
        return offset(self._place, tried.cell or self._place)

    def why_never(self, cell: Spot) -> Cause | None:
        """No move computed that neighbour."""
        message = Message(
            "From {start} the search tries only {tried}, and never {cell}.",
            start=spot_text(self._place),
            tried=_listed(dict.fromkeys(each.cell for each in self._tries)),
            cell=spot_text(cell),
        )
        if all(each.cell == self._place for each in self._tries):
            return None
        found = self._wrong_base() or self._loop_left(cell) or self._skipped(cell)
        is_unfinished = self._tries[0].computed and all(
            each.is_true for each in self._turn.branches if each.is_loop
        )
        if found or (is_unfinished and not self._odd and len(self._tries) < len(self._missing)):
            return found
        return self._blame_moves(message, cell, self._odd)

    def why_jumped(self, tried: Try) -> Cause | None:
        assert tried.cell
        message = _jump(self._place, tried.cell)
        return self._wrong_base() or self._blame_moves(message, tried.cell, [tried])

    # The popped cell's own row and column.

    def _base(self, computed: Assignment) -> tuple[Operand, Assignment] | None:
        """The variable or the field in it that came from the pop, or is a parameter."""
        for operand, given in self._steps.parts_of_the_item(computed, self._turn.entry):
            is_of_the_item = given.is_parameter or operand.number in self._turn.entry.numbers
            if operand.number is not None and is_of_the_item:
                return operand, given
        return None

    def _wrong_base(self) -> Cause | None:
        tried = self._tries[0]
        bases = [self._base(each) for each in tried.computed]
        wanted = [index + self._origin for index in self._place]
        for computed, base, right in zip(tried.computed, bases, wanted, strict=False):
            if not base or base[0].number == right:
                continue
            operand, given = base
            if sum(other[0].text == operand.text for other in bases if other) > 1:
                message = Message(
                    "Line {line} works out {name} from {base}, which is the other coordinate. "
                    "So from {start} the search tries {tried}.",
                    line=computed.line,
                    name=computed.name,
                    base=operand.text,
                    start=spot_text(self._place),
                    tried=_listed(each.cell for each in self._tries),
                )
                return cause_at(computed, message)
            taking = given if operand.text == given.name else computed
            values = ", ".join(f"{each[0].text} = {each[0].value}" for each in bases if each)
            message = Message(
                "Line {push_line} pushed {cell}, but line {line} takes it as {values}. "
                "So the search goes on from another cell.",
                push_line=self._turn.entry.push_line,
                cell=spot_text(self._place),
                line=taking.line,
                values=values,
            )
            return cause_at(taking, message, self._turn.entry.push_line)
        return self._stale_base(tried)

    def _stale_base(self, tried: Try) -> Cause | None:
        """It moves from a variable that the pop did not set, such as the start."""
        for computed, right in zip(tried.computed, self._place, strict=False):
            used = list(self._steps.variables_in(computed))
            if len(used) != 1 or used[0][0].number in (None, right + self._origin):
                continue
            operand, given = used[0]
            if given and given.pop is not self._turn.entry:
                message = Message(
                    "The popped cell is {start}, but line {line} moves from {name} = {value}, "
                    "which the pop did not set.",
                    start=spot_text(self._place),
                    line=computed.line,
                    name=operand.name,
                    value=operand.value,
                )
                return cause_at(computed, message, self._turn.entry.pop_line)
        return None

    # The loop over the moves.

    def _loop_left(self, cell: Spot) -> Cause | None:
        last = self._tries[-1]
        for jump in last.exits:
            if jump.kind is not SiteKind.CONTINUE and self._leaves_the_moves(jump):
                message = Message(
                    "At {tried}, `{code}` on line {line} leaves the loop over the moves. "
                    "So {cell} is never tried from {start}.",
                    tried=_listed([last.cell]),
                    code=code(jump),
                    line=jump.line,
                    cell=spot_text(cell),
                    start=spot_text(self._place),
                )
                return cause_at(jump, message)
        return None

    def _leaves_the_moves(self, jump: Jump) -> bool:
        """Or it only returns from a function that tests a cell."""
        loop = self._loop()
        first = self._tries[-1].notes[0]
        return (loop or first).line in jump.leaves and jump is self._tries[-1].exits[-1]

    def _skipped(self, cell: Spot) -> Cause | None:
        """Moves that are written out have a test of the edge before the cell is named."""
        move = offset(self._place, cell)
        axis = max(range(len(move)), key=lambda each: abs(move[each]))
        sign = "-" if move[axis] < 0 else "+"
        tests = [each.refusals[0] for each in self._turn.tries if not each.cell and each.refusals]
        names = {
            given.name
            for given in self._turn.notes
            if isinstance(given, Assignment) and given.number == self._place[axis] + self._origin
        }
        for test in tests:
            body = " ".join(self._steps.lines[test.line - 1 : test.line + 1])
            if any(
                re.search(rf"\b{re.escape(name)}\s*\{sign}\s*1\b", body)
                for name in names
                if name in _NAME.findall(test.text)
            ):
                message = Message(
                    "Line {line} skips the move from {start} to {cell}: {outcome}.",
                    line=test.line,
                    start=spot_text(self._place),
                    cell=spot_text(cell),
                    outcome=outcome(test),
                )
                return cause_at(test, message)
        return None

    def _loop(self) -> Branch | None:
        first = self._tries[0].notes[0]
        loops = (each for each in self._turn.branches if each.is_loop and each.site)
        around = [each for each in loops if each.site and first.line in each.site.body]
        inner = (
            each for each in around if each.site and self._turn.entry.pop_line not in each.site.body
        )
        return next(inner, None)

    # The table of moves.

    def _tables(self, note: Note) -> Iterator[int]:
        """The lines that list the steps which it used."""
        base = self._base(note) if isinstance(note, Assignment) else None
        for operand in note.operands:
            if operand.text.endswith("]") and (name := _NAME.match(operand.text)):
                line = self._steps.made_at(name[0], note)
                if line and self._holds_moves(line):
                    yield line
        for operand, given in self._steps.variables_in(note):
            if given and given.pop is self._turn.entry and not (base and operand is base[0]):
                yield from self._listing(given)
        if not note.operands:
            yield from self._listing(note)

    def _listing(self, given: Note) -> Iterator[int]:
        """For `for dr, dc in moves`, the line of `moves`."""
        if self._holds_moves(given.line):
            yield given.line
            return
        text = self._steps.run.program.lines.get(given.line, "")
        for name in _NAME.findall(_ITEMS.split(text)[-1]):
            line = self._steps.made_at(name, given)
            if line and self._holds_moves(line):
                yield line

    def _holds_moves(self, line: int) -> bool:
        return len(self._steps_listed_at(line)) > 2

    def _steps_listed_at(self, line: int) -> list[str]:
        """The small numbers in the statement that begins there."""
        text = ""
        for more in self._steps.lines[line - 1 :]:
            text += re.sub(r"\)\s*{\s*$", ")", more)  # a loop's body is no part of it
            if sum(map(text.count, "([{")) <= sum(map(text.count, ")]}")):
                break
        return re.findall(r"(?<![\w.])(?<!\w\[)[012](?![\w.])", text)

    def _blame_moves(self, message: Message, cell: Spot, odd: list[Try]) -> Cause | None:
        first, loop = (odd or self._tries)[0], self._loop()
        if loop and loop.site and self._steps.run.program.matching(_STEPS_IN_PLACE, loop.site.body):
            return None  # each move may go on from the last, and then the steps are not to blame
        uses = [] if first.computed else [first.push or first.notes[0]]
        if not first.computed and not (loop and any(self._tables(uses[0]))):  # written out
            still = [each for each in self._turn.pushes if each.entry.place == self._place]
            notes = [*still, *(each.push or each.notes[0] for each in odd)]
            first_note = notes[0] if notes else self._tries[-1].notes[0]
            return cause_at(first_note, message, *(note.line for note in notes))
        if first.computed and (twice := self._one_table_for_both(first)):
            return twice
        axes = self._axes_at_fault(odd) if odd else range(len(self._place))
        computed = uses or [first.computed[axis] for axis in axes]
        tables = [line for each in computed for line in self._tables(each)]
        if not tables:
            return cause_at(computed[0], message, *(each.line for each in computed))
        listed = sum(len(self._steps_listed_at(line)) for line in {*tables})
        if not odd and loop and listed > len(self._tries) * len(axes):
            message = Message(
                "The loop on line {line} makes only {count} of the moves, "
                "so none leads from {start} to {cell}.",
                line=loop.line,
                count=len(self._tries),
                start=spot_text(self._place),
                cell=spot_text(cell),
            )
            return cause_at(loop, message)
        if odd and any(not each.operands or "+" not in each.text for each in computed):
            tables += [each.line for each in computed]
        elif not odd and loop:
            tables.append(loop.line)
        message = Message(
            "{what} The moves are listed on line {line}.", what=message, line=tables[0]
        )
        return Cause(tuple(tables), message, computed[0].step)

    def _axes_at_fault(self, odd: list[Try]) -> list[int]:
        """Those along which a wrong move is one slip away from a move that is missing."""
        axes = range(len(self._place))
        differences = [
            [axis for axis in axes if self._move(tried)[axis] != move[axis]]
            for tried in odd
            for move in self._missing
        ]
        fewest = min(map(len, differences), default=0)
        likeliest = (axis for each in differences if len(each) == fewest for axis in each)
        return list(dict.fromkeys(likeliest)) or [*axes]

    def _one_table_for_both(self, tried: Try) -> Cause | None:
        def step_of(computed: Assignment) -> str:
            base = self._base(computed)
            cells = [each for each in computed.operands if each.text.endswith("]")]
            named = [each for each, _ in self._steps.variables_in(computed)]
            others = [each.text for each in (*named, *cells) if not base or each is not base[0]]
            return others[-1] if others else computed.name

        row, column, *_layer = tried.computed
        if (step := step_of(row)) != step_of(column):
            return None
        table = step.partition("[")[0]
        stranger, other = (column, row) if table.endswith(row.name[-1]) else (row, column)
        message = Message(
            "Both {one} and {other} are moved by `{step}`. "
            "So from {start} the search tries {tried}.",
            one=row.name,
            other=column.name,
            step=step,
            start=spot_text(self._place),
            tried=_listed(dict.fromkeys(each.cell for each in self._tries)),
        )
        return cause_at(stranger, message, other.line)
