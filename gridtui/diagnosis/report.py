"""A check's conclusion, for people and for programs."""

import json
import re
from collections.abc import Iterator

from gridtui.checking.judge import Attempt, Judge, judged_lines
from gridtui.checking.oracle import Input
from gridtui.diagnosis.causes.cause import as_json as cause_as_json
from gridtui.diagnosis.conclusion import Conclusion
from gridtui.diagnosis.observing import observation as where
from gridtui.diagnosis.observing.observation import Observation
from gridtui.formats.errors import printable
from gridtui.programs.languages.python import PYTHON
from gridtui.programs.processes import Limits
from gridtui.programs.verdict import OUT_OF_RESOURCES, VERDICTS, Verdict
from gridtui.translation import _, ngettext

_MOST_LINES, _MOST_COLUMNS = 24, 120
_LONGEST_WORD = 20
_NODE_FRAME = re.compile(r"^ +at .*\bnode:internal/.*\n", re.MULTILINE)

Section = tuple[str, list[str]]  # a heading, and its lines


def headline(conclusion: Conclusion, limits: Limits) -> str:
    code, count = conclusion.verdict, conclusion.cases
    if code == Verdict.AC:
        return _passing_headline(conclusion, limits)
    verdict = _(VERDICTS[code])
    if not conclusion.failure:
        return _("{code}: {verdict}.").format(code=code, verdict=verdict)
    if code == Verdict.TLE and not conclusion.is_endless:
        verdict = _("time limit exceeded ({seconds:g} s, twice)").format(seconds=limits.seconds)
    elif code == Verdict.MLE:
        verdict = _("memory limit exceeded ({megabytes:g} MB)").format(megabytes=limits.megabytes)
    # Translators: {code} is such as WA, and {verdict} is the judge's name for it.
    sentence = ngettext(
        "{code}: {verdict} on a {size} grid, found after {count} case (seed {seed}).",
        "{code}: {verdict} on a {size} grid, found after {count} cases (seed {seed}).",
        count,
    )
    size = conclusion.failure.input.sizes
    if not size:
        sentence = ngettext(
            "{code}: {verdict}, found after {count} case (seed {seed}).",
            "{code}: {verdict}, found after {count} cases (seed {seed}).",
            count,
        )
    elif "," in size:
        sentence = ngettext(
            "{code}: {verdict} on several grids in one input ({size}), "
            "found after {count} case (seed {seed}).",
            "{code}: {verdict} on several grids in one input ({size}), "
            "found after {count} cases (seed {seed}).",
            count,
        )
    return sentence.format(code=code, verdict=verdict, size=size, count=count, seed=conclusion.seed)


def _passing_headline(conclusion: Conclusion, limits: Limits) -> str:
    passed = ngettext(
        "AC: no failure found in {count} case (seed {seed}).",
        "AC: no failure found in {count} cases (seed {seed}).",
        conclusion.cases,
    ).format(count=conclusion.cases, seed=conclusion.seed)
    worst = _(
        "Worst time {seconds:.2f} s of {time_limit:g}, "
        "worst memory {megabytes:.0f} MB of {memory_limit:g}."
    ).format(
        seconds=conclusion.worst_seconds,
        time_limit=limits.seconds,
        megabytes=conclusion.worst_megabytes,
        memory_limit=limits.megabytes,
    )
    return f"{passed} {worst}"


def clipped(text: str, from_end: bool = False, most: int = _MOST_LINES) -> list[str]:
    """A few short lines that are safe to show."""
    lines = judged_lines(text) if text.strip() else [_("(nothing)")]
    if (count := len(lines) - most) > 0:
        rest = ngettext("… {count} more line", "… {count} more lines", count).format(count=count)
        lines = [rest, *lines[-most:]] if from_end else [*lines[:most], rest]
    return [printable(line[:_MOST_COLUMNS]) + "…" * (len(line) > _MOST_COLUMNS) for line in lines]


def shown_input(given: Input) -> str:
    """As the problem's site would show it. A nested list has a row on each line."""
    signature = given.puzzles[0].problem.signature if given.puzzles else None
    if signature is None:
        return given.text
    cell = str if signature.takes_characters else int
    values = (list(map(cell, row)) for row in given.puzzles[0].grid.each_row())
    rows = [json.dumps(row, separators=(",", ":")) for row in values]
    return "[" + ",\n ".join(rows) + "]\n"


def _first_difference(failure: Attempt) -> str:
    """For an output of several lines, in which it is hard to spot."""
    theirs, right = judged_lines(failure.output), judged_lines(failure.expected)
    if failure.output.split() == failure.expected.split():
        return ""
    if len(right) == 1 or len(theirs) != len(right):
        return ""
    for row, (their_line, right_line) in enumerate(zip(theirs, right, strict=True)):
        words = right_line.split()
        for column, (got, wanted) in enumerate(zip(their_line.split(), words, strict=False)):
            if got == wanted:
                continue
            shown = printable(got[:_LONGEST_WORD])
            if len(words) == 1:
                sentence = _("First difference: line {line} is {theirs}, not {right}.")
                return sentence.format(line=row + 1, theirs=shown, right=printable(wanted))
            sentence = _("First difference: row {row}, column {column} is {theirs}, not {right}.")
            return sentence.format(row=row, column=column, theirs=shown, right=printable(wanted))
    return ""


def failure_sections(conclusion: Conclusion) -> Iterator[Section]:
    """What happened. It is known, and shown, before why."""
    if conclusion.compiler_words:
        yield _("The compiler says:"), clipped(conclusion.compiler_words, most=60)
    if conclusion.failure:
        yield from _run_sections(conclusion, conclusion.failure)


def explanation_sections(
    conclusion: Conclusion, observation: Observation | None, source: str
) -> Iterator[Section]:
    """The cause, then its symptom, then any advice."""
    if observation and (cause := observation.cause):
        first, *others = cause.lines
        lines = where.quoted(source, first, "✗")
        lines += [line for other in others for line in where.quoted(source, other)]
        yield _("Cause:"), [printable(cause.text), *lines]
    if observation and observation.finding and conclusion.failure:
        is_same_grid = observation.attempt.puzzle == conclusion.failure.puzzle
        if observation.finding.is_fault or not observation.cause:
            yield where.section(observation, source, on_failing_grid=is_same_grid)
    if conclusion.hint:
        yield _("Hint: {hint}").format(hint=printable(conclusion.hint)), []
    for remark in conclusion.remarks:
        yield remark, []
    if conclusion.failure and conclusion.failure.input.text.count("\n") > _MOST_LINES:
        yield _("--save FILE writes the whole input, and --open shows it in the app."), []


def edit_sections(
    observation: Observation | None, judge: Judge, *, is_wanted: bool
) -> Iterator[Section]:
    """People are here to learn, so the change itself is shown only on request."""
    edit = observation.cause.edit if observation and observation.cause else None
    if edit and is_wanted:
        lines = where.source_lines(edit.rstrip("\r\n"))
        yield _("The change:"), ["\t".join(map(printable, line.split("\t"))) for line in lines]
    elif edit:
        yield _("Try it yourself first. --show-fix prints the change."), []
    elif is_wanted and observation:
        yield why_no_edit(judge), []


def why_no_edit(judge: Judge) -> str:
    if judge.submission.file and judge.runner.language is PYTHON:
        return _("No change to show. Only a few kinds are tried, so a small one may still mend it.")
    return _("Small changes are tried only in a Python file.")


def _run_sections(conclusion: Conclusion, failure: Attempt) -> Iterator[Section]:
    if conclusion.recipe:
        yield _("This makes the input:"), [conclusion.recipe.command()]
    ran_out = failure.verdict in OUT_OF_RESOURCES
    if not (ran_out and conclusion.recipe):
        yield _("Input:"), clipped(shown_input(failure.input))
    if not ran_out:
        yield _("Expected:"), clipped(failure.expected)
        yield _("Your output:"), clipped(failure.output)
    if conclusion.answer is not None:
        yield _("Your answer, without the extra lines:"), clipped(conclusion.answer)
        failure = failure._replace(output=conclusion.answer)
    errors = clipped(_NODE_FRAME.sub("", failure.errors), from_end=True, most=10)
    if failure.errors.strip():
        yield _("End of standard error:"), errors
    if crash := failure.crash:
        # A deep stack pushes the error's own words out of the excerpt.
        words = clipped(crash.message, most=1) if crash.message else []
        is_shown = any(printable(crash.message[:_LONGEST_WORD]) in line for line in errors)
        heading = _("Crash: {error}").format(error=printable(crash.summary()))
        yield heading, [] if is_shown else words
    if failure.verdict == Verdict.WA and (difference := _first_difference(failure)):
        yield difference, []


def as_json(conclusion: Conclusion, observation: Observation | None = None) -> dict[str, object]:
    fields: dict[str, object] = {
        "verdict": conclusion.verdict,
        "cases": conclusion.cases,
        "seed": conclusion.seed,
        "seconds": round(conclusion.worst_seconds, 3),
        "megabytes": round(conclusion.worst_megabytes, 1),
        "remarks": conclusion.remarks,
        "where": where.as_json(observation),
        "cause": cause_as_json(observation.cause if observation else None),
    }
    if conclusion.verdict == Verdict.AC:
        return fields
    failure = conclusion.failure
    return fields | {
        "input": failure and shown_input(failure.input),
        "expected": failure and failure.expected,
        "output": failure and failure.output,
        "stderr": failure.errors if failure else conclusion.compiler_words,
        "generate": conclusion.recipe and conclusion.recipe.command(),
        "hint": conclusion.hint,
    }
