"""The ways out: the clipboard and pictures."""

from functools import partial
from pathlib import Path

from gridtui.export.scene import Scene, Side
from gridtui.formats.writing import judge_text
from gridtui.translation import Message, _, reason
from gridtui.ui.files.browsing import typed_path
from gridtui.ui.files.saving import may_overwrite
from gridtui.ui.shell.dialogs import Prompt
from gridtui.ui.shell.panes import PaneScreen
from gridtui.viewing.painting.colours import Scheme
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.overlay import Overlay
from gridtui.viewing.session import Session
from gridtui.viewing.watched_program import THEIR_SIDE

_SAFE_CLIPBOARD = 4000  # characters; terminals that cap the clipboard do so at a few KB


def _copy(screen: PaneScreen, text: str, message: str) -> None:
    screen.app.copy_to_clipboard(text)
    if len(text) > _SAFE_CLIPBOARD:
        message += " " + _("It is long: some terminals cut or drop it.")
    screen.tell(message)


def copy_puzzle(screen: PaneScreen) -> None:
    text = judge_text(screen.session.puzzle)
    _copy(screen, text, _("Sent the puzzle to the terminal's clipboard."))


def copy_answer(screen: PaneScreen) -> None:
    answer = screen.session.recordings[0].answer
    if text := answer.text():
        _copy(screen, text, _("Sent the answer to the terminal's clipboard."))
    else:
        screen.tell(_("Nothing to copy: {cause}.").format(cause=_(answer.warning)), "warning")


def _sides(session: Session) -> list[Side]:
    sides = [Side(recording, recording.strategy.name) for recording in session.recordings]
    if session.watching and (run := session.watched.run) and len(sides) > THEIR_SIDE:
        variable_name = session.watched.probe.variable_name if session.watched.probe else None

        def overlay(step: int, labelled_cells: Window, layer: int) -> Overlay:
            return run.overlay(step, variable_name, labelled_cells, layer)

        def verdict() -> str:
            return run.headline() if run.agrees else f"{run.headline()} ✗"

        sides[THEIR_SIDE] = Side(
            sides[THEIR_SIDE].recording, Message("Your search"), verdict, overlay
        )
    return sides


async def export_picture(screen: PaneScreen) -> None:
    from gridtui.export import check_can_export, export, is_animated

    def parse(text: str) -> Path:
        check_can_export(path := typed_path(text))
        return path

    sides, step = _sides(screen.session), screen.session.playback.step
    scheme: Scheme = "dark" if screen.app.current_theme.dark else "light"
    if len(sides) > 1:
        message = _("A .gif of both searches, or a .png of both at step {step:,}.")
    else:
        message = _("A .gif of the search by {strategy}, or a .png of step {step:,}.")
    message = message.format(strategy=sides[0].title, step=step)
    start = f"{Path(screen.session.workbook.name).stem}.gif"
    path = await screen.ask(Prompt(_("Export"), message, parse, start))
    if not path or not await may_overwrite(screen, path):
        return
    cell_texts = screen.session.overlay(side=0)
    if cell_texts.hides_search and not is_animated(path):
        sides = [
            sides[0]._replace(title="", overlay=lambda _step, _labelled_cells, _layer: cell_texts)
        ]
    scene = Scene(sides, scheme, step=None if is_animated(path) else step)
    try:
        await screen.run_with_progress(_("Export"), partial(export, scene, path))
    except OSError as error:
        message = _("Could not write {path}: {reason}.")
        screen.tell(message.format(path=path, reason=reason(error)), "error")
    else:
        screen.tell(_("Wrote {path}").format(path=path))
