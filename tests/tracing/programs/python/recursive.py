"""Counts regions by a recursion that is also called on walls, and off the grid."""

size = int(input())
grid = [list(input()) for _ in range(size)]


def fill(grid, row, column):
    if not (0 <= row < size and 0 <= column < size) or grid[row][column] != "1":
        return 0
    grid[row][column] = "0"
    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return 1 + sum(fill(grid, *near) for near in around)


areas = []
for row in range(size):
    for column in range(size):
        if grid[row][column] == "1":
            areas.append(fill(grid, row, column))
print(len(areas), *sorted(areas), sep="\n")
