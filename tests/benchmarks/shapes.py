"""Memory on long, thin grids against a square, and how soon the app catches up with a held key."""

import time

from tests.benchmarks.app import peak_mebibytes, settle, start
from tests.benchmarks.measuring import GRIDTUI, HEADINGS, make_grid, row, run_once

SHAPES = {
    "a million": ("1000x1000", "1x1000000", "1000000x1"),
    "16 million": ("4000x4000", "1x16000000", "16000000x1"),
}
HELD_SECONDS, KEYS_A_SECOND = 2, 30
HELD = [
    ("bridge", "checkerboard", "1000", ","),
    ("distance", "open", "4000", ","),
    ("distance", "open", "4000", "0"),
]


def _in_the_app(folder, grid):
    with start(folder, [*GRIDTUI, grid]) as app:
        app.until(lambda: b"steps/s" in app.output, seconds=300)
        settle(app, 0.3)
        return peak_mebibytes(app)


def _memory(folder):
    uses = {
        "`solve`": lambda grid: run_once([*GRIDTUI, "solve"], grid).mebibytes,
        "`export`": lambda grid: (
            run_once([*GRIDTUI, "export", "-o", folder / "a.png"], grid).mebibytes
        ),
        "the app": lambda grid: _in_the_app(folder, grid),
    }
    for cells, shapes in SHAPES.items():
        for use, mebibytes in uses.items():
            if cells == "16 million" and use != "`solve`":
                continue
            pairs = []
            for problem in ("maze", "distance"):
                square, *thin = (mebibytes(make_grid(folder, problem, "open", s)) for s in shapes)
                pairs.append((max(thin), square))
            thin, square = max(pairs, key=lambda pair: pair[0] / pair[1])
            what = f"{use}, {cells} cells in one row or column: memory"
            yield row(what, f"{thin:.0f} MiB", f"{square:.0f} MiB", thin / square, 3)


def _held_key(folder, problem, kind, size, key):
    """From letting go of the key until the help, asked for next, is on screen."""
    with start(folder, [*GRIDTUI, make_grid(folder, problem, kind, size)]) as app:
        app.until(lambda: b"steps/s" in app.output, seconds=300)
        settle(app, 0.3)
        began = time.perf_counter()
        for count in range(1, HELD_SECONDS * KEYS_A_SECOND + 1):
            app.send(key)
            while (left := began + count / KEYS_A_SECOND - time.perf_counter()) > 0:
                app.read(left)
        released = time.perf_counter()
        app.send("?")
        app.until(lambda: b"Play or pause" in app.output, seconds=300)
        lag = time.perf_counter() - released
    what = f"`{key}` held on a {size}×{size} {problem} ({kind}): wait for the next key"
    return row(what, f"{lag:.2f} s", f"held {HELD_SECONDS} s", lag / HELD_SECONDS, 0.5)


def rows(folder, runs):
    yield HEADINGS
    yield from _memory(folder)
    for case in HELD:
        yield _held_key(folder, *case)
