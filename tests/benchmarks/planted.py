"""Plants one slip at a time in right programs, and counts how often the cause names its line.

Runs are remembered in the temporary folder, under gridtui-planted, so a second count is quick.
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from gridtui.checking.cases import DEFAULT_CASES
from gridtui.checking.judge import Judge, Submission
from gridtui.diagnosis import conclusion
from gridtui.diagnosis.causes.proof import SECONDS, prove
from gridtui.diagnosis.explanation import with_bounds_checks
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.programs.languages.language import CompileError
from tests.benchmarks.replaying import ReplayingRunner, remembered
from tests.benchmarks.slips import Slip, slips_by_kind

RIGHT = Path(__file__).parents[1] / "cases" / "right"  # each is named after its problem
_CHECK_SEED, _EFFORT = 1, 60
_SECONDS_ON_SMALL_GRIDS = 1
_SLACK = 2  # on large grids, so that a busy machine fails no right program


class Planted(NamedTuple):
    program: Path
    number: int
    slip: Slip

    @property
    def name(self):
        return f"{self.program.stem}.{self.number}{self.program.suffix}"

    def write(self, folder):
        path = folder / self.name
        path.write_text(self.slip.planted_in(self.program.read_text("utf-8")), "utf-8")
        return path

    def score(self, cause):
        if not cause:
            return "none"
        if cause.lines[0] in self.slip.own_lines:
            return "first"
        return "later" if self.slip.own_lines & set(cause.lines) else "misled"


def plant(program, seed, count):
    """A kind is drawn first, so that the kinds with many places do not crowd out the rest."""
    rng = Random(f"{seed} {program.name}")
    kinds = slips_by_kind(program.read_text("utf-8"), program.suffix)
    for number in range(1, count + 1):
        slips = kinds[rng.choice(sorted(kind for kind in kinds if kinds[kind]))]
        yield Planted(program, number, slips.pop(rng.randrange(len(slips))))


def _quietly(*_progress):
    pass


def _check(submission):
    """None if it passes, or does not compile. Most fail on a small grid, with no long wait."""
    cancel = CancelToken()
    with closing(Judge(submission)) as judge:
        try:
            judge.build(cancel)
        except CompileError:
            return None
        limits, judge.limits = judge.limits, judge.limits._replace(seconds=_SECONDS_ON_SMALL_GRIDS)
        found = conclusion.find_quickly(judge, _CHECK_SEED, cancel, _quietly)
        judge.limits = limits._replace(seconds=limits.seconds * _SLACK)
        found = found or conclusion.find_thoroughly(judge, _CHECK_SEED, cancel, _quietly, _EFFORT)
    return found if found.failure else None


def causes(planted, folder, edit_seconds):
    """The check's findings, and the cause by each way of finding it. None if it does not fail."""
    path, cancel = planted.write(folder), CancelToken()
    submission = Submission(find_problem(planted.program.stem), path)
    found = remembered((path.read_text("utf-8"), planted.program.name), lambda: _check(submission))
    if not found:
        return None
    judge = Judge(submission, found.picker)
    judge.close()
    judge.runner = ReplayingRunner(path, judge.runner.language, judge.limits)
    with closing(judge):
        judge.build(cancel)
        observe = partial(Watcher(judge).observe_with_cause, found.failure, cancel)
        observation = with_bounds_checks(judge, found.failure, observe, cancel)
    by_way = {path.suffix[1:]: observation.cause}
    if edit_seconds and path.suffix == ".py":
        found.effort = DEFAULT_CASES
        with closing(Judge(submission)) as judge:
            judge.build(cancel)
            by_way["py, with edits"] = prove(judge, found, observation, cancel, edit_seconds)
    return found, by_way


def _describe(planted, way, verdict, cause):
    slip = planted.slip
    print(f"{planted.score(cause)}: {planted.name} ({way}), {verdict}, {slip.kind}")
    print(f"  {slip.line:>3} - {slip.before.strip()}\n      + {slip.after.strip()}")
    if cause:
        print(f"  said {list(cause.lines)}: {cause.text}")


def _print_table(heading, counts):
    print(f"\n| {heading} | Fail | Get their line | As the first | Misled | None |")
    print("|---" * 6 + "|")
    for name, count in sorted(counts.items()):
        named = count["first"] + count["later"]
        share = f"{named} ({named / count.total():.0%})"
        cells = name, count.total(), share, count["first"], count["misled"], count["none"]
        print("|", " | ".join(map(str, cells)), "|")


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1)
    add("--count", type=int, default=5, help="slips for each program")
    add("--language", nargs="+", choices=["py", "cpp", "java", "js"])
    add("--problem", nargs="+")
    add("--kind", nargs="+", help="of slip, such as bound or forgotten")
    add("--only", nargs="+", metavar="NAME", help="planted programs, such as maze.3.py")
    add("--evidence-only", action="store_true", help="try no small edits, which take seconds")
    add("--edit-seconds", type=float, default=SECONDS, help="give more on a busy machine")
    add("--misses", action="store_true", help="list those that are misled, or get no cause")
    add("--all", action="store_true", help="list every one that fails")
    add("--keep", type=Path, metavar="FOLDER", help="write the planted programs there")
    return parser.parse_args()


def _chosen(arguments):
    for program in sorted(RIGHT.iterdir()):
        for planted in plant(program, arguments.seed, arguments.count):
            filters = [
                (arguments.language, program.suffix[1:]),
                (arguments.problem, program.stem),
                (arguments.kind, planted.slip.kind),
                (arguments.only, planted.name),
            ]
            if all(not wanted or value in wanted for wanted, value in filters):
                yield planted


def main(arguments, folder):
    by_language, by_kind = defaultdict(Counter), defaultdict(Counter)
    for planted in _chosen(arguments):
        result = causes(planted, folder, 0 if arguments.evidence_only else arguments.edit_seconds)
        if not result:
            continue
        found, by_way = result
        for way, cause in by_way.items():
            score = planted.score(cause)
            by_language[way][score] += 1
            if arguments.all or (arguments.misses and score in ("misled", "none")):
                _describe(planted, way, found.verdict, cause)
        by_kind[planted.slip.kind][score] += 1
        by_kind["(all)"][score] += 1
    _print_table("Language", by_language)
    _print_table("Slip", by_kind)


if __name__ == "__main__":
    given = _arguments()
    with tempfile.TemporaryDirectory() as temporary:
        if given.keep:
            given.keep.mkdir(parents=True, exist_ok=True)
        main(given, given.keep or Path(temporary))
