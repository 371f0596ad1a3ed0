"""Causes in how a program takes the grid's shape: its sizes, loops and subscripts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.input_causes import (
    cell_not_stored,
    lists_cells,
    row_as_one_number,
    sizes_as_a_row,
)
from gridtui.diagnosis.causes.program_text import (
    COLUMN,
    FLAT_SIDES,
    LAYER,
    POPS,
    PRINTS,
    PUSHES,
    ROW,
    CountedLoop,
    ProgramText,
    Subscript,
)
from gridtui.diagnosis.causes.table_causes import shallow_copy, shared_rows
from gridtui.problems.shared.inputs import Cells
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.notes import Assignment, CellUse, Condition, Note, shown
from gridtui.translation import N_, Message

AXIS_NAMES = {ROW: N_("the row"), COLUMN: N_("the column"), LAYER: N_("the layer")}
_SIDE_NAMES = {
    ROW: N_("the number of rows"),
    COLUMN: N_("the number of columns"),
    LAYER: N_("the number of layers"),
}
_NAME = r"[A-Za-z_]\w*"
_LIMIT = re.compile(rf"(?<![\w.\]])({_NAME})\s*(?:[<>]=?|===?)\s*({_NAME})(?![\w.(\[])")
_FOR_HEADING = re.compile(r"for\s*\((?:\w+\s+)?(\w+)\s*=[^;,]*;\s*(\w+)\s*<[^;&|]*;\W*(\w+)\W*?\)")


class _SizeUse(NamedTuple):
    """A variable that a line takes for the length of one side."""

    name: str
    axis: int
    line: int


def wrong_shape(run: FailedRun) -> Cause | None:
    if not (run.right and run.evidence.is_recorded) or run.attempt.verdict == Verdict.AC:
        return None
    program = run.program
    return (
        shared_rows(run, program)
        or shallow_copy(run)
        or _hidden_size(run, program)
        or sizes_as_a_row(run, program)
        or row_as_one_number(run, program)
        or cell_not_stored(run, program)
        or _mixed_counters(run, program)
        or _wrong_axis(run, program)
    )


def _wrong_axis(run: FailedRun, program: ProgramText) -> Cause | None:
    if program.is_transposed and not lists_cells(run):
        return None  # rows lie as they come, so it is we who have the axes wrong
    return (
        _misread_size(run, program)
        or _odd_subscript(run, program)
        or _same_argument_twice(run, program)
        or _swapped_arguments(run, program)
        or _swapped_item(run, program)
        or _other_side(run, program)
        or _loop_off_by_one(run, program)
    )


def _mixed_counters(run: FailedRun, program: ProgramText) -> Cause | None:
    """As in `for (j = 0; j < m; i++)`."""
    for line in sorted(run.evidence.lines_run):
        heading = _FOR_HEADING.search(program.lines.get(line, ""))
        others = [name for name in heading.groups() if name != heading[1]] if heading else []
        if heading and len(others) == 1 and program.loop_of(others[0], line):
            message = Message(
                "The loop on line {line} counts with `{name}`, but its heading has `{other}` too.",
                line=line,
                name=heading[1],
                other=others[0],
            )
            return Cause((line,), message, span=heading.span())
    return None


def _misread_size(run: FailedRun, program: ProgramText) -> Cause | None:
    """A loop over the grid goes up to something that was read, and that is no side's length."""
    evidence = run.evidence
    for loop in program.loops:
        axis = _axis_of(run, program, loop)
        given = evidence.assignments_to(loop.end)
        if axis is None or len(given) != 1 or not program.gives_a_size(given[0]):
            continue
        is_worked_out = re.search(r"[-+*]", given[0].text)
        if (
            given[0].number not in evidence.arena.sides
            and shown(given[0].value)
            and not is_worked_out
        ):
            message = Message(
                "Line {line} reads {value} into `{name}`, but {side} is {right}.",
                line=given[0].line,
                value=shown(given[0].value),
                name=loop.end,
                side=Message(_SIDE_NAMES[axis]),
                right=evidence.arena.sides[axis],
            )
            return cause_at(given[0], message)
    return None


def _same_argument_twice(run: FailedRun, program: ProgramText) -> Cause | None:
    """As in `search(j, j)`."""
    for line in sorted(program.starting_lines & run.evidence.lines_run):
        twice = re.search(rf"\b({_NAME}),\s*\1\b(?![\[(.])", program.lines[line])
        if twice and program.loop_of(twice[1], line) and not program.size(twice[1]):
            message = Message(
                "In `{code}`, line {line} takes `{name}` for both the row and the column.",
                code=twice[0],
                line=line,
                name=twice[1],
            )
            return Cause((line,), message, span=twice.span())
    return None


def _hidden_size(run: FailedRun, program: ProgramText) -> Cause | None:
    """A global that stays 0, since the input went into a local of the same name."""
    evidence = run.evidence
    for test in {note.site: note for note in evidence.all(Condition)}.values():
        for use in test.operands:
            size = program.size(use.name) if use.value == "0" else None
            function = program.function_at(size.line) if size else range(0)
            declares = rf"\bint\s+(?:\w+\s*,\s*)*{re.escape(use.name)}\s*[,;=]"
            hiding = program.matching(declares, function) if size else []
            if hiding and use.line not in function:
                origin = evidence.origin(use)
                if origin and program.function_at(origin.line):
                    continue  # it is another local
                message = Message(
                    "Line {line} declares a second `{name}`, and the input is read into that one. "
                    "The global `{name}`, which line {user} uses, stays 0.",
                    line=hiding[0],
                    name=use.name,
                    user=use.line,
                )
                return Cause((hiding[0],), message, use.step)
    return None


# Rows for columns.


def _reads_rows(run: FailedRun, program: ProgramText, loop: CountedLoop) -> bool:
    """Whether it is the outermost loop that reads a grid of one case."""
    assert run.right
    others = (each for each in program.loops if each is not loop)
    return (
        run.right.problem.layout.cells in (Cells.JOINED, Cells.SPACED)
        and not (run.right.is_box or run.right.problem.signature)
        and program.reads_input(loop.lines)
        and not any(loop.lines.start in each.lines for each in others)
        and loop is next(each for each in program.loops if program.reads_input(each.lines))
    )


def _axis_of(run: FailedRun, program: ProgramText, loop: CountedLoop) -> int | None:
    if _reads_rows(run, program, loop):
        return ROW
    return program.usual_axis(loop.name, loop.lines.start)


def _size_uses(run: FailedRun, program: ProgramText) -> Iterator[_SizeUse]:
    for loop in program.loops:
        if (axis := _axis_of(run, program, loop)) is not None:
            for name in re.findall(_NAME, loop.end):
                yield _SizeUse(name, axis, loop.lines.start)
    for line, text in program.lines.items():
        for index, name in _LIMIT.findall(text):
            if (axis := program.usual_axis(index, line)) is not None:
                yield _SizeUse(name, axis, line)
    evidence = run.evidence
    makings = {note.site: note for note in evidence.all(Assignment) if note.value == "?"}
    for making in makings.values():
        names = [name for name in re.findall(_NAME, making.text) if program.size(name)]
        is_their_call = any(each.returned_by for each in making.operands)
        if len(names) == FLAT_SIDES and not is_their_call:
            outermost_first = names[::-1] if run.suffix == ".py" else names
            whole = Subscript(making.name, tuple(outermost_first), making.line, (0, 0))
            if any(each.table == making.name for each in program.subscripts):
                yield from (_SizeUse(name, axis, making.line) for axis, name in program.axes(whole))


def _other_side(run: FailedRun, program: ProgramText) -> Cause | None:
    evidence = run.evidence
    sides = evidence.arena.sides
    if len(set(sides)) == 1:
        return None
    uses = [use for use in dict.fromkeys(_size_uses(run, program)) if program.size(use.name)]
    sizes = {use.name: size for use in uses if (size := program.size(use.name))}
    wrong = [use for use in uses if sizes[use.name].number != sides[use.axis]]
    if not wrong:
        return None
    first = wrong[0]
    facts = {
        "name": first.name,
        "value": sizes[first.name].number,
        "side": Message(_SIDE_NAMES[first.axis]),
        "right": sides[first.axis],
    }
    if subscript := _only_use_of(program, wrong):
        message = Message(
            "Line {line} has the row and the column the other way round in `{code}`, "
            "compared with the loops on lines {outer} and {inner}.",
            line=subscript.line,
            code=subscript.text,
            outer=wrong[0].line,
            inner=wrong[1].line,
        )
        return Cause((subscript.line, *(use.line for use in wrong)), message, span=subscript.span)
    reading = sizes[first.name].line
    alike = [use for use in uses if use.name == first.name]
    lengths = [size.number for size in sizes.values()]
    is_measured_twice = len(set(lengths)) < len(lengths) == len(set(sides))
    if is_measured_twice and sides[first.axis] not in lengths:
        message = Message(
            "Line {line} gives `{name}` the value {value}, "
            "but line {user} takes it for {side}, which is {right}.",
            line=reading,
            user=first.line,
            **facts,
        )
        return cause_at(sizes[first.name], message, first.line)
    ran = evidence.lines_run | {_crash_line(run)}
    if len(alike) > 1 and all(use in wrong for use in alike):
        # Cells that are listed may be stored either way round.
        names = {use.name for use in wrong}
        are_swapped = len(names) > 1 and all(use in wrong for use in uses if use.name in names)
        if are_swapped and program.is_transposed:
            return _stored_the_other_way(run, program)
        user = next((use.line for use in alike if use.line in ran), None)
        if are_swapped and user and (_crash_line(run) or not lists_cells(run)):
            message = Message(
                "Line {line} gives `{name}` the value {value}, but line {user} takes it for "
                "{side}, which is {right}. Rows and columns are swapped.",
                line=reading,
                user=user,
                **facts,
            )
            other = max(program.input_lines) if lists_cells(run) else user
            return Cause((reading, other), message)
        if are_swapped:
            return None
    if first.line not in ran:
        return None
    message = Message(
        "Line {line} takes `{name}`, which is {value}, for {side}, which is {right}.",
        line=first.line,
        **facts,
    )
    return Cause(tuple(use.line for use in wrong), message)


def _stored_the_other_way(run: FailedRun, program: ProgramText) -> Cause | None:
    """It crashed as it stored a listed cell, in a table whose sides are those of the input."""
    line = _crash_line(run) or 0
    for store in (each for each in program.subscripts if each.line == line):
        loop = next(iter(program.loops_around(line)), range(0))
        readings = program.input_lines & {*loop}
        making = program.making_line(store.table, len(run.evidence.notes))
        if len(readings) == 1 and making and len(store.indexes) == FLAT_SIDES:
            message = Message(
                "Line {line} stores a cell in `{code}` with its column first, "
                "but line {other} makes `{table}` with the rows first.",
                line=line,
                code=store.text,
                other=making,
                table=store.table,
            )
            return Cause((line, *readings, making), message, span=store.span)
    return None


def _only_use_of(program: ProgramText, wrong: list[_SizeUse]) -> Subscript | None:
    """If what seems wrong is two loops, and their counters are used on just one line."""
    loops = [loop for loop in program.loops if loop.lines.start in (use.line for use in wrong)]
    if not len(wrong) == len(loops) == FLAT_SIDES:
        return None
    names = {loop.name for loop in loops}
    uses = [
        each
        for each in program.subscripts
        if each.line in loops[-1].lines and names <= {*each.indexes}
    ]
    return uses[0] if len({each.line for each in uses}) == 1 else None


def _crash_line(run: FailedRun) -> int | None:
    crash = run.attempt.crash
    return crash.line if crash else None


# Loops and subscripts.


def _loop_off_by_one(run: FailedRun, program: ProgramText) -> Cause | None:
    evidence = run.evidence
    ran: dict[int, Note] = {note.line: note for note in evidence.notes}
    for loop in program.loops:
        line, axis = loop.lines.start, _axis_of(run, program, loop)
        sizes = list(filter(None, map(program.size, re.findall(_NAME, loop.end))))
        if axis is None or not sizes or not loop.first.isdecimal():
            continue
        if line not in ran and line != _crash_line(run):
            continue
        end = program.number(loop.end, sizes[0].index + 1)
        side = evidence.arena.sides[axis]
        surplus = (end or 0) - int(loop.first) - side
        looks_aside = program.matching(rf"\b{loop.name}\s*[-+]\s*1\b", loop.lines)
        is_felt = program.reads_input(loop.lines) or program.matching(PRINTS, loop.lines)
        if end is not None and ((surplus == -1 and not looks_aside) or (surplus == 1 and is_felt)):
            message = Message(
                N_("The loop on line {line} counts only {count}, but {side} is {right}.")
                if surplus < 0
                else N_("The loop on line {line} counts {count}, but {side} is only {right}."),
                line=line,
                count=side + surplus,
                side=Message(_SIDE_NAMES[axis]),
                right=side,
            )
            return Cause((line,), message, ran[line].step if line in ran else None)
    return None


def _odd_index(program: ProgramText, subscript: Subscript) -> Message | None:
    """If it takes a variable for one axis that the rest of the program takes for another."""
    axes = list(program.axes(subscript))
    for axis, name in axes:
        if not name.isidentifier():
            continue
        facts = {"line": subscript.line, "code": subscript.text, "name": name}
        if [index for _, index in axes].count(name) > 1:
            return Message(
                "In `{code}`, line {line} takes `{name}` for both the row and the column.", **facts
            )
        usual = program.usual_axis(name, subscript.line)
        if usual is not None and usual != axis and not _is_always_so(program, subscript):
            return Message(
                "In `{code}`, line {line} takes `{name}` for {axis}. Elsewhere it is {usual}.",
                axis=Message(AXIS_NAMES[axis]),
                usual=Message(AXIS_NAMES[usual]),
                **facts,
            )
    return None


def _is_always_so(program: ProgramText, subscript: Subscript) -> bool:
    """Whether that table is simply kept the other way round."""
    same = [each for each in program.subscripts if each.table == subscript.table]
    agreeing = (
        program.usual_axis(name, each.line) == axis and len(set(each.indexes)) > 1
        for each in same
        for axis, name in program.axes(each)
        if program.uses_by_axis(name, each.line).total() > 1
    )
    return len(same) > 1 and not any(agreeing)


def _swapped_arguments(run: FailedRun, program: ProgramText) -> Cause | None:
    """A row is given where the function takes a column, and a column for the row."""
    for heading in sorted({site.function.start for site in program.sites if site.function}):
        taking = re.search(r"(\w+)\s*(?:=\s*)?\(([^()]*)\)", program.lines.get(heading, ""))
        if not taking:
            continue
        taken = _axes_of(program, taking[2], heading)
        for line in sorted(run.evidence.lines_run - {heading}):
            for call in re.finditer(rf"\b{taking[1]}\(([^()]*)\)", program.lines.get(line, "")):
                pairs = set(zip(taken, _axes_of(program, call[1], line), strict=False))
                if {(ROW, COLUMN), (COLUMN, ROW)} <= pairs:
                    message = Message(
                        "`{code}` on line {line} gives the row and the column in one order, "
                        "and line {other} takes them in the other.",
                        code=call[0],
                        line=line,
                        other=heading,
                    )
                    uses = {
                        each.line
                        for each in program.subscripts
                        if each.line in program.function_at(heading)
                        and {*each.indexes} <= {*re.findall(_NAME, taking[2])}
                        and len(each.indexes) > 1
                    }
                    return Cause(
                        (line, heading, *(uses if len(uses) == 1 else ())),
                        message,
                        span=call.span(),
                    )
    return None


def _axes_of(program: ProgramText, names: str, line: int) -> list[int | None]:
    """Of arguments or parameters. Each may have a type before it."""
    return [
        program.usual_axis(each.split(" ")[-1], line) for each in map(str.strip, names.split(","))
    ]


def _swapped_item(run: FailedRun, program: ProgramText) -> Cause | None:
    """Pushed as row and column, and popped as column and row. Such a search is not followed."""
    for line in program.matching(POPS) if not run.searches else ():
        pushes = [
            each
            for each in program.matching(PUSHES, program.function_at(line) or None)
            if each > line
        ]
        if pushes and line in run.evidence.lines_run:
            popped, pushed = _pair_at(program, line), _pair_at(program, pushes[0])
            if popped and pushed and popped[1] != pushed[1]:
                message = Message(
                    "Line {line} pops `{popped}`, but line {other} pushes `{pushed}`: "
                    "the row and the column are the other way round.",
                    line=line,
                    popped=popped[0],
                    other=pushes[0],
                    pushed=pushed[0],
                )
                return Cause((line, pushes[0]), message)
    return None


def _pair_at(program: ProgramText, line: int) -> tuple[str, list[int | None]] | None:
    """Its first two names in a row, if one is a row and the other a column, with their axes."""
    pair = re.search(rf"({_NAME}),\s*({_NAME})", program.lines[line])
    axes = []
    for name in pair.groups() if pair else ():
        moved = _moved_from(program, name)
        axes.append(program.usual_axis(moved or name, line))
    return (pair[0], axes) if pair and {*axes} == {ROW, COLUMN} else None


def _moved_from(program: ProgramText, name: str) -> str | None:
    """For `r`, the `nr` of `nr = r + dr[i]`, which is in more subscripts."""
    for site in program.sites:
        made = program.all_sites[site.parent] if site.parent is not None else None
        if not (made and site.name == name != made.name and made.kind is SiteKind.ASSIGNMENT):
            continue
        if re.search(rf"[=,]\s*{name}\s*\+", made.text):
            return made.name
    return None


def _odd_subscript(run: FailedRun, program: ProgramText) -> Cause | None:
    evidence = run.evidence
    uses = {
        (note.line, note.name): note
        for note in reversed(evidence.notes)
        if isinstance(note, CellUse | Assignment)
    }
    for subscript in program.subscripts:
        use = uses.get((subscript.line, subscript.table))
        has_mattered = (use or subscript.line == _crash_line(run)) and evidence.arena.grid.area > 1
        if has_mattered and (message := _odd_index(program, subscript)):
            return Cause((subscript.line,), message, use.step if use else None, subscript.span)
    return None
