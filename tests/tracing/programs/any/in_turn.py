from collections import deque

n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
red, blue = deque(), deque()
for r in range(n):
    for c in range(m):
        if board[r][c] == "R":
            red.append((r, c))
        if board[r][c] == "B":
            blue.append((r, c))
while red or blue:
    for _ in range(len(red)):
        r, c = red.popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if board[y][x] == ".":
                board[y][x] = "R"
                red.append((y, x))
    for _ in range(len(blue)):
        r, c = blue.popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if board[y][x] == ".":
                board[y][x] = "B"
                blue.append((y, x))
print(sum(row.count("R") for row in board))
