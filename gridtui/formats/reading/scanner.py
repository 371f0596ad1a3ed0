r"""Cuts a text into lines, wherever the file, a string in it or a list's brackets break them.

A line ends at any line break, at `<br>`, and at the characters `\n` beside a number. Strings that
are joined there, as in `"2 3\n" + "110\n"`, are read as one.

In `[[1,0],[1,1]]` or `{{1,0},{1,1}}`, each inner list is a row. In `["10", "11"]`, each string is.
Line breaks and comments inside a list do not matter, so a row that is commented out is skipped.
"""

import re
from typing import NamedTuple

from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_NESTING
from gridtui.formats.reading.lines import (
    BLANK,
    INVISIBLES,
    LINE_END,
    LINE_END_CHARACTERS,
    QUOTES,
    TABLE_RULE,
    Body,
    Context,
    LineRun,
    Source,
    TextLine,
    TextLines,
    count_line_ends,
    find_body,
    is_plain,
    margin_mark,
    run_from,
    tidy,
    without_code,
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
    runs: list[LineRun]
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
        runs: list[LineRun] = []
        while match := pattern.match(text, position):
            line = self._line(match, number, is_first=not runs)
            if runs and line.tidied == tidy(line.written):
                run = run_from(line, position, match.end(), len(text))
            else:
                run = LineRun(line)
            runs.append(run)
            number += count_line_ends(text, position, match.end()) * run.length
            position = run.position(run.length - 1, match.end())
        return (
            FoundList(runs, position) if any(run.first.is_row_of_numbers for run in runs) else None
        )

    def _line(self, match: re.Match[str], number: int, is_first: bool) -> TextLine:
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
        return TextLine(self._source, number, start, cells, context)

    def _without_margins(self, text: str) -> str:
        return text if self._ignored == self._comment else re.sub(self._margin, " ", text)


_ESCAPE = r"(?:\\r)?\\n"
# Whatever joins a string that ends in `\n` to the next: `" + "`.
_STRING_JOINT = rf"(?:[\"'`](?:[\s+\\#]|//)*+[\"'`]|\\?(?:{LINE_END}))?"
_HTML_BREAK = rf"<br ?/?>(?:{LINE_END})?"


def scan(
    source: Source, after: TextLine | None = None, before: TextLine | None = None
) -> TextLines:
    """The lines of the whole text, or those between two lines."""
    return TextLines(_Scanner(source, after, before).scan())


def _break_pattern(source: Source) -> re.Pattern[str]:
    """The simplest pattern that will do, since it is the quickest."""
    text, beside = source.text, source.symbols.characters
    breaks = ["\n" if text.isascii() and "\r" not in text else LINE_END]
    if "\\" in text:
        breaks.append(rf"(?:(?<=[{beside} ]){_ESCAPE}|{_ESCAPE}(?=[{beside}])){_STRING_JOINT}")
    if "<" in text:
        breaks.append(_HTML_BREAK)
    return re.compile("|".join(breaks))


class _Scanner:
    def __init__(self, source: Source, after: TextLine | None, before: TextLine | None) -> None:
        self._source = source
        self._breaks = _break_pattern(source)
        self._runs: list[LineRun] = []
        self._position = int(source.text.startswith("\ufeff"))
        self._number = 1  # of the line that `_position` is on
        self._gap = 0
        self._in_string = False  # whether the last break was a `\n` in a string
        self._last_end = 0  # of the last line that was not blank
        self._limit = before.start - before.context.before if before else len(source.text)
        if after:
            self._position, self._number = after.start, after.number
            self._move_to(after.end + after.context.after)

    def scan(self) -> list[LineRun]:
        text = self._source.text
        while True:
            self._read_line()
            line_break = self._breaks.match(text, self._position, self._limit)
            if not line_break:
                return self._runs
            self._in_string = line_break[0].startswith("\\")
            self._move_to(line_break.end())

    def _move_to(self, position: int) -> None:
        self._number += count_line_ends(self._source.text, self._position, position)
        self._position = position

    def _end_of_line(self) -> int:
        line_break = self._breaks.search(self._source.text, self._position, self._limit)
        return line_break.start() if line_break else max(self._position, self._limit)

    def _read_line(self) -> None:
        """Reads on to a line break: the next one, or the one after a run or a list."""
        start, end = self._position, self._end_of_line()
        raw, symbols = self._source.text[start:end], self._source.symbols
        if not raw.strip(" 0123456789"):
            body = Body(len(raw) - len(raw.lstrip()), raw.strip())
        elif re.fullmatch(TABLE_RULE, raw):
            self._position = end
            return
        else:
            body = find_body(raw, symbols)
            if self._read_lists(body, end):
                self._gap, self._last_end = 0, self._position
                return
            if self._in_string or not is_plain(body.text, symbols):
                body = without_code(raw, body, symbols, self._in_string)
        self._position = end
        if body.text or body.margin:
            self._add_line(body, start, end)
        else:
            self._gap += 1

    def _add_line(self, body: Body, start: int, end: int) -> None:
        context = Context(
            before=body.offset,
            after=end - start - body.offset - len(body.text),
            gap=self._gap,
            commented=body.commented,
            after_opening=body.after_opening,
            remark=body.remark,
        )
        line = TextLine(self._source, self._number, start + body.offset, body.text, context)
        run = run_from(line, self._last_end, end, self._limit) if self._runs else LineRun(line)
        self._runs.append(run)
        self._position = run.position(run.length - 1, end)
        self._number += (run.length - 1) * run.line_stride
        self._gap, self._last_end = 0, self._position

    def _read_lists(self, body: Body, end: int) -> bool:
        """Whether any list begins on this line. If so, all that do are read."""
        if "[" not in body.text and "{" not in body.text:
            return False
        text, brackets = self._source.text, re.compile(rf"{OPENING_BRACKET}(?![\]}}])")
        start = self._position + body.offset
        limit = start + len(body.text)
        # Whatever is not a bracket or a separator is code, such as `maps =`.
        code = re.search(r"[^\[\]{} \u200b]", body.text)
        code_start = start + code.start() if code else limit
        in_code, runs_before, position = False, len(self._runs), start
        while bracket := brackets.search(text, position, limit):
            position = bracket.end()
            if len(self._runs) == runs_before:
                in_code = code_start < bracket.start()
            context = Context(gap=self._gap, commented=body.commented, in_code=in_code)
            reader = ListReader(self._source, context, has_margin=body.margin)
            found = self._list_at(reader, bracket.start(), begins_line=bracket.start() == start)
            if not found:
                continue
            self._runs += found.runs
            self._move_to(position := found.end)
            if position > end:
                end = self._end_of_line()
                rest = find_body(text[position:end], self._source.symbols)
                limit = position if rest.commented else position + rest.offset + len(rest.text)
        if len(self._runs) == runs_before:
            return False
        if tidy(text[self._position : end]).strip(BLANK + "]})"):
            last = self._runs[-1].first
            last.context = last.context._replace(remark=True)
        self._position = end
        return True

    def _list_at(self, reader: ListReader, bracket: int, begins_line: bool) -> FoundList | None:
        found = reader.nested(bracket, self._number) or reader.strings(bracket, self._number)
        if not found and begins_line:
            return reader.loose(bracket, self._number)
        return found
