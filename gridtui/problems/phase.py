"""One recorded search, with what its problem wants shown about it."""

from collections.abc import Mapping, Sequence

from gridtui.engine.replay import Replay, replay_of
from gridtui.engine.search import Search


class Phase:
    """A viewer asks only these questions, so it needs to know no problem."""

    title = "Search"
    source_words = "start"  # in pseudocode: what is pushed first
    obstacle = "wall"  # what the search cannot enter
    route_word = "path"
    rule = ""  # in pseudocode: what is tested after each pop
    goal: int | None = None  # the cell at which the search stops
    first_depth = 0  # the depth that people give a source
    earlier_passes = 0  # searches before this one that each queued every cell
    marks_unreachable = False  # whether ground that was not reached is part of the answer
    islands: Sequence[int] = ()  # by cell: the island it belongs to or whose wave took it
    landmarks: Mapping[int, str] = {}  # by cell: a letter to show there

    def __init__(self, search: Search) -> None:
        self.search = search
        self._replay: Replay | None = None

    @property
    def replay(self) -> Replay:
        # Not cached_property: before Python 3.12 its lock is shared by all instances, so an
        # abandoned solve would hold up a new one.
        if self._replay is None:
            self._replay = replay_of(self.search)
        return self._replay

    def depth(self, cell: int) -> int:
        return int(self.search.depth[cell]) + self.first_depth

    def label(self, cell: int) -> str:
        """What to write in a cell that has been reached."""
        return str(self.depth(cell))

    def route(self, step: int) -> Sequence[int]:
        """The cells of the best answer known at this step, in order. One route is one object."""
        return ()

    def contacts(self) -> tuple[Sequence[int], Sequence[int]]:
        """Steps, in order, and for each the cell where something worth a look happens."""
        return (), ()

    def rule_applies(self, step: int) -> bool:
        return False

    def remark(self, step: int) -> str:
        """What this step means for the problem."""
        return ""
