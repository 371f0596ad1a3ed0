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
    # Not among the known mistakes: these must be caught, and get no hint.
    "diagonal moves": wrong("maze.py", "WA", None, "(0, 1)]", "(0, 1), (1, 1)]"),
    "wraps round the edge": wrong("distance.py", "WA", None, "0 <= x < m", "-1 <= x < m"),
    "a cap on the answer": wrong("bridge.py", "WA", None, "(grow(land))", "(min(grow(land), 6))"),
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
    "recursive labels": wrong(
        "bridge.py", "RE", "recursion", "        label(r, c,", "        label_by_recursion(r, c,"
    ),
}
