"""Writes a GIF of a search or a PNG of one step, with the colours and words of the screen."""

import importlib.util
import io
import sys
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.export.scene import Scene, gif_durations, gif_steps
from gridtui.translation import _, speaking


def check_can_export(path: Path) -> None:
    """Raises ValueError with what to do about it."""
    if path.suffix.lower() not in (".gif", ".png"):
        raise ValueError(_("the name must end in .gif or .png"))
    if importlib.util.find_spec("PIL") is None:
        command = _command_to_install_pillow()
        raise ValueError(_("exporting needs Pillow; install it: {command}").format(command=command))


def _command_to_install_pillow() -> str:
    """An environment that pipx or uv made has no pip of its own."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx inject gridtui pillow"
    if importlib.util.find_spec("pip") is None:
        return f"uv pip install --python {python} pillow"
    return f"{python} -m pip install pillow"


def is_animated(path: Path) -> bool:
    return path.suffix.lower() == ".gif"


def export(scene: Scene, path: Path, cancel: CancelToken, progress: Progress) -> None:
    """Raises OSError."""
    from gridtui.export.framer import Framer
    from gridtui.export.lettering import picture_language  # these need Pillow

    progress(_("Preparing"), 0, 0)
    painting, drawing = _("Painting steps"), _("Drawing frames")  # in the screen's language
    steps = gif_steps(scene) if is_animated(path) else [scene.last_step_shown]
    shots, frames = [], []
    with speaking(picture_language()):
        framer = Framer(scene, animated=is_animated(path))
        for number, step in enumerate(steps):
            cancel.check()
            progress(painting, number, len(steps))
            shots.append(framer.shoot(step))
        for number, frame in enumerate(framer.frames(shots)):
            cancel.check()
            progress(drawing, number, len(steps))
            frames.append(frame)
    progress(_("Writing"), 0, 0)
    (first, *rest), data = frames, io.BytesIO()
    if is_animated(path):
        animation = {"append_images": rest, "duration": gif_durations(steps), "loop": 0}
        first.save(data, "GIF", save_all=True, optimize=False, **animation)
    else:
        first.save(data, "PNG")
    cancel.check()
    write_atomically(path, data.getvalue())
