from collections import deque

n = int(input())
picture = [list(input()) for _ in range(n)]


def fill(i, j, seen):
    queue, seen[i][j] = deque([(i, j)]), True
    while queue:
        r, c = queue.popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and picture[y][x] == picture[r][c]:
                seen[y][x] = True
                queue.append((y, x))
    return 1


def groups():
    seen = [[False] * n for _ in range(n)]
    return sum(fill(i, j, seen) for i in range(n) for j in range(n) if not seen[i][j])


first = groups()
for i in range(n):
    for j in range(n):
        if picture[i][j] == "G":
            picture[i][j] = "R"
print(first, groups())
