"""Proves that a line of a Python program is the cause, by a small change there that passes."""

import difflib
import json
import re
import sys
import time
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from gridtui.checking.hunt import plan_inputs
from gridtui.checking.judge import Judge, as_input, whole_output
from gridtui.checking.oracle import Input
from gridtui.diagnosis.causes.cause import MOST_LINES, Cause
from gridtui.diagnosis.causes.harms import harmless
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.diagnosis.containing import contained
from gridtui.diagnosis.observing.observation import Observation, source_lines
from gridtui.engine.cancelling import CancelToken
from gridtui.problems.shared.mistakes import LEAST_EVIDENCE
from gridtui.programs.languages import python
from gridtui.programs.languages.python.mends import Boldness, Mend, small_mends
from gridtui.programs.runner import Variant
from gridtui.programs.verdict import Verdict
from gridtui.translation import N_, Message

SECONDS = 2.5
# By these shares of the time, the inputs are made, and then the changes are sifted.
_MAKING_SHARE, _SIFTING_SHARE = 0.35, 0.8
_CONFIRMING_SHARE = 2  # against a reference, a change that passes is worth more time
_SIFTER = Path(python.__file__).with_name("sifting.py")
_SPARE_SECONDS = 0.3  # for a process to start and end
_MOST_CHARACTERS = 30_000  # of an input that hundreds of changes are run on
_MOST_CELLS = 40_000  # of a large grid that there is time to make, solve and run
_LEAST_INPUTS = 30  # unless the check has no more; fewer are too easily passed by luck


class _Passed(NamedTuple):
    mend: Mend
    sentence: Message  # says what it passes


def prove(
    judge: Judge,
    conclusion: Conclusion,
    observation: Observation,
    cancel: CancelToken,
    seconds: float = SECONDS,
) -> Cause | None:
    """The observation's cause, with an edit if one is found in about so many seconds.

    It changes nothing that it is given, so it can run in a worker. Raises Cancelled.
    """
    failure, file = conclusion.failure, judge.submission.file
    if not (failure and file and judge.runner.language is python.PYTHON):
        return observation.cause
    # With debug prints and another fault, no one change is enough.
    if conclusion.picker is not whole_output or len(failure.input.text) > _MOST_CHARACTERS:
        return observation.cause

    def proven() -> Cause | None:
        passed = list(_Prover(judge, conclusion, cancel, seconds).passing(observation))
        if not passed:
            return observation.cause
        return _with_proof(observation.cause, passed, _diff(judge.source, passed[0].mend, file))

    return contained(proven, otherwise=observation.cause)


def _with_proof(cause: Cause | None, passed: list[_Passed], edit: str) -> Cause:
    (best, proof), mended = passed[0], [each.mend.line for each in passed]
    if not cause:
        return Cause(tuple(mended[:MOST_LINES]), None, edit=edit, proof=proof)
    first, *others = cause.lines
    if best.line == first:
        return cause._replace(edit=edit, proof=proof)
    # A bold change far from the evidence may only make up for the mistake, so it comes second.
    is_doubtful = best.boldness > Boldness.SLIP and best.line not in others
    leading = [first, best.line] if is_doubtful else [best.line, first]
    lines = tuple(dict.fromkeys([*leading, *others]))[:MOST_LINES]
    if is_doubtful:
        return cause._replace(lines=lines, edit=edit, proof=proof)
    # The step and the span were the old first line's. The sentence may speak of the others too.
    return Cause(lines, cause.message if best.line in others else None, edit=edit, proof=proof)


def _diff(source: str, mend: Mend, file: Path) -> str:
    before = re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", source)
    old = before[mend.line - 1]
    ending = old[len(old.rstrip("\r\n")) :]
    *added, last = mend.text.split("\n")
    new = [*(line + (ending or "\n") for line in added), last + ending]
    after = [*before[: mend.line - 1], *(new if mend.text else []), *before[mend.line :]]
    lines = difflib.unified_diff(before, after, file.as_posix(), file.as_posix())
    unended = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith(("\n", "\r")) else line + unended for line in lines)


class _Prover:
    def __init__(
        self, judge: Judge, conclusion: Conclusion, cancel: CancelToken, seconds: float
    ) -> None:
        assert conclusion.failure
        self._judge, self._cancel = judge, cancel
        self._failure = conclusion.failure
        self._started, self._seconds = time.monotonic(), seconds
        self._plan = plan_inputs(judge.oracle, conclusion.seed, conclusion.effort, cancel)
        self._build = judge.runner.build_variant(lambda build: build, cancel)
        self._lines = source_lines(self._build.source)  # with any code that calls their function

    def _left(self, share: float = 1) -> float:
        return self._started + share * self._seconds - time.monotonic()

    def passing(self, observation: Observation) -> Iterator[_Passed]:
        """The likeliest first, and at most one for a line."""
        named = observation.cause.lines if observation.cause else ()
        mends = self._nearest_first(observation)
        answers, has_all_small = self._answers() if mends else ({}, False)
        if not has_all_small and len(answers) < _LEAST_INPUTS:
            return
        sifted, is_first = self._sift(mends, answers, named), True
        failing = [self._failure.input]
        # Inputs varied from a few are alike, so a harmful change can get round a rare failure.
        if sifted and not (self._judge.submission.problem or self._stands_out(sifted, named)):
            failing += islice(self._other_failures(answers), LEAST_EVIDENCE)
            if len(failing) <= LEAST_EVIDENCE:
                return
        for mend in sifted:
            variant = self._variant(mend)
            if any(self._verdict(given, variant) != Verdict.AC for given in failing):
                continue
            large = self._verdict_on_large(variant) if is_first and has_all_small else None
            if large in (None, Verdict.AC):
                is_first = False
                yield _Passed(mend, self._sentence(mend.line, len(answers), is_whole=bool(large)))

    def _stands_out(self, sifted: list[Mend], named: tuple[int, ...]) -> bool:
        """Of the slips on every line, just one gives an answer that is too long to hit by luck."""
        were_all_tried = not named and self._left(_SIFTING_SHARE) > 0
        is_long = len(self._failure.expected.split()) >= LEAST_EVIDENCE
        return were_all_tried and is_long and [each.boldness for each in sifted] == [Boldness.SLIP]

    def _other_failures(self, answers: dict[Input, str]) -> Iterator[Input]:
        """Of the unchanged program. It goes on to the inputs that there was no time to vary."""
        inputs = (each for each in chain(answers, self._plan.varied) if each != self._failure.input)
        for attempt in self._judge.run_each(inputs, self._cancel, _SPARE_SECONDS):
            if attempt.verdict != Verdict.AC:
                yield attempt.input
            if self._left(_CONFIRMING_SHARE) < 0:
                return

    def _sentence(self, line: int, count: int, *, is_whole: bool) -> Message:
        if not self._judge.submission.problem:
            sentence = N_(
                "One small change at line {line} agrees with the reference on the inputs that "
                "were tried ({count}). It may still be wrong on others."
            )
        elif is_whole:
            sentence = N_("One small change at line {line} passes every grid of the check.")
        else:
            sentence = N_(
                "One small change at line {line} passes every grid that was tried: "
                "{count} small ones."
            )
        return Message(sentence, line=line, count=count)

    def _nearest_first(self, observation: Observation) -> list[Mend]:
        named = observation.cause.lines if observation.cause else ()
        crash, finding = self._failure.crash, observation.finding
        clues = [*named, *(each.line for each in (crash, finding) if each and each.line)]

        def order(mend: Mend) -> tuple[tuple[int, int], int, bool]:
            """Deleting a line comes before an edit, which may only make it do nothing."""
            distance = min((abs(mend.line - line) for line in clues), default=0)
            return _round(mend, named), distance, bool(mend.text)

        theirs = source_lines(self._judge.source)
        mends = harmless(self._judge.source, small_mends(self._judge.source))
        is_as_written = [a == b for a, b in zip(theirs, self._lines, strict=False)]
        return sorted((mend for mend in mends if is_as_written[mend.line - 1]), key=order)

    def _answers(self) -> tuple[dict[Input, str], bool]:
        """To the failing input and the check's small ones, and whether there was time for all."""
        oracle, cancel = self._judge.oracle, self._cancel
        answers, has_all = {self._failure.input: self._failure.expected}, True
        for given in self._plan.all_but_large():
            if self._left(_MAKING_SHARE) < 0:
                return answers, False
            if len(given.text) > _MOST_CHARACTERS:
                has_all = False
            elif given not in answers and (answer := oracle.answer(given, cancel)) is not None:
                answers[given] = answer
        return answers, has_all

    def _sift(
        self, mends: list[Mend], answers: dict[Input, str], named: tuple[int, ...]
    ) -> list[Mend]:
        """A change that kills the sifter, as by using up the memory, is skipped."""
        judge, passed = self._judge, list[Mend]()
        texts = (Input.from_bytes(judge.standard_input(given)).text for given in answers)
        cases = list(zip(texts, answers.values(), strict=True))
        # Not the usual command, which on Windows runs a script in a thread that cannot be stopped.
        variant = Variant(self._build.with_deep_stack(sys.executable, str(_SIFTER)), {})
        while mends and not passed and (seconds := self._left(_SIFTING_SHARE)) > 0:
            job = {"lines": self._lines, "cases": cases, "seconds": seconds}
            job["mends"] = [
                (mend.line, mend.text, _round(mend, named) != _round(before, named))
                for before, mend in pairwise([mends[0], *mends])
            ]
            limits = judge.limits._replace(seconds=seconds + _SPARE_SECONDS)
            run = judge.runner.run(json.dumps(job).encode(), limits, self._cancel, variant)
            words = run.output.split()
            passed += [mends[int(number)] for number, word in pairwise(words) if word == "passes"]
            begun = [int(word) for word in words if word.isdigit()]
            mends = mends[begun[-1] + 1 :] if run.fault and begun else []
        return passed

    def _variant(self, mend: Mend) -> Variant:
        lines = [*self._lines[: mend.line - 1], mend.text, *self._lines[mend.line :]]
        folder = self._judge.runner.scratch_file()
        folder.mkdir()
        build = self._build._replace(source="\n".join(lines), folder=folder)
        return Variant(python.python_command(build, python.write_python(build)), {})

    def _verdict(self, given: Input, variant: Variant) -> Verdict:
        seconds = max(self._left(), _SPARE_SECONDS)
        return self._judge.run(given, self._cancel, seconds, variant).verdict

    def _verdict_on_large(self, variant: Variant) -> Verdict | None:
        """None if there is no time to tell."""
        for recipe in self._plan.large:
            if recipe.rows * recipe.columns * recipe.layers > _MOST_CELLS or self._left() < 0:
                return None
            verdict = self._verdict(as_input(recipe.make()), variant)
            if verdict != Verdict.AC:
                return None if verdict == Verdict.TLE else verdict
        return Verdict.AC


def _round(mend: Mend, named: tuple[int, ...]) -> tuple[int, int]:
    """The lines that the evidence names are tried first, each in turn."""
    if mend.line not in named:
        return len(named), mend.boldness
    return named.index(mend.line), mend.boldness if mend.text else Boldness.SLIP
