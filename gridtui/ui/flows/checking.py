"""Checking the user's own solution. Its modules load on first use, to keep start-up short."""

import random
from pathlib import Path
from typing import TYPE_CHECKING

from textual.content import Content

from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import Cancelled, CancelToken, Progress
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import decode, read_file
from gridtui.problems import FUNCTIONS
from gridtui.problems.shared.problem import Problem
from gridtui.translation import _
from gridtui.ui.dialogs.questions import ChooseProblem, Notice
from gridtui.ui.dialogs.source_picker import SourcePicker
from gridtui.ui.flows.learning import open_page
from gridtui.ui.flows.opening import replace_workbook, tell_notes
from gridtui.ui.panes import PaneScreen
from gridtui.ui.text import plain
from gridtui.viewing.session import Session

if TYPE_CHECKING:
    from gridtui.checking.hunt import Findings
    from gridtui.checking.judge import Attempt, Submission
    from gridtui.diagnosis.watcher import Observation, Watcher
    from gridtui.viewing.probe import Program


async def check_solution(screen: PaneScreen) -> None:
    from gridtui.checking.judge import Submission
    from gridtui.programs.languages import LANGUAGES

    bookmark = screen.bookmark
    screen.leave_lesson()
    problem, submission = screen.session.puzzle.problem, last_submission(screen.session)
    last = submission.file if submission else None
    message = _("The source file of your {problem} solution. It will be run as it is.")
    path = await screen.ask(SourcePicker(message.format(problem=problem.title), LANGUAGES, last))
    if path and (form := await _choose_form(screen, problem, path)):
        await _check(screen, Submission(form, path))
    elif bookmark:
        await open_page(screen, bookmark)


async def _choose_form(screen: PaneScreen, problem: Problem, path: Path) -> Problem | None:
    """Asks only if the file is written for another form of the problem."""
    from gridtui.checking.functions import advice

    try:
        source = decode(read_file(path))[0]
    except PuzzleError:
        return problem  # the check will say what is wrong with the file

    def fits(form: Problem) -> bool:
        return advice(source, path.suffix.lower(), form, path.name) is None

    forms = [problem.original, *(each for each in FUNCTIONS if each.original is problem.original)]
    if fits(problem) or not (others := list(filter(fits, forms))):
        return problem
    message = _("This file looks written for another form of the problem. Which should be checked?")
    return await screen.ask(
        ChooseProblem(_("Function or whole program"), message, [*others, problem])
    )


async def check_again(screen: PaneScreen) -> None:
    if submission := last_submission(screen.session):
        await _check(screen, submission)
    else:
        await check_solution(screen)


def last_submission(session: Session) -> "Submission | None":
    known = session.verdict or session.probe
    return known.submission if known else None


def last_failure(session: Session) -> "Attempt | None":
    return session.verdict.failure if session.verdict else None


async def open_failing_grid(screen: PaneScreen) -> None:
    if failure := last_failure(screen.session):
        await _open(screen, _failing_workbook(failure))
    else:
        screen.tell(_("There is no failing grid to open."))


async def _open(screen: PaneScreen, workbook: Workbook) -> None:
    if screen.bookmark:  # it is the lesson's program that failed, and the lesson goes on
        screen.session.open(workbook)
    elif await replace_workbook(screen, workbook):
        del screen.session.strategies[1:]  # a comparison has no room for their answer


async def _check(screen: PaneScreen, submission: "Submission") -> None:
    from gridtui.checking import report
    from gridtui.programs.languages.language import CannotCheck
    from gridtui.viewing.verdict import NoFindings, Verdict

    session = screen.session
    session.watch(None)  # its runs would disturb the timing
    session.verdict = Verdict(submission, NoFindings.RUNNING)
    try:
        watcher, findings, observation = await _hunt(screen, submission)
    except Cancelled:
        session.verdict = Verdict(submission, NoFindings.CANCELLED)
        return
    except (CannotCheck, OSError) as error:
        session.verdict = Verdict(submission, NoFindings.IMPOSSIBLE)
        message = Content("\n").join(map(plain, str(error).split("\n")))
        await screen.ask(Notice(_("Cannot check"), message))
        return
    lines = [report.headline(findings, watcher.judge.limits), *findings.remarks]
    if findings.verdict == "CE":
        watcher.judge.close()  # it has no program to run
        session.verdict = Verdict(submission, findings)
        lines += report.clipped(findings.compiler_words, most=10)
        if findings.hint:
            lines.append(_("Hint: {hint}").format(hint=findings.hint))
    else:
        await show_findings(screen, watcher, findings, observation)
    if not findings.failure:
        await screen.ask(Notice(submission.name, Content("\n".join(lines))))


async def _hunt(
    screen: PaneScreen, submission: "Submission"
) -> "tuple[Watcher, Findings, Observation | None]":
    """The watcher's judge comes back open. If the check does not finish, it is closed."""
    from gridtui.checking import hunt
    from gridtui.checking.judge import Judge
    from gridtui.diagnosis.watcher import Watcher

    judge = Judge(submission)
    screen.cleanups.callback(judge.close)  # the app may be ended in the middle of the check

    def work(
        cancel: CancelToken, progress: Progress
    ) -> "tuple[Watcher, Findings, Observation | None]":
        watcher, findings = (
            Watcher(judge),
            hunt.check(judge, random.randrange(10**6), cancel, progress),
        )
        if not findings.failure:
            return watcher, findings, None
        progress(_("Watching it search"), 0, 0)
        return watcher, findings, watcher.explain(findings.failure, cancel)

    heading = _("Checking {name}").format(name=submission.name)
    try:
        return await screen.run_with_progress(heading, work, keep_keys=False)
    except Exception:
        judge.close()
        raise


def _failing_workbook(failure: "Attempt") -> Workbook:
    from gridtui.viewing.their_run import nearest_wrong_cell

    workbook = Workbook([failure.puzzle], "failing.txt")
    workbook.document.cursor = nearest_wrong_cell(failure) or (0, 0)
    return workbook


def first_workbook(failure: "Attempt", observation: "Observation | None") -> Workbook:
    """The failing grid, or the small one on which a slow program has been watched."""
    if observation and observation.recording and observation.attempt.puzzle != failure.puzzle:
        return Workbook([observation.attempt.puzzle], "small.txt")
    return _failing_workbook(failure)


async def start_watching(screen: PaneScreen, program: "Program") -> None:
    screen.session.watch(program)
    tell_notes(screen)


async def show_findings(
    screen: PaneScreen, watcher: "Watcher", findings: "Findings", observation: "Observation | None"
) -> None:
    """Shows the verdict and any failing grid, and runs the program on every edit from now on."""
    from gridtui.checking.judge import OUT_OF_RESOURCES
    from gridtui.viewing.probe import Program
    from gridtui.viewing.verdict import Verdict

    known_slow = findings.verdict in OUT_OF_RESOURCES
    screen.session.verdict = Verdict(watcher.judge.submission, findings)
    screen.session.watch(
        Program(watcher, observation, findings.hint_message, known_slow=known_slow)
    )
    if findings.failure:
        await _open(screen, first_workbook(findings.failure, observation))
