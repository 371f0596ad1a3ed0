"""Causes in a table that shares its rows, or is compared where it should be written."""

import re
from itertools import pairwise

from gridtui.diagnosis.causes.cause import Cause
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import (
    ProgramText,
)
from gridtui.diagnosis.quoting import code
from gridtui.programs.languages.sites import SiteKind
from gridtui.tracing.notes import Assignment, Branch, Note, Read, Write
from gridtui.translation import Message

_SHALLOW_COPY = re.compile(
    r"=\s*(?:\w+(?:\[:\]|\.(?:copy|clone|slice)\(\))?|(?:list|copy\.copy|copy)\(\w+\)|\[\.\.\.\w+\]);?$"
)
_COMPARING_STATEMENT = r"^\s*\w+(\[[^]]*\])*\s*===?[^=&|?:]+$"
_REPEATED_ROW = re.compile(r"\]\s*\*\s*[\w()+ ]+\]\s*\*|\.fill\(\s*(?:new |Array|\[)")


def shared_rows(run: FailedRun, program: ProgramText) -> Cause | None:
    evidence = run.evidence
    repeating = program.matching(_REPEATED_ROW)
    for write in evidence.all(Write) if repeating and evidence.arena.grid.rows > 1 else ():
        making = evidence.making_of(write.name, write.index)
        if not (making and making.line in repeating and write.cell):
            continue
        if any(_reads_another_row(read, write) for read in evidence.notes[write.index :]):
            message = Message(
                "Line {line} repeats one list, so the rows of `{table}` are all the same list. "
                "When line {writer} writes {cell}, every row changes with it.",
                line=making.line,
                table=write.name,
                writer=write.line,
                cell=write.label,
            )
            return Cause((making.line,), message, write.step, making.span)
    return None


def _reads_another_row(read: Note, write: Write) -> bool:
    """And finds there what was written."""
    return (
        isinstance(read, Read)
        and (read.name, read.value, read.indexes[-1])
        == (write.name, write.value, write.indexes[-1])
        and read.indexes != write.indexes
    )


def shallow_copy(run: FailedRun) -> Cause | None:
    """Made afresh for each search, from a table whose rows it shares."""
    evidence = run.evidence
    if run.suffix in (".c", ".cpp"):  # there a copy is whole
        return None
    copies = [
        note
        for note in evidence.all(Assignment)
        if note.value == "?" and _SHALLOW_COPY.search(note.text)
    ]
    for earlier, later in pairwise(copies):
        between = evidence.notes[earlier.index : later.index] if earlier.site is later.site else ()
        for write in between:
            if isinstance(write, Write) and write.name == earlier.name and len(write.indexes) > 1:
                message = Message(
                    "`{code}` on line {line} does not copy the rows. So when line {writer} writes "
                    "{cell}, the original changes too, and the next round begins from that.",
                    code=code(earlier),
                    line=earlier.line,
                    writer=write.line,
                    cell=write.label,
                )
                return Cause((earlier.line,), message, write.step, earlier.span)
    return None


def idle_comparison(run: FailedRun) -> Cause | None:
    """A statement such as `seen[r][c] == 1`, in a part of the program that ran."""
    program, evidence = run.program, run.evidence
    for line in program.matching(_COMPARING_STATEMENT) if evidence.is_recorded else ():
        if any(line in site.lines for site in program.sites if site.kind is not SiteKind.VALUE):
            continue
        tests = [test for test in evidence.all(Branch) if line in (*test.taken, *test.skipped)]
        innermost = max((test.line for test in tests if not test.is_loop), default=None)
        if innermost is None or any(
            test.line == innermost and line in test.taken for test in tests
        ):
            message = Message(
                "`{code}` on line {line} only compares, and stores nothing. To store, write `=`.",
                code=program.lines[line].strip().rstrip(";"),
                line=line,
            )
            return Cause((line,), message)
    return None
