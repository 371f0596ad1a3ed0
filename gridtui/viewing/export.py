"""Writes a GIF of a search or a PNG of one step, with the colours and words of the screen."""

import importlib.util
import io
import sys
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.viewing.scene import Scene, gif_durations, gif_steps


def check_can_export(path: Path) -> None:
    """Raises ValueError with what to do about it."""
    if path.suffix.lower() not in (".gif", ".png"):
        raise ValueError("the name must end in .gif or .png")
    if importlib.util.find_spec("PIL") is None:
        raise ValueError(
            f"exporting needs Pillow; install it: {sys.executable} -m pip install pillow"
        )


def is_animated(path: Path) -> bool:
    return path.suffix.lower() == ".gif"


def export(scene: Scene, path: Path, cancel: CancelToken, progress: Progress) -> None:
    """Raises OSError."""
    from gridtui.viewing.frames import Framer  # which needs Pillow

    progress("Preparing", 0, 0)
    framer = Framer(scene, animated=is_animated(path))
    steps = gif_steps(scene) if is_animated(path) else [scene.last_step_shown]
    shots = []
    for number, step in enumerate(steps):
        cancel.check()
        progress("Painting steps", number, len(steps))
        shots.append(framer.shoot(step))
    frames = []
    for number, frame in enumerate(framer.frames(shots)):
        cancel.check()
        progress("Drawing frames", number, len(steps))
        frames.append(frame)
    progress("Writing", 0, 0)
    (first, *rest), data = frames, io.BytesIO()
    if is_animated(path):
        first.save(
            data,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=gif_durations(steps),
            loop=0,
            optimize=False,
        )
    else:
        first.save(data, "PNG")
    cancel.check()
    write_atomically(path, data.getvalue())
