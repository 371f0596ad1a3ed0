import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if board[i][j] == '2':
            q.append((i, j))
            dist[i][j] = 0
        elif board[i][j] == '0':
            dist[i][j] = 0

while q:
    r, c = q.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m:
            if board[nr][nc] == '1' and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))

for row in dist:
    print(*row)
