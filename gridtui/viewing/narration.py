"""A step in words: pseudocode, one sentence, and the facts about a cell."""

from gridtui.editing.edits import Place
from gridtui.engine.replay import NEVER
from gridtui.engine.variations import DepthFirstSearch, LateMarkSearch
from gridtui.problems.phase import Phase
from gridtui.problems.solution import Solution

_DIRECTION_NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}


def place_text(phase: Phase, cell: int) -> str:
    return "({},{})".format(*phase.search.grid.place(cell))


def pseudocode(phase: Phase, step: int) -> list[tuple[str, bool]]:
    """Each line, and whether this step runs it."""
    search, start, popped = phase.search, phase.source_words, step > 0
    starting = not popped or phase.replay.lengths[step - 1] == 0
    pushed = popped and bool(phase.replay.pushed_by(step))
    rule = [(f"  {phase.rule}", phase.rule_applies(step))] if phase.rule else []
    if isinstance(search, DepthFirstSearch):
        starting = not popped or search.depth[search.queue[step - 1]] == 0
        return [
            (f"enter({start})", starting),
            ("enter(cell):", False),
            ("  mark it", popped),
            *rule,
            ("  for free neighbour:", not starting),
            ("    enter(neighbour)", not starting),
        ]
    late = isinstance(search, LateMarkSearch)
    return [
        (f"push {start}" if late else f"mark, push {start}", starting),
        ("while queue not empty:", False),
        ("  cell = pop(); mark it" if late else "  cell = pop()", popped),
        *rule,
        ("  for free neighbour:", pushed),
        ("    push it" if late else "    mark it, push it", pushed),
    ]


def sentence(phase: Phase, step: int) -> str:
    replay = phase.replay
    if not replay.steps:
        return "There is nothing to search from."
    if step == 0:
        return f"The search begins at {place_text(phase, replay.queue[0])}."
    cell = replay.queue[step - 1]
    here = f"{place_text(phase, cell)}, depth {phase.depth(cell)}"
    if isinstance(phase.search, DepthFirstSearch):
        backed = replay.lengths[step - 1] + 1 - replay.lengths[step]
        dead_end = backed and phase.search.depth[cell]
        what = f"Dead end: back up {backed}, then enter {here}." if dead_end else f"Enter {here}."
    else:
        again = ", again" if replay.first[cell] < step - 1 else ""
        what = f"Pop {here}{again}. {_neighbours(phase, step)}"
    return f"{what.strip()} {phase.remark(step)}".strip()


def _neighbours(phase: Phase, step: int) -> str:
    search, replay = phase.search, phase.replay
    grid, cell, pushed = search.grid, replay.queue[step - 1], replay.pushed_by(step)
    if cell == phase.goal:
        return ""
    reasons: dict[str, list[str]] = {}
    for letter, move in zip(search.plan.order, search.moves, strict=True):
        if cell + move in pushed:
            continue
        if not grid.contains(*(place := grid.place(cell + move))):
            reason = "off the grid"
        elif grid.at(*place) in search.passable:
            reason = "marked"
        else:
            reason = phase.obstacle
        reasons.setdefault(reason, []).append(_DIRECTION_NAMES[letter])
    pushes = " ".join(place_text(phase, each) for each in pushed) or "nothing"
    why_not = "".join(f"; {', '.join(names)}: {reason}" for reason, names in reasons.items())
    return f"Push {pushes}{why_not}."


def cell_facts(phase: Phase, step: int, place: Place) -> str:
    """What the search knows about a cell by this step."""
    replay, grid = phase.replay, phase.search.grid
    cell = grid.cell(*place)
    if grid.at(*place) not in phase.search.passable:
        return phase.obstacle
    if not (times := replay.times_queued(cell, step)):
        never = step == replay.steps and not phase.search.out_of_budget
        return "not reached" if never else "not reached yet"
    parent = replay.parents[replay.first[cell]]
    origin = "no parent" if parent == NEVER else f"parent {place_text(phase, replay.queue[parent])}"
    facts = [f"distance {phase.depth(cell)}", origin]
    if phase.islands:
        facts.append(f"island {phase.islands[cell]}")
    if times + phase.earlier_passes > 1:
        facts.append(f"queued {times + phase.earlier_passes:,} times")
    return ", ".join(facts)


def counts(solution: Solution, step: int) -> dict[str, int]:
    """Over all the phases so far."""
    phase, local = solution.moment(step)
    replay, earlier = phase.replay, solution.phases[: solution.phases.index(phase)]
    return {
        "pops": min(step, solution.steps),
        replay.container: replay.lengths[local],
        "peak": max([replay.peak(local), *(each.replay.highest for each in earlier)]),
        "pushes": replay.tails[local] + sum(len(each.search.queue) for each in earlier),
    }


def counts_text(solution: Solution, step: int, width: int) -> str:
    """As many of the counts as fit whole."""
    parts = [f"{name} {count:,}" for name, count in counts(solution, step).items()]
    while len(text := "  ".join(parts)) > max(0, width):
        parts.pop()
    return text
