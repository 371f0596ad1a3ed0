import sys
from collections import deque

n = int(sys.stdin.readline())
grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
PLACES = [(r, c) for r in range(n) for c in range(n)]


def around(r, c):
    nearby = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in nearby if 0 <= y < n and 0 <= x < n]


def label(r, c, island):
    grid[r][c] = island
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft()
        for y, x in around(r, c):
            if grid[y][x] == 1:
                grid[y][x] = island
                queue.append((y, x))


def label_by_recursion(r, c, island):
    grid[r][c] = island
    for y, x in around(r, c):
        if grid[y][x] == 1:
            label_by_recursion(y, x, island)


def grow(land):
    depth, queue, best = dict.fromkeys(land, 0), deque(land), n * n
    while queue:
        r, c = queue.popleft()
        for y, x in around(r, c):
            if not grid[y][x]:
                grid[y][x], depth[y, x] = grid[r][c], depth[r, c] + 1
                queue.append((y, x))
            elif grid[y][x] != grid[r][c]:
                best = min(best, depth[r, c] + depth[y, x])
    return best


def cross(sources, depth, stop_early=True):
    home, best, queue = grid[sources[0][0]][sources[0][1]], n * n, deque(sources)
    depth.update(dict.fromkeys(sources, 0))
    while queue and not (stop_early and best < n * n):
        r, c = queue.popleft()
        for y, x in around(r, c):
            if grid[y][x] not in (0, home):
                best = min(best, depth[r, c])
            if (y, x) not in depth:
                depth[y, x] = depth[r, c] + 1
                queue.append((y, x))
    return best


firsts = []
for r, c in PLACES:
    if grid[r][c] == 1:
        firsts.append((r, c))
        label(r, c, len(firsts) + 1)
land = [(r, c) for r, c in PLACES if grid[r][c]]
coast = [(r, c) for r, c in land if any(not grid[y][x] for y, x in around(r, c))]
print(grow(land))
