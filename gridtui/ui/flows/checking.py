"""Checking the user's own solution. Its modules load on first use, to keep start-up short."""

import os
import random
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content

from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import Cancelled
from gridtui.ui.dialogs.questions import Choose, Prompt
from gridtui.ui.flows.opening import replace_workbook
from gridtui.ui.panes import PaneScreen
from gridtui.ui.paths import typed_path
from gridtui.ui.text import as_sentence
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.checking.hunt import Findings
    from gridtui.checking.judge import Attempt, Judge, Submission

_BACK = {"Back to the grid": None}


async def check_solution(screen: PaneScreen) -> None:
    from gridtui.checking.judge import Submission
    from gridtui.checking.languages import LANGUAGES

    def parse(text: str) -> Path:
        if (path := typed_path(text)).suffix.lower() not in LANGUAGES:
            raise ValueError(f"The name must end in {', '.join(LANGUAGES)}.")
        if not os.path.isfile(path):
            raise ValueError("There is no such file.")
        return path

    problem, verdict = screen.session.puzzle.problem, screen.session.verdict
    last = verdict.submission.file if verdict else None
    message = f"The source file of your {problem.title} solution. It will be run as it is."
    if path := await screen.ask(Prompt("Check my solution", message, parse, str(last or ""))):
        await _check(screen, Submission(problem, path))


async def check_again(screen: PaneScreen) -> None:
    if verdict := screen.session.verdict:
        await _check(screen, verdict.submission)
    else:
        await check_solution(screen)


def last_failure(session: Session) -> "Attempt | None":
    return session.verdict.failure if session.verdict else None


async def open_failing_grid(screen: PaneScreen) -> None:
    session = screen.session
    if not (failure := last_failure(session)):
        screen.tell("There is no failing grid to open.")
    elif await replace_workbook(screen, failing_workbook(failure)):
        session.strategies = session.strategies[:1]  # a comparison has no room for their answer


async def _check(screen: PaneScreen, submission: "Submission") -> None:
    from gridtui.checking import report
    from gridtui.checking.languages import CannotCheck
    from gridtui.viewing.verdict import NoFindings, Verdict

    session = screen.session
    session.watch(None)  # its runs would disturb the timing
    session.verdict = Verdict(submission, NoFindings.RUNNING)
    try:
        judge, findings = await _hunt(screen, submission)
    except Cancelled:
        session.verdict = Verdict(submission, NoFindings.CANCELLED)
        return
    except (CannotCheck, OSError) as error:
        session.verdict = Verdict(submission, NoFindings.IMPOSSIBLE)
        await screen.ask(Choose("Cannot check", str(error), _BACK))
        return
    lines = [report.headline(findings, judge.limits)]
    if findings.verdict == "CE":
        judge.close()  # it has no program to run
        session.verdict = Verdict(submission, findings)
        lines += report.clipped(findings.compiler_words, most=10)
    else:
        await show_findings(screen, judge, findings)
    if not findings.failure:
        await screen.ask(Choose(submission.name, Content("\n".join(lines)), _BACK))


async def _hunt(screen: PaneScreen, submission: "Submission") -> "tuple[Judge, Findings]":
    """The judge comes back open. If the check does not finish, it is closed."""
    from gridtui.checking import hunt
    from gridtui.checking.judge import Judge

    judge = Judge(submission)
    screen.cleanups.callback(judge.close)  # the app may be ended in the middle of the check
    work = partial(hunt.check, judge, random.randrange(10**6))
    try:
        return judge, await screen.run_with_progress(
            f"Checking {submission.name}", work, keep_keys=False
        )
    except Exception:
        judge.close()
        raise


def failing_workbook(failure: "Attempt") -> Workbook:
    from gridtui.viewing.probe import nearest_wrong_cell

    workbook = Workbook([failure.puzzle], "failing.txt")
    workbook.document.cursor = nearest_wrong_cell(failure) or (0, 0)
    return workbook


async def show_findings(screen: PaneScreen, judge: "Judge", findings: "Findings") -> None:
    """Shows the verdict and any failing grid, and runs the program on every edit from now on."""
    from gridtui.viewing.verdict import Verdict

    screen.session.verdict = Verdict(judge.submission, findings)
    screen.session.watch(judge, as_sentence(findings.hint.rstrip(".")) if findings.hint else "")
    if findings.failure:
        await open_failing_grid(screen)
