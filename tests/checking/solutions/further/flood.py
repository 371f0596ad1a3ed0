n = int(input())
heights = {(r, c): int(word) for r in range(n) for c, word in enumerate(input().split())}


def groups(level):
    dry, count = {cell for cell in heights if heights[cell] > level}, 0
    while dry:
        count, queue = count + 1, [dry.pop()]
        for r, c in queue:
            near = dry & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            dry -= near
            queue += near
    return count


print(max(map(groups, {0, *heights.values()})))
