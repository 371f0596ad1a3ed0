from collections import deque

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]


def safe():
    room = [row[:] for row in lab]
    queue = deque((i, j) for i in range(n) for j in range(m) if room[i][j] == 2)
    while queue:
        r, c = queue.popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and room[y][x] == 0:
                room[y][x] = 2
                queue.append((y, x))
    return sum(row.count(0) for row in room)


def build(first, count):
    if count == 3:
        return safe()
    best = 0
    for cell in range(first, n * m):
        r, c = divmod(cell, m)
        if lab[r][c] == 0:
            lab[r][c] = 1
            best = max(best, build(cell + 1, count + 1))
            lab[r][c] = 0
    return best


print(build(0, 0))
