from collections import deque

n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def label(i, j, number):
    q = deque([(i, j)])
    land[i][j] = number
    while q:
        x, y = q.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < n and 0 <= ny < n and land[nx][ny] == 1:
                land[nx][ny] = number
                q.append((nx, ny))

def build(number):
    dist = [[-1] * n for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(n):
            if land[i][j] == number:
                dist[i][j] = 0
                q.append((i, j))
    while q:
        x, y = q.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if nx < 0 or nx >= n or ny < 0 or ny >= n:
                continue
            if land[nx][ny] != 0 and land[nx][ny] != number:
                return dist[x][y]
            if dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return n * n

number = 2
for i in range(n):
    for j in range(n):
        if land[i][j] == 1:
            label(i, j, number)
            number += 1
answer = n * n
for island in range(2, number):
    answer = min(answer, build(island))
print(answer)
