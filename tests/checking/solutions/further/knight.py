JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
for _ in range(int(input())):
    n = int(input())
    start, goal = (tuple(map(int, input().split())) for _ in range(2))
    moves = {}
    moves[start], queue = 0, [start]
    for r, c in queue:
        for y, x in ((r + down, c + right) for down, right in JUMPS):
            if 0 <= y < n and 0 <= x < n and (y, x) not in moves:
                moves[y, x] = moves[r, c] + 1
                queue.append((y, x))
    print(moves.get(goal, -1))
