"""`gridtui check`."""

import json
import random
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from rich.console import Console

from gridtui.checking import hunt, report
from gridtui.checking.judge import Judge, Submission
from gridtui.cli.app import open_app, take_terminal
from gridtui.cli.common import Refusal, could_not_write, say
from gridtui.cli.progress import progress_bar
from gridtui.cli.solutions import open_judge
from gridtui.editing.atomic import write_atomically
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.writer import judge_text
from gridtui.samples import is_sample
from gridtui.tracing import report as where
from gridtui.tracing.watcher import Observation, Watcher
from gridtui.translation import _


def run(arguments: Namespace) -> int:
    if bool(arguments.solution) == bool(arguments.shell):
        raise Refusal(_("give either a solution file or -c COMMAND"))
    file = Path(arguments.solution) if arguments.solution else None
    if file and arguments.save and Path(arguments.save).resolve() == file.resolve():
        raise Refusal(_("--save would overwrite the solution itself"))
    if arguments.save and is_sample(Path(arguments.save)):
        raise Refusal(_("--save would overwrite a bundled sample"))
    if arguments.open:
        take_terminal()
    limits = arguments.time, arguments.mle
    submission = Submission(arguments.problem, file, arguments.shell or "", *limits)
    seed = random.randrange(10**6) if arguments.seed is None else arguments.seed
    with open_judge(submission) as judge:
        with progress_bar() as progress:
            findings = hunt.check(judge, seed, CancelToken(), progress, arguments.cases)
            watcher, observation = Watcher(judge), None
            if findings.failure:
                progress(_("Watching it search"), 0, 0)
                observation = watcher.explain(findings.failure, CancelToken())
        _print(findings, observation, judge, as_json=arguments.json)
        if findings.failure and arguments.save:
            _save(judge_text(findings.failure.puzzle), Path(arguments.save))
        if findings.failure and arguments.open:
            from gridtui.ui.flows.checking import first_workbook, show_findings

            start = partial(
                show_findings, watcher=watcher, findings=findings, observation=observation
            )
            workbook = first_workbook(findings.failure, observation)
            open_app(workbook, start, language=arguments.lang)
    return 0 if findings.verdict == "AC" else 1


def _print(
    findings: hunt.Findings, observation: Observation | None, judge: Judge, *, as_json: bool
) -> None:
    if as_json:
        print(
            json.dumps(report.as_json(findings) | {"where": where.as_json(observation)}), flush=True
        )
        return
    out = partial(Console(soft_wrap=True, file=sys.stdout).out, highlight=False)
    colour = "green" if findings.verdict == "AC" else "red"
    out(report.headline(findings, judge.limits), style=f"bold {colour}")
    sections = list(report.sections(findings))
    if observation and observation.finding and findings.failure:
        same_grid = observation.attempt.puzzle == findings.failure.puzzle
        sections.append(where.section(observation, judge.source, on_failing_grid=same_grid))
    for heading, lines in sections:
        out(f"\n{heading}", style="bold")
        for line in lines:
            out(line)


def _save(text: str, path: Path) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise could_not_write(path, error) from None
    say(_("wrote the failing input to {path}").format(path=path))
