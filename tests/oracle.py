"""Answers by other means than the product's: relaxation, set merging and recursion."""

from collections import deque
from itertools import product

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def around(place, order="UDLR"):
    return [(place[0] + STEPS[way][0], place[1] + STEPS[way][1]) for way in order]


def holding(rows, *digits):
    places = product(range(len(rows)), range(len(rows[0])))
    return [(r, c) for r, c in places if rows[r][c] in digits]


def distances(rows, source):
    """Bellman-Ford: improve until nothing improves."""
    ground = holding(rows, 1, 2)
    known, improved = {source: 0} if source in ground else {}, True
    while improved:
        improved = False
        for place in ground:
            best = min((known[each] + 1 for each in around(place) if each in known), default=None)
            if best is not None and best < known.get(place, best + 1):
                known[place], improved = best, True
    return known


def islands(rows):
    groups = []
    for place in holding(rows, 1):
        touching = [group for group in groups if group & set(around(place))]
        groups = [group for group in groups if group not in touching] + [{place}.union(*touching)]
    return sorted(groups, key=min)


def answer(problem, rows):
    if problem == "maze":
        return f"{distances(rows, (0, 0)).get((len(rows) - 1, len(rows[0]) - 1), -2) + 1}\n"
    if problem == "distance":
        known = distances(rows, holding(rows, 2)[0])
        return "".join(
            " ".join(str(known.get((r, c), -1) if value else 0) for c, value in enumerate(row))
            + "\n"
            for r, row in enumerate(rows)
        )
    groups = islands(rows)
    pairs = (product(one, other) for at, one in enumerate(groups) for other in groups[:at])
    gaps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) - 1 for each in pairs for a, b in each]
    return f"{min(gaps, default=-1)}\n"


def queue_history(rows, source, order, late, goal=None):
    """(popped, the queue after it) for each pop of a textbook BFS."""
    ground, marked = set(holding(rows, 1, 2)), {source}
    queue = deque([source] if source in ground else [])
    while queue:
        marked.add(place := queue.popleft())
        for each in around(place, order) if place != goal else []:
            if each in ground and each not in marked:
                queue.append(each)
                marked |= set() if late else {each}
        yield place, list(queue)
        if place == goal:
            return


def stack_history(rows, order):
    """The call stack at each entry of a recursive labelling."""
    unseen, history = set(holding(rows, 1)), []

    def enter(stack):
        unseen.remove(stack[-1])
        history.append(stack)
        for each in around(stack[-1], order):
            if each in unseen:
                enter([*stack, each])

    while unseen:
        enter([min(unseen)])
    return history
