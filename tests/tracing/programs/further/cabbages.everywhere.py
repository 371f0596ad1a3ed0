for _ in range(int(input())):
    m, n, k = map(int, input().split())
    field, count = [[0] * m for _ in range(n)], 0
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    for i in range(n):
        for j in range(m):
            count, queue = count + field[i][j], [(i, j)]
            while queue:
                r, c = queue.pop(0)  # pops r, c
                if 0 <= r < n and 0 <= c < m and field[r][c]:
                    field[r][c] = 0
                    queue += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    print(count)
