"""The ways out: the clipboard and pictures."""

from pathlib import Path

from gridtui.formats.writer import judge_text
from gridtui.ui.actions.saving import may_overwrite
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Prompt
from gridtui.ui.host import Host
from gridtui.ui.paths import typed_path
from gridtui.viewing.session import Session

command = Section("File")
_SAFE_CLIPBOARD = 4000  # characters; terminals that cap the clipboard do so at a few KB


def _solved(session: Session) -> bool:
    return bool(session.solutions)


def _copy(host: Host, what: str, text: str) -> None:
    host.app.copy_to_clipboard(text)
    long = " It is long: some terminals cut or drop it." if len(text) > _SAFE_CLIPBOARD else ""
    host.tell(f"Sent the {what} to the terminal's clipboard.{long}")


@command("Copy the puzzle as judge text")
def copy_puzzle(host: Host) -> None:
    _copy(host, "puzzle", judge_text(host.session.puzzle))


@command("Copy the answer as judge text", applies=_solved)
def copy_answer(host: Host) -> None:
    answer = host.session.solutions[0].answer
    if text := answer.text():
        _copy(host, "answer", text)
    else:
        host.tell(f"Nothing to copy: {answer.warning}.", "warning")


@command("Export a GIF or PNG", applies=_solved)
async def export_picture(host: Host) -> None:
    from gridtui.viewing.export import check_can_export, export

    def parse(text: str) -> Path:
        check_can_export(path := typed_path(text))
        return path

    solution = host.session.solutions[-1]
    scheme = "dark" if host.app.current_theme.dark else "light"
    message = f"A .gif of the search by {solution.strategy.name}, or a .png of its result."
    start = f"{Path(host.session.workbook.name).stem}.gif"
    path = await host.ask(Prompt("Export", message, parse, start))
    if not path or not await may_overwrite(host, path):
        return
    try:
        await host.wait("Export", lambda plan, report: export(solution, path, scheme, plan, report))
    except OSError as error:
        host.tell(f"Could not write {path}: {error.strerror}.", "error")
    else:
        host.tell(f"Wrote {path}")
