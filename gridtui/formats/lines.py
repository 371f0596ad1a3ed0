"""From text to lines, each tidied so that only its numbers are left."""

import re
from collections.abc import Iterator

_SPACES = "\t\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_TIDY: dict[int, str | None] = {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_TIDY |= dict.fromkeys(map(ord, _SPACES + ",;，；\"'`“”‘’|"), " ")
_TIDY |= dict.fromkeys(map(ord, _INVISIBLE))
# Patterns are compiled when first used: a clean file needs few of them.
_LINE_END = "\r\r\n|\r\n|[\r\n\x85\u2028\u2029]"
_OPENING_MARKS = r"(?: *(?:[#>%*]|//|/\*|--|<!--))*+ *"
_LINE_COMMENT = r"[#>%]|//|(?<!!)--"
_CLOSING_MARKS = r"(?<=[ \]}])(?:#|//)|\*/|-->"
_INNERMOST = r"[\[{(]([^\[\]{}()]*)[\]})]"
_STRINGS = "[012]{2,}(?: {2,}[012]{2,})+"  # ["110", "011"], once tidied


class Line:
    """A line that is not blank, or one row of a nested list."""

    commented = False  # whether it stands behind a mark such as # or //
    remark = False  # whether it shares its line with other text
    listed = False  # whether it stood in brackets
    opens_list = False

    def __init__(self, number: int, start: int, raw: str, gap: int, offset: int, body: str) -> None:
        self.number = number
        self.start = start  # where the line begins in the whole text
        self.raw = raw
        self.gap = gap  # blank lines just before it
        self.offset = offset  # where `body` begins in the tidied line
        self.body = body
        # Slicing is the quick way through a row as the judge writes it.
        judge_spaced = body[1::2] == " " * (len(body) // 2)
        self.digits = (body[::2] if judge_spaced else body).replace(" ", "")
        # Whether its cells are all apart or all together.
        self.well_spaced = judge_spaced or " " not in body or not re.search("[^ ][^ ]", body)

    @property
    def numeric(self) -> bool:
        return self.digits.isascii() and self.digits.encode().isdigit()

    @property
    def spaced(self) -> bool:
        return " " in self.body

    @property
    def width(self) -> int:
        return len(self.digits) if self.well_spaced else len(self.body.split())

    def column(self, index: int) -> int:
        """Where `body[index]` stands in the line as it was written, counting from 1."""
        wanted = self.offset + index
        for column, character in enumerate(self.raw, 1):
            if character not in _INVISIBLE:
                if wanted == 0:
                    return column
                wanted -= 1
        return len(self.raw) + 1

    def index_of_cell(self, cell: int) -> int:
        """Where that cell is in `body`, or the end of `body` if the row is shorter."""
        pattern = r"\S+" if self.spaced else "."
        starts = (match.start() for match in re.finditer(pattern, self.body))
        return next((start for at, start in enumerate(starts) if at == cell), len(self.body))


def split_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    lists = _Lists()
    gap = 0
    for number, (start, raw) in enumerate(_raw_lines(text), 1):
        usual = raw.isascii() and not raw.encode().translate(None, b"012 ")
        tidy = raw if usual else raw.translate(_TIDY)
        if not tidy.strip():
            gap += 1
            continue
        if usual:
            line = Line(number, start, raw, gap, len(raw) - len(raw.lstrip()), raw.strip())
        else:
            line = _without_marks(number, start, raw, gap, tidy)
        lines += lists.rows_of(line)
        gap = 0
    return lines


def _raw_lines(text: str) -> Iterator[tuple[int, str]]:
    start = int(text.startswith("\ufeff"))
    plain = text.isascii() and "\r" not in text  # then line ends are much quicker to find
    for end in re.finditer("\n" if plain else _LINE_END, text):
        yield start, text[start : end.start()]
        start = end.end()
    yield start, text[start:]


def _without_marks(number: int, start: int, raw: str, gap: int, tidy: str) -> Line:
    opening = re.match(_OPENING_MARKS, tidy)
    offset = opening.end() if opening else 0
    marked = "#" in tidy or "/" in tidy or ">" in tidy  # far quicker than the pattern
    closing = re.compile(_CLOSING_MARKS).search(tidy, offset) if marked else None
    body = tidy[offset : closing.start() if closing else None].rstrip(" ")
    line = Line(number, start, raw, gap, offset, body)
    line.commented = bool(re.search(_LINE_COMMENT, tidy[:offset]))
    line.remark = closing is not None and closing.end() < len(tidy.rstrip())
    return line


class _Lists:
    """Splits `[[1, 0], [1, 1]]` or `{{1, 0}, {1, 1}}` into rows, over however many lines."""

    def __init__(self) -> None:
        self._opened = False  # whether the last thing seen was an opening bracket
        self._last_row: Line | None = None  # if the last thing seen was a row
        self._nested = False  # whether the rows have brackets round them all

    def rows_of(self, line: Line) -> list[Line]:
        """The line itself, if it holds no rows of a list."""
        last, body = self._last_row, line.body
        if last and self._nested and line.commented and not last.commented:
            last.remark = True  # a comment inside the list
            return []
        if line.gap and not self._nested:
            self._last_row = None
        rows: list[Line] = []
        done = 0
        bracketed = "[" in body or "{" in body or self._opened or self._last_row
        for match in re.finditer(_INNERMOST, body) if bracketed else ():
            self._pass_over(body[done : match.start()])
            done = match.end()
            alone = match.end() - match.start() == len(body)  # unlike `board[3]` or `[2178] Maze`
            if match[1].strip() and (alone or self._opened or self._last_row):
                rows += self._split(line, match)
            else:
                self._pass_over(match[0])
        self._pass_over(body[done:])
        if rows:
            rows[-1].remark = line.remark or bool(body[done:].strip(" ]})"))
        return rows or [line]

    def _pass_over(self, text: str) -> None:
        if text := text.rstrip(" "):
            self._opened, self._last_row = text.endswith(("[", "{")), None

    def _split(self, line: Line, match: re.Match[str]) -> list[Line]:
        rows = []
        pattern = r"\d+" if re.fullmatch(_STRINGS, match[1].strip(" ")) else r"\S(?:.*\S)?"
        for piece in re.finditer(pattern, match[1]):
            offset = line.offset + match.start(1) + piece.start()
            row = Line(line.number, line.start, line.raw, line.gap, offset, piece[0])
            row.listed, row.opens_list, row.commented = True, not self._last_row, line.commented
            if row.opens_list:
                self._nested = self._opened
            self._opened, self._last_row = False, row
            rows.append(row)
        return rows
