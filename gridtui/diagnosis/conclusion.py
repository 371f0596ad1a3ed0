"""The whole check: build, hunt, shrink, explain."""

import math
from dataclasses import dataclass, field
from functools import partial
from random import Random

from gridtui.checking.cases import DEFAULT_CASES
from gridtui.checking.debug_prints import answer_only
from gridtui.checking.hunt import QUICK_SECONDS, Hunt, HuntResult
from gridtui.checking.judge import Attempt, Judge
from gridtui.checking.shrinking import Shrinker
from gridtui.diagnosis.hints import DEBUG_PRINT, Hinter, wrong_form
from gridtui.diagnosis.remarks import on_dropped, remarks_on
from gridtui.engine.cancelling import CancelToken, Progress
from gridtui.programs.languages.language import CannotCheck, CompileError
from gridtui.programs.verdict import OUT_OF_RESOURCES, Verdict
from gridtui.translation import Message, _


@dataclass
class Conclusion(HuntResult):
    """`hint` and `remarks` are worded when they are read: the language may have changed."""

    hint_message: Message | None = None
    compiler_words: str = ""
    remark_messages: list[Message] = field(default_factory=list)
    answer: str | None = None  # the failure's output without its debug prints, if it has any

    @property
    def hint(self) -> str | None:
        return str(self.hint_message) if self.hint_message else None

    @property
    def remarks(self) -> list[str]:
        return [str(remark) for remark in self.remark_messages]


def find_thoroughly(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress, effort: int = DEFAULT_CASES
) -> Conclusion:
    """As far as the failing input, which can be shown while the rest is looked for."""
    progress(_("Building"), 0, 0)
    try:
        judge.build(cancel)
    except CompileError as error:
        return Conclusion(
            seed, Verdict.CE, hint_message=_wrong_form(judge), compiler_words=str(error)
        )

    found = _conclude(
        judge, Hunt(judge, seed, cancel, progress).thoroughly(effort), cancel, progress
    )
    if not found.cases:
        causes = [_("the reference answers none of the inputs"), *map(str, on_dropped(judge))]
        raise CannotCheck("\n".join(causes))
    return found


def add_hint(found: Conclusion, judge: Judge, cancel: CancelToken, progress: Progress) -> None:
    if found.failure and judge.submission.problem:
        progress(_("Looking for the cause"), 0, 0)
        if found.only_prints:
            found.hint_message = found.hint_message or Message(DEBUG_PRINT)
        if not found.hint_message and not found.is_endless:
            lenient = judge.with_picker(found.picker)
            found.hint_message = Hinter(lenient, found.failure, cancel, Random(found.seed)).hint()


def find_quickly(
    judge: Judge, seed: int, cancel: CancelToken, progress: Progress
) -> Conclusion | None:
    """A few seconds of small grids, for a judge that has built the program. It clears nothing."""
    hunted = Hunt(judge, seed, cancel, progress).quickly()
    return _conclude(judge, hunted, cancel, progress, QUICK_SECONDS) if hunted.failure else None


def _conclude(
    judge: Judge,
    hunted: HuntResult,
    cancel: CancelToken,
    progress: Progress,
    most_seconds: float = math.inf,
) -> Conclusion:
    """Shrinks any failure, for at most so long, and says what needs no more runs."""
    found, judge = Conclusion(**vars(hunted)), judge.with_picker(hunted.picker)
    failure, problem = found.failure, judge.submission.problem
    # A file that prints an answer to a whole-program problem is one, whatever it defines.
    if failure and ((problem and problem.signature) or not failure.output.strip()):
        found.hint_message = _wrong_form(judge) or found.hint_message
    if failure and failure.verdict not in OUT_OF_RESOURCES:
        progress(_("Shrinking"), 0, 0)
        shrinker = Shrinker(judge, failure, cancel, Random(found.seed))
        shrinker.hurry(most_seconds)
        shrunk = shrinker.shrink(partial(_show_size, progress))
        if shrunk is not failure:
            found.failure, found.recipe = shrunk, None
        answer = answer_only(judge, shrunk).output
        if shrunk.verdict == Verdict.WA and answer.split() != shrunk.output.split():
            found.answer = answer
    found.remark_messages = list(remarks_on(found, judge))
    return found


def _wrong_form(judge: Judge) -> Message | None:
    file, problem = judge.submission.file, judge.submission.problem
    if not (file and problem):
        return None
    return wrong_form(judge.source, file.suffix.lower(), problem, str(file))


def _show_size(progress: Progress, best: Attempt) -> None:
    progress(_("Shrinking: {size}").format(size=best.input.sizes), 0, 0)
