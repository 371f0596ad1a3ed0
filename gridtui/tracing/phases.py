"""Makes a recording of somebody's own searches. It says only what the run did."""

from collections.abc import Iterator, Sequence

from gridtui.checking.judge import Attempt
from gridtui.engine.grid import Place
from gridtui.engine.space import DEFAULT_ORDER
from gridtui.problems.shared.answers import Value
from gridtui.problems.shared.phase import Phase, place_text
from gridtui.problems.shared.recording import Recording
from gridtui.problems.shared.strategies import Strategy
from gridtui.tracing.history import EventHistory
from gridtui.tracing.rules import RightSearch
from gridtui.tracing.searches import Entry, TheirSearch
from gridtui.translation import N_, Message, _

YOURS = Strategy("yours", N_("your own program"), lesson="")
_CELLS_OF_ALL_PHASES = 4_000_000  # each phase keeps tables as large as the grid
_FEWEST_PHASES_KEPT = 4


class TheirPhase(Phase):
    history: EventHistory

    def __init__(self, history: EventHistory, rules: RightSearch, title: Message) -> None:
        super().__init__(history, pseudocode=[])
        self.title = title
        self.first_depth = rules.problem.rules.first_depth

    def push_lines(self, step: int) -> set[int]:
        """The lines that push in this step, or that make this step's call."""
        history = self.history
        if not step:
            return set()
        numbers = [history.popped(step)] if history.is_recursion else history.pushed(step)
        lines = (history.entries_in_order[number].push_line for number in numbers)
        return {line for line in lines if line}

    def entry_text(self, entry: int) -> str:
        numbers = self.history.entries_in_order[entry].numbers
        return str(numbers[0]) if len(numbers) == 1 else f"({','.join(map(str, numbers))})"

    def narrate(self, step: int) -> str:
        history = self.history
        if step == 0:
            start = place_text(history.popped_entries[0].place)
            return _("Your search begins at {cell}.").format(cell=start)
        entry = history.popped_entries[step - 1]
        place, depth = place_text(entry.place), entry.depth + self.first_depth
        if not history.knows_pushes:
            return _("Your program prints {cell}.").format(cell=place)
        if history.is_recursion:
            call = _("Line {line} calls it for {cell}, at depth {depth}.")
            return call.format(line=entry.push_line, cell=place, depth=depth)
        pop = _("Line {line} pops {cell}, at depth {depth}.")
        return " ".join([pop.format(line=entry.pop_line, cell=place, depth=depth), *_pushes(entry)])


def _pushes(entry: Entry) -> Iterator[str]:
    places: dict[int | None, list[str]] = {}  # by line
    for child in entry.children:
        places.setdefault(child.push_line, []).append(place_text(child.place))
    for line, cells in places.items():
        yield _("Line {line} pushes {cells}.").format(line=line, cells=" ".join(cells))
    if not places:
        yield _("Nothing is pushed.")


def _in_phases(searches: Sequence[TheirSearch], rules: RightSearch) -> list[list[TheirSearch]]:
    """Searches of one loop share a phase for as long as they keep off each other's cells."""
    if rules.problem.rules.one_clock:
        return [list(searches)]
    phases: list[list[TheirSearch]] = []
    taken: set[Place] = set()
    for search in searches:
        places = {entry.place for entry in search.pops if entry.children or not entry.parent}
        if phases and phases[-1][0].style is search.style and taken.isdisjoint(places):
            phases[-1].append(search)
            taken |= places
        else:
            phases.append([search])
            taken = places
    return phases


def their_recording(
    searches: Sequence[TheirSearch], attempt: Attempt, rules: RightSearch
) -> Recording:
    """It also gives each popped entry its step. Searches that there is no room for keep step 0."""
    problem, grid = attempt.puzzle
    groups = _in_phases(searches, rules)
    kept = groups[: max(_FEWEST_PHASES_KEPT, _CELLS_OF_ALL_PHASES // grid.cell_count)]
    phases, step = [], 0
    for number, group in enumerate(kept, 1):
        history = EventHistory(problem.space(grid), group)
        title = Message("Your search")
        if len(groups) > 1:
            title = Message("Your search {number} of {count}", number=number, count=len(groups))
        phases.append(TheirPhase(history, rules, title))
        for entry in history.popped_entries:
            step += 1
            entry.step = step
    last_line = attempt.output.strip().rpartition("\n")[2]
    return Recording(attempt.puzzle, YOURS, DEFAULT_ORDER, phases, Value(last_line))
