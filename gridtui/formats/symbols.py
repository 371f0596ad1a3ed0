"""How cells are written."""

import re
from collections.abc import Iterable

_FULL_WIDTH_SHIFT = 0xFEE0
_PRIVATE_USE = 0xE000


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
        self._stand_ins = {
            symbol: chr(_PRIVATE_USE + value)
            for value, symbol in enumerate(self.written)
            if len(symbol) > 1
        }
        self.letters = "".join(self._stand_ins.get(symbol, symbol) for symbol in self.written)
        self.short = "".join(symbol for symbol in self.written if len(symbol) == 1)
        self.pattern = "|".join([*map(re.escape, self._stand_ins), f"[{re.escape(self.short)}]"])
        wide = full_width(self.short)
        self._values = {ord(letter): value for value, letter in enumerate(self.letters)}
        self._values |= {ord(full_width(each)): self._values[ord(each)] for each in self.short}
        self._outline = str.maketrans(
            self.short + wide, self.short[0] * len(self.short) + wide[0] * len(wide)
        )

    def to_letters(self, text: str) -> str:
        for symbol, stand_in in self._stand_ins.items():
            text = text.replace(symbol, stand_in)
        return text

    def has_long(self, letters: str) -> bool:
        return any(stand_in in letters for stand_in in self._stand_ins.values())

    def values(self, letters: str) -> bytes:
        return letters.translate(self._values).encode("latin-1")

    def outline(self, text: str) -> str:
        """The text with all cells made alike, so that only its layout is left to compare."""
        return text.translate(self._outline)
