SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def holding(grid, value):
    rows, columns = len(grid), len(grid[0])
    return [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == value]


def spread(sources, free, moves=SIDES):
    """Takes the cells that it reaches out of `free`."""
    depths, queue = dict.fromkeys(sources, 0), list(sources)
    free.difference_update(sources)
    for r, c in queue:
        for cell in free & {(r + down, c + right) for down, right in moves}:
            free.remove(cell)
            depths[cell] = depths[r, c] + 1
            queue.append(cell)
    return depths


def sizes(land):
    while land:
        yield len(spread([land.pop()], land))


class Solution:
    def numIslands(self, grid):
        return len(list(sizes(set(holding(grid, "1")))))

    def maxAreaOfIsland(self, grid):
        return max(sizes(set(holding(grid, 1))), default=0)

    def orangesRotting(self, grid):
        fresh = set(holding(grid, 1))
        minutes = max(spread(holding(grid, 2), fresh).values(), default=0)
        return -1 if fresh else minutes

    def updateMatrix(self, mat):
        for (r, c), depth in spread(holding(mat, 0), set(holding(mat, 1))).items():
            mat[r][c] = depth
        return mat

    def shortestPathBinaryMatrix(self, grid):
        if grid[0][0]:
            return -1
        depths = spread([(0, 0)], set(holding(grid, 0)), SIDES + CORNERS)
        return depths.get((len(grid) - 1, len(grid) - 1), -2) + 1
