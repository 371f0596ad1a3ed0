import sys
from collections import deque


def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    steps = [[-1 if value else 0 for value in row] for row in grid]
    queue = deque((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    steps[queue[0][0]][queue[0][1]] = 0
    while queue:
        r, c = queue.popleft()
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            y, x = r + down, c + right
            if 0 <= y < n and 0 <= x < m and steps[y][x] == -1:
                steps[y][x] = steps[r][c] + 1
                queue.append((y, x))
    for row in steps:
        print(*row)


main()
