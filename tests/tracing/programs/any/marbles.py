from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
red, blue = ([(r, c) for r in range(n) for c in range(m) if board[r][c] == k][0] for k in "RB")


def slide(r, c, down, right):
    while board[r + down][c + right] != "#":
        r, c = r + down, c + right
    return r, c


queue, seen = deque([(0, *red, *blue)]), {(*red, *blue)}
while queue:
    tilts, r, c, y, x = queue.popleft()  # pops r, c
    for move in (0, 1), (1, 0), (0, -1), (-1, 0):
        state = (*slide(r, c, *move), *slide(y, x, *move))
        if state not in seen:
            seen.add(state)
            queue.append((tilts + 1, *state))
print(len(seen))
