"""The findings, for people and for programs."""

from collections.abc import Iterator

from gridtui.checking.functions import shown_input
from gridtui.checking.hunt import Findings
from gridtui.checking.judge import OUT_OF_RESOURCES, VERDICTS, Attempt, judged_lines
from gridtui.checking.processes import Limits
from gridtui.formats.errors import plural, printable

_MOST_LINES, _MOST_COLUMNS = 24, 120
_LONGEST_WORD = 20


def headline(findings: Findings, limits: Limits) -> str:
    cases, verdict = plural(findings.cases, "case"), findings.verdict
    if verdict == "AC":
        return (
            f"AC: no failure found in {cases} (seed {findings.seed}). Worst time "
            f"{findings.worst_seconds:.2f} s of {limits.seconds:g}, worst memory "
            f"{findings.worst_megabytes:.0f} MB of {limits.megabytes:g}."
        )
    if not findings.failure:
        return f"{verdict}: {VERDICTS[verdict]}."
    over = {"TLE": f" ({limits.seconds:g} s, twice)", "MLE": f" ({limits.megabytes:g} MB)"}
    grid = findings.failure.puzzle.grid
    return (
        f"{verdict}: {VERDICTS[verdict]}{over.get(verdict, '')} on a {grid.rows}×{grid.columns} "
        f"grid, found after {cases} (seed {findings.seed})."
    )


def clipped(text: str, from_end: bool = False, most: int = _MOST_LINES) -> list[str]:
    """A few short lines that are safe to show."""
    lines = judged_lines(text) if text.strip() else ["(nothing)"]
    rest = [f"… {plural(len(lines) - most, 'more line')}"] if len(lines) > most else []
    lines = rest + lines[-most:] if from_end else lines[:most] + rest
    return [printable(line[:_MOST_COLUMNS]) + "…" * (len(line) > _MOST_COLUMNS) for line in lines]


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
                return f"First difference: line {row + 1} is {shown}, not {wanted}."
            return f"First difference: row {row}, column {column} is {shown}, not {wanted}."
    return ""


def sections(findings: Findings) -> Iterator[tuple[str, list[str]]]:
    """Headings, each with its lines."""
    if findings.compiler_words:
        yield "The compiler says:", clipped(findings.compiler_words, most=60)
    if findings.failure:
        yield from _failure_sections(findings, findings.failure)
    if findings.hint:
        yield f"Hint: {printable(findings.hint)}", []
    for remark in findings.remarks:
        yield remark, []
    if findings.failure and findings.failure.puzzle.grid.rows >= _MOST_LINES:
        yield "--save FILE writes the whole input, and --open shows it in the app.", []


def _failure_sections(findings: Findings, failure: Attempt) -> Iterator[tuple[str, list[str]]]:
    if findings.recipe:
        yield "This makes the input:", [findings.recipe.command()]
    ran_out = failure.verdict in OUT_OF_RESOURCES
    if not (ran_out and findings.recipe):
        yield "Input:", clipped(shown_input(failure.puzzle))
    if not ran_out:
        yield "Expected:", clipped(failure.expected)
        yield "Your output:", clipped(failure.output)
    if findings.answer is not None:
        yield "Your answer, without the extra lines:", clipped(findings.answer)
        failure = failure._replace(output=findings.answer)
    if failure.errors.strip():
        yield "End of standard error:", clipped(failure.errors, from_end=True, most=10)
    if failure.crash:
        yield f"Crash: {printable(failure.crash.summary())}", []
    if failure.verdict == "WA" and (difference := _first_difference(failure)):
        yield difference, []


def as_json(findings: Findings) -> dict[str, object]:
    fields: dict[str, object] = {
        "verdict": findings.verdict,
        "cases": findings.cases,
        "seed": findings.seed,
        "seconds": round(findings.worst_seconds, 3),
        "megabytes": round(findings.worst_megabytes, 1),
        "remarks": findings.remarks,
    }
    if findings.verdict == "AC":
        return fields
    failure = findings.failure
    return fields | {
        "input": failure and shown_input(failure.puzzle),
        "expected": failure and failure.expected,
        "output": failure and failure.output,
        "stderr": failure.errors if failure else findings.compiler_words,
        "generate": findings.recipe and findings.recipe.command(),
        "hint": findings.hint,
    }
