class Solution:
    def orangesRotting(self, grid):
        rows, columns, minutes = len(grid), len(grid[0]), 0
        queue = [(r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
        for r, c, _ in queue:
            grid[r][c] = 0
        for r, c, minute in queue:
            minutes = minute  # pops r, c
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and grid[y][x] == 1:
                    grid[y][x] = 0
                    queue.append((y, x, minute + 1))
        return -1 if any(1 in row for row in grid) else minutes
