from collections import deque

n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]


def fill(i, j, level, seen):
    queue, seen[i][j] = deque([(i, j)]), True
    while queue:
        r, c = queue.popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and not seen[y][x] and height[y][x] > level:
                seen[y][x] = True
                queue.append((y, x))


best = 0
for level in range(max(map(max, height))):
    seen, count = [[False] * n for _ in range(n)], 0
    for i in range(n):
        for j in range(n):
            if height[i][j] > level and not seen[i][j]:
                fill(i, j, level, seen)
                count += 1
    best = max(best, count)
print(best)
