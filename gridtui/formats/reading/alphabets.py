"""The sets of symbols that cells are written in. A text is read in one at a time.

A row uses one set, such as `0 1 2`, `0 1 -1` or `# . J F`. It has spaces between all its cells or
between none, and -1 needs them. Where `#` is a cell, it begins a comment only before a space and
text that is not a single cell, as in `# 2 3` or `# #J.`.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.inputs import SizeLine
from gridtui.problems.shared.problem import Problem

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


class Alphabet(NamedTuple):
    symbols: Symbols
    columns_first: bool  # in its size line

    def extent(self, size: Sequence[int]) -> tuple[int, int]:
        """The rows and columns that the numbers of a size line stand for."""
        return (size[-1], size[0]) if self.columns_first else (size[0], size[-1])

    @property
    def peculiar(self) -> set[str]:
        """The symbols that tell it from the usual alphabet."""
        return set(self.symbols.written) - set(USUAL.symbols.written)

    def may_be_in(self, text: str) -> bool:
        """Whether a peculiar symbol stands anywhere but in a word or in front of one."""
        letters = re.escape(self.symbols.short)
        word = rf"[^\W\d{letters}]"
        for symbol in self.peculiar:
            if full_width(symbol[0]) in text:
                return True
            if symbol[0] in text:
                plain = re.escape(symbol)
                after_word = rf"(?<=(?<!\\){word}{plain})"
                if re.search(rf"{plain}(?!{after_word})(?! *+{word})", text):
                    return True
        return False


def symbol_texts(problem: Problem) -> tuple[str, ...]:
    return tuple(symbol.text for symbol in problem.symbols)


@cache
def alphabet_of(problem: Problem) -> Alphabet:
    """Its own, or that of the first problem which has the same symbols and more after them."""
    own = symbol_texts(problem)
    columns_first = problem.layout.size_line is SizeLine.COLUMNS_ROWS
    for other in FIRST_GUESSES:
        extends = len(other.symbols) > len(own) and symbol_texts(other)[: len(own)] == own
        if extends and alphabet_of(other).columns_first == columns_first:
            return alphabet_of(other)
    unique = [symbol.text for symbol in problem.symbols if symbol.unique]
    return Alphabet(Symbols(own, unique), columns_first)


USUAL, *OTHER_ALPHABETS = dict.fromkeys(map(alphabet_of, FIRST_GUESSES))
