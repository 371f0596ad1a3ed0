"""A step in words: pseudocode, a sentence or two, and the facts about a cell."""

from rich.cells import cell_len

from gridtui.engine.grid import DIRECTIONS, Place
from gridtui.engine.history import Container
from gridtui.problems.phase import Phase, place_text
from gridtui.problems.pseudocode import Role
from gridtui.problems.recording import Recording

_DIRECTION_NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}


def entry_text(recording: Recording, phase: Phase, entry: int) -> str:
    if own := phase.entry_text(entry):
        return own
    history = phase.history
    plane = recording.puzzle.problem.look.planes[history.plane(history.states[entry])]
    return place_text(history.place(entry)) + plane.tag


def pseudocode(phase: Phase, step: int) -> list[tuple[str, bool]]:
    """Each line, and whether this step runs it."""
    history = phase.history
    if step == 0:
        return [(line.text, line.role is Role.START) for line in phase.pseudocode]
    if history.container is Container.STACK:
        starts = history.depth(history.popped(step)) == 0
        pushes = not starts
    else:
        starts, pushes = not history.waiting(step - 1), bool(history.pushed(step))
    runs = {
        Role.START: starts,
        Role.HEADING: False,
        Role.POP: True,
        Role.RULE: phase.rule_applies(step),
        Role.PUSH: pushes,
    }
    return [(line.text, runs[line.role]) for line in phase.pseudocode]


def sentence(recording: Recording, step: int, *, brief: bool = False) -> str:
    """A brief one does not say why the other neighbours were not pushed."""
    phase, step = recording.moment(step)
    history = phase.history
    if own := phase.narrate(step):
        return own
    if not history.steps:
        return "There is nothing to search from."
    if step == 0:
        return phase.remark(step) or f"The search begins at {place_text(history.place(0))}."
    if history.container is Container.STACK:
        sentences = [_entering(phase, step)]
    else:
        sentences = [phase.describe_pop(step) or _popping(phase, step)]
        if not phase.stops_at(step):
            pushing = _pushing_briefly if brief else _pushing
            sentences += [pushing(recording, phase, step), _already_waiting(recording, phase, step)]
    return " ".join(filter(None, [*sentences, phase.remark(step)]))


def _entering(phase: Phase, step: int) -> str:
    history = phase.history
    entry = history.popped(step)
    place, depth = place_text(history.place(entry)), phase.depth(entry)
    backed = len(history.waiting(step - 1)) + 1 - len(history.waiting(step))
    if backed and history.depth(entry):
        return f"Dead end: back up {backed}, then enter {place}, depth {depth}."
    return f"Enter {place}, depth {depth}."


def _popping(phase: Phase, step: int) -> str:
    history = phase.history
    entry = history.popped(step)
    place, depth = place_text(history.place(entry)), phase.depth(entry)
    if history.first_pops[history.states[entry]] < step - 1:
        return f"Pop {place}, depth {depth}, again."
    return f"Pop {place}, depth {depth}."


def _pushing(recording: Recording, phase: Phase, step: int) -> str:
    history, pushed = phase.history, phase.history.pushed(step)
    row, column = history.place(history.popped(step))
    pushed_places = list(map(history.place, pushed))
    directions: dict[str, list[str]] = {}  # by the reason for which they were not pushed
    for letter in recording.order:
        down, right = DIRECTIONS[letter]
        if (place := (row + down, column + right)) not in pushed_places:
            reason = _why_not(recording, phase, step, place)
            directions.setdefault(reason, []).append(_DIRECTION_NAMES[letter])
    cells = " ".join(entry_text(recording, phase, entry) for entry in pushed)
    reasons = "; ".join(f"{', '.join(names)}: {reason}" for reason, names in directions.items())
    if not cells:
        return f"Push nothing; {reasons}."
    return f"Push {cells}; {reasons}." if reasons else f"Push {cells}."


def _pushing_briefly(recording: Recording, phase: Phase, step: int) -> str:
    cells = " ".join(entry_text(recording, phase, entry) for entry in phase.history.pushed(step))
    return f"Push {cells}." if cells else "Push nothing."


def _already_waiting(recording: Recording, phase: Phase, step: int) -> str:
    """Names the cells that this step pushes although the queue holds them."""
    history, cells = phase.history, []
    for entry in history.pushed(step):
        earlier = history.latest_entry(history.states[entry], step - 1)
        if earlier is not None and history.last_steps[earlier] >= step:
            cells.append(entry_text(recording, phase, entry))
    if len(cells) > 1:
        return f"{' '.join(cells)} are already waiting."
    return f"{cells[0]} is already waiting." if cells else ""


def _why_not(recording: Recording, phase: Phase, step: int, place: Place) -> str:
    grid = recording.puzzle.grid
    if not grid.contains(*place):
        return "off the grid"
    return phase.why_not(step, grid.cell(*place)) or _obstacle(recording, phase, place) or "marked"


def _obstacle(recording: Recording, phase: Phase, place: Place) -> str:
    problem, grid = recording.puzzle
    value = grid.at(*place)
    return "" if value in phase.passable else problem.symbols[value].name


def cell_facts(recording: Recording, step: int, place: Place) -> str:
    """What the search knows about a cell by this step."""
    phase, local = recording.moment(step)
    history, cell = phase.history, recording.puzzle.grid.cell(*place)
    if not (facts := phase.cell_facts(cell, local)):
        is_over = local == history.steps and not (recording.stopped and step >= recording.steps)
        return _obstacle(recording, phase, place) or (
            "not reached" if is_over else "not reached yet"
        )
    times = history.times_pushed(cell, local) + phase.earlier_passes
    if times > 1:
        facts.append(f"queued {times:,} times")
    return ", ".join(facts)


def counts(recording: Recording, step: int) -> list[str]:
    """Over all the phases so far, the most important first."""
    phase, local = recording.moment(step)
    history = phase.history
    earlier = [each.history for each in recording.phases[: recording.phases.index(phase)]]
    waiting = len(history.waiting(local))
    peak = max([history.peak(local), *(each.highest for each in earlier)])
    pushes = history.tails[local] + sum(len(each.states) for each in earlier)
    return [
        f"pops {min(step, recording.steps):,}",
        f"queue {waiting:,}" if history.container is Container.QUEUE else f"stack {waiting:,}",
        f"peak {peak:,}",
        f"pushes {pushes:,}",
    ]


def counts_text(recording: Recording, step: int, width: int) -> str:
    """As many of the counts as fit whole."""
    parts = counts(recording, step)
    while cell_len(text := "  ".join(parts)) > max(0, width):
        parts.pop()
    return text
