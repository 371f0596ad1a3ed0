"""The shortest way through a maze, with a common bug."""

from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]

dist[0][0] = 1
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for dr, dc in moves:
        y, x = r + dr, c + dc
        if y >= n or x >= m or y < 0:
            continue
        if maze[y][x] == "1" and not dist[y][x]:
            dist[y][x] = dist[r][c] + 1
            queue.append((y, x))

print(dist[n - 1][m - 1])
