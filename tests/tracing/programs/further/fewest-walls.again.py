from collections import deque

m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
walls = [[10**9] * m for _ in range(n)]
queue, walls[0][0] = deque([(0, 0)]), 0
while queue:
    r, c = queue.popleft()  # pops r, c
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and walls[r][c] + maze[y][x] < walls[y][x]:
            walls[y][x] = walls[r][c] + maze[y][x]
            queue.append((y, x))
print(walls[n - 1][m - 1])
