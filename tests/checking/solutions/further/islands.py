while (line := input()) != "0 0":
    w, h = map(int, line.split())
    grid = [input().split() for _ in range(h)]
    count = 0
    seen = set()
    for cell in range(h * w):
        queue, before = [divmod(cell, w)], len(seen)
        for r, c in queue:
            if 0 <= r < h and 0 <= c < w and grid[r][c] == "1" and (r, c) not in seen:
                seen.add((r, c))
                queue += [(r + y, c + x) for y in (-1, 0, 1) for x in (-1, 0, 1)]
        count += len(seen) > before
    print(count)
