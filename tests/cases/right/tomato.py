from collections import deque

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]
q = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            q.append([i, j])

while q:
    y, x = q.popleft()
    for k in range(4):
        ny, nx = y + dy[k], x + dx[k]
        if 0 <= ny < n and 0 <= nx < m and box[ny][nx] == 0:
            box[ny][nx] = box[y][x] + 1
            q.append([ny, nx])

answer = 0
for row in box:
    for day in row:
        if day == 0:
            print(-1)
            exit(0)
    answer = max(answer, max(row))
print(answer - 1)
