# On ice you slide until a rock (#) or the edge stops you. How many slides from S to E?
from collections import deque

n, m = map(int, input().split())
ice = [input() for _ in range(n)]
slides = [[-1] * m for _ in range(n)]
slides[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
        y, x = r, c
        while 0 <= y + dr < n and 0 <= x + dc < m and ice[y + dr][x + dc] != "#":
            y, x = y + dr, x + dc
        if slides[y][x] < 0:
            slides[y][x] = slides[r][c] + 1
            queue.append((y, x))
print(slides[n - 1][m - 1])
