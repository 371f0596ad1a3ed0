"""Lists that any search has in its code, and that are no grids."""

import re

from gridtui.formats.candidates import NARROW, Candidate

_LARGEST_DIRECTION_TABLE = 27 * 3  # numbers: every neighbour in three dimensions
_MOST_AXES = 3
_LARGEST_QUEUE_ENTRY = 3
_DIRECTIONS = 4
_REACH_OF_A_NAME = 80  # characters before a list's first row

Move = tuple[int, ...]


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


def _are_moves(moves: list[Move]) -> bool:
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
