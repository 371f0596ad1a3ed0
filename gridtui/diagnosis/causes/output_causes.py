"""Causes in how an answer is printed: lines too many or too few, their order and their form."""

import re
from bisect import bisect

from gridtui.checking.judge import judged_lines
from gridtui.diagnosis.causes.cause import Cause, cause_at, joined
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PRINTS
from gridtui.diagnosis.quoting import code, outcome
from gridtui.programs.languages.sites import SiteKind
from gridtui.programs.verdict import Verdict
from gridtui.tracing.notes import Branch, Call, Jump, Note, Print
from gridtui.translation import Message

NO_WAY = ("-1", "IMPOSSIBLE")
_LONGEST_QUOTE = 30
_LIKE_AN_ANSWER = re.compile(r"[-\d\s.]*|\s*[A-Za-z]+\s*")


def quote(text: str) -> str:
    text = text.strip().split("\n")[0]
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


def _printed(run: FailedRun, note: Print) -> str:
    output = run.attempt.output.encode()
    return output[note.output.start : note.output.stop].decode(errors="replace")


def extra_print(run: FailedRun) -> Cause | None:
    """A line without whose output the rest is right."""
    attempt, evidence = run.attempt, run.evidence
    if not run.is_wrong_answer or not evidence.is_complete:
        return None
    prints = [note for note in evidence.all(Print) if _printed(run, note).strip()]
    if cause := _goes_on_printing(run, prints) or _prints_every_round(run, prints):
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
    if not run.right or run.attempt.verdict not in (Verdict.WA, Verdict.OLE):
        return None
    prints = run.evidence.all(Print)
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
    evidence, right = run.evidence, run.attempt.expected.split()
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


def _prints_every_round(run: FailedRun, prints: list[Print]) -> Cause | None:
    """The output would be right if a print in a loop ran only in the loop's last round."""
    evidence, right = run.evidence, run.attempt.expected.split()
    for printing in {note.line: note for note in prints}.values():
        for loop in [] if evidence.guard_of(printing) else run.program.loops_around(printing.line):
            ends = [
                test.index
                for test in evidence.all(Branch)
                if test.is_loop and test.line == loop.start and not test.is_true
            ]
            own = [note for note in prints if note.line == printing.line]
            lasts = {bisect(ends, note.index): note for note in own}.values()
            early = {*own} - {*lasts}
            rest = " ".join(_printed(run, note) for note in prints if note not in early)
            if early and rest.split() == right:
                message = Message(
                    "Line {line} prints in every round of the loop on line {loop}, "
                    "but only the last of those is the answer. It belongs after that loop.",
                    line=printing.line,
                    loop=loop.start,
                )
                return cause_at(min(early, key=lambda note: note.index), message)
    return None


def cases_left_out(run: FailedRun) -> Cause | None:
    """The first answers are right, and then a jump leaves the loop that reads and solves cases."""
    attempt, evidence, program = run.attempt, run.evidence, run.program
    theirs, right = attempt.output.split(), attempt.expected.split()
    if attempt.crash or not (attempt.input.has_several_cases and evidence.is_complete):
        return None
    if attempt.verdict != Verdict.WA or theirs == right or theirs != right[: len(theirs)]:
        return None
    readings = [note for note in evidence.notes if note.line in program.input_lines]
    last_reading = readings[-1].index if readings else 0
    for jump in evidence.all(Jump):
        loop = next(reversed(program.loops_around(jump.line)), range(0))
        is_over_cases = program.reads_input(loop) and program.starting_lines & {*loop}
        leaves_it = is_over_cases and loop.start in jump.leaves
        if jump.index < last_reading or jump.kind is SiteKind.CONTINUE:
            continue
        if jump.guard and _is_at_the_end_mark(run, jump.guard):
            return None
        if leaves_it or (jump.kind is SiteKind.EXIT and jump.pop):
            message = Message(
                "`{code}` on line {line} leaves the loop over the cases, "
                "so the later cases get no answer.",
                code=code(jump),
                line=jump.line,
            )
            return cause_at(jump, message, jump.guard.line if jump.guard else None)
    return None


def _is_at_the_end_mark(run: FailedRun, test: Branch) -> bool:
    """Then every case was read, and the answers are missing for another reason."""
    has_a_mark = run.attempt.input.text.split()[-2:] == ["0", "0"]
    origins = filter(None, map(run.evidence.origin, test.operands))
    is_of_input = any(note.line in run.program.input_lines for note in origins)
    return has_a_mark and is_of_input and not any(each.number for each in test.operands)


def wrong_format(run: FailedRun) -> Cause | None:
    attempt, evidence = run.attempt, run.evidence
    if not run.right or not run.is_wrong_answer:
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
    attempt, evidence = run.attempt, run.evidence
    facts = {
        "got": quote(" ".join(attempt.output.split())),
        "wanted": quote(" ".join(attempt.expected.split())),
    }
    sorts = sorted(evidence.lines_run & {*run.program.matching(r"\bq?sort(ed)?\(")})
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
    attempt, evidence = run.attempt, run.evidence
    theirs, right = attempt.output.split(), attempt.expected.split()
    if not run.is_wrong_answer or not evidence.is_complete:
        return None
    prints = evidence.all(Print)
    if attempt.input.has_several_cases and len(prints) == 1 and theirs == right[-1:] != right:
        message = Message(
            "Line {line} prints only once, after the last case. Each case needs its answer.",
            line=prints[0].line,
        )
        if not run.program.loops_around(prints[0].line):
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
