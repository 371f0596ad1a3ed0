"""Puts edited grids back into the text that they were read from, and changes nothing else."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridtui.formats.alphabets import symbol_texts
from gridtui.formats.candidates import Candidate
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reader import Case, find_cases
from gridtui.formats.recognition import likely_problems, written_alike
from gridtui.formats.restyling import Replacement, like, restyle
from gridtui.formats.sources import decode
from gridtui.problems.shared.problem import Problem, Puzzle

_CHUNK = 2**8  # cells compared at a time
_COPIED = 2**16  # characters encoded at a time


class Original(NamedTuple):
    """A file's text, and where its cases stand in it."""

    text: str
    encoding: str
    cases: list[Case]


class Rewritten(NamedTuple):
    data: bytes
    original: Original  # for the next save


def rewrite(original: Original, puzzles: Sequence[Puzzle]) -> Rewritten | None:
    """None if that would lose other text, or the file would not read back as these puzzles."""
    if len(puzzles) != len(original.cases):
        return None
    data = _new_data(original, puzzles)
    if data is None:
        return None
    try:
        text, encoding = decode(data)
    except PuzzleError:
        return None
    cases = locate(text, puzzles)
    if not cases or not all(map(_keeps_problem, cases, original.cases)):
        cases = _locate_with_flag(text, puzzles, original)
    return Rewritten(data, Original(text, encoding, cases)) if cases else None


def locate(text: str, puzzles: Sequence[Puzzle], problem: Problem | None = None) -> list[Case]:
    """Where the puzzles stand in a text, or nothing if it would read as other grids."""
    try:
        candidates = find_cases(text, problem)
    except PuzzleError:
        return []
    cases = list(map(Case, puzzles, candidates))
    return cases if len(candidates) == len(puzzles) and all(map(_has_grid, cases)) else []


def _has_grid(case: Case) -> bool:
    problem, grid = case.puzzle
    return case.candidate.grid() == grid and case.candidate.symbols() <= set(symbol_texts(problem))


def _locate_with_flag(text: str, puzzles: Sequence[Puzzle], original: Original) -> list[Case]:
    """A file whose grids were found only with `--problem` may go on needing it."""
    before = [case.puzzle for case in original.cases]
    problems = {puzzle.problem for puzzle in [*before, *puzzles]}
    if len(problems) > 1 or locate(original.text, before):
        return []
    return locate(text, puzzles, problems.pop())


def _new_data(original: Original, puzzles: Sequence[Puzzle]) -> bytes | None:
    output = io.BytesIO()
    done = 0

    def copy_up_to(end: int) -> None:
        for start in range(done, end, _COPIED):
            output.write(original.text[start : min(end, start + _COPIED)].encode(original.encoding))

    for (old, candidate), new in zip(original.cases, puzzles, strict=True):
        same_shape = (old.grid.rows, old.grid.columns) == (new.grid.rows, new.grid.columns)
        if same_shape and new.problem is old.problem:
            replacements = _changed_cells(candidate, old, new)
        elif restyled := restyle(candidate, old, new):
            replacements = iter(restyled)
        else:
            return None
        for start, end, text in replacements:
            copy_up_to(start)
            output.write(text.encode(original.encoding))
            done = end
    copy_up_to(len(original.text))
    return output.getvalue()


def _changed_cells(case: Candidate, old: Puzzle, new: Puzzle) -> Iterator[Replacement]:
    text, symbols = case.first_line.source.text, symbol_texts(new.problem)
    top = 0  # the index of the run's first cell
    for run in case.rows:
        end = top + run.length * run.first.width
        before, after = old.grid.values[top:end], new.grid.values[top:end]
        for cell, start in run.cell_starts(_differences(before, after)):
            symbol = like(text[start], symbols[after[cell]])
            yield Replacement(start, start + len(symbols[before[cell]]), symbol)
        top = end


def _differences(old: bytes, new: bytes) -> Iterator[int]:
    for low in range(0, len(old), _CHUNK):
        high = min(len(old), low + _CHUNK)
        if old[low:high] != new[low:high]:
            yield from (index for index in range(low, high) if old[index] != new[index])


def _keeps_problem(new: Case, old: Case) -> bool:
    """Whether the case, opened with no flag, is this puzzle or asks which problem it is."""
    problem, grid = new.puzzle
    likely = likely_problems(new.candidate, grid)
    if len(likely) > 1 or any(written_alike(each, problem) for each in likely):
        return True
    if grid.columns == 1 and not problem.square and len(new.candidate.size) != 1:
        return True  # no text could tell them apart, and reading says what it took it for
    # A file that needed `--problem` before may go on needing it.
    needed_flag = likely == likely_problems(old.candidate, old.puzzle.grid)
    return problem is old.puzzle.problem and needed_flag
