"""How large a puzzle may be."""

import re

from gridtui.problems.problem import Problem

MAX_CELLS = 16_000_000
MAX_BYTES = 64 * 2**20
TOO_MANY_BYTES = f"the input is over the size limit of {MAX_BYTES // 2**20} MiB"


def too_many_cells(rows: int, columns: int) -> str:
    """Why this size is refused, or nothing."""
    if rows * columns <= MAX_CELLS:
        return ""
    return f"{rows} by {columns} is over the size limit of 16 million ({MAX_CELLS:,}) cells"


def parse_size(text: str, problem: Problem) -> tuple[int, int]:
    """A size as people type it: `20x30`, `20 30`, or `20` for a square."""
    match = re.fullmatch(r"\s*(\d{1,12})(?:[\sxX×*,]+(\d{1,12}))?\s*", text)
    if not match or not all(size := (int(match[1]), int(match[2] or match[1]))):
        raise ValueError(f"{text!r} is not a size: write rows and columns, such as 20x30")
    if problem.square and size[0] != size[1]:
        raise ValueError(f"a {problem.name} grid is square, and {size[0]}x{size[1]} is not")
    if cause := too_many_cells(*size):
        raise ValueError(cause)
    return size
