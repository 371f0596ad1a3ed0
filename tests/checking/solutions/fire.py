import sys
from collections import deque

MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))


def spread(grid, n, m):
    burns = [[-1] * m for _ in range(n)]
    fires = [(r, c) for r in range(n) for c in range(m) if grid[r][c] == "F"]
    queue = deque(fires)
    for r, c in queue:
        burns[r][c] = 0
    while queue:
        r, c = queue.popleft()
        for down, right in MOVES:
            y, x = r + down, c + right
            if 0 <= y < n and 0 <= x < m and grid[y][x] != "#" and burns[y][x] == -1:
                burns[y][x] = burns[r][c] + 1
                queue.append((y, x))
    return burns


def escape(grid, n, m, burns):
    minutes = [[-1] * m for _ in range(n)]
    queue = deque((r, row.index("J")) for r, row in enumerate(grid) if "J" in row)
    minutes[queue[0][0]][queue[0][1]] = 0
    while queue:
        r, c = queue.popleft()
        minute = minutes[r][c] + 1
        for down, right in MOVES:
            y, x = r + down, c + right
            if not (0 <= y < n and 0 <= x < m):
                return minute
            if grid[y][x] == "#" or minutes[y][x] != -1:
                continue
            if burns[y][x] == -1 or minute < burns[y][x]:
                minutes[y][x] = minute
                queue.append((y, x))
    return "IMPOSSIBLE"


def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [list(sys.stdin.readline().strip()) for _ in range(n)]
    print(escape(grid, n, m, spread(grid, n, m)))


main()
