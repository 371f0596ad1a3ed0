"""Stands for a problem that is not here, so that its input's grid can be drawn and edited."""

from collections import Counter
from collections.abc import Collection, Iterable

from gridtui.engine.grid import Grid
from gridtui.engine.search import Options
from gridtui.problems import ANY
from gridtui.problems.shared.answers import Outcome
from gridtui.problems.shared.look import OPEN, VISITED, WALL, Colours, Look, Symbol
from gridtui.problems.shared.problem import Problem
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_

_MOST_SYMBOLS = 100  # with more words, neighbouring ones share a colour
_MOST_KINDS = 5  # of cell that are told apart by hue; more are taken for amounts
_LONGEST_NUMBER = 18
_POPPED = VISITED._replace(popped_name=N_("depth"))  # the legend tells its numbers from words
# Quieter than the search's own colours, and in other hues.
_KINDS = (
    Colours("7d6844", "e3cfa4", "aa5500", "6c6c6c"),
    Colours("7a4a52", "e6bcc2", "aa0000", "4e4e4e"),
    Colours("566b45", "c4d6ae", "aaaaaa", "808080"),
    Colours("777c85", "a9adb5", "aa00aa", "949494"),
)


class UnknownProblem(Problem):
    """Nothing is known of what its words mean, so their colours say only how a run used them.

    The word that was `entered` most is the ground. Of those never entered, the commonest is dark.
    """

    name = ANY
    english_title = N_("Any problem")
    strategies = ()
    passable = b""

    def __init__(self, words: Iterable[str] = (), entered: Counter[str] | None = None) -> None:
        """`words` are those of all the cells. With none, every cell is plain ground."""
        counts, entered = Counter(words) or Counter([""]), entered or Counter()
        self._counts, self._entered = counts, entered
        in_order = sorted(counts, key=_numbers_first)
        size = min(len(in_order), _MOST_SYMBOLS)
        self.values = {word: rank * size // len(in_order) for rank, word in enumerate(in_order)}
        ground = max(counts, key=lambda word: (entered[word], counts[word]))
        shut = [word for word in counts if word not in (ground, "") and not entered[word]]
        wall = max(shut, key=counts.__getitem__, default=None)
        has_amounts = size > _MOST_KINDS and all(map(_is_number, filter(None, in_order)))
        if has_amounts:
            symbols, wall = _amounts(self.values, size), None
        else:
            symbols = _kinds(self.values, ground, wall)
        self.blank = self.values[ground]
        self.drawn = (self.blank + 1) % size if wall is None else self.values[wall]
        low = size if wall is None else self.drawn
        symbols.append(WALL._replace(text="", name=""))  # a look without walls is land and sea
        self.look = Look(
            tuple(symbols),
            low,
            self.blank,
            mixed_name="",
            planes=(_POPPED,),
            has_amounts=has_amounts,
        )

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.look.symbols[:-1]

    def can_draw(self, words: Collection[str]) -> bool:
        return self.values.keys() >= set(words)

    def with_words(self, words: Iterable[str]) -> "UnknownProblem":
        """It keeps those that it has, so that a word can be written back once it is gone."""
        return UnknownProblem(self._counts + Counter(words), self._entered)

    def encoded(self, shape: Grid, words: Iterable[str]) -> Grid:
        return shape._replace(values=bytes(map(self.values.__getitem__, words)))

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        raise TypeError("only somebody's own program can search an unknown problem")


def _is_number(word: str) -> bool:
    return word.isascii() and word.removeprefix("-").isdigit() and len(word) <= _LONGEST_NUMBER


def _numbers_first(word: str) -> tuple[bool, int, str]:
    return (False, int(word), word) if _is_number(word) else (True, 0, word)


def _plain_symbols(values: dict[str, int]) -> list[Symbol]:
    """They need no names, since each cell shows its own word. Words that share one show none."""
    shared = Counter(values.values())
    symbols = {}
    for word, value in values.items():
        glyph = (word or OPEN.glyph) if word.isascii() and word.isprintable() else "?"
        symbols[value] = Symbol(word, "", glyph if shared[value] == 1 else "", OPEN.colours)
    return list(symbols.values())


def _kinds(values: dict[str, int], ground: str, wall: str | None) -> list[Symbol]:
    symbols, others = _plain_symbols(values), 0
    for value, symbol in enumerate(symbols):
        if symbol.text in (ground, wall) and _is_number(symbol.text):
            # So many numbers would pass for depths, so the legend has them instead.
            glyph = OPEN.glyph if symbol.text == ground else WALL.glyph
            symbol = symbol._replace(name="" if "" in values else symbol.text, glyph=glyph)
        if value == values[ground] or not symbol.text:
            # In a table of their own, most cells are never seen, and the rest would stand out.
            glyph = OPEN.glyph if "" in values else symbol.glyph
            symbols[value] = symbol._replace(glyph=glyph, faint=True)
        elif wall is not None and value == values[wall]:
            symbols[value] = symbol._replace(colours=WALL.colours, solid=True)
        else:
            symbols[value] = symbol._replace(colours=_KINDS[others % len(_KINDS)])
            others += 1
    return symbols


def _amounts(values: dict[str, int], size: int) -> list[Symbol]:
    def grey(least: int, most: int, value: int) -> str:
        return f"{least + (most - least) * value // (size - 1):02x}" * 3

    def colours(value: int) -> Colours:
        dark, light = grey(0x28, 0x78, value), grey(0xE8, 0x98, value)
        return Colours(dark, light, OPEN.colours.sixteen, grey=dark)

    symbols = enumerate(_plain_symbols(values))
    return [symbol._replace(colours=colours(value)) for value, symbol in symbols]
