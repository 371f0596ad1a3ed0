"""How large a puzzle may be."""

import re

from gridtui.problems.shared.problem import Problem
from gridtui.translation import Message, _

MAX_CELLS = 16_000_000
MAX_BYTES = 64 * 2**20
MAX_NESTING = 100  # brackets opened one after another
TOO_MANY_BYTES = Message(
    "the input is over the size limit of {limit} MiB", limit=MAX_BYTES // 2**20
)


def too_many_cells(rows: int, columns: int) -> Message | None:
    """Why this size is refused, if it is."""
    if rows * columns <= MAX_CELLS:
        return None
    return Message(
        "{rows} by {columns} is over the size limit of 16 million ({limit:,}) cells",
        rows=rows,
        columns=columns,
        limit=MAX_CELLS,
    )


def parse_size(text: str, problem: Problem) -> tuple[int, int]:
    """A size as people type it: `20x30`, `20 30`, or `20` for a square."""
    match = re.fullmatch(r"\s*(\d{1,12})(?:[\sxX×*,]+(\d{1,12}))?\s*", text)
    if not match or not all(size := (int(match[1]), int(match[2] or match[1]))):
        wording = _("{text!r} is not a size: write rows and columns, such as 20x30")
        raise ValueError(wording.format(text=text))
    if problem.square and size[0] != size[1]:
        wording = _("a {problem} grid is square, and {rows}x{columns} is not")
        raise ValueError(wording.format(problem=problem.name, rows=size[0], columns=size[1]))
    if cause := too_many_cells(*size):
        raise ValueError(str(cause))
    return size
