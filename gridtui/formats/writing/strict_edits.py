"""Where a text that was read strictly has to change, line by line, to hold edited cases."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from gridtui.formats.reading.lines import LINE_END, QUOTES
from gridtui.formats.reading.strict import InputLine, StrictCase, lines_after
from gridtui.formats.writing import Replacement, case_text, like
from gridtui.problems.shared.inputs import Cases, Cells
from gridtui.problems.shared.problem import Puzzle


def strict_edits(
    text: str, cases: Sequence[StrictCase], puzzles: Sequence[Puzzle]
) -> list[Replacement] | None:
    """In the text's order. Puzzles beyond the cases are added to the last input.

    None if lines would come or go where a quote may close the string that holds the input.
    """
    line_end = found[0] if (found := re.search(LINE_END, text)) else "\n"
    edits: list[Replacement] = []
    for case, puzzle in zip(cases, puzzles, strict=False):
        if puzzle != case.puzzle:
            edits += _edited_case(text, case, puzzle, line_end)
    last, added = cases[-1], puzzles[len(cases) :]
    for puzzle in added:
        before = "\n\n" if puzzle.problem.layout.cases is Cases.ONE else "\n"
        lines = (before + case_text(puzzle).removesuffix("\n")).replace("\n", line_end)
        edits.append(Replacement(last.last_line.end, last.last_line.end, lines))
    if added and last.count_line:
        count = int(last.count_line.tidied) + len(added)
        edits += _edited_line(last.count_line, str(count), joined=False)
    quoted = {case.last_line.end for case in cases if set(case.last_line.written) & set(QUOTES)}
    if any(edit.end in quoted for edit in edits):
        return None
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def _edited_case(text: str, case: StrictCase, new: Puzzle, line_end: str) -> Iterator[Replacement]:
    cells, end = new.problem.layout.cells, case.last_line.end
    lines = list(takewhile(lambda line: line.end <= end, lines_after(text, case.size_line)))
    size, *rest = case_text(new).splitlines()
    wanted: Sequence[str | None] = rest
    if cells is Cells.LISTED:
        wanted = _in_order_of(lines, rest)
        size = f"{size.rpartition(' ')[0]} {len(wanted) - wanted.count(None)}"
    yield from _edited_line(case.size_line, size, joined=False)
    above, joined = case.size_line, cells is Cells.JOINED
    for line, content in zip_longest(lines, wanted):
        if line and content:
            yield from _edited_line(line, content, joined=joined)
        elif line:
            own_line_end = re.findall(LINE_END, text[above.end : line.start])[-1]
            yield Replacement(line.start - len(own_line_end), line.end, "")
        elif content:
            indent = above.written[: len(above.written) - len(above.written.lstrip())]
            yield Replacement(end, end, line_end + indent + _styled(content, above, joined=joined))
        above = line or above


def _in_order_of(lines: list[InputLine], places: list[str]) -> list[str | None]:
    """For each line its place, or None if that has gone, and then the new places."""
    old = [" ".join(str(int(word)) for word in line.words()) for line in lines]
    staying = set(old) & set(places)
    added = [place for place in places if place not in staying]
    return [*(place if place in staying else None for place in old), *added]


def _edited_line(line: InputLine, content: str, *, joined: bool) -> Iterator[Replacement]:
    old, new = line.words(joined=joined), list(content) if joined else content.split()
    if old == new:
        return
    spans = [(line.start + start, line.start + end) for start, end in line.spans(joined=joined)]
    if len(old) != len(new):
        yield Replacement(spans[0][0], spans[-1][1], _styled(content, line, joined=joined))
        return
    for (start, end), before, after in zip(spans, old, new, strict=True):
        if before != after:
            yield Replacement(start, end, like(line.written[start - line.start], after))


def _styled(content: str, model: InputLine, *, joined: bool) -> str:
    """With the model's separator between its words."""
    spans = model.spans(joined=joined)
    if len(spans) == 1:
        return content
    return model.written[spans[0][1] : spans[1][0]].join(content if joined else content.split())
