"""Tells the numbers on a line from the punctuation, comment marks and code around them.

Tidying puts one character in the place of one, so a position in tidied text is the same
position in the file. Patterns are compiled when first used: a clean file needs few of them.
"""

import re
from typing import NamedTuple

from gridtui.formats.symbols import Symbols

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
