"""`gridtui check`, `gridtui watch` and `trace --solution`, which run a program of your own."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from rich.console import Console

from gridtui.checking.cases import is_legal
from gridtui.checking.judge import Attempt, Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.cli.common import (
    Refusal,
    chosen_seed,
    could_not_write,
    load,
    progress_bar,
    read_standard_input,
    say,
    warn,
)
from gridtui.cli.launching import open_app, read_workbook, take_terminal
from gridtui.cli.submissions import input_file, read_input, submission_of
from gridtui.diagnosis import report
from gridtui.diagnosis.causes.rules import observe_under_any
from gridtui.diagnosis.conclusion import Conclusion, find_quickly, find_thoroughly
from gridtui.diagnosis.explanation import Seconds, explain
from gridtui.diagnosis.observing.observation import Gap, Observation
from gridtui.diagnosis.report import clipped
from gridtui.diagnosis.watcher import Watcher
from gridtui.editing.atomic import write_atomically
from gridtui.editing.input_book import InputBook
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.sources import PASTED_TEXT, STANDARD_INPUT
from gridtui.problems.shared.recording import Recording
from gridtui.programs.languages.language import CannotCheck, CompileError, MissingFunction
from gridtui.programs.verdict import VERDICTS, Verdict
from gridtui.samples import is_sample, samples_of
from gridtui.tracing.arena import Spot
from gridtui.tracing.tracer import Tracer
from gridtui.translation import _

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT")
_TIME = Seconds(least_for_proof=1.5, in_all=3)


def run_check(arguments: Namespace) -> int:
    submission = submission_of(arguments)
    if not (submission.problem or submission.inputs or submission.generator):
        raise Refusal(
            _(
                "gridtui has no answers for any. Name a problem that it knows, or give an accepted "
                "solution and an input: --against REFERENCE --input FILE"
            )
        )
    if arguments.save:
        _refuse_to_overwrite(Path(arguments.save), arguments)
    if arguments.open:
        take_terminal()
    seed = chosen_seed(arguments)
    with _open_judge(submission) as judge:
        with progress_bar() as progress:
            cancel = CancelToken()
            conclusion = find_thoroughly(judge, seed, cancel, progress, arguments.cases)
        if not arguments.json:
            style = "bold green" if conclusion.verdict == Verdict.AC else "bold red"
            _print([(report.headline(conclusion, judge.limits), [])], style, before="")
            _print(report.failure_sections(conclusion))
        lenient = judge.with_picker(conclusion.picker)
        watcher = Watcher(lenient) if submission.problem else None
        observation = explain_failure(conclusion, lenient, watcher)
        if arguments.json:
            print(json.dumps(report.as_json(conclusion, observation)), flush=True)
        else:
            _print(report.explanation_sections(conclusion, observation, judge.source))
            _print(report.edit_sections(observation, judge, is_wanted=arguments.show_fix))
        if conclusion.failure and arguments.save:
            path = Path(arguments.save)
            try:
                write_atomically(path, conclusion.failure.input.data)
            except OSError as error:
                raise could_not_write(path, error) from None
            say(_("wrote the failing input to {path}").format(path=path))
        if conclusion.failure and arguments.open and not submission.problem:
            _watch_any(submission, _failing_book(conclusion), arguments.lang)
        elif conclusion.failure and arguments.open and watcher:
            from gridtui.ui.program.submitting import first_workbook, show_conclusion

            start = partial(
                show_conclusion, watcher=watcher, conclusion=conclusion, observation=observation
            )
            workbook = first_workbook(conclusion.failure, observation)
            open_app(workbook, start, language=arguments.lang)
    return 0 if conclusion.verdict == Verdict.AC else 1


def _refuse_to_overwrite(path: Path, arguments: Namespace) -> None:
    if arguments.solution and path.resolve() == Path(arguments.solution).resolve():
        raise Refusal(_("--save would overwrite the solution itself"))
    for name in filter(None, [arguments.against, *arguments.inputs]):
        if path.resolve() == Path(name).resolve():
            raise Refusal(_("--save would overwrite {file}").format(file=name))
    if is_sample(path):
        raise Refusal(_("--save would overwrite a bundled sample"))


def explain_failure(
    conclusion: Conclusion, judge: Judge, watcher: Watcher | None
) -> Observation | None:
    failure, cancel = conclusion.failure, CancelToken()
    if not failure:
        return None

    def observe() -> Observation:
        if watcher:
            return watcher.observe_with_cause(failure, cancel)
        assert judge.reference
        own = Tracer(judge, failure.input).start(cancel)
        reference = Tracer(judge.reference, failure.input).start(cancel)
        return observe_under_any(judge, failure, own, reference, cancel)

    with progress_bar() as progress:
        progress(_("Watching it search"), 0, 0)
        for stage in explain(judge, conclusion, failure, observe, cancel, _TIME, progress):
            if stage.next_activity:
                progress(_(stage.next_activity), 0, 0)
    return stage.observation


def _print(sections: Iterable[report.Section], style: str = "bold", before: str = "\n") -> None:
    out = partial(Console(soft_wrap=True, file=sys.stdout).out, highlight=False)
    for heading, lines in sections:
        out(before + heading, style=style)
        for line in lines:
            out(line)


def run_watch(arguments: Namespace) -> int:
    submission = submission_of(arguments)
    source = _puzzle_source(arguments)
    if not submission.problem:
        book = _input_book(source, submission, arguments)
        take_terminal()
        return _watch_any(submission, book, arguments.lang)
    workbook = None if source is None else read_workbook(source, arguments)
    take_terminal()
    from gridtui.ui.program import submitting
    from gridtui.viewing.probe import Program

    seed = chosen_seed(arguments)
    with _open_judge(submission) as judge:
        _build_or_refuse(judge)
        watcher, cancel = Watcher(judge), CancelToken()
        with progress_bar() as progress:
            conclusion = None if workbook else find_quickly(judge, seed, cancel, progress)
            progress(_("Watching it search"), 0, 0)
            if conclusion and conclusion.failure:
                watcher = Watcher(judge.with_picker(conclusion.picker))
                observation = watcher.observe_failure(conclusion.failure, cancel)
                workbook = submitting.first_workbook(conclusion.failure, observation)
                start = partial(
                    submitting.show_conclusion,
                    watcher=watcher,
                    conclusion=conclusion,
                    observation=observation,
                )
            else:
                sample = samples_of(arguments.problem)[0]
                workbook = workbook or Workbook.from_sample(sample)
                puzzle = workbook.document.puzzle
                first = watcher.observe(puzzle, cancel) if is_legal(puzzle) else None
                start = partial(submitting.start_watching, program=Program(watcher, first))
        return open_app(workbook, start, language=arguments.lang)


def _input_book(
    source: Path | bytes | None, submission: Submission, arguments: Namespace
) -> InputBook:
    """With none given, it is empty, and the app asks for a paste."""
    if arguments.case:
        raise Refusal(_("--case needs a known problem: any is given its whole input"))
    if isinstance(source, Path):
        return InputBook.from_file(source)
    if source is None and (submission.inputs or submission.generator):
        take_terminal()
        with _open_judge(submission) as judge, progress_bar() as progress:
            _build_or_refuse(judge)
            found = find_quickly(judge, chosen_seed(arguments), CancelToken(), progress)
        if found:
            return _failing_book(found)
        say(_("no input was found on which the two differ"))
        for name, given in submission.inputs.items():
            return InputBook(given.data, Path(name).name)
    if source is None and not os.isatty(0):
        source = read_standard_input()
    return InputBook(source or b"", STANDARD_INPUT if source else PASTED_TEXT)


def _failing_book(conclusion: Conclusion) -> InputBook:
    assert conclusion.failure
    book = InputBook(conclusion.failure.input.data, "failing.txt")
    book.notes = list(conclusion.remarks)
    return book


def _watch_any(submission: Submission, book: InputBook, language: str | None) -> int:
    """The programs are recorded while the app starts."""
    from gridtui.viewing.following import AnyProgram, Following

    yours = submission._replace(reference=None)
    both = [yours, yours._replace(file=submission.reference, command="")]
    with ExitStack() as judges:
        followings = []
        for each in both if submission.reference else [yours]:
            _build_or_refuse(judge := judges.enter_context(_open_judge(each)))
            followings.append(following := Following(Tracer(judge, Input(book.text()))))
            if book.text():
                following.begin()
        from gridtui.ui.program.submitting import start_watching

        start = partial(start_watching, program=AnyProgram(*followings))
        return open_app(book, start, language=language)


def _puzzle_source(arguments: Namespace) -> Path | bytes | None:
    file = input_file(arguments)
    if arguments.case and not file:
        raise Refusal(_("--case needs a FILE"))
    if file == "-":
        return read_standard_input()
    return Path(file) if file else None


@contextmanager
def _open_judge(submission: Submission) -> Iterator[Judge]:
    """It is closed however the command ends: being told to end must clean up as Ctrl+C does."""
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        with closing(Judge(submission)) as judge:
            yield judge
    except CannotCheck as error:
        raise Refusal(error) from None
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _build_or_refuse(judge: Judge) -> None:
    try:
        judge.build(CancelToken())
    except MissingFunction as error:
        raise Refusal(str(error)) from None
    except CompileError as error:
        for line in clipped(str(error)):
            say(line)
        raise Refusal(_("{name} does not compile").format(name=judge.submission.name)) from None


def their_recordings(arguments: Namespace) -> Iterator[Recording]:
    file = Path(arguments.solution)
    for origin, puzzle in load(arguments):
        with _open_judge(Submission(puzzle.problem, file)) as judge:
            _build_or_refuse(judge)
            watcher = Watcher(judge)
            observation = watcher.observe(puzzle, CancelToken())
        note, failure = watcher.note(observation.gap), _failure(file, observation.attempt)
        if not observation.recording:
            warn(origin, failure)
            raise Refusal(f"{file}: {note}")
        yield observation.recording
        warn(origin, [note, *failure] if note else failure)


def print_their_pops(arguments: Namespace, pop_line: Callable[[Spot, int], str]) -> int:
    """For `any`. `pop_line` is given a cell and its depth."""
    if arguments.case:
        raise Refusal(_("any gives the program the whole input, so it cannot go with --case"))
    file, given, cancel = Path(arguments.solution), read_input(arguments.file), CancelToken()
    with _open_judge(Submission(None, file)) as judge:
        _build_or_refuse(judge)
        tracer, has_popped = Tracer(judge, given), False
        for pop in tracer.pops(cancel):
            sys.stdout.write(pop_line(pop.entry.place, pop.entry.depth))
            has_popped = True
        start = tracer.start(cancel)
    warn(str(file), _failure(file, start.attempt))
    if not has_popped:
        raise Refusal(" ".join([f"{file}:", _("No grid search was found."), *map(str, start.seen)]))
    if start.searches:
        warn(str(file), list(map(str, start.seen)))
    if not tracer.saw_the_end:
        warn(str(file), [Gap.ENDS_EARLY.explanation("", "")])
    return 0


def _failure(file: Path, attempt: Attempt) -> list[str]:
    lines = []
    if attempt.verdict != Verdict.AC:
        failure = _("{file} fails on this grid: {verdict}")
        lines.append(failure.format(file=file, verdict=_(VERDICTS[attempt.verdict])))
    if crash := attempt.crash:
        words = ": ".join(filter(None, [crash.summary(), crash.explanation()]))
        lines += clipped(_("Crash: {error}").format(error=words))
    return lines
