n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
queue, head, tail = [None] * (n * m), 0, 1
queue[0], board[1][1] = (1, 1), "#"
while head < tail:
    r, c = queue[head]  # pops r, c
    head += 1
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if board[y][x] != "#":
            board[y][x] = "#"
            queue[tail] = y, x
            tail += 1
print(tail)
