from collections import deque

n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [1, -1, 0, 0], [0, 0, 1, -1]


def measure(x, y):
    queue, size = deque([(x, y)]), 0
    paper[x][y] = 0
    while queue:
        x, y = queue.popleft()  # pops x, y
        size += 1
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and paper[nx][ny] == 1:
                paper[nx][ny] = 0
                queue.append((nx, ny))
    return size


sizes = [measure(i, j) for i in range(n) for j in range(m) if paper[i][j]]
print(len(sizes))
print(max(sizes, default=0))
