from collections import deque


class Solution:
    def orangesRotting(self, grid):
        rows, columns, queue, fresh, minutes = len(grid), len(grid[0]), deque(), 0, 0
        for r in range(rows):
            for c in range(columns):
                fresh += grid[r][c] == 1
                if grid[r][c] == 2:
                    queue.append([r, c])
        while queue and fresh:
            minutes += 1
            for _ in range(len(queue)):
                r, c = queue.popleft()  # pops r, c
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < rows and 0 <= x < columns and grid[y][x] == 1:
                        grid[y][x], fresh = 2, fresh - 1
                        queue.append([y, x])
        return -1 if fresh else minutes
