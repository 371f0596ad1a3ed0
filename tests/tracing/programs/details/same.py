# fmt: off
from collections import deque  # noqa: I001 (each line is where the other languages have it)
n, m = map(int, input().split())
maze = [[int(each) for each in input()] for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
def inside(r, c):
    return r >= 0 and r < n and c >= 0 and c < m

def bfs():
    queue = deque([(0, 0)])
    dist[0][0] = 1
    while queue:
        x, y = queue.popleft()
        if x == n - 1 and y == m - 1:
            return dist[x][y]
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if not inside(nx, ny):
                continue
            if maze[nx][ny] == 1 and dist[nx][ny] == 0:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))



    return -1

print(bfs())
