"""A maze solved in many styles. STYLE picks one."""

import heapq
import os
import queue as queues
import sys
import threading
from collections import deque, namedtuple
from dataclasses import dataclass

with open(0) as file:
    size, *grid = file.read().splitlines()
rows, columns = map(int, size.split())
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
depths = [[0] * columns for _ in range(rows)]
depths[0][0] = 1


def is_open(row, column):
    return 0 <= row < rows and 0 <= column < columns and grid[row][column] == "1"


def reach(row, column):
    """Marks each new neighbour, and gives it."""
    for down, right in DIRECTIONS:
        if is_open(row + down, column + right) and not depths[row + down][column + right]:
            depths[row + down][column + right] = depths[row][column] + 1
            yield row + down, column + right


def plain():
    queue = deque([(0, 0)])
    while queue:
        for cell in reach(*queue.popleft()):
            queue.append(cell)


def column_first():
    queue = [[0, 0, 1]]
    while queue:
        x, y, depth = queue.pop(0)
        for row, column in reach(y, x):
            queue += [[column, row, depth + 1]]


def nested():
    queue = deque(((row, 0), 1) for row in range(1))
    while queue:
        cell, depth = queue.pop()
        for near in reach(*cell):
            queue.appendleft((near, depth + 1))


@dataclass
class Node:
    row: int
    column: int


def objects():
    queue = queues.Queue()
    queue.put(Node(0, 0))
    while not queue.empty():
        node = queue.get()
        for row, column in reach(node.row, node.column):
            queue.put(Node(row, column))


def flat_index():
    queue, head = [0], 0
    while head < len(queue):
        row, column = divmod(queue[head], columns)
        head += 1
        for near_row, near_column in reach(row, column):
            queue.append(near_row * columns + near_column)


def from_one():
    Cell = namedtuple("Cell", "row column")
    queue = deque([Cell(1, 1)])
    push, pop = queue.append, queue.popleft
    while queue:
        cell = pop()
        for row, column in reach(cell.row - 1, cell.column - 1):
            push(Cell(row + 1, column + 1))


def two_queues():
    waiting_rows, waiting_columns = deque([0]), deque([0])
    while waiting_rows:
        cell = waiting_rows.popleft(), waiting_columns.popleft()
        for row, column in reach(*cell):
            waiting_rows.append(row), waiting_columns.append(column)


def growing_list():
    queue = [(0, 0)]
    for cell in queue:
        queue.extend(reach(*cell))


def layers():
    layer = [(0, 0)]
    while layer:
        following = []
        for cell in layer:
            for near in reach(*cell):
                following.append(near)
        layer = following


def comprehension():
    layer = [(0, 0)]
    while layer:
        layer = [b for a in layer for b in reach(*a)]


def generated():
    layer = deque([(0, 0)])
    while layer:
        layer = deque(b for a in layer for b in reach(*a))


def set_layers():
    layer = {(0, 0)}
    while layer:
        following = set()
        while layer:
            following.update(reach(*layer.pop()))
        layer = following


def deleted_late():
    queue = [[0, 0]]
    while queue:
        for cell in reach(queue[0][0], queue[0][1]):
            queue.append(cell)
        del queue[0]


def copied():
    queue = [(0, 0)]
    while queue:
        cell = queue[0]
        queue = queue[1:]
        for near in reach(*cell):
            queue = queue + [near]  # noqa: RUF005


def heap():
    waiting = [(1, 0, 0)]
    while waiting:
        depth, row, column = heapq.heappop(waiting)
        for near in reach(row, column):
            heapq.heappush(waiting, (depth + 1, *near))


def in_thread():
    def search():
        queue = deque([(0, 0)])
        while queue:
            queue.extend(reach(*queue.popleft()))
        print(depths[-1][-1])

    threading.Thread(target=search).start()
    sys.exit()


globals()[os.environ["STYLE"]]()
print(depths[-1][-1])
