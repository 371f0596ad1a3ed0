"""What is worth saying beside a verdict, whatever its cause."""

import sys
from collections.abc import Iterator
from pathlib import Path

from gridtui.checking.debug_prints import answer_only
from gridtui.checking.hunt import HuntResult, stretch_for
from gridtui.checking.judge import Attempt, Judge, Submission, whole_output
from gridtui.checking.reference import ReferenceOracle, why_unanswered
from gridtui.problems.shared.problem import Problem
from gridtui.programs import system
from gridtui.programs.crashes import Crash
from gridtui.programs.processes import Limits
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.translation import N_, Message

_HARD_SHARE = 0.25  # of the judge's largest area; the judge surely has grids as hard as a smaller
_CLOSE_SHARE = 0.5  # of a limit: machines differ by a factor of two

_PRINTS_TOO = Message("It also prints extra lines, set aside here. Remove them before you submit.")
_PRINTS_COST = Message(
    "Printing takes time and memory too, so check again without the extra lines."
)
_ONLY_PRINTS = Message(
    "The extra lines are the only fault found: with them set aside, no answer was wrong."
)
_KINDER_GRIDS = Message(
    "The judge's own grids may be kinder than ours, so it might still accept this."
)
_CHANGED = Message(
    "The input shown is one that gridtui changed. It cannot know the problem's constraints, "
    "so make sure that the judge could give it."
)
_SIMPLIFIED = N_(
    "It fails on {file}, and also on the simpler input shown, which gridtui made from that. "
    "Make sure that the simpler one keeps to the problem's constraints."
)
_NOT_VARIED = Message(
    "Only your own inputs were tried, as they could not be varied. --generator COMMAND gives more."
)
_WHITE_SPACE = Message("The answer is right; its spaces or line breaks are not.")


def remarks_on(found: HuntResult, judge: Judge) -> Iterator[Message]:
    failure, limits = found.failure, judge.limits
    if judge.reference_oracle:
        yield from _on_the_inputs(found, judge.submission, judge.reference_oracle)
        yield from on_dropped(judge)
    if not failure:
        yield from _on_a_pass(found.worst_seconds, found.worst_megabytes, limits)
        return
    file, problem = judge.submission.file, judge.submission.problem
    ran_out = failure.verdict in OUT_OF_RESOURCES
    if found.is_endless:
        yield _on_an_endless_run(failure)
    if found.longer_run:
        yield _on_a_time_out(found.longer_run, limits, stretch_for(limits.seconds))
        if problem and judge.oracle.cells(failure.input) >= _HARD_SHARE * _largest_area(problem):
            yield _KINDER_GRIDS
    if found.only_prints:
        yield _ONLY_PRINTS
    if found.picker is not whole_output:
        yield from (_PRINTS_TOO, _PRINTS_COST) if ran_out else (_PRINTS_TOO,)
    answer = answer_only(judge, failure).output
    if failure.verdict == Verdict.WA and answer.split() == failure.expected.split():
        yield _WHITE_SPACE
    if failure.crash and file and not ran_out:
        yield from _on_a_missing_module(failure.crash, file, judge)


def _on_the_inputs(
    found: HuntResult, submission: Submission, oracle: ReferenceOracle
) -> Iterator[Message]:
    """Of a comparison with a reference: where the failing one is from, or how little was tried."""
    names = {given: name for name, given in submission.inputs.items()}
    if not found.failure:
        if not submission.generator and found.cases <= len(oracle.fixed()):
            yield _NOT_VARIED
        if dropped := len(oracle.dropped.keys() - names):
            yield Message(
                "Inputs left out because the reference fails on them: {count}.", count=dropped
            )
        return
    if found.failure.input in names:
        yield Message("It fails on {file} as you gave it.", file=names[found.failure.input])
    elif found.original in names:
        yield Message(_SIMPLIFIED, file=names[found.original])
    elif found.failure.input != found.original or not submission.generator:
        yield _CHANGED


def on_dropped(judge: Judge) -> Iterator[Message]:
    """The user's own inputs on which the reference fails."""
    dropped = judge.reference_oracle.dropped if judge.reference_oracle else {}
    for name, given in judge.submission.inputs.items():
        if given in dropped:
            yield Message(
                "{file} was left out, since the reference fails on it: {why}",
                file=name,
                why=why_unanswered(dropped[given]),
            )


def _largest_area(problem: Problem) -> int:
    return max(shape.rows * shape.columns * shape.layers for shape in problem.large())


def _on_a_pass(seconds: float, megabytes: float, limits: Limits) -> Iterator[Message]:
    if (share := seconds / limits.seconds) >= _CLOSE_SHARE:
        yield Message(
            "It came close to the time limit: its slowest run took {share:.0%} of it.", share=share
        )
    if (share := megabytes / limits.megabytes) >= _CLOSE_SHARE:
        yield Message(
            "It came close to the memory limit: one run took {share:.0%} of it.", share=share
        )


def _on_a_time_out(longer_run: Attempt, limits: Limits, stretch: float) -> Message:
    """`longer_run` was given `stretch` times the limit."""
    if longer_run.verdict == Verdict.TLE:
        return Message(
            "It was still running when given {times:.1f} times the limit.", times=stretch
        )
    times = longer_run.seconds / limits.seconds
    if longer_run.verdict in (*OUT_OF_RESOURCES, Verdict.OLE, Verdict.RE):
        return Message(
            "Given longer, it was still unfinished at {times:.2f} times the limit.", times=times
        )
    return Message(
        "Given longer, it took {seconds:.2f} s, which is {times:.2f} times the limit.",
        seconds=longer_run.seconds,
        times=times,
    )


def _on_an_endless_run(run: Attempt) -> Message:
    return Message(
        "It does not end: even on a {size} grid, it was still running after {seconds:.0f} s.",
        size=run.input.sizes,
        seconds=run.seconds,
    )


def _on_a_missing_module(crash: Crash, file: Path, judge: Judge) -> Iterator[Message]:
    """A file is run alone, by our own Python, which may not be the one that the user knows."""
    in_python = crash.name == "ModuleNotFoundError"
    if not (in_python or crash.message.startswith(("Cannot find module", "Cannot find package"))):
        return
    if in_python:
        yield Message(
            "Your file was run alone by this Python, which did not find the module: {python}",
            python=sys.executable,
        )
    # Those sites have libraries of their own, and -c calls no function.
    submission = judge.submission
    if judge.function or (submission.problem and submission.problem.signature):
        return
    yield Message("The judge has only the standard library, and the one file that you submit.")
    python = "py" if sys.platform == "win32" else "python3"
    command = f"{python if in_python else 'node'} {system.quoted(str(file))}"
    check = f"gridtui check {submission.problem_name} -c {system.quoted(command)}"
    yield Message(
        "To run it with your own packages and files, give a command: {command}",
        command=check,
    )
