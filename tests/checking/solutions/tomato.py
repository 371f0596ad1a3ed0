import sys
from collections import deque


def main():
    m, n = map(int, sys.stdin.readline().split())
    box = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
    queue = deque(ripe)
    while queue:
        r, c = queue.popleft()
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            y, x = r + down, c + right
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = box[r][c] + 1
                queue.append((y, x))
    if any(0 in row for row in box):
        print(-1)
    else:
        print(max(map(max, box)) - 1)


main()
