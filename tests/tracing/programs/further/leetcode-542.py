from collections import deque


class Solution:
    def updateMatrix(self, mat):
        rows, columns, queue = len(mat), len(mat[0]), deque()
        for r in range(rows):
            for c in range(columns):
                if mat[r][c] == 0:
                    queue.append((r, c))
                else:
                    mat[r][c] = -1
        while queue:
            r, c = queue.popleft()  # pops r, c
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and mat[y][x] == -1:
                    mat[y][x] = mat[r][c] + 1
                    queue.append((y, x))
        return mat
