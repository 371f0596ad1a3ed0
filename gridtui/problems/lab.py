"""Problem 14502: where three new walls keep the most cells from a virus. Every choice is tried."""

from collections.abc import Iterable
from itertools import combinations
from random import Random
from typing import NamedTuple

from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options, Search
from gridtui.engine.space import Space
from gridtui.engine.tuned import tuned_loop
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import NoAnswer, Outcome, Trials, Value
from gridtui.problems.shared.inputs import Cells, Layout, Shape, SizeLine
from gridtui.problems.shared.patterns import below, scatter
from gridtui.problems.shared.phase import Phase, breadth_first, place_text
from gridtui.problems.shared.problem import Idea, Problem
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, Message, _, ngettext

EMPTY, WALL, VIRUS, NEW_WALL = 0, 1, 2, 3
WALLS_TO_BUILD = 3
_FEWEST_VIRUSES, _MOST_VIRUSES = 2, 10
_MOST_EMPTY = 80  # cells: 82,160 choices. The judge's grids have 62 at most.

_SYMBOLS = (
    look.OPEN._replace(text="0", name=N_("empty")),
    look.WALL._replace(text="1"),
    look.Symbol("2", N_("virus"), "V", look.LANDMARK_COLOURS),
    look.Symbol("", N_("new wall"), "##", look.OTHER.waiting),
)
_INFECTED = look.VISITED._replace(popped_name=N_("infected"))


class Choice(NamedTuple):
    safe: int  # cells
    walls: tuple[int, ...]


class Infection(Phase):
    title = Message("Spread past the new walls")
    unreached_name = N_("safe")

    def remark(self, step: int) -> str:
        if step < self.history.steps:
            return ""
        values = self.history.grid.values
        safe = values.count(EMPTY) + values.count(VIRUS) - step
        return ngettext("{count} cell stays safe.", "{count} cells stay safe.", safe).format(
            count=safe
        )


def _try_every_choice(space: Space, cancel: CancelToken) -> list[Choice]:
    """The best first. It calls the loop itself, since a whole `Search` each would be slow."""
    empty, viruses = list(space.grid.cells_holding(EMPTY)), list(space.starts())
    unsearched = list(space.fresh_depths())
    for cell in viruses:
        unsearched[cell] = 0
    choices = []
    for walls in combinations(empty, WALLS_TO_BUILD):
        cancel.check()
        depth, queue = unsearched.copy(), viruses.copy()
        for cell in walls:
            depth[cell] = 0  # as every wall has
        tuned_loop(space, depth, queue, queue)
        choices.append(Choice(len(empty) - len(walls) + len(viruses) - len(queue), walls))
    return sorted(choices, key=lambda choice: -choice.safe)


class Lab(Problem):
    name, number = "lab", 14502
    english_title = N_("Lab (14502)")
    grid_name = N_("a lab")
    statement = N_("The most cells that three new walls can keep from the virus.")
    idea = Idea.TRIALS
    layout = Layout(SizeLine.ROWS_COLUMNS, Cells.SPACED)
    look = look.WALLS_ARE_1._replace(
        symbols=_SYMBOLS,
        planes=(_INFECTED,),
        unreached_glyph="ok",
        unreached_colours=look.ANSWER_COLOURS,
    )
    blank, drawn = EMPTY, WALL
    judge_sides = range(3, 9)
    seconds, megabytes = 2, 512
    passable, sources = bytes([EMPTY, VIRUS]), bytes([VIRUS])
    default_kind = "random"
    small_kinds = ("random", "dense", "dense", "caves", "loops")
    longest_small_side = 5
    corner_sizes = ((3, 3), (3, 5), (5, 3))
    corner_pictures = ("2 2 1/1 1 1/0 0 0", "2 0 2/0 0 0/2 0 2", "2 1 0/1 1 0/2 1 0/0 0 0")

    _latest: tuple[Grid, list[Choice]] | None = None  # so that another choice is shown at once

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        if refusal := self.refusal(grid):
            return Outcome(NoAnswer(refusal), lambda: [self._spread(grid, (), options)])
        latest = self._latest
        if latest is None or latest[0] != grid:
            self._latest = latest = grid, _try_every_choice(self.space(grid), options.cancel)
        choices = latest[1]
        shown = min(options.trial or 0, len(choices) - 1)

        def describe(trial: int) -> Message:
            safe, walls = choices[trial]
            places = " ".join(place_text(grid.place(cell)) for cell in walls)
            return Message("{cells}: {count} safe", cells=places, count=safe)

        return Outcome(
            Value(
                choices[0].safe, detail=Message("the best of {count:,} choices", count=len(choices))
            ),
            lambda: [self._spread(grid, choices[shown].walls, options)],
            Trials(N_("New walls"), len(choices), shown, best=0, describe=describe),
        )

    def _spread(self, grid: Grid, walls: Iterable[int], options: Options) -> Phase:
        walled = grid.with_values({grid.place(cell): NEW_WALL for cell in walls})
        search = Search(self.space(walled, options.order), options)
        search.run()
        return Infection(search.history(), breadth_first(N_("mark, push every virus")))

    def refusal(self, grid: Grid) -> str:
        empty = grid.values.count(EMPTY)
        if empty < WALLS_TO_BUILD:
            return N_("three new walls need three empty cells")
        if empty > _MOST_EMPTY:
            return N_("there are over 80 empty cells: too many to try every choice of walls")
        return ""

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        grid = super().furnish(pattern, spot, rng).with_values({spot: VIRUS})
        if rng is None:
            return grid
        return scatter(grid, VIRUS, rng, over=EMPTY, count=1 + below(_FEWEST_VIRUSES, rng))

    def repair(self, grid: Grid, spot: Place) -> Grid:
        if grid.area < _FEWEST_VIRUSES + WALLS_TO_BUILD:
            raise ValueError(_("two viruses and three new walls need at least five cells"))
        values = bytearray(grid.values)
        while values.count(VIRUS) < _FEWEST_VIRUSES:
            values[values.rindex(WALL if WALL in values else EMPTY)] = VIRUS
        while values.count(VIRUS) > _MOST_VIRUSES:
            values[values.index(VIRUS)] = EMPTY
        while values.count(EMPTY) < WALLS_TO_BUILD:
            values[values.index(WALL if WALL in values else VIRUS)] = EMPTY
        return grid._replace(values=bytes(values))

    def large(self) -> list[Shape]:
        """Few, since a right program takes seconds on each."""
        side = self.judge_sides[-1]
        thin = [
            Shape("random", self.shortest_side, side),
            Shape("random", side, self.shortest_side),
        ]
        return [*thin, Shape("dense", side, side), Shape("open", side, side)]


PROBLEM = Lab()
