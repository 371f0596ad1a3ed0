from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
seen = [[[False] * m for _ in range(n)] for _ in range(2)]
queue = deque([(0, 0, 1, 1)])
seen[0][1][1] = True
while queue:
    steps, keys, r, c = queue.popleft()  # pops r, c
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        held = keys | (board[y][x] == "B")
        if board[y][x] != "#" and not seen[held][y][x]:
            seen[held][y][x] = True
            queue.append((steps + 1, held, y, x))
print(steps)
