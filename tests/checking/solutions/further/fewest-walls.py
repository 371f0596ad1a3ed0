from collections import deque

m, n = map(int, input().split())
grid = [input() for _ in range(n)]
walls, queue = {(0, 0): 0}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and (y, x) not in walls:
            walls[y, x] = walls[r, c] + int(grid[y][x])
            (queue.append if grid[y][x] == "1" else queue.appendleft)((y, x))
print(walls[n - 1, m - 1])
