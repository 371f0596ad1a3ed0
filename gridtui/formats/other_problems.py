"""Input that shows itself to be another problem's. A part of it might pass for a grid.

Each shape of input that no known problem has is refused here, and nowhere else.
"""

import re

from gridtui.formats.candidates import Candidate, Finder
from gridtui.formats.faults import Fault, empty_field
from gridtui.formats.lines import Line
from gridtui.translation import Message

_MOST_NUMBERS = 5  # on a first line
_SIZE_AND_ONE_MORE = 3
_PAIR = 2


def refuse_other_problem(finder: Finder, index: int, previous: Candidate | None) -> None:
    """For a line that is in no case. Raises PuzzleError if such input begins there."""
    is_count_of_cases = len(_numbers(finder.lines[index])) == 1 and index + 1 < len(finder.lines)
    if is_count_of_cases and not finder.starts_case(index + 1):
        _refuse(finder, index + 1, previous)
    _refuse(finder, index, previous)


def _refuse(finder: Finder, index: int, previous: Candidate | None) -> None:
    cause = _longer_size_line(finder, index)
    # Under a case, a number and then coordinates are its answer and its path.
    if not cause and not previous:
        cause = _coordinates(finder, index)
    if cause:
        raise Fault(cause, finder.lines[index], unfamiliar=True).error()


def _longer_size_line(finder: Finder, index: int) -> Message | None:
    """Such as `3 2 2` above layers, or `6 4 1` above a maze."""
    lines = finder.lines
    line, numbers = lines[index], _numbers(lines[index])
    if len(numbers) <= _PAIR or 0 in numbers[:_PAIR]:
        return None
    above, row = lines.get(index - 1), lines.get(index + 1)
    if not row or row.width not in numbers or not row.resembles_row(row.width):
        return None
    if row.context.listed or row.context.after_opening or finder.starts_case(index + 1):
        return None
    if row.spaced and row.width == len(numbers):
        is_heading = numbers == list(range(1, row.width + 1))
        in_a_table = above and above.width == row.width and not line.context.gap
        if line.is_row or is_heading or in_a_table or len(numbers) > _SIZE_AND_ONE_MORE:
            return None
    if len(numbers) == _SIZE_AND_ONE_MORE:
        # `1 1 1` above `0` is the last row of a grid, and its answer.
        if line.is_row and (row.width == 1 or (above and above.is_row and not line.context.gap)):
            return None
        return Message("the size line has three numbers, so this is another problem")
    if line.is_row:
        return None
    return Message("the size line has over three numbers, so this is another problem")


def _coordinates(finder: Finder, index: int) -> Message | None:
    """A count, alone or after a size, and then lines of two numbers."""
    lines, numbers = finder.lines, _numbers(finder.lines[index])
    if len(numbers) not in (1, _SIZE_AND_ONE_MORE):
        return None
    count, end = numbers[-1], index + 1
    while (line := lines.get(end)) and len(_numbers(line)) == _PAIR and not line.context.gap:
        end = lines.end_of_run(end)
    pairs = end - index - 1
    if pairs < (_PAIR if len(numbers) == 1 else 1):
        return None
    if finder.starts_case(index + 1) and (shape := finder.shape(index + 1)):
        # It is a count of cases or an answer, unless it counts lines that are not all rows.
        rest = lines.runs(index + 2 + shape[0], end)
        if pairs != count or count <= _PAIR or all(run.first.is_row for run in rest):
            return None
    elif (shape := finder.shape(index + 1)) and finder.swapped(index + 1, shape):
        return None
    return Message("a count and then coordinates begin here, so this is another problem")


def _numbers(line: Line) -> list[int]:
    if line.context.listed or not line.numeric or (line.spaced and line.width > _MOST_NUMBERS):
        return []
    is_short = re.fullmatch(r"(?:(?:0|[1-9]\d{0,8})(?: ++|$))++", line.body)
    return list(map(int, line.body.split())) if is_short and not empty_field(line) else []
