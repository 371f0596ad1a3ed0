m, n, h = map(int, input().split())
box = [[input().split() for _ in range(n)] for _ in range(h)]
cells = {(z, r, c): box[z][r][c] for z in range(h) for r in range(n) for c in range(m)}
queue = [(*cell, 0) for cell in cells if cells[cell] == "1"]
day = 0
for z, r, c, day in queue:
    beside = [(z, r - 1, c), (z, r + 1, c), (z, r, c - 1), (z, r, c + 1)]
    for cell in [*beside, (z - 1, r, c), (z + 1, r, c)]:
        if cells.get(cell) == "0":
            cells[cell] = "1"
            queue.append((*cell, day + 1))
print(-1 if "0" in cells.values() else day)
