from itertools import combinations

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
empty, viruses = ({(r, c) for r in range(n) for c in range(m) if grid[r][c] == v} for v in "02")


def safe(walls):
    left, queue = empty - set(walls), list(viruses)
    for r, c in queue:
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        queue += near
    return len(left)


print(max(map(safe, combinations(empty, 3))))
