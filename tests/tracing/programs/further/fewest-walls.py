from collections import deque

m, n = map(int, input().split())
maze = [input() for _ in range(n)]
walls = [[-1] * m for _ in range(n)]
queue, walls[0][0] = deque([(0, 0)]), 0
while queue:
    r, c = queue.popleft()  # pops r, c
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and walls[y][x] < 0:
            walls[y][x] = walls[r][c] + int(maze[y][x])
            if maze[y][x] == "0":
                queue.appendleft((y, x))
            else:
                queue.append((y, x))
print(walls[n - 1][m - 1])
