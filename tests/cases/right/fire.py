from collections import deque

R, C = map(int, input().split())
maze = [list(input()) for _ in range(R)]
fire = [[-1] * C for _ in range(R)]
time = [[-1] * C for _ in range(R)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
fire_q = deque()
q = deque()
for i in range(R):
    for j in range(C):
        if maze[i][j] == 'F':
            fire_q.append((i, j))
            fire[i][j] = 0
        if maze[i][j] == 'J':
            q.append((i, j))
            time[i][j] = 0

while fire_q:
    r, c = fire_q.popleft()
    for d in range(4):
        nr, nc = r + dr[d], c + dc[d]
        if 0 <= nr < R and 0 <= nc < C and maze[nr][nc] != '#' and fire[nr][nc] == -1:
            fire[nr][nc] = fire[r][c] + 1
            fire_q.append((nr, nc))

def escape():
    while q:
        r, c = q.popleft()
        if r == 0 or r == R - 1 or c == 0 or c == C - 1:
            return time[r][c] + 1
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if maze[nr][nc] == '#' or time[nr][nc] != -1:
                continue
            if fire[nr][nc] == -1 or time[r][c] + 1 < fire[nr][nc]:
                time[nr][nc] = time[r][c] + 1
                q.append((nr, nc))
    return 'IMPOSSIBLE'

print(escape())
