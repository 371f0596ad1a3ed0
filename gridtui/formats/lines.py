"""From text to lines, each tidied so that only its numbers are left."""

import re
from collections.abc import Iterator

_SPACES = "\t\v\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_TIDY: dict[int, str | None] = {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
_TIDY |= dict.fromkeys(map(ord, _SPACES + ",;，；\"'`“”‘’|"), " ")
_TIDY |= dict.fromkeys(map(ord, _INVISIBLE))
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_PLAIN_LINE_END = re.compile("\n")  # much quicker to find
_OPENING_MARKS = re.compile(r"(?: *(?:[#>%*]|//|/\*|--|<!--))* *")
_CLOSING_MARKS = re.compile(r" (?:#|//)|\*/|-->")
_LIST_ROW = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_STRINGS = re.compile("[012]{2,}(?: {2,}[012]{2,})+")  # ["110", "011"], once tidied
_TWO_DIGITS = re.compile("[0-9][0-9]")


class Line:
    """A line that is not blank, or one row of a nested list."""

    __slots__ = (
        "body",
        "digits",
        "gap",
        "listed",
        "number",
        "offset",
        "raw",
        "remark",
        "start",
        "well_spaced",
    )

    def __init__(self, number: int, start: int, raw: str, gap: int, offset: int, body: str) -> None:
        self.number = number
        self.start = start  # where the line begins in the whole text
        self.raw = raw
        self.gap = gap  # blank lines just before it
        self.offset = offset  # where `body` begins in the tidied line
        self.body = body
        self.listed = False  # whether it stood in brackets
        self.remark = False  # whether a comment follows its numbers
        # Slicing is the quick way through a row as the judge writes it.
        judge_spaced = body[1::2] == " " * (len(body) // 2)
        self.digits = (body[::2] if judge_spaced else body).replace(" ", "")
        # Whether its cells are all apart or all together.
        self.well_spaced = judge_spaced or " " not in body or not _TWO_DIGITS.search(body)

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
        for column, character in enumerate(self.raw.removeprefix("\ufeff"), 1):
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
    gap = 0
    for number, (start, raw) in enumerate(_raw_lines(text), 1):
        plain = raw.isascii() and not raw.encode().translate(None, b"012 ")  # the usual line
        tidy = raw if plain else raw.translate(_TIDY)
        if not tidy.strip():
            gap += 1
            continue
        found = _list_rows(number, start, raw, gap, tidy) if "[" in tidy or "{" in tidy else []
        lines += found or [_plain_line(number, start, raw, gap, tidy)]
        gap = 0
    return lines


def _raw_lines(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    plain = text.isascii() and "\r" not in text
    for end in (_PLAIN_LINE_END if plain else _LINE_END).finditer(text):
        yield start, text[start : end.start()]
        start = end.end()
    yield start, text[start:]


def _plain_line(number: int, start: int, raw: str, gap: int, tidy: str) -> Line:
    opening = _OPENING_MARKS.match(tidy)
    offset = opening.end() if opening else 0
    marked = "#" in tidy or "/" in tidy or ">" in tidy  # far quicker than the pattern
    closing = _CLOSING_MARKS.search(tidy, offset) if marked else None
    body = tidy[offset : closing.start() if closing else None].rstrip(" ")
    line = Line(number, start, raw, gap, offset, body)
    line.remark = closing is not None and closing.end() < len(tidy.rstrip())
    return line


def _list_rows(number: int, start: int, raw: str, gap: int, tidy: str) -> list[Line]:
    """The innermost brackets of `[[1, 0], [1, 1]]` or `{{1, 0}, {1, 1}}`, a row each."""
    rows: list[Line] = []
    done = 0
    for match in _LIST_ROW.finditer(tidy):
        between, done = tidy[done : match.start()].rstrip(" "), match.end()
        body = match[1].strip(" ")
        # `board[3]` and `[2178] title` are not rows: a row follows a bracket or fills its line.
        nested = between.endswith(("[", "{")) or (rows and not between)
        if not body or not (nested or _stands_alone(tidy, match)):
            continue
        new_list = between.endswith(("[", "{")) and bool(rows)
        offset = match.start(1) + match[1].index(body)
        pieces = [(offset, body)]
        if _STRINGS.fullmatch(body):
            pieces = [(offset + each.start(), each[0]) for each in re.finditer(r"\d+", body)]
        for offset, body in pieces:
            rows.append(Line(number, start, raw, int(new_list) if rows else gap, offset, body))
            rows[-1].listed = True
    return rows


def _stands_alone(tidy: str, match: re.Match[str]) -> bool:
    if match.start() > 200:  # keeps a long line of brackets linear
        return False
    rest = tidy[match.end() :].lstrip(" ]})")
    return bool(_OPENING_MARKS.fullmatch(tidy, 0, match.start())) and (
        not rest or rest.startswith(("[", "{", "#", "//"))
    )
