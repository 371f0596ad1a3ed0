"""Problem 2468: the most groups of dry ground, over all water levels. Each level is a search."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import ClassVar

from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid
from gridtui.engine.search import Options, Search
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Outcome, Trials, Value
from gridtui.problems.shared.groups import Grouping
from gridtui.problems.shared.inputs import Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake
from gridtui.problems.shared.patterns import Kind, below, pattern_of
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Idea, Problem, Rules
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, CountedMessage, Message

HIGHEST = 100
WATER = HIGHEST  # a cell's value is one less than its height
_DRY = bytes(range(HIGHEST))
_HILL_HEIGHTS = 9


def _height_symbol(height: int) -> look.Symbol:
    share = (height / HIGHEST) ** 0.5  # the low heights are the common ones, so they differ most
    dark, light = round(50 + 130 * share), round(235 - 120 * share)
    dark_grey, light_grey = f"{dark:02x}" * 3, f"{light:02x}" * 3
    colours = look.Colours(dark_grey, light_grey, sixteen="555555", grey=dark_grey)
    return look.Symbol(str(height), N_("ground"), str(height), colours)


_SYMBOLS = (
    *map(_height_symbol, range(1, HIGHEST + 1)),
    look.SEA._replace(text="", name=N_("under water")),
)


def _hills(rows: int, columns: int, rng: Random) -> Grid:
    strata = [pattern_of("caves", rows, columns, rng).values for _each in range(_HILL_HEIGHTS - 1)]
    return Grid(rows, columns, bytes(map(sum, zip(*strata, strict=True))))


def _rough(rows: int, columns: int, rng: Random) -> Grid:
    return Grid(rows, columns, bytes(below(HIGHEST, rng) for _cell in range(rows * columns)))


def _flat(rows: int, columns: int, rng: Random) -> Grid:
    is_lowest = below(2, rng)
    return Grid.filled(rows, columns, 0 if is_lowest else below(HIGHEST, rng))


class Flood(Problem):
    name, number = "flood", 2468
    english_title = N_("Flood (2468)")
    grid_name = N_("a map of heights")
    statement = N_("The most groups of ground above any one water level.")
    idea = Idea.TRIALS
    layout = Layout(SizeLine.SIDE, Cells.SPACED)
    look = look.Look(
        _SYMBOLS,
        low=WATER,
        high=_HILL_HEIGHTS - 1,
        mixed_name=N_("ground"),
        planes=(look.VISITED,),
    )
    blank, drawn = 0, _HILL_HEIGHTS - 1
    judge_sides = range(2, 101)
    passable = _DRY
    rules = Rules(calibration_kind="hills")
    patterns: ClassVar[Kinds] = {}
    own_kinds: ClassVar[Kinds] = {
        "hills": Kind(_hills, N_("Smooth ground, with heights up to 9.")),
        "rough": Kind(_rough, N_("Any height, anywhere.")),
        "flat": Kind(_flat, N_("Every height is the same.")),
    }
    default_kind, field_kind, corridor_kind = "hills", "flat", "rough"
    small_kinds = ("hills", "hills", "rough", "rough", "flat")
    large_kinds = ("hills", "flat", "rough")
    corner_sizes = ()
    corner_pictures = (
        *("1 1/1 1", "7 7/7 7", "100 100/100 100", "1 2/2 1", "100 99/99 100"),
        # The best level is missed by `max(max(rows))`, and by `min(min(rows))`: each sees one row.
        *("2 2 2/1 9 8/1 8 9", "5 5 5/6 1 1/6 1 5"),
    )

    _latest: tuple[Grid, dict[int, int]] | None = None  # so that another level is shown at once

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        counts = self._groups_by_level(grid, options.cancel)
        levels = list(counts)
        best = levels.index(max(levels, key=counts.__getitem__))
        shown = best if options.trial is None else min(options.trial, len(levels) - 1)

        def describe(trial: int) -> Message:
            return CountedMessage(
                "level {level}: {count} group",
                "level {level}: {count} groups",
                level=levels[trial],
                count=counts[levels[trial]],
            )

        def phases() -> list[Phase]:
            search = self._above(grid, levels[shown], options)
            phase = Grouping(search, search.label_groups())
            phase.title = Message("Water level {level}", level=levels[shown])
            return [phase]

        detail = Message("at water level {level}", level=levels[best])
        trials = Trials(N_("Water level"), len(levels), shown, best, describe)
        return Outcome(Value(counts[levels[best]], detail=detail), phases, trials)

    def _groups_by_level(self, grid: Grid, cancel: CancelToken) -> dict[int, int]:
        """Only no flood at all, and a level that drowns some more ground, need be tried."""
        latest = self._latest
        if latest is None or latest[0] != grid:
            heights = sorted(value + 1 for value in set(grid.values))
            counts = {
                level: len(self._above(grid, level, Options(cancel=cancel)).label_groups().ends)
                for level in [0, *heights[:-1]]
            }
            self._latest = latest = grid, counts
        return latest[1]

    def _above(self, grid: Grid, level: int, options: Options) -> Search:
        flooded = grid.translated(dict.fromkeys(range(level), WATER))
        return Search(self.space(flooded, options.order), options)

    def plainer(self, grid: Grid) -> Iterator[Grid]:
        """The lowest heights that keep their order; then one height fewer."""
        values = sorted(set(grid.values))
        yield grid.translated({value: rank for rank, value in enumerate(values)})
        for lower, higher in pairwise(values):
            yield grid.translated({higher: lower})

    def mistakes(self) -> Iterator[Mistake]:
        hint = N_(
            "consistent with leaving out the case of no flood at all: "
            "if every height is the same, the answer is 1."
        )
        yield Mistake(hint, lambda grid: "0" if len(set(grid.values)) == 1 else self.output(grid))
        yield Mistake(hint, lambda grid: "0" if set(grid.values) == {0} else self.output(grid))


PROBLEM = Flood()
