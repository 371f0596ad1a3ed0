"""Tells a program's answer from its debug prints, so that they hide no other fault."""

import re
from random import Random

from gridtui.checking.cases import small_recipe
from gridtui.checking.judge import Attempt, Judge, Picker, judged_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.mistakes import LEAST_EVIDENCE
from gridtui.programs.verdict import Verdict

_PROBES, _PROBE_SECONDS, _LONGEST_SIDE = 16, 2, 7
_ANSWER = re.compile(r"-?\d+(\.0)?|inf|Infinity|IMPOSSIBLE")


def _answer_like(output: str, expected: str) -> list[str]:
    """The lines that hold only answers, and as many as a line of the answer does."""
    width = len(judged_lines(expected)[0].split())
    lines = [line for line in judged_lines(output) if len(line.split()) == width]
    return [line for line in lines if all(map(_ANSWER.fullmatch, line.split()))]


def _every_such_line(output: str, expected: str) -> str:
    return "\n".join(_answer_like(output, expected))


def _last_lines(output: str, expected: str) -> str:
    return "\n".join(_answer_like(output, expected)[-len(judged_lines(expected)) :])


def _first_lines(output: str, expected: str) -> str:
    return "\n".join(_answer_like(output, expected)[: len(judged_lines(expected))])


def _has_extra_lines(attempt: Attempt) -> bool:
    written = [line for line in judged_lines(attempt.output) if line]
    return attempt.verdict == Verdict.WA and len(written) > len(judged_lines(attempt.expected))


def find_picker(judge: Judge, failure: Attempt, cancel: CancelToken, rng: Random) -> Picker | None:
    """None if there are no extra lines, or if the answer cannot be told from them."""
    problem, file = judge.submission.problem, judge.submission.file
    # A function's prints never reach the output.
    if not problem or (problem.signature and file) or not _has_extra_lines(failure):
        return None
    recipes = [small_recipe(problem, rng, _LONGEST_SIDE) for _ in range(_PROBES)]
    noisy = [failure]
    for attempt in judge.run_each((each.make() for each in recipes), cancel, _PROBE_SECONDS):
        if attempt.verdict == Verdict.TLE:  # more of them would be slow
            break
        if _has_extra_lines(attempt):
            noisy.append(attempt)
    if len(noisy) < LEAST_EVIDENCE:
        return None

    def times_right(picker: Picker) -> int:
        answers = [(picker(each.output, each.expected), each.expected) for each in noisy]
        return sum(judged_lines(theirs) == judged_lines(right) for theirs, right in answers)

    best = max((_every_such_line, _last_lines, _first_lines), key=times_right)
    if times_right(best) > len(noisy) / 2:
        return best
    # An answer that is seldom right may still be the only thing that looks like one.
    stands_out = sum(
        len(_answer_like(each.output, each.expected)) == len(judged_lines(each.expected))
        for each in noisy
    )
    return best if stands_out > len(noisy) / 2 else None


def answer_only(judge: Judge, attempt: Attempt) -> Attempt:
    """Without the lines that the judge has been told to set aside."""
    return attempt._replace(output=judge.picker(attempt.output, attempt.expected))
