"""What a program is seen to do in any of its runs. One tiny grid often shows too little."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations

from gridtui.diagnosis.observing.right_search import RightSearch
from gridtui.engine.space import DEFAULT_ORDER, SIDES
from gridtui.tracing.arena import Spot, State, offset
from gridtui.tracing.searches import Entry, TheirSearch

_LETTERS: dict[Spot, str] = {(move.down, move.right): letter for letter, move in SIDES.items()}
_FEWEST_OF_A_MOVE, _LEAST_SHARE_OF_A_MOVE = 3, 0.05


class Ending(Enum):
    """How a search that has a goal came to its end."""

    POPPED_GOAL = auto()
    PUSHED_GOAL = auto()
    BESIDE_GOAL = auto()  # at the first pop beside it, which may have seen it
    NOTHING_LEFT = auto()
    SHORT_OF_GOAL = auto()


def ending(search: TheirSearch, goal: Spot, right: RightSearch) -> Ending:
    if any(entry.place == goal for entry in search.pops):
        return Ending.POPPED_GOAL
    if any(entry.place == goal for entry in search.entries):
        return Ending.PUSHED_GOAL
    beside = [entry for entry in search.pops if entry.is_legal and right.is_move(entry.place, goal)]
    if beside == search.pops[-1:]:
        return Ending.BESIDE_GOAL
    return Ending.NOTHING_LEFT if search.is_exhausted else Ending.SHORT_OF_GOAL


def went_on(entry: Entry, right: RightSearch) -> bool:
    """Whether it pushed a cell beside it. Pushing a marker for the next day is not going on."""
    return any(right.is_near(entry.place, child.place) for child in entry.children)


def is_outside(entry: Entry, search: TheirSearch, right: RightSearch) -> bool:
    """A border of the program's own making counts only where going round by it can do harm."""
    has_border = search.style is not None and search.style.coordinates.origin > 0
    if has_border and not right.rules.finds_distances:
        return not all(-1 <= at <= side for at, side in zip(entry.place, right.sides, strict=True))
    return not right.contains(entry.place)


def repeats(search: TheirSearch, right: RightSearch) -> Iterator[tuple[Entry, int]]:
    """Each pop that goes on from a state once more, with how often that has been by then."""
    times: Counter[State] = Counter()
    for entry in search.pops:
        if entry.is_legal and went_on(entry, right):
            times[entry.state] += 1
            if times[entry.state] > 1:
                yield entry, times[entry.state]


@dataclass
class Habits:
    """Of one search loop."""

    goes_outside: bool = False
    goes_through_walls: bool = False
    goes_on_again: bool = False
    starts_elsewhere: bool = False  # than at the sources, or at all the cells beside them
    pushes_goal: bool = False
    stops_beside_goal: bool = False  # with work still waiting, so on purpose
    endings: Counter[Ending] = field(default_factory=Counter)
    offsets: Counter[Spot] = field(default_factory=Counter)  # from a pop to what it pushed
    values_entered: set[int] = field(default_factory=set)  # of cells it went on from, bar sources
    earlier: Counter[tuple[str, str]] = field(default_factory=Counter)  # pairs of directions

    def add(self, search: TheirSearch, right: RightSearch) -> None:
        for entry in search.pops:
            moves = [offset(entry.place, child.place) for child in entry.children]
            self.offsets.update(moves)
            if not went_on(entry, right):
                continue
            letters = ["" if any(move[2:]) else _LETTERS.get(move[:2], "") for move in moves]
            self.earlier.update(combinations(letters, 2))
            if is_outside(entry, search, right):
                self.goes_outside = True
            elif right.contains(entry.place) and entry.parent:
                self.values_entered.add(right.at(entry.place))
                self.goes_through_walls |= not entry.is_legal
        if goal := right.goal:
            self.endings[ending(search, goal, right)] += 1
            self.pushes_goal |= any(entry.place == goal for entry in search.entries)
            gives_up = search.is_recursion or not search.is_exhausted
            self.stops_beside_goal |= gives_up and right.is_move(search.pops[-1].place, goal)
        # A source that is pushed twice, or left unmarked, is a harmless habit.
        starts, sources = search.start_cells, right.sources
        beside = {place for each in sources for place in right.beyond(each)}
        self.starts_elsewhere |= not starts <= sources and starts - sources != beside
        self.goes_on_again |= any(entry.place not in starts for entry, _ in repeats(search, right))

    def has_move(self, start: Spot, end: Spot) -> bool:
        """Whether it goes that way regularly, as it does with each move in its table of moves."""
        least = max(_FEWEST_OF_A_MOVE, _LEAST_SHARE_OF_A_MOVE * self.offsets.total())
        return self.offsets[offset(start, end)] >= least

    def order(self) -> str:
        """In which it tries its neighbours, as far as that has shown."""

        def times_later(letter: str) -> int:
            pairs = ((self.earlier[other, letter], self.earlier[letter, other]) for other in SIDES)
            return sum(later > sooner for later, sooner in pairs)

        return "".join(sorted(DEFAULT_ORDER, key=times_later))
