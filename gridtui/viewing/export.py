"""Writes a GIF of a search or a PNG of its result, from the same colours as the screen."""

import importlib.util
import io
import sys
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.problems.recording import Recording
from gridtui.viewing.colours import Scheme

MOST_FRAMES = 90
_SECONDS = 9  # that a GIF plays for, unless it has few steps
_SLOWEST_FRAME, _LAST_FRAME = 350, 2500  # milliseconds


def check_can_export(path: Path) -> None:
    """Raises ValueError with what to do about it."""
    if path.suffix.lower() not in (".gif", ".png"):
        raise ValueError("the name must end in .gif or .png")
    if importlib.util.find_spec("PIL") is None:
        raise ValueError(
            f"exporting needs Pillow; install it: {sys.executable} -m pip install pillow"
        )


def export(
    recording: Recording,
    path: Path,
    scheme: Scheme,
    cancel: CancelToken,
    progress: Progress,
) -> None:
    """Raises OSError."""
    from gridtui.viewing.frames import Framer

    progress("Preparing", 0, 0)
    animated, data = path.suffix.lower() == ".gif", io.BytesIO()
    framer = Framer(recording, scheme, animated=animated)
    if not animated:
        framer.frame(recording.steps).save(data, "PNG")
    else:
        count, frames = min(MOST_FRAMES, recording.steps + 1), []
        for number in range(count):
            cancel.check()
            progress("Drawing frames", number, count)
            frames.append(framer.frame(number * recording.steps // max(1, count - 1)))
        progress("Writing", 0, 0)
        pause = min(_SLOWEST_FRAME, _SECONDS * 1000 // count)
        durations = [pause] * (count - 1) + [_LAST_FRAME]
        first, *rest = frames
        first.save(
            data,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
            optimize=False,
        )
    cancel.check()
    write_atomically(path, data.getvalue())
