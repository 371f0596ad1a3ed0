"""What could pass for a case, and is none: a list in code, an answer, another problem's input.

- In code, a table of directions and a first queue entry (`[[0, 0]]`) are skipped, and a table of
  zeros is read only if there is no other grid. But a list that has a grid's name is a case.
- The table of distances under a case is skipped, even if it is a list, or one or two columns wide.
- An unknown problem's input is an error: three or more numbers on the size line, or a count and
  then coordinates.
"""

import re
from itertools import pairwise

from gridtui.engine.grid import Grid
from gridtui.formats.reading.alphabets import alphabet_of
from gridtui.formats.reading.candidates import NARROW, Candidate, Fault, Finder, empty_field
from gridtui.formats.reading.lines import TextLine, TextLines
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.look import Symbol
from gridtui.problems.shared.problem import Problem
from gridtui.translation import Message

_LARGEST_DIRECTION_TABLE = 27 * 3  # numbers: every neighbour in three dimensions
_MOST_AXES = 3
_LARGEST_QUEUE_ENTRY = 3
_DIRECTIONS = 4
_REACH_OF_A_NAME = 80  # characters before a list's first row

Offset = tuple[int, ...]


def is_idiom(candidate: Candidate) -> bool:
    """Whether it is a table of directions, a first queue entry, or zeros."""
    first = candidate.first_line
    if not first.context.listed:
        return False
    if _is_first_queue(candidate) or _is_direction_table(candidate):
        return True
    if not first.context.in_code or candidate.fault or candidate.height == 1:
        return False
    return candidate.symbols() == {"0"}


def is_only_code(candidate: Candidate) -> bool:
    """Whether it is no grid even in a text that has no other. A table of zeros may be one."""
    first = candidate.first_line
    is_queue = _is_first_queue(candidate) and first.letters != "1" and "2" not in first.letters
    return first.context.in_code and (is_queue or _is_direction_table(candidate))


def variable_of(candidate: Candidate) -> str:
    """The name that a list is given, as in `box = [[`, if any."""
    first = candidate.first_line
    before = first.source.text[max(0, first.start - _REACH_OF_A_NAME) : first.start]
    name = re.search(r"\b([^\W\d]\w*+)(?:\[\w*\])*+ *+=[\s\[{(]*+\Z", before)
    return name[1] if name else ""


def _is_first_queue(candidate: Candidate) -> bool:
    """The start's row and column, and then its depth or its state."""
    first = candidate.first_line
    if candidate.height > 1 or not first.context.listed:
        return False
    start = set(first.letters[:2])
    if first.width <= _LARGEST_QUEUE_ENTRY:
        return start == {"0"} or (start == {"1"} and first.context.in_code)
    has_state = first.width == _LARGEST_QUEUE_ENTRY + 1 and "2" not in first.letters
    return has_state and start == {"0"} and first.context.in_code


def _is_direction_table(candidate: Candidate) -> bool:
    height, width = candidate.height, candidate.first_line.width
    if height * width > _LARGEST_DIRECTION_TABLE:
        return False
    words = [candidate.row(index).body.split() for index in range(height)]
    if not any("-1" in row for row in words):
        return False
    if not all(re.fullmatch(r"[-+]?[0-2]", word) for row in words for word in row):
        return width == NARROW
    rows = [tuple(map(int, row)) for row in words]
    if any(len(row) != width for row in rows):
        return width == NARROW
    if height == 1:  # one axis
        return width >= _DIRECTIONS and rows[0].count(-1) == rows[0].count(1)
    # Either each row is a move, or there is a row for each axis.
    return _are_moves(rows) or (width >= _DIRECTIONS and _are_moves(list(zip(*rows, strict=True))))


def _are_moves(moves: list[Offset]) -> bool:
    """Here -1 is a cell too. But moves all differ, and are single steps or come in opposites."""
    axes = len(moves[0])
    if axes > _MOST_AXES or len(set(moves)) < len(moves):
        return False
    are_steps = all(sum(map(abs, move)) <= 1 for move in moves)
    have_opposites = all(tuple(-step for step in move) in moves for move in moves)
    if len(moves) >= _DIRECTIONS:
        return are_steps or have_opposites
    # Some searches go two or three ways, such as up, straight on and down in the next column.
    is_fan = len(moves) > NARROW and any(len(set(axis)) == 1 for axis in zip(*moves, strict=True))
    return axes == NARROW and (are_steps or is_fan)


_LONGEST_NUMBER = 9  # digits
_REACH_OF_A_TABLE = 5  # lines after its case


def answer_length(case: Candidate, lines: TextLines, index: int) -> int:
    """How many lines from `index` on are an answer that could pass for a case, if any.

    Only a narrow answer or a list could. It has the case's shape, with 0 for the solid cells and
    the unique one alone, and the numbers of neighbouring cells differ by one.
    """
    first, columns = lines[index], case.rows[0].first.width
    if columns > NARROW and not first.context.opens_list:
        return 0
    return case.height if case.height > 1 and is_answer(case, lines, index) else 0


def is_answer(case: Candidate, lines: TextLines, index: int) -> bool:
    if index + case.height > len(lines):
        return False
    if len(lines[index].body.split()) != case.rows[0].first.width:
        return False
    grid = case.grid()
    problem = _asking_for_steps(case, grid)
    return problem is not None and _is_table(grid, problem.symbols, lines, index)


def has_shape_of_answer(case: Candidate, lines: TextLines, index: int) -> bool:
    """Whether a table of steps for the case could begin here, even a wrong or an old one."""
    if len(lines[index].body.split()) != case.rows[0].first.width:
        return False
    is_near = index - case.end <= _REACH_OF_A_TABLE
    return is_near and _asking_for_steps(case, case.grid()) is not None


def _asking_for_steps(case: Candidate, grid: Grid) -> Problem | None:
    for problem in FIRST_GUESSES:
        is_native = alphabet_of(problem).symbols is case.first_line.source.symbols
        if problem.answers_with_steps and is_native and not problem.refusal(grid):
            return problem
    return None


def _is_table(grid: Grid, symbols: tuple[Symbol, ...], lines: TextLines, index: int) -> bool:
    above: list[int | None] = [None] * grid.columns
    for row in range(grid.rows):
        steps = _steps(lines[index + row].body.split(), [symbols[value] for value in grid.row(row)])
        if steps is None:
            return False
        neighbours = [*zip(above, steps, strict=True), *pairwise(steps)]
        if not all(_one_step_apart(*pair) for pair in neighbours):
            return False
        above = steps
    return True


def _steps(words: list[str], cells: list[Symbol]) -> list[int | None] | None:
    """The numbers of one row, with None for its walls, if they suit these cells."""
    if len(words) != len(cells):
        return None
    steps: list[int | None] = []
    for word, cell in zip(words, cells, strict=True):
        is_number = word == "-1" or (word.isdecimal() and len(word) <= _LONGEST_NUMBER)
        if not is_number or (word == "0") != (cell.solid or cell.unique):
            return None
        steps.append(None if cell.solid else int(word))
    return steps


def _one_step_apart(one: int | None, other: int | None) -> bool:
    if one is None or other is None:
        return True
    return one == other if -1 in (one, other) else abs(one - other) == 1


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


def _numbers(line: TextLine) -> list[int]:
    if line.context.listed or not line.numeric or (line.spaced and line.width > _MOST_NUMBERS):
        return []
    is_short = re.fullmatch(r"(?:(?:0|[1-9]\d{0,8})(?: ++|$))++", line.body)
    return list(map(int, line.body.split())) if is_short and not empty_field(line) else []
