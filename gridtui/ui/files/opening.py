"""The ways in: files, samples, pastes, new puzzles and recovered ones."""

import os
import random
import re
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridtui import generating
from gridtui.editing.input_book import InputBook
from gridtui.editing.recovery import abandoned_records
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import Cancelled
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.formats.limits import parse_size, too_many_cells
from gridtui.formats.sources import PASTED_TEXT, shown_name
from gridtui.problems import PROBLEMS
from gridtui.problems.shared.inputs import Shape
from gridtui.problems.shared.problem import Problem
from gridtui.samples import Sample
from gridtui.translation import Message, _
from gridtui.ui.files.browsing import typed_path, working_folder
from gridtui.ui.files.library import BLANK, Kinds, Library
from gridtui.ui.files.saving import may_leave
from gridtui.ui.shell.dialogs import Choose, ChooseProblem, Notice, Prompt, error_report
from gridtui.ui.shell.panes import Flow, PaneScreen

_NEW_GRID, _NEW_BOX = Shape("", 11, 11), Shape("", 4, 4, layers=3)


async def replace_workbook(screen: PaneScreen, workbook: Workbook) -> bool:
    if not await may_leave(screen):
        return False
    screen.session.open(workbook)
    tell_notes(screen)
    return True


def tell_notes(screen: PaneScreen) -> None:
    if notes := screen.session.workbook.notes:
        heading = _("Opened {name}:").format(name=shown_name(screen.session.workbook.name))
        screen.tell("\n".join([heading, *notes[:3]]))


async def open_source(
    screen: PaneScreen,
    source: Path | bytes,
    name: str = "",
    if_unclear: Problem | None = None,
    case: int = 1,
) -> bool:
    """What was open stays open unless this reads well."""
    read = partial(Workbook.read, source, name, if_unclear=if_unclear)
    try:
        workbook = await screen.wait_for(_("Reading"), read)
    except WhichProblem as error:
        dialog = ChooseProblem(_("Which problem?"), f"{error}.", error.candidates)
        problem = await screen.ask(dialog)
        return problem is not None and await open_source(screen, source, name, problem, case)
    except PuzzleError as error:
        await screen.ask(Notice(_("Cannot open this"), error_report(error)))
        return False
    screen.leave_lesson()
    old = screen.session.workbook
    if isinstance(source, Path) and old.is_own_file(source) and old.dirty:
        if not await may_leave(screen):
            return False
        if old.dirty:  # the edits were discarded; had they been saved, what was read is stale
            screen.session.open(workbook)
        return True
    workbook.index = min(case, len(workbook.documents)) - 1
    return await replace_workbook(screen, workbook)


async def open_pasted(screen: PaneScreen, text: str) -> None:
    """A puzzle, or the path that a terminal pastes when a file is dropped on it."""
    dropped = None
    with suppress(ValueError):
        if "\n" not in text.strip() and os.path.isfile(path := typed_path(text)):
            dropped = path
    if not (document := screen.session.input):
        source, name = (dropped, "") if dropped else (text.encode(errors="replace"), PASTED_TEXT)
        await open_source(screen, source, name)
    elif dropped:
        try:
            await replace_workbook(screen, InputBook.from_file(dropped))
        except PuzzleError as error:
            await screen.ask(Notice(_("Cannot open this"), error_report(error)))
    else:
        text = re.sub("\r\n?", "\n", text)  # terminals send a line's end as the Enter key
        if document.text or screen.session.workbook.path:
            document.let_go()
            document.change_text(text)
        else:  # the first paste is no edit
            screen.session.open(InputBook(text.encode(errors="replace"), PASTED_TEXT))


async def open_library(screen: PaneScreen) -> None:
    path = screen.own_session.workbook.path
    choice = await screen.ask(Library(path.parent if path else working_folder()))
    if isinstance(choice, Sample):
        await replace_workbook(screen, Workbook.from_sample(choice))
    elif choice:
        await open_source(screen, choice)


async def new_puzzle(screen: PaneScreen) -> None:
    current = screen.session.puzzle.problem
    problem = await screen.ask(ChooseProblem(_("New puzzle"), "", PROBLEMS, current))
    if not problem:
        return
    heading = _("New {problem}").format(problem=problem.name)
    if not (kind := await screen.ask(Kinds(heading, problem))):
        return
    parse = partial(parse_size, problem=problem)
    usual = problem.fitted(_NEW_BOX if len(problem.judge_layers) > 1 else _NEW_GRID)
    dialog = Prompt(heading, _("Rows and columns."), parse, f"{usual.rows}x{usual.columns}")
    if not (size := await screen.ask(dialog)):
        return
    layers = 1 if too_many_cells(usual.layers * size[0], size[1]) else usual.layers
    seed = random.randrange(10**4)
    if kind == BLANK:
        name, make = problem.name, partial(generating.blank, problem, *size, layers)
    else:
        name = f"{kind}-{seed}"
        make = partial(generating.generate, problem, kind, *size, seed, layers)
    try:
        puzzle = await screen.wait_for(heading, make)
    except ValueError as error:
        screen.tell(str(error), "error")
        return
    await replace_workbook(screen, Workbook([puzzle], f"{name}.txt"))


async def read_as_another_problem(screen: PaneScreen) -> None:
    """Unsaved edits come along, as text."""
    workbook, (problem, grid) = screen.session.workbook, screen.session.puzzle
    others = await screen.wait_for(_("Reading"), workbook.other_readings)
    if not others:
        screen.tell(_("No other problem can read this text."))
        return
    message = _("The text stays as it is. Its symbols take that problem's meaning.")
    dialog = ChooseProblem(_("Read the text as"), message, others, problem.better_suited(grid))
    if chosen := await screen.ask(dialog):
        screen.session.open(await screen.wait_for(_("Reading"), partial(workbook.read_as, chosen)))


async def start(screen: PaneScreen, first: Flow | None) -> None:
    if first:
        with suppress(Cancelled):
            await first(screen)
    opened = screen.session.workbook
    await offer_recovery(screen)
    if not first and screen.session.workbook is opened:  # a recovered one has told its own
        tell_notes(screen)


async def offer_recovery(screen: PaneScreen) -> None:
    for record in abandoned_records():
        try:
            workbook = record.restore()
        except ValueError as error:
            message = _("Left the recovery file {path} as it is: {error}.")
            screen.tell(message.format(path=record.path, error=error), "warning")
            record.release()
            continue
        try:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(record.path.stat().st_mtime))
            message = _("{name} had unsaved edits when gridtui stopped, on {when}.")
            message = message.format(name=shown_name(workbook.name), when=when)
            choices = {
                Message("Recover"): "recover",
                Message("Ask me next time"): "",
                Message("Discard them"): "discard",
            }
            choice = await screen.ask(Choose(_("Recover unsaved edits?"), message, choices))
            if choice == "discard":
                record.discard()
            elif choice and await replace_workbook(screen, workbook):
                if screen.safekeeper.flush():
                    record.discard()
                return
        finally:
            record.release()
