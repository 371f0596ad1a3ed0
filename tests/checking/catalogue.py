"""Right solutions, and a wrong one for each known mistake, made by changing a right one."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "solutions"


class Program(NamedTuple):
    base: str
    verdicts: str = "AC"
    hint: str | None = None  # words that the hint must hold; None for no hint
    changes: tuple = ()

    @property
    def problem(self):
        return Path(self.base).stem

    def write(self, folder):
        source = (FOLDER / self.base).read_text("utf-8")
        for old, new in self.changes:
            assert old in source, old
            source = source.replace(old, new, 1)
        path = folder / f"mine{Path(self.base).suffix}"
        # Java comes as Eclipse on a Korean Windows saves it.
        encoding, newline = ("cp949", "\r\n") if path.suffix == ".java" else ("utf-8", "\n")
        path.write_text(source, encoding, newline=newline)
        return path


def wrong(base, verdicts, hint, *changes):
    return Program(base, verdicts, hint, tuple(zip(changes[::2], changes[1::2], strict=True)))


RIGHT = {path.name: Program(path.name) for path in sorted(FOLDER.glob("*.*"))}

QUICKLY_WRONG = {
    "debug print": wrong(
        "maze.py",
        "WA",
        "debug print",
        "        if (r, c) ==",
        "        print(r, c)\n        if (r, c) ==",
    ),
    "input.txt": wrong(
        "distance.py",
        "RE",
        "input.txt",
        "def main():",
        "sys.stdin = open('input.txt')\ndef main():",
    ),
    "mistyped direction": wrong("distance.py", "WA", "never moves left", "(0, -1)", "(0, 1)"),
    "mistyped direction, maze": wrong("maze.py", "WA", "never moves up", "(-1, 0)", "(1, 0)"),
    "swapped sides": wrong(
        "distance.py", "WA RE", "swapped", "y < n and 0 <= x < m", "y < m and 0 <= x < n"
    ),
    "no -1": wrong("distance.py", "WA", "no -1", "print(*row)", "print(*(max(0, v) for v in row))"),
    "-1 for walls": wrong(
        "distance.py",
        "WA",
        "-1 for walls",
        "-1 if value else 0",
        "-1",
        "steps[y][x] = steps",
        "if not grid[y][x]:\n                    steps[y][x] = 0\n                    continue\n"
        "                steps[y][x] = steps",
    ),
    "first arrival": wrong(
        "maze.py", "WA", "depth-first", "print(search())", "print(first_arrival(0, 0, 1, set()))"
    ),
    "right and down": wrong(
        "maze.py", "WA", "right and down", "(-1, 0), (1, 0), (0, -1)", "(1, 0)"
    ),
    "through walls": wrong("maze.py", "WA", "through walls", '== "1"', "!= 0"),
    "off by one, maze": wrong("maze.py", "WA", "off-by-one", "(0, 0, 1)", "(0, 0, 0)"),
    "off by one, bridge": wrong(
        "bridge.py", "WA", "off-by-one", "(grow(land))", "(grow(land) + 1)"
    ),
    "first touch": wrong(
        "bridge.py",
        "WA",
        "first touch",
        "best = min(best, depth[r, c] + depth[y, x])",
        "return depth[r, c] + depth[y, x]",
    ),
    "one cell an island": wrong(
        "bridge.py",
        "WA",
        "one cell of each",
        "print(grow(land))",
        "print(min(cross([first], {}) for first in firsts))",
    ),
    "shared visited": wrong(
        "bridge.py",
        "WA",
        None,
        "print(grow(land))",
        "seen = {}\nprint(min(cross([p for p in land if grid[p[0]][p[1]] == grid[r][c]], seen)"
        " for r, c in firsts))",
    ),
    "not sorted": wrong("regions.py", "WA", "not sorted", "sorted(sizes)", "sizes"),
    "sorted as text": wrong(
        "regions.py", "WA", "as text", "sorted(sizes)", "sorted(sizes, key=str)"
    ),
    "counter not reset": wrong(
        "regions.py",
        "WA",
        "not reset",
        "            size = 0\n",
        "",
        "sizes = []",
        "sizes, size = [], 0",
    ),
    "lone house": wrong(
        "regions.py",
        "WA",
        "lone house",
        "            seen[top][left] = True\n",
        "",
        "                size += 1\n",
        "",
        "seen[y][x] = True",
        "seen[y][x] = True; size += 1",
    ),
    "first house": wrong("regions.py", "WA", "one too few", "size = 0", "size = -1"),
    "late mark, regions": wrong(
        "regions.py",
        "WA",
        "marking on pop",
        "seen[y][x] = True",
        "pass",
        "size += 1",
        "size += 1; seen[r][c] = True",
    ),
    "rows read first": wrong("tomato.py", "WA RE", "columns first", "m, n =", "n, m ="),
    "waits for empty slots": wrong(
        "tomato.py", "WA", "counted as unripe", "0 in row for", "min(row) < 1 for"
    ),
    "ripens empty slots": wrong(
        "tomato.py", "WA", "taken for unripe", "box[y][x] == 0", "box[y][x] <= 0"
    ),
    "first ripe only": wrong("tomato.py", "WA", "only the first", "deque(ripe)", "deque(ripe[:1])"),
    "off by one, tomato": wrong("tomato.py", "WA", "one too many", "box)) - 1", "box))"),
    "one visited": wrong(
        "wall-break.py",
        "WA",
        "one visited",
        "not steps[walls][y][x]",
        "not steps[0][y][x] and not steps[1][y][x]",
    ),
    "1x1": wrong(
        "wall-break.py",
        "WA",
        "1×1",
        "if r == n - 1 and c == m - 1:",
        "if False:",
        "queue.append((y, x, walls))",
        "queue.append((y, x, walls))\n"
        "                    if (y, x) == (n - 1, m - 1): return steps[walls][y][x]",
    ),
    "1x1, and None for no way": wrong(
        "wall-break.py",
        "WA",
        "1×1",
        "if r == n - 1 and c == m - 1:",
        "if False:",
        "queue.append((y, x, walls))",
        "queue.append((y, x, walls))\n"
        "                    if (y, x) == (n - 1, m - 1): return steps[walls][y][x]",
        "return -1",
        "return None",
    ),
    "off by one, wall-break": wrong(
        "wall-break.py",
        "WA",
        "one too few",
        "return steps[broken][r][c]",
        "return steps[broken][r][c] - 1",
    ),
    "tie with the fire": wrong("fire.py", "WA", "a tie", "minute < burns", "minute <= burns"),
    "first fire only": wrong("fire.py", "WA", "only one fire", "deque(fires)", "deque(fires[:1])"),
    "last fire only": wrong("fire.py", "WA", "only one fire", "deque(fires)", "deque(fires[-1:])"),
    "unreached cells burn": wrong("fire.py", "WA", "never reaches", "burns[y][x] == -1 or ", ""),
    "off by one, fire": wrong("fire.py", "WA", "at the exit", "return minute", "return minute - 1"),
    "swapped sides, fire": wrong(
        "fire.py",
        "WA RE",
        "R is rows",
        "escape(grid, n, m, spread(grid, n, m))",
        "escape(grid, m, n, spread(grid, m, n))",
    ),
    # Not among the known mistakes: these must be caught, and get no hint.
    "diagonal moves": wrong("maze.py", "WA", None, "(0, 1)]", "(0, 1), (1, 1)]"),
    "wraps round the edge": wrong("distance.py", "WA", None, "0 <= x < m", "-1 <= x < m"),
    "a cap on the answer": wrong("bridge.py", "WA", None, "(grow(land))", "(min(grow(land), 6))"),
    "diagonal houses": wrong("regions.py", "WA", None, "(0, 1))", "(0, 1), (1, 1), (1, -1))"),
    "never -1": wrong("tomato.py", "WA", None, "any(0 in row for row in box)", "False"),
    "never breaks": wrong("wall-break.py", "WA", None, "walls <= 1", "walls < 1"),
    "needs a wall, so fails beyond 1x1": wrong(
        "wall-break.py", "WA", None, "if r == n - 1", "if any(map(any, grid)) and r == n - 1"
    ),
    "fire through walls": wrong("fire.py", "WA", None, 'grid[y][x] != "#" and ', ""),
}

SLOWLY_WRONG = {
    "backtracking": wrong(
        "maze.py", "TLE", "backtracking", "print(search())", "print(backtrack(0, 0, {(0, 0)}))"
    ),
    "late mark, maze": wrong(
        "maze.py",
        "TLE MLE",
        "marking on pop",
        "seen[y][x] = True",
        "pass",
        "        for down",
        "        seen[r][c] = True\n        for down",
    ),
    "equal distance": wrong(
        "distance.py",
        "TLE MLE",
        "equal distance",
        "steps[y][x] == -1",
        "(steps[y][x] == -1 or steps[y][x] >= steps[r][c] + 1)",
    ),
    "late mark, bridge": wrong(
        "bridge.py",
        "TLE MLE",
        "marking on pop",
        "                grid[y][x] = island\n",
        "",
        "        r, c = queue.popleft()\n",
        "        r, c = queue.popleft()\n        grid[r][c] = island\n",
    ),
    "each coast cell": wrong(
        "bridge.py",
        "TLE",
        "each coast cell",
        "print(grow(land))",
        "print(min(cross([place], {}, False) for place in coast))",
    ),
    "each coast cell, stopping early": wrong(
        "bridge.py",
        "TLE",
        "each coast cell",
        "print(grow(land))",
        "print(min(cross([place], {}) for place in coast))",
    ),
    "all pairs": wrong(
        "bridge.py",
        "TLE",
        "all pairs",
        "print(grow(land))",
        "print(min(abs(r - y) + abs(c - x) - 1 for r, c in land for y, x in land"
        " if grid[r][c] != grid[y][x]))",
    ),
    "pop(0)": wrong("tomato.py", "TLE", "pop(0)", "deque(ripe)", "ripe", "popleft()", "pop(0)"),
    "rescanning": wrong(
        "tomato.py",
        "TLE",
        "again each day",
        "        r, c = queue.popleft()\n",
        "        r, c = queue.popleft()\n        day = box[r][c]\n",
        "                queue.append((y, x))\n",
        "        if not queue:\n"
        "            queue.extend((r, c) for r in range(n) for c in range(m) if box[r][c] > day)\n",
    ),
    "one source at a time": wrong(
        "tomato.py",
        "TLE",
        "each ripe tomato",
        "deque(ripe)",
        "deque()",
        "    while queue:\n",
        "    while queue or ripe:\n"
        "        if not queue:\n"
        "            queue.append(ripe.pop())\n"
        "            days = {queue[0]: 1}\n",
        "box[y][x] == 0",
        "box[y][x] != -1 and (y, x) not in days",
        "box[y][x] = box[r][c] + 1",
        "days[y, x] = days[r, c] + 1; box[y][x] = min(box[y][x] or n * m, days[y, x])",
    ),
    "equal day": wrong(
        "tomato.py",
        "TLE MLE",
        "equal distance",
        "box[y][x] == 0",
        "box[y][x] in (0, box[r][c] + 1)",
    ),
    "each wall": wrong(
        "wall-break.py",
        "TLE",
        "each wall",
        "def search(grid, n, m):",
        "def search(grid, n, m, gap):",
        "broken + grid[y][x]",
        "2 * (grid[y][x] and (y, x) != gap)",
        "print(search(grid, n, m))",
        "gaps = [None] + [(r, c) for r in range(n) for c in range(m) if grid[r][c]]\n"
        "    print(min({search(grid, n, m, gap) for gap in gaps} - {-1}, default=-1))",
    ),
    "late mark, wall-break": wrong(
        "wall-break.py",
        "TLE MLE",
        "marking on pop",
        "not steps[walls][y][x]",
        "steps[walls][y][x] in (0, steps[broken][r][c] + 1)",
    ),
    "late mark, fire": wrong(
        "fire.py",
        "TLE MLE",
        "marking on pop",
        "burns[y][x] == -1:",
        "burns[y][x] in (-1, burns[r][c] + 1):",
    ),
    "recursive labels": wrong(
        "bridge.py", "RE", "recursion", "        label(r, c,", "        label_by_recursion(r, c,"
    ),
}
