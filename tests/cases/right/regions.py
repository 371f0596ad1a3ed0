import sys
sys.setrecursionlimit(10 ** 6)

n = int(input())
town = [input() for _ in range(n)]
visited = [[False] * n for _ in range(n)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

def dfs(x, y):
    global count
    visited[x][y] = True
    count += 1
    for d in range(4):
        nx = x + dx[d]
        ny = y + dy[d]
        if nx >= 0 and nx < n and ny >= 0 and ny < n:
            if town[nx][ny] == '1' and not visited[nx][ny]:
                dfs(nx, ny)

sizes = []
for i in range(n):
    for j in range(n):
        if town[i][j] == '1' and not visited[i][j]:
            count = 0
            dfs(i, j)
            sizes.append(count)
sizes.sort()
print(len(sizes))
for size in sizes:
    print(size)
