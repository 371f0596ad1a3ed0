from collections import deque

n, m = map(int, input().split())
wall = [[True] * (n + 2) for _ in range(m + 2)]
for y in range(n):
    for x, letter in enumerate(input()):
        wall[x + 1][y + 1] = letter == "#"
queue = deque({(2, 2), (3, 2)})
seen = set(queue)
while queue:
    x, y = queue.popleft()  # pops y - 1, x - 1
    for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if not wall[a][b] and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))
print(len(seen))
