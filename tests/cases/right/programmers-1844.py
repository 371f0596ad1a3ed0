from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    queue = deque([(0, 0, 1)])
    while queue:
        x, y, steps = queue.popleft()
        if x == n - 1 and y == m - 1:
            return steps
        for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            nx, ny = x + dx, y + dy
            if not (0 <= nx < n and 0 <= ny < m):
                continue
            if visited[nx][ny] or maps[nx][ny] == 0:
                continue
            visited[nx][ny] = True
            queue.append((nx, ny, steps + 1))
    return -1
