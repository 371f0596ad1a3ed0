"""Watches programs, and holds what is seen against the oracle."""

from contextlib import closing, contextmanager
from pathlib import Path

import gridtui
from gridtui.checking.judge import Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import find_problem
from gridtui.tracing.tracer import Tracer


@contextmanager
def watching(problem, path):
    """Builds the program once. Gives a function from a puzzle, or its text, to an observation."""
    with closing(Judge(Submission(find_problem(problem), Path(path)))) as judge:
        judge.build(CancelToken())
        watcher = Watcher(judge)

        def observe(puzzle, known_slow=False):
            if isinstance(puzzle, str):
                [puzzle] = gridtui.read(puzzle, problem)
            return watcher.observe(puzzle, CancelToken(), known_slow=known_slow)

        yield observe


def watch_any(path, text):
    with closing(Judge(Submission(None, Path(path)))) as judge:
        judge.build(CancelToken())
        return pops_with_no_problem(judge, text)


def watch(problem, path, puzzle, known_slow=False):
    with watching(problem, path) as observe:
        return observe(puzzle, known_slow)


def pops_with_no_problem(judge, text, recorder=None):
    """As `pops` gives them, for a judge that has built the program."""
    tracer = Tracer(judge, Input(text), recorder)
    return [(*pop.entry.place, pop.entry.depth) for pop in tracer.pops(CancelToken())]


def pops(observation):
    """Each as its row, column and depth from 0, phase after phase."""
    assert observation.recording, observation.attempt
    histories = [phase.history for phase in observation.recording.phases]
    entries = [(each, each.popped(step + 1)) for each in histories for step in range(each.steps)]
    return [(*history.place(entry), history.depth(entry)) for history, entry in entries]


def assert_followed(observation, wanted):
    """A right program: `wanted` is its pops, as `pops` gives them."""
    assert observation.attempt.verdict == "AC", observation.attempt
    assert pops(observation) == list(wanted)
    assert observation.finding is None


def assert_finding(observation, kind, path, mark):
    """It must name the one line of the file that holds `mark`."""
    lines = Path(path).read_text("utf-8").split("\n")
    [line] = [number for number, text in enumerate(lines, 1) if mark in text]
    assert observation.finding, observation.attempt
    assert (observation.finding.kind, observation.finding.line) == (kind, line), observation.finding
