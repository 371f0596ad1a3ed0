"""Gives each search the grid that it is on, as that stood when the search began."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.formats.text_grids import TextGrid
from gridtui.tracing.arena import Arena, Spot
from gridtui.tracing.copies import GridCopy, is_within_border, word_at
from gridtui.tracing.searches import TheirSearch
from gridtui.tracing.variables import Variable

_MOST_WORDS = 256  # that a grid can hold
_UNKNOWN = "?"
MOST_CELLS = 4_000_000


class FoundArena(Arena):
    """Its grid's values are places in `words`. A word is empty where the cell was never seen."""

    def __init__(
        self,
        sides: Spot,
        cells: Sequence[str],
        moves: Iterable[Spot],
        table: str,
        text_grid: TextGrid | None = None,
    ) -> None:
        """With no `text_grid`, it is the part of their own table that was used."""
        self.table, self.text_grid = table, text_grid
        words = list(dict.fromkeys([*(text_grid.alphabet if text_grid else ()), *cells]))
        self.words = words if len(words) <= _MOST_WORDS else [*words[: _MOST_WORDS - 1], _UNKNOWN]
        codes = {word: min(code, _MOST_WORDS - 1) for code, word in enumerate(words)}
        rows, columns, *layers = sides
        grid = Grid(rows, columns, bytes(map(codes.__getitem__, cells)), *layers)
        super().__init__(grid, moves, is_box=bool(layers))


class SearchedTable(NamedTuple):
    """What is known of the table that a search goes over."""

    table: str
    variable: Variable | None
    bare_arena: Arena
    copy: GridCopy | None = None
    case: TextGrid | None = None


def _start(search: TheirSearch) -> int:
    """Its sources are marked by then, so they are taken from before that."""
    return search.pops[0].pop_time or 0


def _known(searched: SearchedTable, search: TheirSearch) -> dict[Spot, str]:
    """The texts of the table's cells before the search, with its sources not yet marked."""
    variable = searched.variable
    if not variable:
        return {}
    texts = variable.texts(_start(search))
    for source in search.sources:
        texts.pop(source.place, None)
        if text := variable.unmarked_text(source.place, source.push_time):
            texts[source.place] = text
    return texts


def _index(spot: Spot, sides: Spot) -> int | None:
    if not all(0 <= index < side for index, side in zip(spot, sides, strict=True)):
        return None
    return (sum(spot[2:]) * sides[0] + spot[0]) * sides[1] + spot[1]


def _in_the_input(searched: SearchedTable, search: TheirSearch) -> FoundArena:
    copy, case = searched.copy, searched.case
    assert copy and case
    sides, cells = case.sides[: len(copy.layout.axes)], list(case.words)
    words = {value: word for word, value in copy.values.items()}
    for place, text in _known(searched, search).items():
        word, value = word_at(case, place), text[:-1] if text.startswith("'") else text
        index = _index(place, sides)
        if word and index is not None and copy.holds(word, value) is False:
            cells[index] = words.get(value, text.strip("'"))
    return FoundArena(sides, cells, searched.bare_arena.moves, searched.table, case)


def _own_table(searched: SearchedTable, searches: Sequence[TheirSearch]) -> FoundArena | None:
    known = _known(searched, searches[0])
    used = searched.variable.places(_start(searches[0])) if searched.variable else []
    places = [*used, *(place for search in searches for place in search.covered)]
    sides = tuple(max(1, max(indexes) + 1) for indexes in zip(*places, strict=True))
    if prod(sides) > MOST_CELLS:
        return None
    cells = [""] * prod(sides)
    for place, text in known.items():
        if (index := _index(place, sides)) is not None:
            cells[index] = text.strip("'")
    return FoundArena(sides, cells, searched.bare_arena.moves, searched.table)


def _is_on(search: TheirSearch, case: TextGrid) -> bool:
    return all(is_within_border(case, place) for place in search.covered)


def _groups(
    searches: Sequence[TheirSearch], searched_tables: Sequence[SearchedTable]
) -> Iterator[tuple[SearchedTable, list[TheirSearch]]]:
    """Searches share a picture while they keep off each other's cells, and nothing changes."""
    group: list[TheirSearch] = []
    taken: set[Spot] = set()
    last = searched_tables[0]
    for search, searched in zip(searches, searched_tables, strict=True):
        covered, variable = search.covered, searched.variable
        if searched.case and not _is_on(search, searched.case):
            searched = searched._replace(case=None)
        if group:
            since = group[-1].pops[-1].pop_time or 0
            is_changed = variable and variable.is_changed(
                since, search.entries[0].push_time, covered
            )
            is_same = search.style is group[0].style and searched.case is last.case
            if is_changed or not is_same or not taken.isdisjoint(covered):
                yield last, group
                group, taken = [], set()
        group.append(search)
        taken |= covered
        last = searched
    yield last, group


def pictured(
    searches: Sequence[TheirSearch], searched_tables: Sequence[SearchedTable]
) -> Iterator[tuple[TheirSearch, FoundArena]]:
    """It stops where there is no more room for grids."""
    arenas: dict[object, FoundArena] = {}
    cells = 0
    for searched, group in _groups(searches, searched_tables) if searches else ():
        arena = _in_the_input(searched, group[0]) if searched.case else _own_table(searched, group)
        if arena is None or cells > MOST_CELLS:
            return
        cells += arena.grid.area
        key = arena.grid, *arena.words, id(arena.text_grid), searched.bare_arena
        arena = arenas.setdefault(key, arena)
        for search in group:
            for entry in search.entries:
                entry.is_legal = arena.contains(entry.place)
                entry.plane = sum(entry.place[2:]) % arena.grid.layers
            yield search, arena
