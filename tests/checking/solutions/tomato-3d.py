import sys
from collections import deque

MOVES = ((0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (1, 0, 0), (-1, 0, 0))


def main():
    m, n, h = map(int, sys.stdin.readline().split())
    box = [[list(map(int, sys.stdin.readline().split())) for _ in range(n)] for _ in range(h)]
    ripe = [(f, r, c) for f in range(h) for r in range(n) for c in range(m) if box[f][r][c] == 1]
    queue = deque(ripe)
    while queue:
        f, r, c = queue.popleft()
        for rise, down, right in MOVES:
            z, y, x = f + rise, r + down, c + right
            if 0 <= z < h and 0 <= y < n and 0 <= x < m and box[z][y][x] == 0:
                box[z][y][x] = box[f][r][c] + 1
                queue.append((z, y, x))
    rows = [row for floor in box for row in floor]
    if any(0 in row for row in rows):
        print(-1)
    else:
        print(max(map(max, rows)) - 1)


main()
