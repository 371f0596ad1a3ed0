r"""Puts edited grids back into the text that they were read from, and changes nothing else.

A case that is resized or converted keeps its style: separators, indentation, brackets, quotes, `\n`
or table bars. Plain rows get the new problem's spacing. In a list of cells, the count changes, the
lines of cells that went are removed, and new cells come last.

The new text is read again before it is written. There is no rewriting if:

- resizing would remove a comment between rows, or give a table's heading the wrong length;
- a case was converted to or from a problem that is read strictly;
- the text would read as other grids, as when a narrow grid's first row looks like a size line;
- opened with no flag, it would be taken for another problem without a question, as when a map of
  distances with no spaces loses its target. A file that needed the flag before is exempt.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile, zip_longest
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reading import Case, find_cases
from gridtui.formats.reading.alphabets import full_width, symbol_texts
from gridtui.formats.reading.candidates import Candidate
from gridtui.formats.reading.lines import INVISIBLES, LINE_END, QUOTES, TABLE_RULE, TextLine, tidy
from gridtui.formats.reading.recognition import (
    likely_problems,
    needs_naming,
    size_numbers,
    written_alike,
)
from gridtui.formats.reading.strict import (
    InputLine,
    StrictCase,
    StrictReader,
    is_strict,
    lines_after,
)
from gridtui.formats.sources import decode
from gridtui.formats.writing import case_text, write_rows
from gridtui.problems.shared.inputs import Cases, Cells
from gridtui.problems.shared.problem import Problem, Puzzle

_CHUNK = 2**8  # cells compared at a time
_COPIED = 2**16  # characters encoded at a time
_RULE_LINE = f"(?:{LINE_END})({TABLE_RULE})(?={LINE_END}|\\Z)"
_RULE_REACH = 200  # characters beside a table's rows in which its rule is looked for


class Original(NamedTuple):
    """A file's text, and where its cases stand in it."""

    text: str
    encoding: str
    cases: Sequence[Case | StrictCase]


class Rewritten(NamedTuple):
    data: bytes
    original: Original  # for the next save


class Replacement(NamedTuple):
    start: int
    end: int
    text: str


def rewrite(original: Original, puzzles: Sequence[Puzzle]) -> Rewritten | None:
    """None if that would lose other text, or the file would not read back as these puzzles."""
    edits = _edits(original, puzzles)
    if edits is None:
        return None
    data = _new_data(original, edits)
    try:
        text, encoding = decode(data)
    except PuzzleError:
        return None
    cases = _locate_again(text, puzzles, original)
    return Rewritten(data, Original(text, encoding, cases)) if cases else None


def locate(
    text: str, puzzles: Sequence[Puzzle], problem: Problem | None = None
) -> Sequence[Case | StrictCase]:
    """Where the puzzles stand in a text, or nothing if it would read as other grids."""
    try:
        if puzzles and is_strict(puzzles[0].problem):
            strict = StrictReader(text, puzzles[0].problem).read().cases
            return strict if [case.puzzle for case in strict] == list(puzzles) else []
        candidates = find_cases(text, problem)
    except PuzzleError:
        return []
    cases = list(map(Case, puzzles, candidates))
    return cases if len(candidates) == len(puzzles) and all(map(_has_grid, cases)) else []


def _has_grid(case: Case) -> bool:
    problem, grid = case.puzzle
    return case.candidate.grid() == grid and case.candidate.symbols() <= set(symbol_texts(problem))


def _locate_again(
    text: str, puzzles: Sequence[Puzzle], original: Original
) -> Sequence[Case | StrictCase]:
    """A file whose grids were found only by naming their problem may go on needing that."""
    before = [case.puzzle for case in original.cases]
    problem, *others = {puzzle.problem for puzzle in [*before, *puzzles]}
    if not others and needs_naming(problem):
        return locate(text, puzzles, problem)
    cases = locate(text, puzzles)
    if cases and all(map(_keeps_problem, _found(cases), _found(original.cases))):
        return cases
    return [] if others or locate(original.text, before) else locate(text, puzzles, problem)


def _found(cases: Sequence[Case | StrictCase]) -> list[Case]:
    return [case for case in cases if isinstance(case, Case)]


def _edits(original: Original, puzzles: Sequence[Puzzle]) -> Iterable[Replacement] | None:
    if strict := [case for case in original.cases if isinstance(case, StrictCase)]:
        if {puzzle.problem for puzzle in puzzles} != {strict[0].puzzle.problem}:
            return None
        return _strict_edits(original.text, strict, puzzles)
    if len(puzzles) != len(original.cases) or any(is_strict(each.problem) for each in puzzles):
        return None
    edits: list[Iterable[Replacement]] = []
    for (old, candidate), new in zip(_found(original.cases), puzzles, strict=True):
        same_shape = (old.grid.rows, old.grid.columns) == (new.grid.rows, new.grid.columns)
        if same_shape and new.problem is old.problem:
            edits.append(_changed_cells(candidate, old, new))
        elif restyled := restyle(candidate, old, new):
            edits.append(restyled)
        else:
            return None
    return chain.from_iterable(edits)


def _new_data(original: Original, edits: Iterable[Replacement]) -> bytes:
    output = io.BytesIO()
    done = 0

    def copy_up_to(end: int) -> None:
        for start in range(done, end, _COPIED):
            output.write(original.text[start : min(end, start + _COPIED)].encode(original.encoding))

    for start, end, text in edits:
        copy_up_to(start)
        output.write(text.encode(original.encoding))
        done = end
    copy_up_to(len(original.text))
    return output.getvalue()


def _like(example: str, text: str) -> str:
    """The text in full-width characters, if the example is."""
    return text if example.isascii() else full_width(text)


def _changed_cells(case: Candidate, old: Puzzle, new: Puzzle) -> Iterator[Replacement]:
    text, symbols = case.first_line.source.text, symbol_texts(new.problem)
    top = 0  # the index of the run's first cell
    for run in case.rows:
        end = top + run.length * run.first.width
        before, after = old.grid.values[top:end], new.grid.values[top:end]
        for cell, start in run.cell_starts(_differences(before, after)):
            symbol = _like(text[start], symbols[after[cell]])
            yield Replacement(start, start + len(symbols[before[cell]]), symbol)
        top = end


def _differences(old: bytes, new: bytes) -> Iterator[int]:
    for low in range(0, len(old), _CHUNK):
        high = min(len(old), low + _CHUNK)
        if old[low:high] != new[low:high]:
            yield from (index for index in range(low, high) if old[index] != new[index])


def _keeps_problem(new: Case, old: Case) -> bool:
    """Whether the case, opened with no flag, is this puzzle or asks which problem it is."""
    problem, grid = new.puzzle
    likely = likely_problems(new.candidate, grid)
    if len(likely) > 1 or any(written_alike(each, problem) for each in likely):
        return True
    if grid.columns == 1 and not problem.square and len(new.candidate.size) != 1:
        return True  # no text could tell them apart, and reading says what it took it for
    # A file that needed `--problem` before may go on needing it.
    needed_flag = likely == likely_problems(old.candidate, old.puzzle.grid)
    return problem is old.puzzle.problem and needed_flag


def restyle(case: Candidate, old: Puzzle, new: Puzzle) -> list[Replacement] | None:
    """None if something would be lost, such as a comment between two rows."""
    first, last = case.row(0), case.row(case.height - 1)
    joints = _joints(case)
    separator = _separator(case, old, new)
    if not _holds_rows_alone(case, [separator, *joints]):
        return None
    if "|" in first.prefix + separator and _has_rule_outside(case, new.grid):
        return None
    replacements = [_size(case.size_line, case, old, new)] if case.size_line else []
    symbols = [_like(first.written[0], symbol) for symbol in symbol_texts(new.problem)]
    first_joint = _resize_rule(joints[0], new.grid.columns)
    joint = re.sub(_RULE_LINE, "", joints[-1])
    if first_joint == joint or not re.search(_RULE_LINE, first_joint):
        pieces = list(write_rows(new.grid, symbols, separator, joint))
    elif new.grid.rows > 1:
        pieces = list(_with_rule(new.grid, symbols, separator, first_joint, joint))
    else:
        return None  # the rule would go with the second row, and it would be no table
    replacements.append(Replacement(first.start, last.end, ""))
    return replacements + [Replacement(last.end, last.end, piece) for piece in pieces]


def _size(line: TextLine, case: Candidate, old: Puzzle, new: Puzzle) -> Replacement:
    numbers = size_numbers(new)
    rows, columns = new.grid.rows, new.grid.columns
    if new.problem is old.problem and len(numbers) != len(case.size) and rows == columns:
        numbers = (rows,) * len(case.size)  # as it was, though the judge writes it otherwise
    separator = _between_numbers(line) or _between_cells(case.row(0)) or " "
    text = separator.join(_like(line.written[0], str(number)) for number in numbers)
    return Replacement(line.start, line.end, text)


def _between_numbers(line: TextLine) -> str:
    space = re.search(" [^0-9]*", line.tidied)
    return line.written[space.start() : space.end()] if space else ""


def _between_cells(row: TextLine) -> str:
    space = re.search(" +", row.tidied)
    return row.written[space.start() : space.end()] if space else ""


def _separator(case: Candidate, old: Puzzle, new: Puzzle) -> str:
    """What goes between the cells of a row."""
    row, usual = case.row(0), " " if new.problem.spaced else ""
    if old.grid.columns > 1:
        separator = _between_cells(row)
        plain = separator in ("", " ") and not row.context.listed
        return usual if plain and new.problem is not old.problem else separator
    # One column shows no separator, so the text around it has to tell.
    if row.context.listed:
        quote = row.prefix[-1] if row.prefix[-1] in QUOTES else ""
        return f"{quote}, {quote}"
    if "|" in row.prefix:
        return " | "
    in_size_line = _between_numbers(case.size_line) if case.size_line else ""
    return in_size_line if in_size_line.strip(" ") else usual


def _joints(case: Candidate) -> list[str]:
    """What stands between one row's cells and the next row's, for each layout that there is."""
    text = case.first_line.source.text
    joints, end = [], None
    for run in case.rows:
        if end is not None:
            joints.append(text[end : run.first.start])
        if run.length > 1:
            joints.append(text[run.first.end : run.position(1, run.first.start)])
        end = run.position(run.length - 1, run.first.end)
    return joints or [_joint_for_lone_row(case)]


def _joint_for_lone_row(case: Candidate) -> str:
    row, size_line = case.row(0), case.size_line
    text, row_start = row.source.text, row.start - row.context.before
    line_end = re.search(LINE_END, text)
    between = line_end[0] if line_end else "\n"
    if row.context.listed:
        outside = text[:row_start].rstrip()
        if outside.endswith(("[", "{")):
            separator = _between_cells(row).strip(QUOTES) or ", "
            line_break = text[len(outside) : row_start]
            between = separator.rstrip() + line_break if line_break else separator
        else:
            _, column, whole = row.place(-row.context.before)
            between += whole[: column - 1]
        return row.suffix + between + row.prefix
    if size_line:
        between = text[size_line.end + size_line.context.after : row_start]
    # A quote or a mark after the row closes it only if one opened it; otherwise it ends the case.
    opened = any(quote in row.prefix for quote in QUOTES)
    own = re.match(f"[ \t,;|{QUOTES if opened else ''}]*$", row.suffix)
    prefix = row.prefix.replace("/*", "  ").replace("<!--", "    ")
    return (row.suffix if own else "") + between + prefix


def _holds_rows_alone(case: Candidate, between: list[str]) -> bool:
    """Whether nothing but layout stands between the first cell and the last."""
    rows = [run.first for run in case.rows]
    if any(tidy(row.written) != row.tidied and row.context.remark for row in rows):
        return False
    layout = rf"(?:\\[rn]|<br ?/?>|[\s{INVISIBLES}\[\]{{}}()#>%*/+\\:-])*+"
    return all(re.fullmatch(layout, tidy(text)) for text in between)


def _has_rule_outside(case: Candidate, grid: Grid) -> bool:
    """Whether a table's heading or rule is not the case's own text, and would no longer fit."""
    first, last = case.row(0), case.row(case.height - 1)
    text = first.source.text
    if re.search(_RULE_LINE, text[last.end : last.end + len(last.tidied) + _RULE_REACH]):
        return True
    above = text[: case.first_line.start - case.first_line.context.before].rstrip("\r\n")
    under_rule = re.fullmatch(TABLE_RULE, above[max(above.rfind("\n"), above.rfind("\r")) + 1 :])
    return bool(under_rule) and grid.columns != first.width


def _resize_rule(joint: str, columns: int) -> str:
    """Gives a table's rule, if the joint holds one, this many columns."""
    rule = re.search(_RULE_LINE, joint)
    if not rule:
        return joint
    fields = rule[1].split("|")
    left = fields[:1] if "-" not in fields[0] else []
    right = fields[-1:] if "-" not in fields[-1] else []
    dashes = [field for field in fields if "-" in field]
    dashes = (dashes + dashes[-1:] * columns)[:columns]
    return joint[: rule.start(1)] + "|".join(left + dashes + right) + joint[rule.end(1) :]


def _with_rule(
    grid: Grid, symbols: list[str], separator: str, first_joint: str, joint: str
) -> Iterator[str]:
    yield from write_rows(Grid(1, grid.columns, grid.row(0)), symbols, separator, joint)
    yield first_joint
    rest = Grid(grid.rows - 1, grid.columns, grid.values[grid.columns :])
    yield from write_rows(rest, symbols, separator, joint)


def _strict_edits(
    text: str, cases: Sequence[StrictCase], puzzles: Sequence[Puzzle]
) -> list[Replacement] | None:
    """For a text that was read strictly, in its order. Extra puzzles join the last input.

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
            yield Replacement(start, end, _like(line.written[start - line.start], after))


def _styled(content: str, model: InputLine, *, joined: bool) -> str:
    """With the model's separator between its words."""
    spans = model.spans(joined=joined)
    if len(spans) == 1:
        return content
    return model.written[spans[0][1] : spans[1][0]].join(content if joined else content.split())
