"""Reads the rows of a list by its brackets, however it is wrapped or commented."""

import re
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_NESTING
from gridtui.formats.lines import Context, Line, Run, Source, run_from
from gridtui.formats.tidying import (
    BLANK,
    INVISIBLES,
    LINE_END,
    LINE_END_CHARACTERS,
    QUOTES,
    count_line_ends,
    margin_mark,
    tidy,
)
from gridtui.translation import _

OPENING_BRACKET = r"[\[{［｛]"
_CLOSING_BRACKET = r"[\]})］｝）]"
_BLOCK_COMMENT = r"/\*(?:[^*/]++|\*(?!/)|/(?!\*))*+\*/"
_FILLER = rf"[\s,;，\\{INVISIBLES}]"
_PLAIN = r"[^\[\]{}()［］｛｝（）#/%\r\n-]"

# An escape character ends it too: the [ of a colour code opens nothing.
_LEVEL = rf"{OPENING_BRACKET}[^\[\]{{}}［］｛｝\x1b]{{0,200}}+"


def refuse_deep_nesting(text: str) -> None:
    """Every opening bracket is tried as the start of a list, which is slow for a million."""
    if not any(bracket in text for bracket in "[{［｛"):
        return
    if deep := re.search(f"{_LEVEL}(?:{_LEVEL}){{{MAX_NESTING}}}", text):
        start = deep.start()
        line_start = max(text.rfind(end, 0, start) for end in LINE_END_CHARACTERS) + 1
        cause = _("brackets are nested more than {limit} deep").format(limit=MAX_NESTING)
        number = count_line_ends(text, 0, start) + 1
        shown = text[line_start : deep.end()].splitlines()[0]
        raise PuzzleError(cause, number, start - line_start + 1, shown)


class FoundList(NamedTuple):
    runs: list[Run]
    end: int


class ListReader:
    """Reads lists that begin on one line. `context` is that line's."""

    def __init__(self, source: Source, context: Context, has_margin: bool) -> None:
        self._source = source
        self._context = context
        self._comment = rf"(?:{source.symbols.comment_hash}|//|%|--)[^\r\n]*+|{_BLOCK_COMMENT}"
        self._margin = rf"(?:{LINE_END})(?:[ \t]*+(?:{margin_mark(source.symbols)}))++"
        # In a list that is itself in a comment, the marks that begin each line hide nothing.
        self._ignored = f"{self._margin}|{self._comment}" if has_margin else self._comment

    def nested(self, bracket: int, number: int) -> FoundList | None:
        """`[[1, 0], [1, 1]]`, `{{1, 0}, {1, 1}}` or `[(1, 0), (1, 1)]`."""
        row = rf"[\[{{(［｛（]((?:{_PLAIN}++|{self._ignored}|[#/\r\n-])*+){_CLOSING_BRACKET}"
        found = self._rows(bracket + 1, number, self._gap(), row)
        if not found:
            return None
        if closed := self._closed(found):
            return closed
        if len(found.runs) == 1 and self._context.in_code:
            return None  # code, such as `[[0] * width for ...`
        last = found.runs[-1].first
        last.context = last.context._replace(unclosed=True)
        return found

    def strings(self, bracket: int, number: int) -> FoundList | None:
        """`["10", "11"]`. In code the quotes are needed, or it is a list of numbers."""
        quote = f"[{QUOTES}]" if self._context.in_code else f"[{QUOTES}]?"
        row = f"{quote}([{re.escape(self._source.symbols.short)}]{{2,}}+){quote}"
        found = self._rows(bracket + 1, number, self._gap(), row)
        return self._closed(found) if found and len(found.runs) > 1 else None

    def loose(self, bracket: int, number: int) -> FoundList | None:
        """`[1, 0]` over `[1, 1]`, with no brackets round them all and no blank line between."""
        spaces = rf"(?:[ \t,;{INVISIBLES}]|{self._comment})*+"
        gap = f"{spaces}(?:(?:{self._margin}|{LINE_END}){spaces})?"
        row = rf"[\[{{(［｛（]((?:{_PLAIN}|-|(?!{self._comment})#)*+){_CLOSING_BRACKET}"
        found = self._rows(bracket, number, gap, row)
        line_end = re.compile(rf"(?:{spaces}{_CLOSING_BRACKET})*+{spaces}(?:{LINE_END}|\*/|\Z)")
        if found and (len(found.runs) > 1 or line_end.match(self._source.text, found.end)):
            if self._after_comma(bracket) and self._closed(found):
                first = found.runs[0].first
                first.context = first.context._replace(continues_list=True)
            return found
        return None  # a heading, such as `[1] Maze`

    def _after_comma(self, position: int) -> bool:
        text = self._source.text
        comma = text.rfind(",", 0, position)
        return comma >= 0 and re.compile(self._gap()).fullmatch(text, comma, position) is not None

    def _gap(self) -> str:
        return f"(?:{self._ignored}|{_FILLER})*+"

    def _closed(self, found: FoundList) -> FoundList | None:
        closing = re.compile(self._gap() + _CLOSING_BRACKET).match(self._source.text, found.end)
        return closing and FoundList(found.runs, closing.end())

    def _rows(self, position: int, number: int, gap: str, row: str) -> FoundList | None:
        """The rows that follow one another from a position, if any of them is all cells."""
        text, pattern = self._source.text, re.compile(f"({gap}){row}")
        runs: list[Run] = []
        while match := pattern.match(text, position):
            line = self._line(match, number, is_first=not runs)
            if runs and line.tidied == tidy(line.written):
                run = run_from(line, position, match.end(), len(text))
            else:
                run = Run(line)
            runs.append(run)
            number += count_line_ends(text, position, match.end()) * run.length
            position = run.position(run.length - 1, match.end())
        return (
            FoundList(runs, position) if any(run.first.is_row_of_numbers for run in runs) else None
        )

    def _line(self, match: re.Match[str], number: int, is_first: bool) -> Line:
        inside = match[2]
        if re.search("[#/%*>-]", inside):
            inside = re.sub(self._ignored, lambda comment: " " * len(comment[0]), inside)
        tidied = tidy(inside).rstrip(BLANK)
        cells = tidied.lstrip(BLANK)
        start = match.start(2) + len(tidied) - len(cells)
        context = self._context._replace(
            before=start - match.end(1),
            after=match.end() - start - len(cells),
            gap=self._context.gap if is_first else 0,
            remark=bool(re.search(self._comment, self._without_margins(match[1] + match[2]))),
            listed=True,
            opens_list=is_first,
        )
        number += count_line_ends(self._source.text, match.start(), start)
        return Line(self._source, number, start, cells, context)

    def _without_margins(self, text: str) -> str:
        return text if self._ignored == self._comment else re.sub(self._margin, " ", text)
