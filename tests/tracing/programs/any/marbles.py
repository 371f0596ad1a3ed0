from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
red, blue = (divmod("".join(board).index(letter), m) for letter in "RB")


def slide(r, c, down, right):
    while board[r + down][c + right] != "#":
        r, c = r + down, c + right
    return r, c


queue, seen = deque([(0, *red, *blue)]), {(*red, *blue)}
while queue:
    tilts, r, c, y, x = queue.popleft()  # pops r, c
    for move in (0, 1), (1, 0), (0, -1), (-1, 0):
        second = slide(y, x, *move)
        state = (*slide(r, c, *move), *second)
        if state not in seen:
            seen.add(state)
            queue.append((tilts + 1, *state))
print(len(seen))
