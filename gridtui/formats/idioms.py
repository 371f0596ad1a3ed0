"""Lists that any search has in its code, and that are no grids."""

from gridtui.formats.candidates import NARROW, Candidate

_LARGEST_DIRECTION_TABLE = 16  # numbers
_LARGEST_QUEUE_ENTRY = 3
_DIRECTIONS = 4


def is_idiom(candidate: Candidate) -> bool:
    """Whether it is a table of directions, a first queue entry, or zeros."""
    first = candidate.first_line
    if not first.context.listed:
        return False
    if candidate.height == 1 and first.width <= _LARGEST_QUEUE_ENTRY:
        start = set(first.letters[:2])
        return start == {"0"} or (start == {"1"} and first.context.in_code)
    if candidate.height == 1:
        return not candidate.fault and _is_direction_table(candidate)
    if first.context.in_code and not candidate.fault and candidate.symbols() == {"0"}:
        return True
    return _is_direction_table(candidate)


def _is_direction_table(candidate: Candidate) -> bool:
    height, width = candidate.height, candidate.first_line.width
    if height * width > _LARGEST_DIRECTION_TABLE:
        return False
    rows = [candidate.row(index).body for index in range(height)]
    if not any("-1" in row for row in rows):
        return False
    if candidate.fault or width == NARROW:
        return True
    # Here -1 is a cell too. The other way to list directions is a row for each axis.
    numbers = " ".join(rows).split()
    return height <= 2 and width >= _DIRECTIONS and numbers.count("-1") == numbers.count("1")
