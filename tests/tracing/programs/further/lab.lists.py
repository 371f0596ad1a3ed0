from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty, viruses, best = [], [], 0
for i in range(n):
    for j in range(m):
        if lab[i][j] == 0:
            empty.append((i, j))
        if lab[i][j] == 2:
            viruses.append((i, j))
for walls in combinations(empty, 3):
    room, stack = [row[:] for row in lab], []
    for r, c in walls:
        room[r][c] = 1
    for virus in viruses:
        stack.append(virus)
    while stack:
        r, c = stack.pop()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and room[y][x] == 0:
                room[y][x] = 2
                stack.append((y, x))
    best = max(best, sum(room[r][c] == 0 for r, c in empty))
print(best)
