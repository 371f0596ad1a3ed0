from collections import deque

dx, dy = [1, 2, 2, 1, -1, -2, -2, -1], [2, 1, -1, -2, -2, -1, 1, 2]
for _ in range(int(input())):
    n = int(input())
    sx, sy = map(int, input().split())
    gx, gy = map(int, input().split())
    moves = [[-1] * n for _ in range(n)]
    queue, moves[sx][sy] = deque([(sx, sy)]), 0
    while queue:
        x, y = queue.popleft()  # pops x, y
        if (x, y) == (gx, gy):
            break
        for i in range(8):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and moves[nx][ny] < 0:
                moves[nx][ny] = moves[x][y] + 1
                queue.append((nx, ny))
    print(moves[gx][gy])
