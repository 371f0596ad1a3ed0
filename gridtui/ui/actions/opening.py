"""The ways in: files, samples, pastes, new puzzles and recovered ones."""

import os
import random
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridtui import generating
from gridtui.editing.recovery import abandoned_records
from gridtui.editing.workbook import Workbook
from gridtui.engine.plan import Cancelled
from gridtui.formats.errors import PuzzleError, WhichProblem
from gridtui.formats.limits import parse_size
from gridtui.problems import PROBLEMS
from gridtui.problems.problem import Problem
from gridtui.samples import Sample
from gridtui.ui.actions.saving import may_leave
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.library import Library
from gridtui.ui.dialogs.questions import Choose, Prompt, error_report
from gridtui.ui.host import Host, StartUp
from gridtui.ui.paths import typed_path, working_folder

command = Section("File")


async def replace_workbook(host: Host, workbook: Workbook) -> bool:
    if not await may_leave(host):
        return False
    host.session.open(workbook)
    tell_notes(host)
    return True


def tell_notes(host: Host) -> None:
    if notes := host.session.workbook.notes:
        host.tell("\n".join([f"Opened {host.session.workbook.name}:", *notes[:3]]))


async def open_source(
    host: Host,
    source: Path | bytes,
    name: str = "",
    if_unclear: Problem | None = None,
    case: int = 1,
) -> bool:
    """What was open stays open unless this reads well."""
    read = partial(Workbook.read, source, name, if_unclear=if_unclear)
    try:
        workbook = await host.wait("Reading", lambda *_: read())
    except WhichProblem as error:
        choices = {problem.title: problem for problem in error.candidates}
        problem = await host.ask(Choose("Which problem?", f"{error}.", choices))
        return problem is not None and await open_source(host, source, name, problem, case)
    except PuzzleError as error:
        await host.ask(Choose("Cannot open this", error_report(error), {"Back to the grid": None}))
        return False
    if (
        isinstance(source, Path)
        and (old := host.session.workbook).is_own_file(source)
        and old.dirty
    ):
        if not await may_leave(host):
            return False
        if old.dirty:  # the edits were discarded; had they been saved, what was read is stale
            host.session.open(workbook)
        return True
    workbook.index = min(case, len(workbook.documents)) - 1
    return await replace_workbook(host, workbook)


async def open_pasted(host: Host, text: str) -> None:
    """A puzzle, or the path that a terminal pastes when a file is dropped on it."""
    with suppress(ValueError):
        if "\n" not in text.strip() and os.path.isfile(path := typed_path(text)):
            await open_source(host, path)
            return
    await open_source(host, text.encode(errors="replace"), "pasted text")


@command("Open", "ctrl+o", footer=(5, "^o", "Open"))
async def open_library(host: Host) -> None:
    path = host.session.workbook.path
    choice = await host.ask(Library(path.parent if path else working_folder()))
    if isinstance(choice, Sample):
        await replace_workbook(host, Workbook.from_sample(choice))
    elif choice:
        await open_source(host, choice)


@command("New puzzle", "ctrl+n")
async def new(host: Host) -> None:
    problems = {problem.title: problem for problem in PROBLEMS}
    problem = await host.ask(Choose("New puzzle", "", problems, host.session.puzzle.problem))
    if not problem:
        return
    heading, kinds = f"New {problem.name}", {kind: kind for kind in ["blank", *generating.KINDS]}
    if not (kind := await host.ask(Choose(heading, "", kinds))):
        return
    parse = partial(parse_size, problem=problem)
    if not (size := await host.ask(Prompt(heading, "Rows and columns.", parse, "11x11"))):
        return
    seed = random.randrange(10**4)
    if kind == "blank":
        name, make = problem.name, partial(generating.blank, problem, *size)
    else:
        name, make = f"{kind}-{seed}", partial(generating.generate, problem, kind, *size, seed)
    try:
        puzzle = await host.wait(heading, lambda *_: make())
    except ValueError as error:
        host.tell(str(error), "error")
        return
    await replace_workbook(host, Workbook([puzzle], f"{name}.txt"))


@command("Next case", "n", 1, applies=lambda session: len(session.workbook.documents) > 1)
@command("Previous case", "N", -1, applies=lambda session: len(session.workbook.documents) > 1)
def turn_case(host: Host, way: int) -> None:
    workbook = host.session.workbook
    workbook.index = (workbook.index + way) % len(workbook.documents)
    host.session.viewport.fitted = True


async def start(host: Host, first: StartUp | None) -> None:
    if first:
        with suppress(Cancelled):
            await first(host)
    await offer_recovery(host)
    if not first:
        tell_notes(host)


async def offer_recovery(host: Host) -> None:
    for record in abandoned_records():
        try:
            workbook = record.restore()
        except ValueError as error:
            host.tell(f"Left the recovery file {record.path} as it is: {error}.", "warning")
            record.release()
            continue
        try:
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(record.path.stat().st_mtime))
            message = f"{workbook.name} had unsaved edits when gridtui stopped, on {when}."
            choices = {"Recover": "recover", "Ask me next time": "", "Discard them": "discard"}
            choice = await host.ask(Choose("Recover unsaved edits?", message, choices))
            if choice == "discard":
                record.discard()
            elif choice and await replace_workbook(host, workbook):
                if host.safekeeper.flush():
                    record.discard()
                return
        finally:
            record.release()
