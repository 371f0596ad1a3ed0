import sys
from collections import deque


def main():
    n = int(sys.stdin.readline())
    grid = [list(map(int, sys.stdin.readline().strip())) for _ in range(n)]
    seen = [[False] * n for _ in range(n)]
    sizes = []
    for top in range(n):
        for left in range(n):
            if not grid[top][left] or seen[top][left]:
                continue
            queue = deque([(top, left)])
            seen[top][left] = True
            size = 0
            while queue:
                r, c = queue.popleft()
                size += 1
                for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                    y, x = r + down, c + right
                    if 0 <= y < n and 0 <= x < n and grid[y][x] and not seen[y][x]:
                        seen[y][x] = True
                        queue.append((y, x))
            sizes.append(size)
    print(len(sizes))
    for size in sorted(sizes):
        print(size)


main()
