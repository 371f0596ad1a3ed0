"""Answers by other means than the product's: relaxation, set merging, simulation, recursion.

A grid is a list of rows of values, and a value is the index of a symbol in its problem.
"""

from collections import deque
from itertools import combinations, product

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def around(place, order="UDLR"):
    return [(place[0] + STEPS[way][0], place[1] + STEPS[way][1]) for way in order]


def holding(rows, *digits):
    places = product(range(len(rows)), range(len(rows[0])))
    return [(r, c) for r, c in places if rows[r][c] in digits]


def distances(rows, source, ground=None):
    """Bellman-Ford: improve until nothing improves."""
    ground = holding(rows, 1, 2) if ground is None else ground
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


def beside(places):
    return {each for place in places for each in around(place)}


def last_corner(rows):
    return len(rows) - 1, len(rows[0]) - 1


def maze(rows):
    steps = distances(rows, (0, 0)).get(last_corner(rows))
    return [-1 if steps is None else steps + 1]


def distance(rows):
    known = distances(rows, holding(rows, 2)[0])
    return [
        " ".join(str(known.get((r, c), -1) if value else 0) for c, value in enumerate(row))
        for r, row in enumerate(rows)
    ]


def bridge(rows):
    groups = islands(rows)
    pairs = (product(one, other) for at, one in enumerate(groups) for other in groups[:at])
    gaps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) - 1 for each in pairs for a, b in each]
    return [min(gaps, default=-1)]


def regions(rows):
    sizes = sorted(map(len, islands(rows)))
    return [len(sizes), *sizes]


def tomato(rows):
    """Day by day. 0 is unripe, 1 is ripe and 2 is an empty slot."""
    unripe, ripe, days = set(holding(rows, 0)), set(holding(rows, 1)), 0
    while ripening := unripe & beside(ripe):
        unripe -= ripening
        ripe |= ripening
        days += 1
    return [-1 if unripe else days]


def wall_break(rows):
    """Tries each wall, by the distances from the two corners. 0 is open and 1 is a wall."""
    ground, goal = holding(rows, 0), last_corner(rows)
    if (0, 0) not in ground or goal not in ground:
        return [-1]
    from_start, from_goal = distances(rows, (0, 0), ground), distances(rows, goal, ground)
    ways = [from_start[goal] + 1] if goal in from_start else []
    for wall in holding(rows, 1):
        for before, after in product(around(wall), repeat=2):
            if before in from_start and after in from_goal:
                ways.append((from_start[before] + 1) + 1 + (from_goal[after] + 1))
    return [min(ways, default=-1)]


def burning_by_minute(rows):
    """The cells that burn at minute 0, 1, 2 and so on for ever."""
    floor, burning = set(holding(rows, 1, 2, 3)), set(holding(rows, 3))
    while True:
        yield burning
        burning = burning | (beside(burning) & floor)


def fire(rows, *, ties=False):
    """Minute by minute, everywhere that J could be. 0 is a wall, 1 open, 2 J and 3 fire.

    With `ties`, the fire is a minute late, as if J moved first.
    """
    floor, everywhere = set(holding(rows, 1, 2, 3)), set(holding(rows, 0, 1, 2, 3))
    could_be, fires = set(holding(rows, 2)), burning_by_minute(rows)
    if not ties:
        next(fires)
    for minute in range(1, len(floor) + 1):
        if beside(could_be) - everywhere:
            return [minute]
        could_be = (beside(could_be) & floor) - next(fires)
    return ["IMPOSSIBLE"]


def groups(places, touch):
    """Merges sets until no two touch."""
    found = []
    for place in places:
        touching = [group for group in found if any(touch(place, other) for other in group)]
        found = [group for group in found if group not in touching] + [{place}.union(*touching)]
    return found


def share_a_side(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) == 1


def share_a_corner(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def costs(places, sources, touch, cost=lambda _place: 1):
    """Bellman-Ford over any relation."""
    known, improved = dict.fromkeys(sources, 0), True
    while improved:
        improved = False
        for place in places:
            ways = [total + cost(place) for other, total in known.items() if touch(place, other)]
            if ways and min(ways) < known.get(place, min(ways) + 1):
                known[place], improved = min(ways), True
    return known


def island_count(rows):
    return [len(islands(rows))]


def largest_island(rows):
    return [max(map(len, islands(rows)), default=0)]


def colours(rows):
    def count(*palettes):
        return sum(len(groups(holding(rows, *each), share_a_side)) for each in palettes)

    return [f"{count([0], [1], [2])} {count([0, 1], [2])}"]


def flood(rows):
    """A value is one less than its height."""
    dry = (holding(rows, *range(level, 100)) for level in range(101))
    return [max(len(groups(places, share_a_side)) for places in set(map(tuple, dry)))]


def tomato_3d(rows, layers):
    def boxed(*values):
        return [(*divmod(r, len(rows) // layers), c) for r, c in holding(rows, *values)]

    days = costs(boxed(0), boxed(1), share_a_side)
    return [max(days.values(), default=0) if len(days) == len(boxed(0, 1)) else -1]


def knight(rows):
    """1 is the knight, 2 the goal, and 3 both."""

    def is_jump(one, other):
        return abs((one[0] - other[0]) * (one[1] - other[1])) == 2

    moves = costs(holding(rows, 0, 1, 2), holding(rows, 1, 3), is_jump)
    return [moves.get(holding(rows, 2, 3)[0], -1)]


def fewest_walls(rows):
    walls = costs(holding(rows, 0, 1), [(0, 0)], share_a_side, lambda at: rows[at[0]][at[1]])
    return [walls[last_corner(rows)]]


def lab(rows):
    def safe(walls):
        healthy, infected = set(holding(rows, 0)) - set(walls), set(holding(rows, 2))
        while infected := healthy & beside(infected):
            healthy -= infected
        return len(healthy)

    return [max(map(safe, combinations(holding(rows, 0), 3)))]


def nearest_zero(rows):
    zeros = holding(rows, 0)
    return [
        " ".join(str(min(abs(r - y) + abs(c - x) for y, x in zeros)) for c in range(len(row)))
        for r, row in enumerate(rows)
    ]


def clear_path(rows):
    ground = holding(rows, 0)
    steps = costs(ground, {(0, 0)} & set(ground), share_a_corner).get(last_corner(rows))
    return [-1 if steps is None else steps + 1]


_OUTPUT_LINES = {
    "maze": maze,
    "distance": distance,
    "bridge": bridge,
    "regions": regions,
    "tomato": tomato,
    "wall-break": wall_break,
    "fire": fire,
    "pictures": lambda rows: island_count(rows) + largest_island(rows),
    "cabbages": island_count,
    "islands": lambda rows: [len(groups(holding(rows, 1), share_a_corner))],
    "colours": colours,
    "flood": flood,
    "knight": knight,
    "fewest-walls": fewest_walls,
    "lab": lab,
    "programmers-1844": maze,
    "leetcode-934": bridge,
    "leetcode-200": island_count,
    "leetcode-695": largest_island,
    "leetcode-994": lambda rows: tomato([[(2, 0, 1)[value] for value in row] for row in rows]),
    "leetcode-542": nearest_zero,
    "leetcode-1091": clear_path,
}


def answer(problem, rows, layers=1):
    """The judge's output. The rows of a box are those of each layer in turn."""
    lines = tomato_3d(rows, layers) if problem == "tomato-3d" else _OUTPUT_LINES[problem](rows)
    return "".join(f"{line}\n" for line in lines)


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
