"""Reads every puzzle in a text, and accounts for every line that was not one."""

from typing import NamedTuple

from gridtui.formats.blocks import Block, Finder
from gridtui.formats.errors import PuzzleError, plural, printable
from gridtui.formats.limits import MAX_BYTES, TOO_MANY_BYTES
from gridtui.formats.lines import Line, split_lines
from gridtui.formats.recognition import to_puzzle
from gridtui.problems.problem import Problem, Puzzle
from gridtui.problems.solution import Solution

_MOST_MENTIONS = 5
_BESIDE_NUMBERS = '[]{}(),; \t"0123456789'  # what may go when a file is saved as judge text


class Case(NamedTuple):
    puzzle: Puzzle
    block: Block


class Reading(NamedTuple):
    cases: list[Case]
    notes: list[str]  # what was skipped or assumed
    has_other_text: bool

    @property
    def puzzles(self) -> list[Puzzle]:
        return [case.puzzle for case in self.cases]


def read_text(
    text: str, problem: Problem | None = None, if_unclear: Problem | None = None
) -> Reading:
    """`problem` is forced on every case; `if_unclear` only on those that could be several."""
    if len(text) > MAX_BYTES:
        raise PuzzleError(TOO_MANY_BYTES)
    lines = split_lines(text)
    cases: list[Case] = []
    notes: list[str] = []
    skipped: list[list[Line]] = []
    done = 0

    def answer_lines(index: int) -> int:
        return _own_answer(cases[-1].puzzle, lines, index) if index - done < 3 else 0

    finder = Finder(lines, answer_lines)
    while block := finder.next_block(done):
        skipped.append(lines[done : block.end - len(block.lines)])
        skipped += [[line] for line in block.lines if line.remark]
        puzzle = to_puzzle(block, problem, if_unclear)
        cases.append(Case(puzzle, block))
        notes += _assumptions(block, puzzle, told=problem is not None)
        done = block.end
    if not cases:
        raise PuzzleError("no puzzle in the file: expected a size line, then rows of 0 and 1")
    skipped = [run for run in [*skipped, lines[done:]] if run]
    has_other_text = bool(skipped) or any(
        map(_has_marks, {line.number: line for line in lines}.values())
    )
    return Reading(cases, _mentions(skipped, len(cases)) + notes, has_other_text)


def _own_answer(puzzle: Puzzle, lines: list[Line], index: int) -> int:
    """The length of this puzzle's answer if it stands here and could pass for another case."""
    grid = puzzle.grid
    if grid.columns > 2 or lines[index].width > 2 or not lines[index].numeric:
        return 0
    found = [line.body.split() for line in lines[index : index + grid.rows]]
    if grid.rows < 2 or [len(row) for row in found] != [grid.columns] * grid.rows:
        return 0
    return grid.rows if found == [row.split() for row in Solution(puzzle).answer.lines()] else 0


def _has_marks(line: Line) -> bool:
    """Whether a comment mark or a name stands beside its numbers."""
    margins = line.raw[: line.offset] + line.raw[line.offset + len(line.body) :]
    return bool(margins.strip(_BESIDE_NUMBERS).strip().strip("\u200b"))


def _assumptions(block: Block, puzzle: Puzzle, told: bool) -> list[str]:
    problem, grid = puzzle
    read_as = f"read as a {grid.rows}×{grid.columns} {problem.name} grid"
    if not block.size_line:
        return [f"line {block.rows[0].number}: no size line, so {read_as}"]
    if grid.columns == 1 and not (told or problem.spaced):
        return [f"line {block.size_line.number}: one column and no target, so {read_as}"]
    return []


def _mentions(skipped: list[list[Line]], cases: int) -> list[str]:
    mentions = []
    for run in skipped[:_MOST_MENTIONS]:
        first, last = run[0], run[-1]
        opening = printable(first.raw.strip())
        opening = opening[:30] + ("…" if len(opening) > 30 or len(run) > 1 else "")
        if first.remark and first.numeric:
            mentions.append(f"skipped the other text at line {first.number}")
        elif first.number == last.number:
            mentions.append(f"skipped line {first.number}: {opening}")
        else:
            mentions.append(f"skipped lines {first.number} to {last.number}: {opening}")
    if skipped and _is_stale_count(skipped[0], cases):
        mentions[0] += f" (if that is a count: the file has {plural(cases, 'case')})"
    if len(skipped) > _MOST_MENTIONS:
        mentions.append(f"skipped text in {plural(len(skipped) - _MOST_MENTIONS, 'more place')}")
    return mentions


def _is_stale_count(run: list[Line], cases: int) -> bool:
    line = run[0]
    return line.number == 1 and line.numeric and not line.spaced and line.digits != str(cases)
