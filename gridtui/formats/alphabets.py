"""The sets of symbols that the problems are written in. A text is read in one at a time."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from gridtui.formats.symbols import Symbols, full_width
from gridtui.problems import FIRST_GUESSES
from gridtui.problems.shared.inputs import SizeLine
from gridtui.problems.shared.problem import Problem


class Alphabet(NamedTuple):
    symbols: Symbols
    columns_first: bool  # in its size line

    def shapes(self, size: Sequence[int]) -> list[tuple[int, int]]:
        """The rows and columns that the numbers of a size line stand for."""
        return [(size[-1], size[0]) if self.columns_first else (size[0], size[-1])]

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
