"""The oracle for an unknown problem: somebody's accepted solution, and the user's own inputs."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from gridtui.checking.cases import SEEDS, Recipe
from gridtui.checking.oracle import Input, Maker, Simplifier
from gridtui.checking.varying import Likeness
from gridtui.engine.cancelling import CancelToken
from gridtui.formats.text_grids import likely_grids
from gridtui.programs import system
from gridtui.programs.languages import language_of_command
from gridtui.programs.languages.language import CannotCheck
from gridtui.programs.processes import Limits
from gridtui.programs.runner import Run, Runner, Variant
from gridtui.programs.verdict import VERDICTS
from gridtui.translation import Message

_GENERATOR_LIMITS = Limits(10, 1024, output_bytes=2**26)
_MOST_EXAMPLES = 30  # of a generator's inputs, from which to learn what they have in common
_MOST_VARIED_CHARACTERS = 20_000  # a longer input is tried only as it is
_MOST_VARYING_SECONDS = 30
# A reference may never end on an input that we changed, so it gets less time on one.
_LEAST_PATIENCE, _SLOWDOWN = 1, 3
_UNKNOWN_CELLS = 10**6  # an input with no grid may ask for any amount of work


_RunReference = Callable[[Input, CancelToken, float | None], Run]  # with the seconds that it has


class _Generated(NamedTuple):
    line: str
    run: Callable[[str], Input]

    def make(self) -> Input:
        return self.run(self.line)

    def command(self) -> str:
        return self.line


class ReferenceOracle:
    """Close it to end the generator."""

    def __init__(self, run: _RunReference, inputs: Mapping[str, Input], generator: str) -> None:
        """`run` runs the reference."""
        self._run, self._generator = run, generator
        self._given = list(dict.fromkeys(inputs.values()))
        self._generated: list[Input] = []
        self._changed: set[Input] = set()
        self._answers: dict[Input, str] = {}  # to short inputs, which are asked about again
        self._patience: float = _LEAST_PATIENCE
        self._runner: Runner | None = None
        self.dropped: dict[Input, Run] = {}  # the inputs on which the reference fails

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    def answer(self, given: Input, cancel: CancelToken) -> str | None:
        if given in self._answers:
            return self._answers[given]
        run = self._run(given, cancel, self._patience if given in self._changed else None)
        self._patience = max(self._patience, 0 if run.fault else _SLOWDOWN * run.seconds)
        if not has_answered(run):
            self.dropped[given] = run
            return None
        if len(given.text) <= _MOST_VARIED_CHARACTERS:
            self._answers[given] = run.output
        return run.output

    def is_legal(self, given: Input) -> bool:
        return given not in self.dropped

    def cells(self, given: Input) -> int:
        return sum(grid.area for grid in likely_grids(given.text)) or _UNKNOWN_CELLS

    def fixed(self) -> list[Input]:
        return list(filter(self.is_legal, self._given))

    def small(self, rng: Random, count: int, cancel: CancelToken) -> list[Maker]:
        seeds = rng.sample(range(max(SEEDS, count)), count) if self._generator else []
        generate = partial(self._generate, cancel=cancel)
        return [_Generated(f"{self._generator} {seed}", generate) for seed in seeds]

    def _generate(self, command: str, cancel: CancelToken) -> Input:
        language = language_of_command(command)
        self._runner = self._runner or Runner(self._generator, language, _GENERATOR_LIMITS)
        variant = Variant(system.shell_command(command), {})
        run = self._runner.run(b"", _GENERATOR_LIMITS, cancel, variant)
        if run.fault or not run.output.strip():
            cause = Message(
                "the generator fails: {command}: {why}", command=command, why=why_unanswered(run)
            )
            raise CannotCheck(cause)
        if len(self._generated) < _MOST_EXAMPLES:
            self._generated.append(Input(run.output))
        return Input(run.output)

    def varied(self, rng: Random, count: int) -> Iterator[Input]:
        if self._generator:
            return
        seen = set(self._given)
        short = [each for each in self.fixed() if len(each.text) <= _MOST_VARIED_CHARACTERS]
        likeness, deadline = self._likeness(), time.monotonic() + _MOST_VARYING_SECONDS
        for number in range(count if short else 0):
            if time.monotonic() > deadline:
                return
            varied = Input(likeness.varied(short[number % len(short)].text, rng))
            if varied not in seen:
                seen.add(varied)
                self._changed.add(varied)
                yield varied

    def _likeness(self) -> Likeness:
        examples = filter(self.is_legal, [*self._given, *self._generated])
        return Likeness([grid for each in examples for grid in likely_grids(each.text)])

    def together(self, rng: Random, count: int) -> list[Input]:
        return []

    def large(self, rng: Random) -> list[Recipe]:
        return []

    def stand_in(self, given: Input) -> None:
        return None

    def simplifiers(self, rng: Random) -> list[Simplifier]:
        likeness = self._likeness()
        ways = likeness.fewer_cases, likeness.smaller, likeness.plainer
        return [partial(self._simpler, way) for way in ways]

    def _simpler(self, way: Callable[[str], Iterable[str]], given: Input) -> Iterator[Input]:
        for simpler in map(Input, way(given.text)):
            self._changed.add(simpler)
            yield simpler


def has_answered(run: Run) -> bool:
    """Printing nothing is how a program often meets an input that the judge would not give."""
    return bool(run.output.strip()) and not (run.fault or run.crash)


def why_unanswered(run: Run) -> Message | str:
    if run.crash:
        return run.crash.summary()
    return Message(VERDICTS[run.fault]) if run.fault else Message("it prints nothing")
