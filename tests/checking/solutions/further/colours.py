n = int(input())
rows = [input() for _ in range(n)]


def groups(grid):
    seen = set()
    count = 0
    for start in (divmod(cell, n) for cell in range(n * n)):
        if start not in seen:
            count, queue = count + 1, [start]
            seen.add(start)
            for r, c in queue:
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    is_new = 0 <= y < n and 0 <= x < n and (y, x) not in seen
                    if is_new and grid[y][x] == grid[r][c]:
                        seen.add((y, x))
                        queue.append((y, x))
    return count


print(groups(rows), groups([row.replace("G", "R") for row in rows]))
