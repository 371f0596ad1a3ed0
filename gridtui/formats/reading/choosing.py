"""Chooses the cases among the candidate grids.

1. A size line is used if the rows match it. A single number is a square's side if rows of that
   width follow. Above another size line it is a count of cases or an answer, and is skipped even
   if it is wrong. A 1 at the top of a column of more than 20 cells is that column's first cell.
2. With no size line, each list, string of rows or group of evenly spaced rows is a case. After the
   first case, one bare column, or one row with no spaces, is taken for an answer.
3. Beside a case with a size line, such a grid needs two rows and three columns, unless it is a
   list that stands alone. Bare rows under other text are a picture in a problem's statement.
4. A Markdown heading such as `0 | 1 | 2` is read as the numbers of the columns.
5. What `lookalikes` knows, and everything else, is skipped. The user is told so.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from gridtui.formats.limits import too_many_cells
from gridtui.formats.reading.candidates import (
    NARROW,
    Candidate,
    Extent,
    Finder,
    empty_cell,
    size_of,
)
from gridtui.formats.reading.lines import LINE_END, QUOTES, TABLE_RULE, TextLine
from gridtui.formats.reading.lookalikes import (
    answer_length,
    has_shape_of_answer,
    is_answer,
    is_idiom,
    is_only_code,
    refuse_other_problem,
    variable_of,
)
from gridtui.translation import Message

_LARGEST_LIKELY_SIDE = 100  # so 1101 is far likelier a row than a size
_LONG_COLUMN = 20  # lines
ANSWER_REACH = 3  # an answer begins within so many lines of its case


class Chooser:
    """`may_be_swapped` says whether a case is one even with its size line the other way round.

    A list that is given the name `parameter` is a grid, whatever it holds.
    """

    def __init__(
        self,
        finder: Finder,
        may_be_swapped: Callable[[Candidate], bool] | None = None,
        parameter: str = "",
    ) -> None:
        self._parameter = parameter
        self._may_be_swapped = may_be_swapped
        self._finder = finder
        self._lines = finder.lines

    def cases(self) -> Iterator[Candidate]:
        """Raises PuzzleError on coming to a case with a fault."""
        return self._cases_from(self.first_case(), any_sized=False)

    def later_cases(self) -> Iterator[Candidate]:
        """The same, for lines that stand beside a case with a size line."""
        return self._cases_from(self._next_case(None, any_sized=True), any_sized=True)

    def _cases_from(self, case: Candidate | None, any_sized: bool) -> Iterator[Candidate]:
        while case:
            if case.fault:
                turned = self._finder.other_way_round(case)
                if not (turned and self._may_be_swapped and self._may_be_swapped(turned)):
                    raise case.fault.error()
                case = turned
            yield case
            any_sized = any_sized or case.size_line is not None
            case = self._next_case(case, any_sized)

    def first_case(self) -> Candidate | None:
        last_resort = None
        index = 0
        while index < len(self._lines):
            candidate = self._candidate_at(index)
            if not candidate or not candidate.size_line or candidate.fault:
                self._refuse_other_problem(index, candidate)
            if not candidate:
                index += 1
                continue
            if candidate.size_line:
                return candidate
            if not self._gives_way(candidate):
                if not self._is_scrap(candidate):
                    return candidate
                if not is_only_code(candidate):
                    last_resort = last_resort or candidate
            index = candidate.end
        return last_resort

    def _refuse_other_problem(self, index: int, candidate: Candidate | None) -> None:
        """A size line with rows of its own width under it keeps its own error."""
        if not (candidate and candidate.size_line and self._finder.starts_case(index)):
            refuse_other_problem(self._finder, index, previous=None)

    def _is_scrap(self, unsized: Candidate) -> bool:
        """Whether it is more likely code, or a count of cases, than a grid."""
        first = unsized.first_line
        if first.context.listed:
            return first.context.in_code and self._is_idiom(unsized)
        return unsized.height == first.width == 1 and first.numeric and not unsized.fault

    def _is_idiom(self, candidate: Candidate) -> bool:
        """A list that has the same name as a grid is one too, whatever it holds."""
        return is_idiom(candidate) and variable_of(candidate) not in self._names_of_grids

    @cached_property
    def _names_of_grids(self) -> set[str]:
        lines = self._lines
        starts = (index for index in lines.edges_of_runs() if lines[index].context.opens_list)
        lists = map(self._finder.unsized, starts)
        return {self._parameter, *(variable_of(each) for each in lists if _is_sure_grid(each))} - {
            ""
        }

    def _candidate_at(self, index: int) -> Candidate | None:
        """A size line wins when it fits; otherwise it may be a count, a first row or text."""
        finder, line = self._finder, self._lines[index]
        if line.context.listed:
            return finder.unsized(index)
        if _numbers_columns(line):
            return None
        if (line.context.after_opening or line.context.remark) and not self._leads_rows(index):
            return None
        shape = finder.shape(index)
        if not shape or self._heads_column(index):
            return finder.unsized(index) if line.is_row else None
        sized = finder.sized(index, shape)
        if not sized.fault:
            return sized
        if self._is_count(index):
            return None
        if line.is_row:
            unsized = finder.unsized(index)
            if not unsized.fault and not _repeats_unique_symbol(unsized):
                return unsized
            if unsized.height > 1 and empty_cell(unsized.rows):
                return unsized
            too_large = not line.spaced and shape[0] > _LARGEST_LIKELY_SIDE
            if unsized.fault and too_large and not finder.starts_case(index):
                return unsized
        return sized if self._is_meant_as_size(index, shape) else None

    def _leads_rows(self, index: int) -> bool:
        """Numbers that share their line with code count only with a fitting row under them."""
        line, under = self._lines[index], self._lines.get(index + 1)
        if not line.context.after_opening:
            return not line.before_closing
        if self._finder.starts_case(index):
            return True
        if not under or under.context.gap or under.context.after_opening or not under.is_row:
            return False
        return under.width == line.width or len(size_of(line)) > 1 or under.width > NARROW

    def _heads_column(self, index: int) -> bool:
        """A long column that begins with 1s is one grid, not many bridges of one cell."""
        under = self._lines.get(index + 1)
        if size_of(self._lines[index]) != (1,) or not under or under.width != 1:
            return False
        return self._lines.end_of_run(index + 1) - index > _LONG_COLUMN

    def _is_count(self, index: int) -> bool:
        """A lone number just above a size line is a count of cases, or an answer."""
        return not self._lines[index].spaced and self._finder.starts_case(index + 1)

    def _is_meant_as_size(self, index: int, shape: Extent) -> bool:
        """Whether numbers that the rows do not fit are an error, and not just text."""
        line, width = self._lines[index], shape[1]
        first, second = self._lines.get(index + 1), self._lines.get(index + 2)
        if first and not first.context.in_code and (first.is_row or first.resembles_row(width)):
            return True
        if second and second.is_row and second.width == width and (line.spaced or width > NARROW):
            return True  # it is the first row that is spoilt
        return line.spaced and (not first or bool(too_many_cells(*shape)))

    def _gives_way(self, unsized: Candidate) -> bool:
        """Whether it is a picture in a statement, or code, and the real cases come later."""
        context = unsized.first_line.context
        if unsized.fault and unsized.height > 1 and not context.listed:
            return False  # it may be a case whose size line is spoilt
        if _is_sure_grid(unsized) and (_is_data(unsized) or self._is_among_cases(unsized)):
            return False
        if unsized.end <= self._last_sure_case:
            return True
        if not (context.in_code or is_idiom(unsized)) or unsized.end > self._last_case:
            return False
        return bool(unsized.fault) or self._end_of_answer(unsized) <= self._last_case

    def _is_among_cases(self, first: Candidate) -> bool:
        """Whether it opens the text, and numbers follow it, as they would not a picture."""
        below = self._lines.get(first.end)
        return first.start == 0 and below is not None and (below.numeric or below.is_row_of_numbers)

    def _end_of_answer(self, case: Candidate) -> int:
        """Where the answer under a case ends, or with none, where the case does."""
        for index in range(case.end, min(case.end + ANSWER_REACH, len(self._lines))):
            if length := answer_length(case, self._lines, index):
                return index + length
        return case.end

    @cached_property
    def _last_case(self) -> int:
        """Where the last size line is. A lone 1 is too often something else."""
        starts = filter(self._finder.starts_case, self._lines.edges_of_runs())
        return next((index for index in starts if size_of(self._lines[index]) != (1,)), -1)

    @cached_property
    def _last_sure_case(self) -> int:
        """Where the last size line is that cannot be a row of a narrow grid or of its answer."""
        for index in filter(self._finder.starts_case, self._lines.edges_of_runs()):
            line, row = self._lines[index], self._lines[index + 1]
            if row.width > NARROW or line.context.after_opening:
                return index
        return -1

    def _next_case(self, previous: Candidate | None, any_sized: bool) -> Candidate | None:
        index = start = previous.end if previous else 0
        while index < len(self._lines):
            near = index - start < ANSWER_REACH
            if previous and near and (length := answer_length(previous, self._lines, index)):
                index += length
                continue
            if self._lines[index].context.opens_list:
                case = self._later_list(index, previous, any_sized)
            else:
                case = self._later_sized(index) or self._later_rows(index, previous, any_sized)
            if case:
                return case
            if not (previous and near and has_shape_of_answer(previous, self._lines, index)):
                refuse_other_problem(self._finder, index, previous)
            index += 1
        return None

    def _later_rows(
        self, index: int, previous: Candidate | None, any_sized: bool
    ) -> Candidate | None:
        """A case with no size line. Beside cases that have one, text above makes it a picture."""
        line, above = self._lines[index], self._lines.get(index - 1)
        if not line.is_row or line.context.listed or line.width == 1:
            return None
        is_apart = line.context.gap or line.context.after_opening
        if above and above.width == line.width and not is_apart:
            return None
        rows = self._finder.unsized(index)
        if rows.fault and not _has_one_slip(rows):
            return None
        if rows.height == 1 and (any_sized or line.width <= NARROW or not line.spaced):
            return None  # it may be an answer
        if line.width <= NARROW and (any_sized or not is_apart):
            return None  # it may be the coordinates of a path
        if previous and has_shape_of_answer(previous, self._lines, index):
            is_own_grid = not rows.fault and rows.height > 1 and _has_one_unique_symbol(rows)
            if any_sized or not is_own_grid or is_answer(previous, self._lines, index):
                return None
        start = previous.end if previous else 0
        if not any_sized or _is_data(rows):
            return rows
        is_next = index - start < ANSWER_REACH and line.context.gap
        between = self._lines.runs(start, index) if is_next else []
        return rows if is_next and all(run.first.width <= NARROW for run in between) else None

    def _later_list(
        self, index: int, previous: Candidate | None, any_sized: bool
    ) -> Candidate | None:
        candidate = self._finder.unsized(index)
        context = candidate.first_line.context
        if self._is_idiom(candidate) and (context.in_code or any_sized or candidate.fault):
            return None
        if not all(run.first.is_row for run in candidate.rows):
            may_be_answer = previous and has_shape_of_answer(previous, self._lines, index)
            is_spoilt = _has_one_slip(candidate) and not may_be_answer
            return candidate if is_spoilt and not (any_sized and context.in_code) else None
        if any_sized and (context.in_code or context.commented):
            return candidate if _is_sure_grid(candidate) else None
        return candidate

    def _later_sized(self, index: int) -> Candidate | None:
        finder = self._finder
        shape = finder.shape(index)
        if not shape:
            return None
        if finder.starts_case(index):
            case = finder.sized(index, shape)
            return None if case.fault and self._is_count(index) else case
        if not self._is_spoilt_case(index, shape):
            return None
        case = finder.sized(index, shape)
        if case.fault and finder.swapped(index, shape):
            cause = Message(
                "the case on line {line} is {rows} by {columns}: rows and columns look swapped",
                line=case.first_line.number,
                rows=shape[1],
                columns=shape[0],
            )
            return case._replace(fault=case.fault._replace(cause=cause))
        return case

    def _is_spoilt_case(self, index: int, shape: Extent) -> bool:
        """Whether rows follow that this size line was meant for, though the first does not fit."""
        line, first = self._lines[index], self._lines.get(index + 1)
        if not first or first.context.in_code or first.context.after_opening:
            return False
        if first.context.gap > line.context.gap or self._finder.starts_case(index + 1):
            return False
        (height, width), second = shape, self._lines.get(index + 2)
        if second and second.is_row and second.width == width and not second.context.gap:
            could_be_answer = width <= NARROW and (second.spaced or width == 1)
            if height > 1 and first.cell_count and not could_be_answer:
                return first.resembles_row(first.width) or first.cell_count >= width
        if not line.spaced or not first.is_row:
            return False
        if first.spaced and first.width <= NARROW:
            return max(shape) > NARROW and bool(self._finder.swapped(index, shape))
        rows = self._finder.end_of_rows(index + 1) - index - 1
        return bool(self._finder.swapped(index, shape)) or (rows == height and first.width > 1)


def _numbers_columns(line: TextLine) -> bool:
    """Whether it is a table's heading that reads `| 0 | 1 | 2 |`."""
    if "|" not in line.written or line.width <= NARROW:
        return False
    if line.body.split() != list(map(str, range(line.width))):
        return False
    rule_below = re.compile(f"(?:{LINE_END}){TABLE_RULE}")
    return rule_below.match(line.source.text, line.end + line.context.after) is not None


def _repeats_unique_symbol(candidate: Candidate) -> bool:
    symbols, values = candidate.first_line.source.symbols, candidate.grid().values
    return sum(values.count(symbols.written.index(symbol)) for symbol in symbols.unique) > 1


def _has_one_unique_symbol(candidate: Candidate) -> bool:
    unique = candidate.first_line.source.symbols.unique
    return bool(candidate.symbols() & set(unique)) and not _repeats_unique_symbol(candidate)


def _is_sure_grid(unsized: Candidate) -> bool:
    """Whether it is whole, and too large to be a few numbers that mean something else."""
    if unsized.fault or unsized.height == 1 or unsized.first_line.width <= NARROW:
        return False
    return not is_idiom(unsized) and not _repeats_unique_symbol(unsized)


def _is_data(unsized: Candidate) -> bool:
    """Whether it is a list or a string, as opposed to a picture."""
    first = unsized.first_line
    return first.context.listed or first.prefix.rstrip().endswith(tuple(QUOTES))


def _has_one_slip(unsized: Candidate) -> bool:
    """Whether it was meant as a grid: one row alone is spoilt, or it has -1 for a cell."""
    width = unsized.first_line.width
    if unsized.height == 1 or width <= NARROW:
        return False
    spoilt = [run for run in unsized.rows if not run.first.is_row or run.first.width != width]
    if all(run.first.is_row_of_numbers for run in spoilt):
        return True
    return sum(run.length for run in spoilt) == 1 and spoilt[0].first.cell_count >= width - 1
