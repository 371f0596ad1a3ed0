"""One flood of a maze, with its tests written in many ways. STYLE picks one.

In each, a test of the edge names `rows` or `columns` or compares with 0, a test of a wall names
`maze`, and a test of a mark names `dist`.
"""

import os
from collections import deque

rows, columns = map(int, input().split())
maze = [input() for _ in range(rows)]
dist = [[0] * columns for _ in range(rows)]
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
queue = deque()


def start():
    dist[0][0] = 1
    queue.append((0, 0))


def one_test():
    start()
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < columns and maze[nr][nc] == "1" and not dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))


def continues():
    start()
    while len(queue) > 0:
        for _ in range(len(queue)):
            y, x = queue.popleft()
            for i in range(4):
                nx = x + MOVES[i][1]
                ny = y + MOVES[i][0]
                if nx < 0 or ny < 0 or nx >= columns or ny >= rows:
                    continue
                if maze[ny][nx] == "0":
                    continue
                if dist[ny][nx] == 0:
                    queue.append((ny, nx))
                    dist[ny][nx] = dist[y][x] + 1


def is_inside(a, b):
    return 0 <= a < rows and 0 <= b < columns


def is_free(r, c):
    if not is_inside(r, c):
        return False
    if maze[r][c] != "1":
        return False
    return dist[r][c] == 0


def helpers():
    start()
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES:
            if is_free(r + dr, c + dc):
                dist[r + dr][c + dc] = dist[r][c] + 1
                queue.append((r + dr, c + dc))


def visit(row, column, depth):
    if not (is_inside(row, column) and maze[row][column] == "1") or dist[row][column]:
        return
    dist[row][column] = depth
    queue.append((row, column))


def pushing_helper():
    start()
    while queue:
        r, c = queue.popleft()
        visit(r - 1, c, dist[r][c] + 1)
        visit(r + 1, c, dist[r][c] + 1)
        visit(r, c - 1, dist[r][c] + 1)
        visit(r, c + 1, dist[r][c] + 1)


def unrolled():
    start()
    while queue:
        r, c = queue.popleft()
        if r > 0 and maze[r - 1][c] == "1" and not dist[r - 1][c]:
            dist[r - 1][c] = dist[r][c] + 1
            queue.append((r - 1, c))
        if r + 1 < rows:  # noqa: SIM102
            if maze[r + 1][c] == "1" and not dist[r + 1][c]:
                queue.append((r + 1, c))
                dist[r + 1][c] = dist[r][c] + 1
        if c > 0 and maze[r][c - 1] == "1" and not dist[r][c - 1]:
            dist[r][c - 1] = dist[r][c] + 1
            queue.append((r, c - 1))
        if c + 1 < columns and maze[r][c + 1] == "1" and not dist[r][c + 1]:
            dist[r][c + 1] = dist[r][c] + 1
            queue.append((r, c + 1))


def inline_moves():
    start()
    while queue:
        r, c = queue.popleft()
        for dr, dc in MOVES:
            if not (0 <= r + dr < rows and 0 <= c + dc < columns):
                continue
            if maze[r + dr][c + dc] == "1" and not dist[r + dr][c + dc]:
                dist[r + dr][c + dc] = dist[r][c] + 1
                queue.append((r + dr, c + dc))


def listed_cells():
    start()
    while queue:
        r, c = queue[0]
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            is_new = is_inside(nr, nc) and maze[nr][nc] == "1" and not dist[nr][nc]
            if is_new:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
        queue.popleft()


def around(r, c):
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if is_inside(nr, nc):
            yield nr, nc


def generator():
    start()
    while queue:
        r, c = queue.popleft()
        for nr, nc in around(r, c):
            if maze[nr][nc] == "1" and not dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))


def after_the_pop():
    queue.append((0, 0, 1))
    while queue:
        r, c, depth = queue.popleft()
        if not is_inside(r, c) or maze[r][c] == "0":
            continue
        if dist[r][c]:
            continue
        dist[r][c] = depth
        for dr, dc in MOVES:
            queue.append((r + dr, c + dc, depth + 1))


def recursion(r=0, c=0, depth=1):
    dist[r][c] = depth
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if is_inside(nr, nc) and maze[nr][nc] == "1" and not dist[nr][nc]:
            recursion(nr, nc, depth + 1)


def unrolled_recursion(r=0, c=0, depth=1):
    if r < 0 or c < 0 or r >= rows or c >= columns:
        return
    if maze[r][c] == "1" and not dist[r][c]:
        dist[r][c] = depth
        unrolled_recursion(r - 1, c, depth + 1)
        unrolled_recursion(r + 1, c, depth + 1)
        unrolled_recursion(r, c - 1, depth + 1)
        unrolled_recursion(r, c + 1, depth + 1)


globals()[os.environ["STYLE"]]()
print(dist[-1][-1])
