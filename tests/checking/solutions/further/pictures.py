n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]


def fill(r, c):
    grid[r][c], queue = "0", [(r, c)]
    for r, c in queue:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and grid[y][x] == "1":
                grid[y][x] = "0"
                queue.append((y, x))
    return len(queue)


sizes = [fill(r, c) for r in range(n) for c in range(m) if grid[r][c] == "1"]
print(len(sizes))
print(max(sizes, default=0))
