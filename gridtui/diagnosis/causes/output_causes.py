"""Causes in how an answer is printed: lines too many or too few, their order and their form."""

import re

from gridtui.checking.judge import judged_lines
from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PRINTS
from gridtui.diagnosis.why import code, outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.notes import Branch, Call, Note, Print
from gridtui.translation import Message

NO_WAY = ("-1", "IMPOSSIBLE")
_LONGEST_QUOTE = 30
_LIKE_AN_ANSWER = re.compile(r"[-\d\s.]*|\s*[A-Za-z]+\s*")


def quote(text: str) -> str:
    text = text.strip().split("\n")[0]
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def _printed(run: FailedRun, note: Print) -> str:
    output = run.observation.attempt.output.encode()
    return output[note.output.start : note.output.stop].decode(errors="replace")


def extra_print(run: FailedRun) -> Cause | None:
    """A line without whose output the rest is right."""
    attempt, evidence = run.observation.attempt, run.observation.evidence
    if attempt.verdict != Verdict.WA or attempt.crash or not evidence.is_complete:
        return None
    prints = [note for note in evidence.all(Print) if _printed(run, note).strip()]
    if cause := _goes_on_printing(run, prints):
        return cause
    lines = dict.fromkeys(note.line for note in prints)
    is_a_list = len(judged_lines(attempt.expected)) > len(attempt.input.puzzles)
    for line in reversed(lines):
        own = [note for note in prints if note.line == line]
        rest = " ".join(_printed(run, note) for note in prints if note.line != line)
        # A wrong count and its list may look like a right one with a number before it.
        is_chance = is_a_list and own[0] is prints[0] and _printed(run, own[0]).strip().isdecimal()
        if rest.split() == attempt.expected.split() and not is_chance:
            return _is_no_answer(run, own[0])
    return None


def debug_print(run: FailedRun) -> Cause | None:
    """It has to go, whatever else is wrong."""
    if not run.right or run.observation.attempt.verdict not in (Verdict.WA, Verdict.OLE):
        return None
    prints = run.observation.evidence.all(Print)
    odd = (note for note in prints if not _LIKE_AN_ANSWER.fullmatch(_printed(run, note)))
    return next((_is_no_answer(run, note) for note in odd), None)


def _is_no_answer(run: FailedRun, note: Print) -> Cause:
    message = Message(
        "Line {line} prints `{text}`, which is no part of the answer.",
        line=note.line,
        text=quote(_printed(run, note)),
    )
    return cause_at(note, message)


def _goes_on_printing(run: FailedRun, prints: list[Print]) -> Cause | None:
    """The answer to a special case has been printed, and the program went on."""
    evidence, right = run.observation.evidence, run.observation.attempt.expected.split()
    if not prints[1:] or _printed(run, prints[0]).split() != right:
        return None
    first, second = prints[:2]
    if not evidence.guard_of(first) or not _LIKE_AN_ANSWER.fullmatch(_printed(run, second)):
        return None
    message = Message(
        "Line {line} prints the answer, but the program goes on, "
        "and line {other} prints `{text}` too.",
        line=first.line,
        other=second.line,
        text=quote(_printed(run, second)),
    )
    return Cause((first.line, second.line), message, second.step)


def wrong_format(run: FailedRun) -> Cause | None:
    attempt, evidence = run.observation.attempt, run.observation.evidence
    if not run.right or attempt.verdict != Verdict.WA or attempt.crash:
        return None
    theirs, right = attempt.output.split(), attempt.expected.split()
    pairs = enumerate(zip(attempt.output + "\n", attempt.expected, strict=False))
    place = next((place for place, (one, other) in pairs if one != other), len(attempt.expected))
    note = evidence.print_behind(attempt.output, min(place, len(attempt.output.rstrip()) - 1))
    if not note:
        return None
    if _bare(attempt.output) == _bare(attempt.expected):
        got, wanted = ("⏎".join(judged_lines(each)) for each in (attempt.output, attempt.expected))
        message = Message(
            "The values are right, but not their form: "
            "line {line} gives `{got}` where `{wanted}` is asked for.",
            line=note.line,
            got=quote(got),
            wanted=quote(wanted),
        )
        return cause_at(note, message)
    is_a_list = len(right) == len(judged_lines(attempt.expected)) and right[1:] == sorted(
        right[1:], key=lambda each: (len(each), each)
    )
    if (
        theirs != right
        and sorted(theirs) == sorted(right)
        and (is_a_list or (theirs == right[::-1] and not run.right.problem.answers_with_steps))
        and not attempt.input.has_several_cases
    ):
        return _wrong_order(run, note)
    return None


def _bare(output: str) -> str:
    """Without separators, brackets, capitals and a fraction of zero."""
    return re.sub(r"\.0\b|[^-\w]", "", output).lower()


def _wrong_order(run: FailedRun, printing: Note) -> Cause:
    attempt, evidence = run.observation.attempt, run.observation.evidence
    facts = {
        "got": quote(" ".join(attempt.output.split())),
        "wanted": quote(" ".join(attempt.expected.split())),
    }
    ran = {note.line for note in evidence.notes}
    sorts = [line for line in run.program.matching(r"\bq?sort(ed)?\(") if line in ran]
    if sorts and attempt.output.split()[0] == attempt.expected.split()[0]:
        message = Message(
            "The values are right, but line {line} sorts them as `{got}`, not `{wanted}`.",
            line=sorts[-1],
            **facts,
        )
        listed = attempt.output.split()[1:]
        if listed == sorted(listed):
            message = joined(message, Message("That is their order as text, not as numbers."))
        return Cause((sorts[-1],), message, printing.step)
    message = Message(
        "The values are right, but not their order: it prints `{got}`, not `{wanted}`.",
        **facts,
    )
    return Cause(
        tuple(note.line for note in evidence.all(Print)) or (printing.line,), message, printing.step
    )


def missing_print(run: FailedRun) -> Cause | None:
    """All that it printed is right, but it stops short. The searches are taken to be right."""
    attempt, evidence = run.observation.attempt, run.observation.evidence
    theirs, right = attempt.output.split(), attempt.expected.split()
    if attempt.verdict != Verdict.WA or attempt.crash or not evidence.is_complete:
        return None
    prints = evidence.all(Print)
    if attempt.input.has_several_cases and len(prints) == 1 and theirs == right[-1:] != right:
        message = Message(
            "Line {line} prints only once, after the last case. Each case needs its answer.",
            line=prints[0].line,
        )
        loops = [
            site
            for site in run.program.sites
            if site.kind is SiteKind.LOOP and prints[0].line in site.body
        ]
        if not loops:
            return cause_at(prints[0], message)
    if len(theirs) >= len(right) or theirs != right[: len(theirs)]:
        return None
    printing = {*run.program.matching(PRINTS)}
    done = max((note.index for note in evidence.all(Print)), default=0)
    wanted = right[len(theirs)]
    for note in reversed(evidence.notes[done:]):
        if (
            isinstance(note, Branch)
            and not note.is_loop
            and note.decider
            and printing & {*note.skipped}
        ):
            message = Message(
                "`{wanted}` is never printed: line {line} skips the print, since {outcome}.",
                wanted=wanted,
                line=note.line,
                outcome=outcome(note.decider),
            )
            if wanted in NO_WAY:
                message = Message(
                    "There is no way through, and then nothing is printed: "
                    "the print under line {line} never runs. It should print `{wanted}`.",
                    line=note.line,
                    wanted=wanted,
                )
            return cause_at(note, message, min(printing & {*note.skipped}))
    calls = [note for note in evidence.all(Call) if not note.pop]
    if not printing and calls:
        message = Message(
            "The program prints nothing. Its last call is `{code}`, on line {line}.",
            code=code(calls[-1]),
            line=calls[-1].line,
        )
        return cause_at(calls[-1], message)
    return None
