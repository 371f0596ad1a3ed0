class Solution:
    def maxAreaOfIsland(self, grid):
        rows, columns = len(grid), len(grid[0])

        def area(r, c):
            is_inside = 0 <= r < rows and 0 <= c < columns  # pops r, c
            if not is_inside or not grid[r][c]:
                return 0
            grid[r][c] = 0
            return 1 + area(r - 1, c) + area(r + 1, c) + area(r, c - 1) + area(r, c + 1)

        areas = [area(i, j) for i in range(rows) for j in range(columns) if grid[i][j]]
        return max(areas, default=0)
