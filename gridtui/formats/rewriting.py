"""Puts edited grids back into a text that holds more than its puzzles."""

import re
from collections.abc import Sequence

from gridtui.formats.blocks import Block
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reader import Reading, read_text
from gridtui.formats.writer import judge_text
from gridtui.problems.problem import Puzzle

_PLAIN_LINE = r"((?:[\s#>%*]|//|--)*+)[\d\s]+"


def rewrite(text: str, reading: Reading, puzzles: Sequence[Puzzle]) -> tuple[str, Reading] | None:
    """The new text and its reading, or None if that would lose or change anything else."""
    newline = match[0] if (match := re.search("\r\n|\r|\n", text)) else "\n"
    for (old, block), puzzle in reversed(list(zip(reading.cases, puzzles, strict=True))):
        if puzzle == old:
            continue
        if (margin := _margin(block)) is None:
            return None
        first, last = block.lines[0], block.rows[-1]
        lines = (margin + line for line in judge_text(puzzle).splitlines())
        text = text[: first.start] + newline.join(lines) + text[last.start + len(last.raw) :]
    problems = {puzzle.problem for puzzle in puzzles}
    try:
        reading = read_text(text, problems.pop() if len(problems) == 1 else None)
    except PuzzleError:
        return None
    return (text, reading) if reading.puzzles == list(puzzles) else None


def _margin(block: Block) -> str | None:
    """What stands before the numbers, if it is the same on every line and they hold no more."""
    matches = [re.fullmatch(_PLAIN_LINE, line.raw) for line in block.lines]
    margins = {match and match[1] for match in matches}
    return margins.pop() if len(margins) == 1 else None
