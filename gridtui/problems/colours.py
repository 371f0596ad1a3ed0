"""Problem 10026: the groups of one colour, and the groups when red and green look alike."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from gridtui.engine.grid import Grid, Place
from gridtui.engine.search import Options, Search
from gridtui.engine.space import DEFAULT_ORDER, Space
from gridtui.problems.shared import look
from gridtui.problems.shared.answers import Outcome, Values
from gridtui.problems.shared.groups import Grouping
from gridtui.problems.shared.inputs import Cells, Kinds, Layout, SizeLine
from gridtui.problems.shared.mistakes import Mistake
from gridtui.problems.shared.patterns import Kind, below, pattern_of
from gridtui.problems.shared.phase import Reason
from gridtui.problems.shared.problem import Idea, Problem, Rules
from gridtui.problems.shared.strategies import Strategy
from gridtui.translation import N_, Message

RED, GREEN, BLUE, RED_OR_GREEN = 0, 1, 2, 3
_SYMBOLS = (
    look.Symbol("R", N_("red"), "R", look.Colours("8c3038", "f0a8a8", "aa0000", "585858"), "R"),
    look.Symbol("G", N_("green"), "G", look.Colours("2f6b3c", "a9dcae", "00aa00", "808080"), "G"),
    look.Symbol("B", N_("blue"), "B", look.Colours("27478f", "a9c4f2", "0000aa", "262626"), "B"),
    look.Symbol("", N_("red or green"), "RG", look.Colours("75622a", "dfd09a", "aa5500", "6c6c6c")),
)
_HUES = {RED: 0, GREEN: 2, BLUE: 3, RED_OR_GREEN: 1}  # the groups' hues that are nearest to them
_OTHER_COLOUR = Reason(N_("another colour"))


class SameColour(Space):
    """A step depends on both of its cells."""

    is_plain = False

    def enter(self, state: int, cell: int) -> int | None:
        return cell if self.grid.value_of(cell) == self.grid.value_of(state) else None


class ByColour(Grouping):
    title = Message("Group by colour")

    def hue(self, cell: int) -> int:
        """A cell lights up in its own colour. Groups that touch differ in that already."""
        return _HUES[self.history.grid.value_of(cell)]

    def why_not(self, step: int, cell: int) -> Reason | None:
        grid, popped = self.history.grid, self.history.states[self.history.popped(step)]
        return None if grid.value_of(cell) == grid.value_of(popped) else _OTHER_COLOUR


class RedAndGreenAlike(ByColour):
    title = Message("Group with R and G alike")


def _speckled(rows: int, columns: int, rng: Random) -> Grid:
    return Grid(rows, columns, bytes(below(BLUE + 1, rng) for _cell in range(rows * columns)))


class ColourBlind(Problem):
    name, number = "colours", 10026
    english_title = N_("Colours (10026)")
    grid_name = N_("a grid of colours")
    statement = N_("How many groups of one colour; and how many if R and G are alike.")
    idea = Idea.GROUPS
    layout = Layout(SizeLine.SIDE, Cells.JOINED)
    look = look.Look(
        _SYMBOLS,
        low=BLUE,
        high=RED,
        mixed_name=N_("mixed"),
        planes=(look.VISITED,),
        keeps_letters=True,
    )
    blank, drawn = RED, BLUE
    judge_sides = range(1, 101)
    passable = bytes([RED, GREEN, BLUE, RED_OR_GREEN])
    rules = Rules(opens_walls=True, calibration_kind="caves")
    default_kind = "caves"
    small_kinds = ("speckled", "speckled", "caves", "random", "rings")
    own_kinds: ClassVar[Kinds] = {"speckled": Kind(_speckled, N_("Any colour, anywhere."))}
    large_kinds = ("speckled",)
    corner_pictures = ("G", "RG/GR", "GR/RG", "RB/BG", "RGR/BBB/GRG")

    def space(self, grid: Grid, order: str = DEFAULT_ORDER) -> Space:
        return SameColour(grid, self.passable, self.moves(order))

    def search(self, grid: Grid, strategy: Strategy, options: Options) -> Outcome:
        alike = grid.translated({RED: RED_OR_GREEN, GREEN: RED_OR_GREEN})
        first, second = (Search(self.space(each, options.order), options) for each in (grid, alike))
        by_colour, by_look = first.label_groups(), second.label_groups()
        counts = [len(by_colour.ends), len(by_look.ends)]
        detail = Message(
            "{plain} by colour; {alike} with R and G alike", plain=counts[0], alike=counts[1]
        )
        answer = Values(counts, " ", detail)
        return Outcome(
            answer, lambda: [ByColour(first, by_colour), RedAndGreenAlike(second, by_look)]
        )

    def furnish(self, pattern: Grid, spot: Place, rng: Random | None) -> Grid:
        """The walls are blue, and the ground is red with green patches."""
        grid = super().furnish(pattern, spot, rng)
        if rng is None:
            return grid
        reds = pattern_of("caves", grid.rows, grid.columns, rng).values
        pairs = zip(grid.values, reds, strict=True)
        values = (GREEN if value == RED and not is_red else value for value, is_red in pairs)
        return grid._replace(values=bytes(values))

    def mistakes(self) -> Iterator[Mistake]:
        hint = N_("consistent with marks kept from the first count: clear them before the second.")
        yield Mistake(hint, lambda grid: f"{self.output(grid).split()[0]} 0")


PROBLEM = ColourBlind()
