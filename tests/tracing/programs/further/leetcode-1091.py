from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        queue, grid[0][0] = deque([(1, 0, 0)]), 1
        while queue:
            length, r, c = queue.popleft()  # pops r, c
            if r == c == n - 1:
                return length
            for y in range(max(0, r - 1), min(n, r + 2)):
                for x in range(max(0, c - 1), min(n, c + 2)):
                    if grid[y][x] == 0:
                        grid[y][x] = 1
                        queue.append((length + 1, y, x))
        return -1
