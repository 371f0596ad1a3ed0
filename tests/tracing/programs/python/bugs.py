"""A maze search with the bug that BUG names. It pushes its start twice, which is harmless."""

import os
from collections import deque

bug = os.environ["BUG"]
rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]
if bug == "missed":
    directions = directions[1:]
if bug == "jumped":
    directions = [*directions, (1, 1)]
lowest = -1 if bug == "forbidden" else 0
start = (0, 1, 1) if bug == "start" else (0, 0, 1)

queue = deque([start, start])
take = queue.pop if bug == "order" else queue.popleft
seen = set()
answer = -1
while queue:
    row, column, depth = take()  # the pop
    if (row, column) in seen and bug != "repeated":
        continue
    seen.add((row, column))
    if (row, column % columns) == (rows - 1, columns - 1):
        answer = depth
        break
    for down, right in directions:
        near_row, near_column = row + down, column + right
        inside = 0 <= near_row < rows and lowest <= near_column < columns
        if inside and grid[near_row][near_column] == "1" and (near_row, near_column) not in seen:
            queue.append((near_row, near_column, depth + 1))  # the push
print(answer - 1 if bug == "after" else answer)
