"""How cells are written."""

import re
from collections.abc import Iterable

_FULL_WIDTH_SHIFT = 0xFEE0
_DIGITS = "0123456789"


def full_width(text: str) -> str:
    """The same ASCII characters as a Korean or Japanese keyboard may type them."""
    return "".join(chr(ord(character) + _FULL_WIDTH_SHIFT) for character in text)


class Symbols:
    """The symbols that a row may hold. A cell's value is its symbol's place among them.

    Each symbol has a *letter*, so that a row is a string of one character a cell. It is the
    symbol itself, or a stand-in for a longer one such as `-1`.
    """

    def __init__(self, written: Iterable[str], unique: Iterable[str] = ()) -> None:
        self.written = tuple(written)
        self.unique = tuple(unique)  # those that a grid holds at most once, such as a target
        # Control characters, since Python works far faster on text that is all ASCII.
        self._stand_ins = {
            symbol: chr(value) for value, symbol in enumerate(self.written) if len(symbol) > 1
        }
        self.letters = "".join(self._stand_ins.get(symbol, symbol) for symbol in self.written)
        self.short = "".join(symbol for symbol in self.written if len(symbol) == 1)
        self.longest = max(map(len, self.written))
        self.has_digits = any(map(str.isdigit, self.short))
        self.pattern = "|".join([*map(re.escape, self._stand_ins), f"[{re.escape(self.short)}]"])
        # For use inside [ ]: what rows and size lines are made of.
        self.characters = r"\d" + re.escape("".join(self.written))
        self.comment_hash = self._comment_hash()
        wide = full_width(self.short)
        self._values = {ord(letter): value for value, letter in enumerate(self.letters)}
        self._values |= {ord(full_width(each)): self._values[ord(each)] for each in self.short}
        self._outline = dict.fromkeys(map(ord, self.letters), self.short[0])
        self._outline |= dict.fromkeys(map(ord, wide), wide[0])
        if not self.has_digits:
            self._outline |= dict.fromkeys(map(ord, _DIGITS), _DIGITS[0])

    def _comment_hash(self) -> str:
        """A pattern for a # that begins a comment.

        Where # is also a cell, a space must follow, and then something other than a lone cell.
        """
        if "#" not in self.written:
            return "#"
        cells = re.escape(self.short)
        return rf"#(?= ++(?:(?![{cells}])[\w\[{{]|[{cells}][\w{cells}]))"

    def to_letters(self, text: str) -> str:
        for symbol, stand_in in self._stand_ins.items():
            text = text.replace(stand_in, "?").replace(symbol, stand_in)
        return text

    def extra_length(self, letters: str, start: int = 0, end: int | None = None) -> int:
        """How many characters longer these letters are when they are written out."""
        return sum(
            (len(symbol) - 1) * letters.count(stand_in, start, end)
            for symbol, stand_in in self._stand_ins.items()
        )

    def values(self, letters: str) -> bytes:
        return letters.translate(self._values).encode("latin-1")

    def outline(self, letters: str) -> str:
        """The text with all cells made alike, so that only its layout is left to compare."""
        return letters.translate(self._outline)
