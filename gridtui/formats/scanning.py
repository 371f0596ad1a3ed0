"""Cuts a text into lines, wherever the file or a string inside it breaks them."""

import re

from gridtui.formats.lines import Context, Line, Lines, Run, Source, run_from
from gridtui.formats.lists import OPENING_BRACKET, FoundList, ListReader
from gridtui.formats.tidying import (
    BLANK,
    LINE_END,
    TABLE_RULE,
    Body,
    count_line_ends,
    find_body,
    is_plain,
    tidy,
    without_code,
)

_ESCAPE = r"(?:\\r)?\\n"
# Whatever joins a string that ends in `\n` to the next: `" + "`.
_STRING_JOINT = rf"(?:[\"'`](?:[\s+\\#]|//)*+[\"'`]|\\?(?:{LINE_END}))?"
_HTML_BREAK = rf"<br ?/?>(?:{LINE_END})?"


def scan(source: Source, after: Line | None = None, before: Line | None = None) -> Lines:
    """The lines of the whole text, or those between two lines."""
    return Lines(_Scanner(source, after, before).scan())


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
    def __init__(self, source: Source, after: Line | None, before: Line | None) -> None:
        self._source = source
        self._breaks = _break_pattern(source)
        self._runs: list[Run] = []
        self._position = int(source.text.startswith("\ufeff"))
        self._number = 1  # of the line that `_position` is on
        self._gap = 0
        self._in_string = False  # whether the last break was a `\n` in a string
        self._last_end = 0  # of the last line that was not blank
        self._limit = before.start - before.context.before if before else len(source.text)
        if after:
            self._position, self._number = after.start, after.number
            self._move_to(after.end + after.context.after)

    def scan(self) -> list[Run]:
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
        line = Line(self._source, self._number, start + body.offset, body.text, context)
        run = run_from(line, self._last_end, end, self._limit) if self._runs else Run(line)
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
