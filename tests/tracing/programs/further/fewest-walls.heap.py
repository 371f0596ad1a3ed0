from heapq import heappop, heappush

m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
walls = [[10**9] * m for _ in range(n)]
heap, walls[0][0] = [(0, 0, 0)], 0
while heap:
    cost, r, c = heappop(heap)  # pops r, c
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and cost + maze[y][x] < walls[y][x]:
            walls[y][x] = cost + maze[y][x]
            heappush(heap, (walls[y][x], y, x))
print(walls[n - 1][m - 1])
