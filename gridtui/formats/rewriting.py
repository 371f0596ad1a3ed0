"""Puts edited grids back into the text that they were read from, and changes nothing else."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridtui.formats.candidates import Candidate
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reader import Case, find_cases
from gridtui.formats.recognition import likely_problems
from gridtui.formats.restyling import Replacement, like, restyle
from gridtui.formats.sources import decode
from gridtui.problems.problem import Puzzle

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
        candidates = find_cases(text)
    except PuzzleError:
        return None
    if len(candidates) != len(puzzles):
        return None
    cases = list(map(Case, puzzles, candidates))
    if not all(map(_reads_back, cases, original.cases)):
        return None
    return Rewritten(data, Original(text, encoding, cases))


def _new_data(original: Original, puzzles: Sequence[Puzzle]) -> bytes | None:
    output = io.BytesIO()
    done = 0

    def copy_up_to(end: int) -> None:
        for start in range(done, end, _COPIED):
            output.write(original.text[start : min(end, start + _COPIED)].encode(original.encoding))

    for (old, candidate), new in zip(original.cases, puzzles, strict=True):
        same_shape = (old.grid.rows, old.grid.columns) == (new.grid.rows, new.grid.columns)
        if same_shape and new.problem is old.problem:
            replacements = _changed_cells(candidate, old.grid.values, new.grid.values)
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


def _changed_cells(case: Candidate, old: bytes, new: bytes) -> Iterator[Replacement]:
    text, symbols = case.first_line.source
    top = 0  # the index of the run's first cell
    for run in case.rows:
        width = run.first.width
        end = top + run.length * width
        offsets = run.first.cell_offsets()
        for index in _differences(old, new, top, end):
            row, column = divmod(index - top, width)
            start = run.first.start + row * run.stride + offsets[column]
            symbol = like(text[start], symbols.written[new[index]])
            yield Replacement(start, start + len(symbols.written[old[index]]), symbol)
        top = end


def _differences(old: bytes, new: bytes, start: int, end: int) -> Iterator[int]:
    for low in range(start, end, _CHUNK):
        high = min(end, low + _CHUNK)
        if old[low:high] != new[low:high]:
            yield from (index for index in range(low, high) if old[index] != new[index])


def _reads_back(new: Case, old: Case) -> bool:
    """Whether the case, opened with no flag, is this puzzle or asks which problem it is."""
    problem, grid = new.puzzle
    if new.candidate.grid() != grid:
        return False
    likely = likely_problems(new.candidate, grid)
    if len(likely) > 1 or likely == [problem]:
        return True
    if grid.columns == 1 and not problem.square and len(new.candidate.size) != 1:
        return True  # no text could tell them apart, and reading says what it took it for
    # A file that needed `--problem` before may go on needing it.
    needed_flag = likely == likely_problems(old.candidate, old.puzzle.grid)
    return problem is old.puzzle.problem and needed_flag
