"""`gridtui watch`."""

import random
from argparse import Namespace
from functools import partial
from pathlib import Path

from gridtui.checking import hunt
from gridtui.checking.cases import is_legal
from gridtui.checking.hints import Diagnosis
from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt, Submission
from gridtui.cli.app import open_app, take_terminal
from gridtui.cli.common import Refusal, case_index, read_standard_input
from gridtui.cli.progress import progress_bar
from gridtui.cli.solutions import build_or_refuse, open_judge
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.sources import STANDARD_INPUT
from gridtui.samples import samples_of
from gridtui.tracing.watcher import Watcher
from gridtui.translation import Message, _
from gridtui.viewing.probe import Program


def run(arguments: Namespace) -> int:
    submission, puzzle_file = _submission_and_file(arguments)
    workbook = _read(puzzle_file, arguments) if puzzle_file else None
    take_terminal()
    from gridtui.ui.flows import checking

    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    with open_judge(submission) as judge:
        build_or_refuse(judge)
        watcher, cancel = Watcher(judge), CancelToken()
        with progress_bar() as progress:

            def hint_for(failure: Attempt) -> Message | None:
                progress(_("Looking for the cause"), 0, 0)
                return Diagnosis(judge, failure, cancel, random.Random(seed)).hint()

            findings = None if workbook else hunt.find_quickly(judge, seed, cancel, progress)
            progress(_("Watching it search"), 0, 0)
            if findings and findings.failure:
                observation = watcher.explain(findings.failure, cancel)
                if not findings.hint_message and not findings.is_endless:
                    findings.hint_message = hint_for(findings.failure)
                workbook = checking.first_workbook(findings.failure, observation)
                start = partial(
                    checking.show_findings,
                    watcher=watcher,
                    findings=findings,
                    observation=observation,
                )
            else:
                sample = samples_of(submission.problem)[0]
                workbook = workbook or Workbook.from_sample(sample)
                puzzle = workbook.document.puzzle
                first = watcher.observe(puzzle, cancel) if is_legal(puzzle) else None
                # Time and memory take long to look into, and this failure is not confirmed.
                is_wrong = first and first.attempt.verdict not in ("AC", *OUT_OF_RESOURCES)
                hint = hint_for(first.attempt) if first and is_wrong else None
                start = partial(checking.start_watching, program=Program(watcher, first, hint))
        return open_app(workbook, start, language=arguments.lang)


def _submission_and_file(arguments: Namespace) -> tuple[Submission, str | None]:
    if (arguments.shell and arguments.file) or not (arguments.shell or arguments.solution):
        raise Refusal(_("give either a solution file or -c COMMAND"))
    # With a command there is no solution file, so the first name is the puzzle's.
    puzzle_file = arguments.solution if arguments.shell else arguments.file
    if arguments.case and not puzzle_file:
        raise Refusal(_("--case needs a FILE"))
    source = None if arguments.shell else Path(arguments.solution)
    limits = arguments.time, arguments.mle
    return Submission(arguments.problem, source, arguments.shell or "", *limits), puzzle_file


def _read(file: str, arguments: Namespace) -> Workbook:
    if file == "-":
        workbook = Workbook.read(read_standard_input(), STANDARD_INPUT, arguments.problem)
    else:
        workbook = Workbook.read(Path(file), problem=arguments.problem)
    workbook.index = case_index(arguments.case or 1, len(workbook.documents))
    return workbook
