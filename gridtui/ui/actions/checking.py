"""Checking the user's own solution. Its modules load on first use, to keep start-up short."""

import os
import random
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content

from gridtui.editing.workbook import Workbook
from gridtui.ui.actions.opening import replace_workbook
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Choose, Prompt
from gridtui.ui.host import Host
from gridtui.ui.paths import typed_path
from gridtui.ui.widgets.panel import as_sentence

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


@command("Check it again", "r", applies=lambda session: session.probe is not None)
async def check_again(host: Host) -> None:
    await (_check(host, host.submission) if host.submission else check_solution(host))


@command("Stop running my solution", applies=lambda session: session.probe is not None)
def stop_checking(host: Host) -> None:
    host.session.watch(None)


async def _check(host: Host, submission: "Submission") -> None:
    from gridtui.checking import hunt, report
    from gridtui.checking.judge import Judge
    from gridtui.checking.languages import CannotCheck

    host.submission = submission
    host.session.watch(None)  # its runs would disturb the timing
    seed, heading = random.randrange(10**6), f"Checking {submission.name}"
    try:
        judge = Judge(submission)
        host.cleanups.callback(judge.close)
        findings = await host.wait(heading, lambda *tools: hunt.check(judge, seed, *tools))
    except (CannotCheck, OSError) as error:
        await host.ask(Choose("Cannot check", str(error), _BACK))
        return
    lines = [report.headline(findings, judge.limits)]
    if findings.verdict == "CE":
        lines += report.clipped(findings.compiler_words, most=10)
    else:
        await show_findings(host, judge, findings)
    if not findings.failure:
        await host.ask(Choose(submission.name, Content("\n".join(lines)), _BACK))


def failing_workbook(failure: "Attempt") -> Workbook:
    from gridtui.viewing.probe import nearest_wrong_cell

    workbook = Workbook([failure.puzzle], "failing.txt")
    workbook.document.cursor = nearest_wrong_cell(failure) or (0, 0)
    return workbook


async def show_findings(host: Host, judge: "Judge", findings: "Findings") -> None:
    """Opens the failing grid, if there is one, and runs the program on every edit from now on."""
    host.submission = judge.submission
    if findings.failure:
        await replace_workbook(host, failing_workbook(findings.failure))
        host.session.strategies = host.session.strategies[:1]  # the comparison has no room for it
    host.session.watch(judge, as_sentence(findings.hint.rstrip(".")) if findings.hint else "")
