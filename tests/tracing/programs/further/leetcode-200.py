class Solution:
    def numIslands(self, grid):
        rows, columns, seen, count = len(grid), len(grid[0]), set(), 0
        for i in range(rows):
            for j in range(columns):
                if grid[i][j] == "1" and (i, j) not in seen:
                    count, stack = count + 1, [(i, j)]
                    seen.add((i, j))
                    while stack:
                        r, c = stack.pop()  # pops r, c
                        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                            is_inside = y in range(rows) and x in range(columns)
                            if is_inside and grid[y][x] == "1" and (y, x) not in seen:
                                seen.add((y, x))
                                stack.append((y, x))
        return count
