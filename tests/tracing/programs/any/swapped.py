from collections import deque

n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
queues, turn = [deque([(1, 1)]), deque()], 0
board[1][1] = "#"
while queues[turn]:
    while queues[turn]:
        r, c = queues[turn].popleft()  # pops r, c
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if board[y][x] != "#":
                board[y][x] = "#"
                queues[1 - turn].append((y, x))
    turn = 1 - turn
print(turn)
