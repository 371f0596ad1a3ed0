"""One search's history, with what its problem wants shown about it: words and pseudocode."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gridtui.engine.grid import Grid
from gridtui.engine.history import History
from gridtui.translation import N_, Message, _

_INDENT = "  "


class Role(Enum):
    """When a line runs."""

    START = auto()  # when a search begins
    HEADING = auto()  # never: it only gives the others their place
    POP = auto()
    RULE = auto()  # when the problem's own rule applies
    PUSH = auto()
    FREE_PUSH = auto()  # of a state that costs nothing to enter
    COSTLY_PUSH = auto()


class CodeLine(NamedTuple):
    """With its indentation, a line has 24 cells in the narrowest panel."""

    english: str  # marked with `N_`, unless it is all code
    role: Role
    level: int = 0  # of indentation

    @property
    def text(self) -> str:
        return _INDENT * self.level + _(self.english)


Pseudocode = list[CodeLine]

# Translators: pseudocode keeps its keywords and names. With its indentation, a line has 24 cells.
WHILE_QUEUE = CodeLine(N_("while queue not empty:"), Role.HEADING)
MARK_AND_PUSH = CodeLine(N_("mark it, push it"), Role.PUSH, level=2)
_FOR_NEIGHBOUR = CodeLine(N_("for free neighbour:"), Role.PUSH, level=1)


def breadth_first(start: str, rule: str = "", *, each: CodeLine = _FOR_NEIGHBOUR) -> Pseudocode:
    """`start` is the whole first line, and `rule` the line after the pop."""
    return [
        CodeLine(start, Role.START),
        WHILE_QUEUE,
        CodeLine("cell = pop()", Role.POP, level=1),
        *_rule(rule),
        each,
        MARK_AND_PUSH,
    ]


def mark_on_pop(start: str, rule: str = "") -> Pseudocode:
    return [
        CodeLine(start, Role.START),
        WHILE_QUEUE,
        CodeLine(N_("cell = pop(); mark it"), Role.POP, level=1),
        *_rule(rule),
        _FOR_NEIGHBOUR,
        CodeLine(N_("push it"), Role.PUSH, level=2),
    ]


def depth_first(start: str, rule: str = "") -> Pseudocode:
    return [
        CodeLine(start, Role.START),
        CodeLine("enter(cell):", Role.HEADING),
        CodeLine(N_("mark it"), Role.POP, level=1),
        *_rule(rule),
        _FOR_NEIGHBOUR,
        CodeLine(N_("enter(neighbour)"), Role.PUSH, level=2),
    ]


def _rule(rule: str) -> Pseudocode:
    return [CodeLine(rule, Role.RULE, level=1)] if rule else []


class Reason(NamedTuple):
    """Why a neighbour was not pushed."""

    name: str  # marked with `N_`
    is_mark: bool = False  # whether it says only that this state was marked already


MARKED = Reason(N_("marked"), is_mark=True)


class Phase:
    """A problem's words for one history, so that whatever shows it need not tell problems apart.

    The names are marked with `N_`. The methods give text that is translated.
    """

    title = Message("Search")
    route_name = N_("path")
    peak_name = N_("peak queue")  # in a table: phases with the same name share a column
    popped_name = ""  # for the legend, if the numbers in the cells are not what the look calls them
    contact_name = ""  # for the legend: what `contacts` and `highlights` are
    group_name = ""  # and what `groups` are
    unreached_name = ""  # if ground that was never reached is part of the answer
    first_depth = 0  # the depth that people give a source
    earlier_passes = 0  # searches before this one that each queued every cell
    repaints = False  # whether a cell takes the colour of its latest pop, and not of its first
    pops_by_depth = True  # if not, as in a heap, depths do not divide its queue
    groups: Sequence[int] = ()  # by cell: its group's number, such as its island's
    landmarks: Mapping[int, str] = {}  # by cell: a letter to show there

    def __init__(self, history: History, pseudocode: Pseudocode) -> None:
        self.history = history
        self.pseudocode = pseudocode

    def depth(self, entry: int) -> int:
        return self.history.distance(entry) + self.first_depth

    def cell_text(self, entry: int) -> str:
        history = self.history
        return layered_text(history.grid, history.place(entry), history.layer(entry))

    def hue(self, cell: int) -> int:
        """For a phase that has `groups`."""
        return self.groups[cell]

    def entry_shown(self, state: int, step: int) -> int | None:
        """The push that a state's cell stands for at this step, if it has been pushed."""
        if self.repaints:
            return self.history.latest_entry(state, step)
        first = self.history.first_entries[state]
        return first if first < self.history.tails[step] else None

    def label(self, entry: int, step: int) -> str:
        """What to write in the cell of an entry that has been pushed by this step."""
        return str(self.depth(entry))

    def route(self, step: int) -> Sequence[int]:
        """The states of the best answer known at this step, in order. One route is one object."""
        return ()

    def highlights(self, step: int) -> Sequence[int]:
        """The few states of the route that deserve a colour of their own."""
        return ()

    def contacts(self) -> tuple[Sequence[int], Sequence[int]]:
        """Steps, in order, and for each the state where something worth a look happens."""
        return (), ()

    def rule_applies(self, step: int) -> bool:
        return False

    def stops_at(self, step: int) -> bool:
        """Whether this step's pop ends the search, with no look at its neighbours."""
        return False

    def narrate(self, step: int) -> str:
        """All that is said of this step, if it is not the engine that made it."""
        return ""

    def entry_text(self, entry: int) -> str:
        """How the queue shows it, if not as its cell."""
        return ""

    def describe_pop(self, step: int) -> str:
        """A sentence in place of the usual one, if the state is more than its cell."""
        return ""

    def why_not(self, step: int, cell: int) -> Reason | None:
        """A reason of the problem's own for which this step did not push a neighbouring cell."""
        return None

    def remark(self, step: int) -> str:
        """What this step means for the problem."""
        return ""

    def depth_text(self, entry: int) -> str:
        """An entry's depth, in the problem's own unit."""
        return _("distance {depth}").format(depth=self.depth(entry))

    def cell_facts(self, cell: int, step: int) -> list[str]:
        """What the search knows about a cell by this step. Nothing if it has not reached it."""
        history = self.history
        entry = self.entry_shown(cell, step)
        if entry is None:
            return []
        distance = self.depth_text(entry)
        if (parent := history.parent(entry)) is None:
            return [distance, _("no parent")]
        return [distance, _("parent {cell}").format(cell=self.cell_text(parent))]


def place_text(place: tuple[int, int]) -> str:
    row, column = place
    return f"({row},{column})"


def layered_text(grid: Grid, place: tuple[int, int], layer: int) -> str:
    """The place, and in a box its layer."""
    if grid.layers == 1:
        return place_text(place)
    # Translators: a cell of a box, such as L2(0,3). Keep it short, with no space.
    return _("L{layer}{cell}").format(layer=layer, cell=place_text(place))
