from collections import deque

for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field = [[0] * n for _ in range(m)]  # transposed
    for _ in range(k):
        x, y = map(int, input().split())
        field[x][y] = 1
    count = 0
    for a in range(m):
        for b in range(n):
            if field[a][b]:
                count, field[a][b] = count + 1, 0
                queue = deque([(a, b)])
                while queue:
                    x, y = queue.popleft()  # pops y, x
                    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                        if 0 <= nx < m and 0 <= ny < n and field[nx][ny]:
                            field[nx][ny] = 0
                            queue.append((nx, ny))
    print(count)
