"""Causes in how a program reads the input into its grid."""

import re
from collections.abc import Iterator
from itertools import chain

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import (
    FLAT_SIDES,
    ProgramText,
    whole_word,
)
from gridtui.diagnosis.observing.observation import source_lines
from gridtui.problems.shared.inputs import Cells
from gridtui.tracing.arena import spot_text
from gridtui.tracing.notes import Assignment, Branch, Read, Write
from gridtui.translation import Message

_READS_ONE_WORD = re.compile(r'(?:\bcin\s*>>|\bscanf\(\s*"\s*%d\s*",\s*&)\s*(\w+)(?:\[[^]]*\])*')


def sizes_as_a_row(run: FailedRun, program: ProgramText) -> Cause | None:
    """The sizes come from the first of the input's lines, and the grid from all of them."""
    tables = {each.table for each in program.subscripts if len(each.indexes) > 1}
    for note in run.evidence.all(Assignment):
        whole = re.search(r"=\s*(\w+)(?:\.slice\(0\))?\.map\(", note.text)
        if not (whole and note.name in tables) or program.matching(rf"{whole[1]}\.(shift|splice)"):
            continue
        firsts = program.matching(rf"=.*\b{whole[1]}\[0\](?!\.length|\[)", range(note.line))
        if firsts and program.matching(rf"\b{whole[1]}\s*=.*readFileSync"):
            message = Message(
                "Line {line} makes `{table}` of every line of the input, "
                "so its first row is the sizes that line {other} reads.",
                line=note.line,
                table=note.name,
                other=firsts[0],
            )
            return cause_at(note, message)
    return None


def row_as_one_number(run: FailedRun, program: ProgramText) -> Cause | None:
    assert run.right
    if run.right.problem.layout.cells is not Cells.JOINED or run.right.grid.columns == 1:
        return None
    for line in chain(_cells_read_as_numbers(run, program), _tables_of_whole_rows(run, program)):
        message = Message(
            "The input has no spaces between its cells, so line {line} reads a whole row "
            "as one number. Read it a character at a time.",
            line=line,
        )
        return Cause((line,), message)
    return None


def _cells_read_as_numbers(run: FailedRun, program: ProgramText) -> Iterator[int]:
    """The lines such as `cin >> maze[r][c]`, in the loops over the cells, if those are of `int`."""
    for line in sorted(program.input_lines & run.evidence.lines_run):
        reading = _READS_ONE_WORD.search(source_lines(run.source)[line - 1])  # with its strings
        is_code = reading and program.lines[line].startswith(reading[0][0], reading.start())
        if reading and is_code and len(program.loops_around(line)) == FLAT_SIDES:
            declared = rf"\b[^;(]*{whole_word(reading[1])}"
            is_text = program.matching(rf"\b(char|string|auto){declared}")
            if program.matching(rf"\b(int|long|short|bool){declared}") and not is_text:
                yield line


def _tables_of_whole_rows(run: FailedRun, program: ProgramText) -> Iterator[int]:
    """The lines that make a table from the input, with a cell that holds a row's digits."""
    evidence, lines = run.evidence, run.attempt.input.text.splitlines()[1:]
    rows = {row for line in lines if len(row := line.lstrip("0")) > 1}
    for read in evidence.all(Read):
        if len(read.indexes) == FLAT_SIDES and read.value in rows:
            making = evidence.making_of(read.name, read.index)
            if making and making.line in program.input_lines and not evidence.write_behind(read):
                yield making.line


def cell_not_stored(run: FailedRun, program: ProgramText) -> Cause | None:
    """Of those that the input lists, one line storing them all."""
    evidence = run.evidence
    if not (run.right and lists_cells(run)) or run.attempt.input.has_several_cases:
        return None
    scan = next(
        (test for test in evidence.all(Branch) if test.reads and program.cell(test.reads[0])), None
    )
    writes = (
        [each for each in evidence.before(scan, Write) if each.value in ("1", "T")] if scan else []
    )
    stored = {program.cell(each) for each in writes}
    if len({each.line for each in writes}) != 1 or not stored < run.right.seeds:
        return None
    message = Message(
        "The input lists {cell}, but line {line} never stores it in `{table}`.",
        cell=spot_text(min(run.right.seeds - stored)),
        line=writes[0].line,
        table=writes[0].name,
    )
    return cause_at(writes[0], message, *program.counted_loop_lines(writes[0].line)[1:])


def lists_cells(run: FailedRun) -> bool:
    return bool(run.right and run.right.problem.layout.cells is Cells.LISTED)
