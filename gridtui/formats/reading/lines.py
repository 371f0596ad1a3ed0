"""Lines that know their place in the text, and runs of them that cost no more than one.

Tidying tells the numbers on a line from the punctuation, comment marks and code around them:

- Invisible characters are ignored, and full-width ones count as normal ones.
- Tabs, special spaces, commas, semicolons, bars and quotes count as spaces.
- Comment marks at the start of a line (`#`, `//`, `/*`, `*`, `>`, `%`, `--`, `<!--`), a comment at
  its end and a table's `|---|` are ignored. Quotes or tags may surround a grid.

It puts one character in the place of one, so a position in tidied text is the same position in the
file. Patterns are compiled when first used: a clean file needs few of them.

A very tall grid takes more memory if its spacing changes from row to row, since it makes no runs.
"""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridtui.formats.reading.alphabets import Symbols

INVISIBLE = "\u200b"  # what every character that takes no room becomes
INVISIBLES = "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
QUOTES = "\"'`“”‘’"
LINE_END = "\r\r\n|\r\n|[\r\n\x85\u2028\u2029]"
LINE_END_CHARACTERS = "\r\n\x85\u2028\u2029"
TABLE_RULE = r"[ \t]*+(?=[-: |]*\|)(?=[: |]*-)[-: |]++"  # |---|---|

_SPACES = "\t\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_TIDY = {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_TIDY |= dict.fromkeys(map(ord, _SPACES + LINE_END_CHARACTERS + QUOTES + ",;，；|"), " ")
_TIDY |= dict.fromkeys(map(ord, INVISIBLES), INVISIBLE)
BLANK = " " + INVISIBLE
_LINE_COMMENT = r"[#>%]|//|(?<!!)--"
_QUOTE = f"[{QUOTES}]"


class Body(NamedTuple):
    """The part of a line that may be a row or a size."""

    offset: int
    text: str  # tidied
    margin: bool = False  # whether marks such as # or * stand before it
    commented: bool = False  # whether those marks make it a comment
    after_opening: bool = False  # whether code and an opening quote or tag stand before it
    remark: bool = False  # whether other text stands after it


def tidy(text: str) -> str:
    return text.translate(_TIDY)


def find_body(raw: str, symbols: Symbols) -> Body:
    """Leaves out comment marks at the start of the line, and a comment at its end."""
    tidied = tidy(raw)
    margin = re.match(f"(?:[{BLANK}]*+(?:{margin_mark(symbols)}))*+[{BLANK}]*+", tidied)
    offset = margin.end() if margin else 0
    marked = "#" in tidied or "/" in tidied or ">" in tidied  # far quicker than the pattern
    closing = _closing_mark(symbols).search(tidied, offset) if marked else None
    return Body(
        offset,
        tidied[offset : closing.start() if closing else None].rstrip(BLANK),
        margin=bool(tidied[:offset].strip(BLANK)),
        commented=bool(re.search(_LINE_COMMENT, tidied[:offset])),
        remark=closing is not None and closing.end() < len(tidied.rstrip(BLANK)),
    )


def without_code(raw: str, body: Body, symbols: Symbols, in_string: bool) -> Body:
    """Leaves out the code before an opening quote or tag, or else after a closing one."""
    closing = re.compile(_QUOTE if in_string else _closing(symbols)).search(raw, body.offset)
    if in_string and re.search(_QUOTE, raw[: body.offset]):
        body = body._replace(after_opening=True)  # that string has ended, and this is another
    if closing:
        inside = tidy(raw[body.offset : closing.start()]).rstrip(BLANK)
        if is_plain(inside, symbols) or (in_string and inside and not body.after_opening):
            return body._replace(text=inside, remark=True)
    opening = re.search(_after_opening(symbols), raw)
    # After another number, a quote only parts the fields of a spreadsheet's row.
    if opening and not re.search(
        rf"[{symbols.characters}]{_QUOTE}?[,;\t]$", raw[: opening.start()]
    ):
        return Body(opening.start(1), tidy(opening[1]).rstrip(), after_opening=True)
    return body


def is_plain(text: str, symbols: Symbols) -> bool:
    """Whether it is numbers and cells alone."""
    return re.fullmatch(f"[{symbols.characters}][{symbols.characters}{BLANK}]*+", text) is not None


def margin_mark(symbols: Symbols) -> str:
    return rf"{symbols.comment_hash}|[>%*]|//|/\*|--|<!--"


def _closing_mark(symbols: Symbols) -> re.Pattern[str]:
    return re.compile(rf"(?<=[ \]}}])(?:{symbols.comment_hash}|//)|\*/|-->|(?<= )/\*")


def _after_opening(symbols: Symbols) -> str:
    """Code or a tag, then numbers up to the end of the line: `text = '''2 3` or `<pre>2 3`."""
    number = f"-?[{symbols.characters}]"  # a -1 that is no cell must not hide its row
    numbers = rf"{number}(?:{number}|[ \t])*+"
    return rf"(?:{_QUOTE}|(?<=[\w\"'])>)[ \t]*+({numbers})(?:{_QUOTE},?)?\s*+\\?$"


def _closing(symbols: Symbols) -> str:
    """What may follow a last row: `</pre>`, `'''.split()` or `")`."""
    long_quote = r"(?:\"\"\"|'''|`)(?![\s,;]*+[`\d])"
    return rf"</\w|{long_quote}|(?<=[{symbols.characters}]){_QUOTE}\s*+[)\]}}.+]"


def count_line_ends(text: str, start: int, end: int) -> int:
    between = text[start:end]
    if between.isascii() and "\r" not in between:
        return between.count("\n")
    return sum(1 for _ in re.finditer(LINE_END, between))


_CHUNK = 2**16  # characters compared at a time
_FEWEST_REPEATS = 4  # a shorter run is not worth looking for


class Source(NamedTuple):
    text: str
    symbols: Symbols


class Context(NamedTuple):
    """What stands around a line's numbers."""

    before: int = 0  # characters of its own on the left: a margin, a quote or a bracket
    after: int = 0  # and on the right
    gap: int = 0  # blank lines just above
    commented: bool = False  # it stands behind a mark such as # or //
    after_opening: bool = False  # it follows code and an opening quote or tag
    remark: bool = False  # other text stands beside it
    listed: bool = False  # it is a row of a list in brackets
    opens_list: bool = False  # it is the first such row
    in_code: bool = False  # its list shares a line with other text
    continues_list: bool = False  # its list began with something that is no row
    unclosed: bool = False  # its list breaks off after it


class TextLine:
    """A line that is not blank, or one row of a list."""

    def __init__(
        self, source: Source, number: int, start: int, tidied: str, context: Context
    ) -> None:
        self.source = source
        self.number = number  # of the line in the file, from 1
        self.start = start
        self.tidied = tidied  # stands for `source.text[start:end]`, character by character
        self.end = start + len(tidied)
        self.context = context
        self.body = tidied.replace(INVISIBLE, "")
        self.spaced = " " in self.body
        letters = source.symbols.to_letters(self.body)
        self.letters = letters  # without the spaces
        well_spaced = True  # whether its cells are all apart or all together
        if self.spaced:
            # Slicing is the quick way through a row as the judge writes it.
            judge_spaced = letters[1::2] == " " * (len(letters) // 2)
            self.letters = (letters[::2] if judge_spaced else letters).replace(" ", "")
            well_spaced = judge_spaced or not re.search("[^ ][^ ]", letters)
        self.width = len(self.letters) if well_spaced else len(self.body.split())
        self.cell_count = sum(map(self.letters.count, source.symbols.letters))
        self.is_row = well_spaced and 0 < len(self.letters) == self.cell_count
        if not self.spaced and 1 < self.width < len(self.body):
            self.is_row = False  # a symbol such as -1 needs spaces round it: 1-1 is a sum

    @property
    def numeric(self) -> bool:
        return self.letters.isascii() and self.letters.encode().isdigit()

    @property
    def is_row_of_numbers(self) -> bool:
        """Whether it is a row, or would be one if -1 were a cell too."""
        if self.is_row or not (self.spaced and self.source.symbols.has_digits):
            return self.is_row
        return re.fullmatch(r"(?:(?:-?1|0)(?: ++|$))++", self.body) is not None

    @property
    def written(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def prefix(self) -> str:
        return self.source.text[self.start - self.context.before : self.start]

    @property
    def suffix(self) -> str:
        return self.source.text[self.end : self.end + self.context.after]

    @property
    def before_closing(self) -> bool:
        """Whether a tag or a quote after it ends a string that began on an earlier line."""
        opened = any(quote in self.prefix for quote in QUOTES)
        return self.suffix.lstrip().startswith(("<", *QUOTES)) and not opened

    def resembles_row(self, width: int) -> bool:
        """Whether it is a row with a slip in it at most, as opposed to a heading."""
        return self.width == width and 0 < len(self.letters) <= 2 * self.cell_count

    def cell_offsets(self) -> Sequence[int]:
        """Where each cell of a row begins, counted from `start`."""
        return self._offsets(self.tidied, self.source.symbols.pattern)

    def letter_offsets(self) -> Sequence[int]:
        """The same, were every cell written as its one letter."""
        symbols = self.source.symbols
        return self._offsets(symbols.to_letters(self.tidied), f"[{re.escape(symbols.letters)}]")

    def _offsets(self, text: str, cell_pattern: str) -> Sequence[int]:
        step = max(1, (len(text) - 1) // max(1, len(self.letters) - 1))
        if text[::step] == self.letters:
            return range(0, len(text), step)
        return array("I", (cell.start() for cell in re.finditer(cell_pattern, text)))

    def place(self, offset: int = 0) -> tuple[int, int, str]:
        """The line number, the column and the file's whole line, at an offset from `start`."""
        text, position = self.source.text, self.start + offset
        first = int(text.startswith("\ufeff"))
        for character in LINE_END_CHARACTERS:
            first = max(first, text.rfind(character, first, position) + 1)
        whole = re.compile(f"[^{LINE_END_CHARACTERS}]*").match(text, first)
        number = self.number + count_line_ends(text, self.start, position)
        return number, position - first + 1, whole[0] if whole else ""


class LineRun(NamedTuple):
    """Lines at even steps that differ only in their cells, as the rows of most grids do.

    A symbol such as -1 makes the steps uneven in the text, but not in `shortened`.
    """

    first: TextLine
    length: int = 1
    stride: int = 0  # characters from one line to the next, with one for each cell
    line_stride: int = 0  # and line numbers
    shortened: str = ""  # its text in letters, from the first cell on, if that is any shorter

    def position(self, index: int, in_first: int) -> int:
        """Where a line has what the first line has at this position in the text."""
        (text, symbols), start = self.first.source, self.first.start
        if not self.shortened:
            return in_first + index * self.stride
        offset = index * self.stride + len(symbols.to_letters(text[start:in_first]))
        return start + offset + symbols.extra_length(self.shortened, 0, offset)

    def line(self, index: int) -> TextLine:
        first = self.first
        if index == 0:
            return first
        start, end = self.position(index, first.start), self.position(index, first.end)
        number = first.number + index * self.line_stride
        return TextLine(
            first.source, number, start, tidy(first.source.text[start:end]), first.context
        )

    def part(self, index: int, length: int) -> "LineRun":
        shortened = self.shortened[index * self.stride :]
        return self._replace(first=self.line(index), length=length, shortened=shortened)

    def cell_starts(self, cells: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Each of these cells, in reading order, with its position in the text."""
        first = self.first
        offsets = first.letter_offsets() if self.shortened else first.cell_offsets()
        counted = extra = 0
        for cell in cells:
            row, column = divmod(cell, first.width)
            offset = row * self.stride + offsets[column]
            extra += first.source.symbols.extra_length(self.shortened, counted, offset)
            counted = offset
            yield cell, first.start + offset + extra

    def letters(self) -> str:
        symbols = self.first.source.symbols
        return self.values().decode("latin-1").translate(symbols.letters)

    def values(self) -> bytes:
        """The cells of these rows, taken by rows or by columns, whichever are fewer."""
        (text, symbols), width = self.first.source, self.first.width
        if self.length == 1:
            return symbols.values(self.first.letters)
        text, start = (self.shortened, 0) if self.shortened else (text, self.first.start)
        offsets, end = self.first.letter_offsets(), start + self.length * self.stride
        if self.length <= width and isinstance(offsets, range):
            starts = range(start, end, self.stride)
            rows = (text[at : at + offsets.stop : offsets.step] for at in starts)
            return b"".join(map(symbols.values, rows))
        values = bytearray(self.length * width)
        for column, offset in enumerate(offsets):
            values[column::width] = symbols.values(text[start + offset : end : self.stride])
        return bytes(values)


def run_from(line: TextLine, start: int, end: int, limit: int) -> LineRun:
    """A row and the rows up to `limit` that repeat its layout, which is `text[start:end]`.

    The last repeat is left out, since it may be only the beginning of something longer.
    """
    text, symbols = line.source
    if not _may_repeat(line, start, end, limit):
        return LineRun(line)
    outline = symbols.outline(symbols.to_letters(text[start:end]))
    stride, position, repeats, step = len(outline), end, 0, 1
    while step:
        reach = min(limit, position + step * stride * symbols.longest)
        letters = symbols.to_letters(text[position:reach])[: step * stride]
        if symbols.outline(letters) == outline * step:
            repeats += step
            position += len(letters) + symbols.extra_length(letters)
            step = min(2 * step, _CHUNK // stride + 1)
        else:
            step //= 2
    is_uneven = position - start > (repeats + 1) * stride
    shortened = symbols.to_letters(text[line.start : position]) if is_uneven and repeats > 1 else ""
    return LineRun(line, max(1, repeats), stride, count_line_ends(text, start, end), shortened)


def _may_repeat(line: TextLine, start: int, end: int, limit: int) -> bool:
    (text, symbols), later = line.source, start + _FEWEST_REPEATS * (end - start)
    # An alphabet without digits passes over a grid of digits as cheaply as it reads its own.
    if not (line.is_row or (line.numeric and not symbols.has_digits)) or later >= limit:
        return False
    if symbols.longest == 1:
        return symbols.outline(text[later]) == symbols.outline(text[start])
    # Long symbols must all be cells, and plainly written: not in full width, nor in a comment.
    in_text = symbols.extra_length(symbols.to_letters(text[start:end]))
    return in_text == symbols.extra_length(line.letters)


class TextLines:
    """All the lines of a text, by index. One inside a run is made when it is asked for."""

    def __init__(self, runs: list[LineRun]) -> None:
        self._runs = runs
        self._starts = [0]  # the index of each run's first line, and then the number of lines
        for run in runs:
            self._starts.append(self._starts[-1] + run.length)

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> TextLine:
        at = bisect_right(self._starts, index) - 1
        offset = index - self._starts[at]
        return self._runs[at].line(offset) if offset else self._runs[at].first

    def get(self, index: int) -> TextLine | None:
        return self[index] if 0 <= index < self._starts[-1] else None

    def end_of_run(self, index: int) -> int:
        """The index after the lines from this one on that are laid out alike."""
        return self._starts[bisect_right(self._starts, index)]

    def edges_of_runs(self) -> Iterator[int]:
        """The last and the first index of each run, from the bottom up."""
        for at in reversed(range(len(self._runs))):
            yield self._starts[at + 1] - 1
            if self._runs[at].length > 1:
                yield self._starts[at]

    def runs(self, start: int, end: int) -> list[LineRun]:
        """The lines from `start` up to `end`."""
        runs = []
        while start < end:
            run = self._runs[bisect_right(self._starts, start) - 1]
            if run.length > 1:
                length = min(end, self.end_of_run(start)) - start
                run = run.part(run.length - (self.end_of_run(start) - start), length)
            runs.append(run)
            start += run.length
        return runs
