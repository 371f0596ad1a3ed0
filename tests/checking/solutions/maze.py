import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
grid = [sys.stdin.readline().strip() for _ in range(n)]
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def search():
    seen = [[False] * m for _ in range(n)]
    queue = deque([(0, 0, 1)])
    seen[0][0] = True
    while queue:
        r, c, depth = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return depth
        for down, right in MOVES:
            y, x = r + down, c + right
            if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x, depth + 1))
    return 0


def backtrack(r, c, path):
    if (r, c) == (n - 1, m - 1):
        return len(path)
    best = n * m
    for down, right in MOVES:
        y, x = r + down, c + right
        if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and (y, x) not in path:
            best = min(best, backtrack(y, x, path | {(y, x)}))
    return best


def first_arrival(r, c, depth, seen):
    if (r, c) == (n - 1, m - 1):
        return depth
    seen.add((r, c))
    for down, right in MOVES:
        y, x = r + down, c + right
        free = 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and (y, x) not in seen
        if free and (found := first_arrival(y, x, depth + 1, seen)):
            return found
    return 0


print(search())
