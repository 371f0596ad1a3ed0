"""The app in a 200×50 pseudo-terminal, against a bare Textual app."""

import os
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import ENVIRONMENT, GRIDTUI, HEADINGS, make_grid, row, run_once
from tests.benchmarks.solving import KINDS
from tests.terminal import FRAME_END, Terminal

BARE = [sys.executable, Path(__file__).with_name("bare_app.py")]
ZOOMS = 13  # from the overview to the largest cells
EDITED = [("distance", kind) for kind in KINDS]
EDITED += [(problem, "random") for problem in ("tomato", "wall-break", "fire")]
KEYS = {"move": ("\x1b[B", "\x1b[A"), "step": (",", "."), "seek": ("(", ")"), "zoom": ("+", "-")}


def start(folder, command):
    homes = {"XDG_STATE_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    return Terminal(command, ENVIRONMENT | homes, (200, 50))


def seconds_to(terminal, text):
    terminal.until(lambda: text.encode() in terminal.output)
    return time.perf_counter() - terminal.started


def settle(terminal, quiet=0.03):
    """Until the app has nothing more to draw or work out."""
    before = None
    while terminal.read(quiet) or before != _cpu_seconds(terminal):
        before = _cpu_seconds(terminal)


def _cpu_seconds(terminal):
    fields = Path(f"/proc/{terminal.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mebibytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def _key_to_frame(terminal, key):
    started = time.perf_counter()
    terminal.send(key)
    terminal.until(lambda: FRAME_END in terminal.output)
    seconds = time.perf_counter() - started
    settle(terminal)
    return seconds


def _milliseconds(what, ours, theirs, limit):
    return row(what, f"{ours * 1000:.0f} ms", f"{theirs * 1000:.0f} ms", ours / theirs, limit)


def _starts(folder, grids, runs):
    times = defaultdict(list)
    for _ in range(runs + 1):
        with start(folder, BARE) as terminal:
            times["bare"].append(seconds_to(terminal, "▀"))
        with start(folder, GRIDTUI) as terminal:
            times["sample"].append(seconds_to(terminal, "Answer"))
        for grid in grids:
            with start(folder, [*GRIDTUI, grid]) as terminal:
                times["grid", grid].append(seconds_to(terminal, "▀"))
                times["answer", grid].append(seconds_to(terminal, "Answer"))
    medians = {key: median(each[1:]) for key, each in times.items()}
    grid, answer = (max(medians[key, grid] for grid in grids) for key in ("grid", "answer"))
    yield _milliseconds("start to first frame, a sample", medians["sample"], medians["bare"], 2)
    yield _milliseconds("start to the grid's first frame, worst grid", grid, medians["bare"], 3)
    yield "start to its answer, worst grid", f"{answer * 1000:.0f} ms", "", "", ""


def _keys(folder, grids, runs):
    """Each figure is the grid and zoom at which that key is slowest against the baseline."""
    worst, peak, idle = dict.fromkeys(KEYS, (0, 1)), 0, 0
    for grid in grids:
        with start(folder, BARE) as bare, start(folder, [*GRIDTUI, grid]) as app:
            bare.until_text("▀")
            app.until_text("Answer")
            app.send("g500 500\r")
            settle(app, 0.3)
            for _ in range(ZOOMS - 1):
                for key in "+-":  # builds the next level's data
                    _key_to_frame(app, key)
                for name, pair in KEYS.items():
                    keys = pair * -(-runs // 2)
                    times = [(_key_to_frame(app, key), _key_to_frame(bare, "x")) for key in keys]
                    figures = tuple(map(median, zip(*times, strict=True)))
                    worst[name] = max(worst[name], figures, key=lambda both: both[0] / both[1])
                _key_to_frame(app, "+")
            peak, before = max(peak, peak_mebibytes(app)), _cpu_seconds(app)
            time.sleep(3)
            idle = max(idle, (_cpu_seconds(app) - before) / 3)
    for name, figures in worst.items():
        yield _milliseconds(f"key to frame: {name}, worst grid and zoom", *figures, 2)
    yield row("the app's peak memory, worst grid", f"{peak:.0f} MiB", "200 MiB", peak / 200, 1)
    yield "CPU while idle", f"{idle:.1%}", "", "", ""


def play(app):
    """CPU seconds a frame, and frames a second."""
    app.until_text("Answer")
    settle(app, 0.3)
    before, started = _cpu_seconds(app), time.perf_counter()
    app.send(" ")
    app.until(lambda: time.perf_counter() > started + 4)
    frames = app.output.count(FRAME_END)
    return (_cpu_seconds(app) - before) / frames, frames / 4


def _playback(folder, grid):
    with start(folder, [*GRIDTUI, grid]) as app:
        return play(app)


def _ready_after_an_edit(folder, runs):
    """From the key until the whole recording is on screen, against `solve` on the same grid."""
    worst = 0, 1
    for problem, kind in EDITED:
        grid, pairs = make_grid(folder, problem, kind, "1000"), []
        with start(folder, [*GRIDTUI, "-p", problem, grid]) as app:
            app.until_text("steps/s")
            app.send("g500 500\r")
            for _ in range(runs):
                for key in ("\r", "\x1a"):  # toggle a cell, and undo that: the grid as it was
                    settle(app, 0.3)
                    started = time.perf_counter()
                    app.send(key)
                    app.until(partial(_is_ready, app))
                    seconds = time.perf_counter() - started
                pairs.append((seconds, run_once([*GRIDTUI, "solve", "-p", problem], grid).seconds))
        figures = tuple(map(median, zip(*pairs, strict=True)))
        worst = max(worst, figures, key=lambda both: both[0] / both[1])
    yield _milliseconds("from an edit to playback, against `solve`, worst grid", *worst, 2.5)


def _is_ready(app):
    """The title bar says "working…" until the last of the picture has been made."""
    title = app.output.rpartition(b"gridtui")[2].partition(b"All commands")
    return b"steps/s" in app.output and title[1] and b"working" not in title[0]


def rows(folder, runs):
    yield HEADINGS
    grids = [make_grid(folder, "distance", kind, "1000") for kind in KINDS]
    yield from _starts(folder, grids, runs)
    yield from _ready_after_an_edit(folder, min(runs, 5))
    yield from _keys(folder, grids, runs)
    for kind, grid in zip(KINDS, grids, strict=True):
        small = make_grid(folder, "distance", kind, "100")
        rounds = [
            (*_playback(folder, grid), *_playback(folder, small)) for _ in range(min(runs, 3))
        ]
        ours, rate, theirs, _ = map(median, zip(*rounds, strict=True))
        yield _milliseconds(
            f"CPU a frame of playback, {kind} ({rate:.0f} frames/s)", ours, theirs, 1.5
        )
