import heapq

n, m = map(int, input().split())
board, seen = [input() for _ in range(n)], [False] * (n * m)
moves, heap = [(-1, 0), (1, 0), (0, -1), (0, 1)], [(0, 1, 1)]
seen[m + 1] = True
while heap:
    cost, r, c = heapq.heappop(heap)  # pops r, c
    for i in range(4):
        y, x = r + moves[i][0], c + moves[i][1]
        if board[y][x] != "#" and not seen[y * m + x]:
            seen[y * m + x] = True
            heapq.heappush(heap, (cost + i, y, x))
print(board[0][0])
