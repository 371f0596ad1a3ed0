"""Checking the user's own solution. Its modules load on first use, to keep start-up short."""

import os
import random
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content

from gridtui.editing.workbook import Workbook
from gridtui.engine.plan import Cancelled
from gridtui.ui.actions.opening import replace_workbook
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Choose, Prompt
from gridtui.ui.host import Host
from gridtui.ui.paths import typed_path
from gridtui.ui.widgets.panel import as_sentence
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.checking.hunt import Findings
    from gridtui.checking.judge import Attempt, Judge, Submission

command = Section("App")
_BACK = {"Back to the grid": None}


@command("Check my solution")
async def check_solution(host: Host) -> None:
    from gridtui.checking.judge import Submission
    from gridtui.checking.languages import LANGUAGES

    def parse(text: str) -> Path:
        if (path := typed_path(text)).suffix.lower() not in LANGUAGES:
            raise ValueError(f"The name must end in {', '.join(LANGUAGES)}.")
        if not os.path.isfile(path):
            raise ValueError("There is no such file.")
        return path

    problem, last = host.session.puzzle.problem, host.submission and host.submission.file
    message = f"The source file of your {problem.title} solution. It will be run as it is."
    if path := await host.ask(Prompt("Check my solution", message, parse, str(last or ""))):
        await _check(host, Submission(problem, path))


@command("Check it again", "r", applies=lambda session: session.verdict is not None)
async def check_again(host: Host) -> None:
    await (_check(host, host.submission) if host.submission else check_solution(host))


def _failure(session: Session) -> "Attempt | None":
    return session.verdict.failure if session.verdict else None


@command("Open the failing grid", "x", applies=lambda session: _failure(session) is not None)
async def open_failing_grid(host: Host) -> None:
    session = host.session
    if not (failure := _failure(session)):
        host.tell("There is no failing grid to open.")
    elif await replace_workbook(host, failing_workbook(failure)):
        session.strategies = session.strategies[:1]  # a comparison has no room for their answer


@command("Stop running my solution", applies=lambda session: session.probe is not None)
def stop_checking(host: Host) -> None:
    host.session.watch(None)


async def _check(host: Host, submission: "Submission") -> None:
    from gridtui.checking import report
    from gridtui.checking.languages import CannotCheck
    from gridtui.viewing.verdict import NoFindings, Verdict

    session = host.session
    host.submission = submission
    session.watch(None)  # its runs would disturb the timing
    session.verdict = Verdict(submission, NoFindings.RUNNING)
    try:
        judge, findings = await _hunt(host, submission)
    except Cancelled:
        session.verdict = Verdict(submission, NoFindings.CANCELLED)
        return
    except (CannotCheck, OSError) as error:
        session.verdict = Verdict(submission, NoFindings.IMPOSSIBLE)
        await host.ask(Choose("Cannot check", str(error), _BACK))
        return
    lines = [report.headline(findings, judge.limits)]
    if findings.verdict == "CE":
        judge.close()  # it has no program to run
        session.verdict = Verdict(submission, findings)
        lines += report.clipped(findings.compiler_words, most=10)
    else:
        await show_findings(host, judge, findings)
    if not findings.failure:
        await host.ask(Choose(submission.name, Content("\n".join(lines)), _BACK))


async def _hunt(host: Host, submission: "Submission") -> "tuple[Judge, Findings]":
    """The judge comes back open. If the check does not finish, it is closed."""
    from gridtui.checking import hunt
    from gridtui.checking.judge import Judge

    judge = Judge(submission)
    host.cleanups.callback(judge.close)  # the app may be ended in the middle of the check
    work = partial(hunt.check, judge, random.randrange(10**6))
    try:
        return judge, await host.wait(f"Checking {submission.name}", work, keep_keys=False)
    except Exception:
        judge.close()
        raise


def failing_workbook(failure: "Attempt") -> Workbook:
    from gridtui.viewing.probe import nearest_wrong_cell

    workbook = Workbook([failure.puzzle], "failing.txt")
    workbook.document.cursor = nearest_wrong_cell(failure) or (0, 0)
    return workbook


async def show_findings(host: Host, judge: "Judge", findings: "Findings") -> None:
    """Shows the verdict and any failing grid, and runs the program on every edit from now on."""
    from gridtui.viewing.verdict import Verdict

    host.submission = judge.submission
    host.session.verdict = Verdict(judge.submission, findings)
    host.session.watch(judge, as_sentence(findings.hint.rstrip(".")) if findings.hint else "")
    if findings.failure:
        await open_failing_grid(host)
