"""The ways out: the clipboard and pictures."""

from pathlib import Path

from gridtui.formats.writer import judge_text
from gridtui.ui.dialogs.questions import Prompt
from gridtui.ui.flows.saving import may_overwrite
from gridtui.ui.panes import PaneScreen
from gridtui.ui.paths import typed_path
from gridtui.viewing.colours import Scheme

_SAFE_CLIPBOARD = 4000  # characters; terminals that cap the clipboard do so at a few KB


def _copy(screen: PaneScreen, text: str, message: str) -> None:
    screen.app.copy_to_clipboard(text)
    sentences = [message]
    if len(text) > _SAFE_CLIPBOARD:
        sentences.append("It is long: some terminals cut or drop it.")
    screen.tell(" ".join(sentences))


def copy_puzzle(screen: PaneScreen) -> None:
    _copy(screen, judge_text(screen.session.puzzle), "Sent the puzzle to the terminal's clipboard.")


def copy_answer(screen: PaneScreen) -> None:
    answer = screen.session.recordings[0].answer
    if text := answer.text():
        _copy(screen, text, "Sent the answer to the terminal's clipboard.")
    else:
        screen.tell(f"Nothing to copy: {answer.warning}.", "warning")


async def export_picture(screen: PaneScreen) -> None:
    from gridtui.viewing.export import check_can_export, export

    def parse(text: str) -> Path:
        check_can_export(path := typed_path(text))
        return path

    recording = screen.session.recordings[-1]
    scheme: Scheme = "dark" if screen.app.current_theme.dark else "light"
    message = f"A .gif of the search by {recording.strategy.name}, or a .png of its result."
    start = f"{Path(screen.session.workbook.name).stem}.gif"
    path = await screen.ask(Prompt("Export", message, parse, start))
    if not path or not await may_overwrite(screen, path):
        return
    try:
        await screen.run_with_progress(
            "Export", lambda cancel, report: export(recording, path, scheme, cancel, report)
        )
    except OSError as error:
        screen.tell(f"Could not write {path}: {error.strerror}.", "error")
    else:
        screen.tell(f"Wrote {path}")
