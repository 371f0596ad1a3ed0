import sys
from collections import deque


def search(grid, n, m):
    steps = [[[0] * m for _ in range(n)] for _ in range(2)]
    steps[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        r, c, broken = queue.popleft()
        if r == n - 1 and c == m - 1:
            return steps[broken][r][c]
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            y, x = r + down, c + right
            if 0 <= y < n and 0 <= x < m:
                walls = broken + grid[y][x]
                if walls <= 1 and not steps[walls][y][x]:
                    steps[walls][y][x] = steps[broken][r][c] + 1
                    queue.append((y, x, walls))
    return -1


def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
    print(search(grid, n, m))


main()
