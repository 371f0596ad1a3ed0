"""Work that a small run shows to grow much faster than the grid does."""

import re
from collections import Counter

from gridtui.diagnosis.causes.cause import Cause, cause_at
from gridtui.diagnosis.causes.failed_run import FailedRun
from gridtui.diagnosis.causes.program_text import PUSHES, ROW
from gridtui.diagnosis.quoting import code
from gridtui.programs.verdict import Verdict
from gridtui.tracing.notes import Branch, Condition
from gridtui.translation import Message

_OFTEN = 4  # a right program goes over a grid fewer times than this
_LOOKS_THROUGH = re.compile(r"\bin (\w+)$|(\w+)\.(?:includes|indexOf|some|contains|count)\(")
_MAKES_A_LIST = r"\s*=\s*(?:\[|list\(|deque\(|new \w*(?:List|Deque))"


def too_slow(run: FailedRun) -> Cause | None:
    observation = run.observation
    if not run.right or observation.attempt.verdict != Verdict.AC or observation.finding:
        return None
    needs_one_pass = run.right.rules.finds_distances or run.right.rules.one_clock
    return _looks_through_a_list(run) or (
        _many_searches(run) or _many_scans(run) if needs_one_pass else None
    )


def _looks_through_a_list(run: FailedRun) -> Cause | None:
    evidence = run.evidence
    for test in {note.site: note for note in evidence.all(Condition) if note.pop}.values():
        found = _LOOKS_THROUGH.search(test.text)
        making = evidence.making_of(found[1] or found[2], test.index) if found else None
        adding = making and run.program.matching(rf"\b{re.escape(making.name)}{PUSHES}")
        if (
            making
            and adding
            and re.match(rf"(?:\w+ )*{re.escape(making.name)}{_MAKES_A_LIST}", making.text)
        ):
            message = Message(
                "`{code}` on line {line} looks through all of `{name}` each time, and that list "
                "grows with the grid. A table or a set answers at once.",
                code=code(test),
                line=test.line,
                name=making.name,
            )
            return cause_at(test, message, making.line)
    return None


def _many_searches(run: FailedRun) -> Cause | None:
    evidence = run.evidence
    times = Counter(place for search in run.searches for place in search.covered)
    if max(times.values(), default=0) < _OFTEN:
        return None
    popping = run.program.function_at(run.searches[-1].pops[0].pop_line or 0)
    ran = {note.line for note in evidence.notes if not note.pop}
    lines = sorted(line for line in run.program.starting_lines & ran if line not in popping)
    if not lines:
        return None
    message = Message(
        "Line {line} begins {count} searches on this small grid, over the same cells. "
        "One search can find every distance.",
        line=lines[-1],
        count=len(run.searches),
    )
    return Cause((lines[-1],), message)


def _many_scans(run: FailedRun) -> Cause | None:
    evidence, program = run.evidence, run.program
    finished = Counter(
        test.line for test in evidence.all(Branch) if test.is_loop and not test.is_true
    )
    for loop in program.loops:
        line = loop.lines.start
        is_outermost = not any(
            line in each.lines[1:] for each in program.loops if program.size(each.end)
        )
        is_of_rows = program.usual_axis(loop.name, line) == ROW and program.size(loop.end)
        if is_of_rows and is_outermost and finished[line] >= _OFTEN:
            message = Message(
                "The loop on line {line} goes over the whole grid {count} times, even on this "
                "small one. With a queue, each cell is handled once.",
                line=line,
                count=finished[line],
            )
            return Cause((line,), message)
    return None
