"""A step in words: pseudocode, a sentence or two, and the facts about a cell."""

from gridtui.engine.grid import Place
from gridtui.engine.history import Container, History
from gridtui.engine.space import Move
from gridtui.problems.shared.phase import MARKED, Phase, Role
from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, _, ngettext, pgettext

_MOST_NAMED_MOVES = 6  # more are counted
# By a move's name. Each is a message, since what follows a word can depend on that word.
_REASON_FOR = {
    "up": N_("up: {reason}"),
    "down": N_("down: {reason}"),
    "left": N_("left: {reason}"),
    "right": N_("right: {reason}"),
    "layer above": N_("layer above: {reason}"),
    "layer below": N_("layer below: {reason}"),
}
_HELD = {
    Container.QUEUE: N_("queue {count:,}"),
    Container.STACK: N_("stack {count:,}"),
    Container.DEQUE: N_("deque {count:,}"),
}


def entry_text(recording: Recording, phase: Phase, entry: int) -> str:
    if own := phase.entry_text(entry):
        return own
    history = phase.history
    plane = history.plane(history.states[entry]) // history.grid.layers
    return phase.cell_text(entry) + recording.puzzle.problem.look.planes[plane].tag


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
    costs = {history.space.cost(history.states[entry]) for entry in history.pushed(step)}
    runs = {
        Role.START: starts,
        Role.HEADING: False,
        Role.POP: True,
        Role.RULE: phase.rule_applies(step),
        Role.PUSH: pushes,
        Role.FREE_PUSH: 0 in costs,
        Role.COSTLY_PUSH: 1 in costs,
    }
    return [(line.text, runs[line.role]) for line in phase.pseudocode]


def sentence(recording: Recording, step: int, *, brief: bool = False) -> str:
    """A brief one does not say why the other neighbours were not pushed."""
    phase, step = recording.moment(step)
    history = phase.history
    if own := phase.narrate(step):
        return own
    if not history.steps:
        return _("There is nothing to search from.")
    if step == 0:
        source = phase.cell_text(0)
        return phase.remark(step) or _("The search begins at {cell}.").format(cell=source)
    if history.container is Container.STACK:
        sentences = [_popping(phase, step)]
    else:
        sentences = [phase.describe_pop(step) or _popping(phase, step)]
        if not phase.stops_at(step):
            pushing = _pushing(recording, phase, step, brief=brief)
            sentences += [pushing, _already_waiting(recording, phase, step)]
    return " ".join(filter(None, [*sentences, phase.remark(step)]))


def _popping(phase: Phase, step: int) -> str:
    history = phase.history
    entry = history.popped(step)
    place, depth = phase.cell_text(entry), phase.depth(entry)
    if history.container is Container.STACK:
        backed = len(history.waiting(step - 1)) + 1 - len(history.waiting(step))
        if backed and history.depth(entry):
            backing = _("Dead end: back up {count}, then enter {cell}, depth {depth}.")
            return backing.format(count=backed, cell=place, depth=depth)
        return _("Enter {cell}, depth {depth}.").format(cell=place, depth=depth)
    if history.first_pops[history.states[entry]] < step - 1:
        return _("Pop {cell}, depth {depth}, again.").format(cell=place, depth=depth)
    return _("Pop {cell}, depth {depth}.").format(cell=place, depth=depth)


def _pushing(recording: Recording, phase: Phase, step: int, *, brief: bool) -> str:
    cells = _pushed_cells(recording, phase, step)
    if brief or not (reasons := _reasons(recording, phase, step)):
        return _("Push {cells}.").format(cells=cells) if cells else _("Push nothing.")
    if cells:
        # Translators: the reasons are such as "up, left: wall; down: marked".
        return _("Push {cells}; {reasons}.").format(cells=cells, reasons=reasons)
    return _("Push nothing; {reasons}.").format(reasons=reasons)


def _pushed_cells(recording: Recording, phase: Phase, step: int) -> str:
    history = phase.history
    front: list[str] = []
    back: list[str] = []
    for entry in history.pushed(step):
        (front if history.is_at_front(entry) else back).append(entry_text(recording, phase, entry))
    if history.container is not Container.DEQUE:
        return " ".join(back)
    # Translators: these stand for {cells} in "Push {cells}."
    ends = {_("{cells} at the front"): front, _("{cells} at the back"): back}
    return ", ".join(end.format(cells=" ".join(cells)) for end, cells in ends.items() if cells)


def _reasons(recording: Recording, phase: Phase, step: int) -> str:
    """The moves that pushed nothing, and why."""
    moves = phase.history.space.moves
    by_reason: dict[str, list[Move]] = {}
    for move in moves:
        if reason := _why_not(recording, phase, step, move):
            by_reason.setdefault(reason, []).append(move)

    def clause(reason: str, failed: list[Move]) -> str:
        if len(moves) > _MOST_NAMED_MOVES or not all(move.name in _REASON_FOR for move in moves):
            counted = ngettext("{count} move: {reason}", "{count} moves: {reason}", len(failed))
            return counted.format(count=len(failed), reason=reason)
        names = [_(move.name) for move in failed[:-1]]
        ending = _(_REASON_FOR[failed[-1].name]).format(reason=reason)
        return pgettext("between directions", ", ").join([*names, ending])

    semicolon = pgettext("between reasons", "; ")
    return semicolon.join(clause(reason, failed) for reason, failed in by_reason.items())


def _already_waiting(recording: Recording, phase: Phase, step: int) -> str:
    """Names the cells that this step pushes although the queue holds them."""
    history, cells = phase.history, []
    for entry in history.pushed(step):
        earlier = history.latest_entry(history.states[entry], step - 1)
        if earlier is not None and history.last_steps[earlier] >= step:
            cells.append(entry_text(recording, phase, entry))
    if not cells:
        return ""
    waiting = ngettext("{cells} is already waiting.", "{cells} are already waiting.", len(cells))
    return waiting.format(cells=" ".join(cells))


def _why_not(recording: Recording, phase: Phase, step: int, move: Move) -> str:
    """Nothing if the move did push its cell."""
    history, grid = phase.history, phase.history.grid
    entry = history.popped(step)
    row, column = history.place(entry)
    place = row + move.down, column + move.right
    layer = history.plane(history.states[entry]) % grid.layers + move.rise
    if not grid.contains(*place) or layer not in range(grid.layers):
        return _("off the grid")
    cell = grid.cell(*place, layer)
    states = history.states_of(cell)[:: grid.layers]
    if any(history.states[pushed] in states for pushed in history.pushed(step)):
        return ""
    if own := phase.why_not(step, cell):
        return _(own.name)
    return _obstacle(recording, phase, place, layer) or _(MARKED.name)


def _obstacle(recording: Recording, phase: Phase, place: Place, layer: int) -> str:
    value = phase.history.grid.layer(layer).at(*place)
    if value in phase.history.space.passable:
        return ""
    return _(recording.puzzle.problem.look.symbols[value].name)


def cell_facts(recording: Recording, step: int, place: Place, layer: int = 0) -> str:
    """What the search knows about a cell by this step."""
    phase, local = recording.moment(step)
    history, cell = phase.history, recording.puzzle.grid.cell(*place, layer)
    if not (facts := phase.cell_facts(cell, local)):
        is_over = local == history.steps and not (recording.stopped and step >= recording.steps)
        return _obstacle(recording, phase, place, layer) or (
            _("not reached") if is_over else _("not reached yet")
        )
    times = history.times_pushed(cell, local) + phase.earlier_passes
    if times > 1:
        queued = ngettext("queued {count:,} time", "queued {count:,} times", times)
        facts.append(queued.format(count=times))
    return ", ".join(facts)


def held_text(history: History, step: int) -> str:
    return _(_HELD[history.container]).format(count=len(history.waiting(step)))


def counts(recording: Recording, step: int) -> list[str]:
    """Over all the phases so far, the most important first."""
    phase, local = recording.moment(step)
    history = phase.history
    pops = _("pops {count:,}").format(count=min(step, recording.steps))
    if not history.knows_pushes:
        return [pops]
    earlier = [each.history for each in recording.phases[: recording.phases.index(phase)]]
    pushes = history.tails[local] + sum(len(each.states) for each in earlier)
    return [
        pops,
        held_text(history, local),
        _("peak {count:,}").format(count=recording.peak_by(step)),
        _("pushes {count:,}").format(count=pushes),
    ]
