from collections import deque

AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    land = [input().split() for _ in range(h)]
    seen = [[False] * 50 for _ in range(50)]
    count = 0
    for i in range(h):
        for j in range(w):
            if land[i][j] == "1" and not seen[i][j]:
                count, seen[i][j] = count + 1, True
                queue = deque([(i, j)])
                while queue:
                    r, c = queue.popleft()  # pops r, c
                    for down, right in AROUND:
                        y, x = r + down, c + right
                        if 0 <= y < h and 0 <= x < w and land[y][x] == "1" and not seen[y][x]:
                            seen[y][x] = True
                            queue.append((y, x))
    print(count)
