for _ in range(int(input())):
    m, n, k = map(int, input().split())
    grid = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        grid[y][x] = 1
    count = 0
    for cell in range(n * m):
        queue = [divmod(cell, m)]
        count += grid[cell // m][cell % m]
        for r, c in queue:
            if 0 <= r < n and 0 <= c < m and grid[r][c]:
                grid[r][c] = 0
                queue += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    print(count)
