"""What is on screen of a run on any input: one picture of it, with the searches that it holds."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain, groupby, islice

from gridtui.checking.judge import Attempt
from gridtui.checking.reference import has_answered, why_unanswered
from gridtui.diagnosis.observing.differences import Parting
from gridtui.diagnosis.observing.findings import Finding
from gridtui.diagnosis.observing.observation import Observation
from gridtui.diagnosis.observing.their_recording import in_phases, one_phase_recording
from gridtui.engine.grid import Grid
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.problems.unknown import UnknownProblem
from gridtui.tracing.arena import NO_ARENA, Arena
from gridtui.tracing.pictures import FoundArena
from gridtui.tracing.tracer import FoundSearch, Traced
from gridtui.translation import N_, Message, _
from gridtui.viewing.following import AnyProgram
from gridtui.viewing.their_run import TheirRun, one_line

_POPS_LOOKED_AT = 3000  # to see which words are ground


def sharing_a_picture(traced: Traced, number: int) -> list[FoundSearch]:
    """That search, and its neighbours in time that keep off its cells, as in a count of groups."""
    for _arena, group in groupby(traced.searches, key=lambda found: found.arena):
        on_one_grid = {found.search: found for found in group}
        if any(found.number == number for found in on_one_grid.values()):
            for searches in in_phases(list(on_one_grid)):
                phase = [on_one_grid[search] for search in searches]
                if phase[0].number <= number <= phase[-1].number:
                    return phase
    return []


def _words(arena: FoundArena, shape: Grid) -> list[str]:
    """Of each cell. Of two programs' own tables, the smaller is filled out with blanks."""
    grid = arena.grid
    words = [arena.words[value] for value in grid.values]
    if grid._replace(values=b"") == shape:
        return words
    rows = (words[start : start + grid.columns] for start in range(0, grid.area, grid.columns))
    padded = (row + [""] * (shape.columns - grid.columns) for row in rows)
    blanks = [""] * (shape.rows - grid.rows) * shape.columns
    layers = ([*chain(*islice(padded, grid.rows)), *blanks] for _ in range(grid.layers))
    return list(chain(*layers))


def puzzles_of(arenas: Sequence[FoundArena], traced: Traced, last: UnknownProblem) -> list[Puzzle]:
    """All of one shape. They keep the `last` colours if they can, so that an edit changes none."""
    rows, columns = (max(arena.sides[axis] for arena in arenas) for axis in range(2))
    shape = Grid(rows, columns, b"", arenas[0].grid.layers)
    cells = [_words(arena, shape) for arena in arenas]
    problem = last
    if not all(map(last.can_draw, cells)):
        pops = ((arena, entry) for _, search, arena in traced.searches for entry in search.pops)
        entered = Counter(
            arena.words[arena.at(entry.place)]
            for arena, entry in islice(pops, _POPS_LOOKED_AT)
            if arena.contains(entry.place)
        )
        problem = UnknownProblem(chain(*cells, *(arena.words for arena in arenas)), entered)
    return [Puzzle(problem, problem.encoded(shape, words)) for words in cells]


class Episode(TheirRun):
    """With no `puzzle`, no search was found, and `seen` says what was."""

    fault_name = N_("differs")

    def __init__(
        self,
        attempt: Attempt,
        traced: Traced,
        found: Sequence[FoundSearch] = (),
        puzzle: Puzzle | None = None,
        parting: Parting | None = None,
    ) -> None:
        self.puzzle, self.numbers = puzzle, [each.number for each in found]
        self._ends = list(accumulate(len(each.search.pops) for each in found))
        self.seen = list(traced.seen)
        is_last = bool(found) and found[-1] is traced.searches[-1]
        self._ends_the_run = is_last and traced.reaches_the_end
        self._may_be_cut = is_last and not traced.reaches_the_end
        self.text_grid = None
        self.program: AnyProgram | None = None  # whose recordings it is from
        self.reference: Episode | None = None
        self.comparison: Message | None = None
        self.opening_step = parting.step if parting else sum(self._ends[-1:])
        self.opens_on_fault = False
        recording, arena = None, NO_ARENA
        if puzzle:
            if found[0].arena.grid.area == puzzle.grid.area:
                self.text_grid = found[0].arena.text_grid
            arena = Arena(puzzle.grid, is_box=found[0].arena.is_box)
            recording = one_phase_recording([each.search for each in found], puzzle, attempt)
        observation = Observation.of(attempt, traced.evidence(found), recording, traced.variables)
        if parting:
            step, message = parting.step, parting.message
            observation.finding = Finding("differs", None, parting.cell, step, message)
        super().__init__(observation, arena, wraps_round=False)

    @property
    def recordings(self) -> list[Recording]:
        """The reference's comes first."""
        both = [self.reference.recording if self.reference else None, self.recording]
        return [recording for recording in both if recording]

    def search_at(self, step: int) -> int:
        return self.numbers[min(bisect_left(self._ends, step), len(self.numbers) - 1)]

    def end_of(self, search: int) -> int:
        return self._ends[self.numbers.index(search)]

    def fault_steps(self) -> dict[int, int]:
        """A crash comes after the last search, and at no step of any other."""
        steps = super().fault_steps()
        return steps if self._ends_the_run or not self.recording else dict.fromkeys(steps, -1)

    def headline(self) -> str:
        if not self.agrees:
            return super().headline()
        return _("Your output: {output}").format(output=one_line(self.attempt.output))

    def reference_headline(self) -> str:
        if not self.reference:
            return ""
        run = self.reference.attempt.outcome
        result = one_line(run.output if has_answered(run) else str(why_unanswered(run)))
        return _("Reference: {result}").format(result=result)

    def note(self) -> str:
        """Why their search is not shown, or not all of it."""
        cut = [_("The recording ends here, and this search may go on.")] if self._may_be_cut else []
        return " ".join([*cut, *map(str, dict.fromkeys(self.seen))])
