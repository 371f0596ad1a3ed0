"""Saving, and asking before anything is lost."""

import os
from pathlib import Path

from gridtui.editing.workbook import Workbook
from gridtui.formats.sources import shown_name
from gridtui.samples import is_sample
from gridtui.translation import Message, _, reason
from gridtui.ui.files.browsing import typed_path, working_folder
from gridtui.ui.learning.lesson_pane import open_page
from gridtui.ui.shell.dialogs import Choose, Prompt
from gridtui.ui.shell.panes import PaneScreen


async def save(screen: PaneScreen) -> bool:
    """Whether it was saved."""
    workbook = screen.session.workbook
    if workbook.path and workbook.can_save_in_place():
        return await _write(screen, workbook.path)
    return await save_as(screen)


async def save_as(screen: PaneScreen) -> bool:
    workbook = screen.session.workbook
    message = _("File name. It is saved as judge text.")
    if screen.session.input:
        message = _("File name for the input.")
    elif screen.bookmark:
        message = _(
            "File name for a copy of the lesson's grid. Your own grid is not saved by this."
        )
    elif workbook.path and not workbook.can_save_in_place():
        message = _(
            "These edits do not fit the way {name} is written, so it is left as it is. "
            "Choose a new name. It is saved as judge text."
        ).format(name=workbook.name)

    def parse(text: str) -> Path:
        path = working_folder() / typed_path(text)
        if is_sample(path):
            raise ValueError(_("That is a bundled sample. Choose another name."))
        if workbook.is_own_file(path) and not workbook.can_save_in_place():
            raise ValueError(_("These edits do not fit that file. Choose another name."))
        return path

    path = await screen.ask(Prompt(_("Save as"), message, parse, _free_name(workbook)))
    return path is not None and await _write(screen, path)


def _free_name(workbook: Workbook) -> str:
    name = workbook.name if "." in workbook.name else f"{workbook.puzzles[0].problem.name}.txt"
    wanted = path = workbook.path or working_folder() / Path(name).name
    if wanted.suffix not in ("", ".txt", ".in"):  # judge text is neither code nor JSON
        wanted = path = wanted.with_suffix(".txt")
    number = 1
    while os.path.lexists(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return str(path.name if path.parent == working_folder() else path)


async def may_overwrite(screen: PaneScreen, path: Path, message: str = "") -> bool:
    if not os.path.isfile(path):
        return True
    message = message or _("{name} already exists.").format(name=path.name)
    choices = {Message("Cancel"): False, Message("Overwrite it"): True}
    return bool(await screen.ask(Choose(_("Overwrite?"), message, choices)))


async def _write(screen: PaneScreen, path: Path) -> bool:
    workbook = screen.session.workbook
    if screen.bookmark:  # a lesson's grid goes when the page turns, so no file may depend on it
        workbook = Workbook(workbook.puzzles, workbook.name)
    if not workbook.is_own_file(path):
        allowed = await may_overwrite(screen, path)
    else:
        message = _("{name} has changed on disk since it was opened.").format(name=path.name)
        allowed = not workbook.changed_on_disk() or await may_overwrite(screen, path, message)
    if not allowed:
        return False
    sizes_may_be_stale = workbook.is_own_file(path) and workbook.reshaped_among_other_text
    try:
        workbook.save(path)
    except OSError as error:
        message = _("Could not save {path}: {reason}. Your edits are still open.")
        message = message.format(path=path, reason=reason(error))
        choices = {Message("Back to the grid"): False, Message("Save under another name"): True}
        tries_again = await screen.ask(Choose(_("Not saved"), message, choices))
        return bool(tries_again) and await save_as(screen)
    screen.tell(_("Saved {name} in {folder}").format(name=path.name, folder=path.parent))
    if sizes_may_be_stale:
        message = _("The grid has a new size. Sizes in the text around it are unchanged.")
        screen.tell(message, "warning")
    return True


async def may_leave(screen: PaneScreen) -> bool:
    """Whether the open puzzle may go: it has no unsaved edits, or the user has had a say.

    The question is about the user's own work, so a lesson gives way to it until they cancel.
    """
    bookmark = screen.bookmark
    screen.leave_lesson()
    workbook = screen.session.workbook
    if not workbook.dirty:
        return True
    choices = {
        Message("Save"): "save",
        Message("Discard the edits"): "discard",
        Message("Cancel"): "cancel",
    }
    message = _("{name} has unsaved edits.").format(name=shown_name(workbook.name))
    choice = await screen.ask(Choose(_("Save first?"), message, choices))
    if bookmark and choice in (None, "cancel"):
        await open_page(screen, bookmark)
    return choice == "discard" or (choice == "save" and await save(screen))
