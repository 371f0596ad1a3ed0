"""Gives every dot in a window its ink, for any step. A frame costs the window and the queue."""

from collections.abc import Callable, Iterable, Sequence

from gridtui.editing.edits import Place
from gridtui.engine.replay import NEVER
from gridtui.problems.phase import Phase
from gridtui.problems.problem import TARGET, Puzzle
from gridtui.problems.solution import Solution
from gridtui.viewing import inks
from gridtui.viewing.dots import Dots, Trail, Window

Rows = list[list[int]]


class Painter:
    """Paints one solution at one scale, or without a solution, the bare grid.

    Making one for an overview takes a pass over the recording: do that in the background.
    """

    def __init__(self, puzzle: Puzzle, solution: Solution | None, scale: int) -> None:
        self.puzzle = puzzle
        self.solution = solution
        self.dots = dots = Dots(puzzle.grid, scale)
        phases = solution.phases if solution else []
        self._first = {phase: dots.first_positions(phase.replay) for phase in phases}
        sea = puzzle.problem.background == 0
        self._terrain = (
            (inks.SEA, inks.SHORE, inks.LAND) if sea else (inks.WALL, inks.RUBBLE, inks.OPEN)
        )
        targets = puzzle.grid.cells_holding(TARGET)
        self._targets = [dots.at(*puzzle.grid.place(cell)) for cell in targets]
        # Each of these is kept for as long as what it was made for stays the same.
        self._ground: tuple[Window, Rows] | None = None
        self._popped: tuple[tuple[Phase, Window], Rows] | None = None
        self._route: tuple[Sequence[int], bytearray] | None = None
        self._trail: tuple[Phase, Trail] | None = None

    def paint(
        self, window: Window, step: int, trail_from: Place | None = None, wrong: Iterable[int] = ()
    ) -> Rows:
        ground = self._ground_rows(window)
        if not self.solution:
            marks = self._marked(bytearray(self.dots.count), self._targets, inks.TARGET)
            return [
                [mark or ink for mark, ink in zip(marks[span], row, strict=True)]
                for span, row in zip(self._spans(window), ground, strict=True)
            ]
        phase, local = self.solution.moment(step)
        finished = step >= self.solution.steps and not self.solution.stopped
        if finished and phase.marks_unreachable and phase.search.queue:
            cut_off = {inks.OPEN: inks.UNREACHABLE, inks.RUBBLE: inks.UNREACHABLE_RUBBLE}
            ground = [[cut_off.get(ink, ink) for ink in row] for row in ground]
        marks = self._marks(phase, local, finished)
        self._marked(marks, self.dots.of(wrong), inks.WRONG)
        first, trail = self._first[phase], self._crossings(phase, local, trail_from)
        popped = self._popped_rows(phase, window)
        return [
            [
                mark or (inks.TRAIL if crossed else after if position < local else before)
                for mark, crossed, position, after, before in zip(
                    marks[span], trail[span], first[span], afters, befores, strict=True
                )
            ]
            for span, afters, befores in zip(self._spans(window), popped, ground, strict=True)
        ]

    def _spans(self, window: Window) -> list[slice]:
        starts = (row * self.dots.stride + window.columns.start for row in window.rows)
        return [slice(start, start + len(window.columns)) for start in starts]

    @staticmethod
    def _marked(marks: bytearray, dots: Iterable[int], ink: int) -> bytearray:
        for dot in dots:
            marks[dot] = ink
        return marks

    def _marks(self, phase: Phase, step: int, finished: bool) -> bytearray:
        """The thin things, which win their whole dot. Later ones cover earlier ones."""
        dots, replay, route = self.dots, phase.replay, phase.route(step)
        if not self._route or self._route[0] != route:
            self._route = route, self._marked(bytearray(dots.count), dots.of(route), inks.ROUTE)
        marks = self._route[1].copy()
        self._mark_under_route(marks, phase.contacts(step), lambda _: inks.CONTACT)
        if not (islands := phase.islands):
            self._mark_under_route(marks, replay.waiting(step), lambda _: inks.FRONTIER)
        elif not finished:  # at the end, bright rings round every island would outshine the bridge
            self._mark_under_route(
                marks,
                replay.waiting(step),
                lambda cell: inks.WAVE_FRONT + islands[cell] % inks.HUES,
            )
        self._marked(marks, self._targets, inks.TARGET)
        if step and not finished:
            self._marked(marks, dots.of([replay.queue[step - 1]]), inks.CURRENT)
        return marks

    def _mark_under_route(
        self, marks: bytearray, cells: Sequence[int], ink: Callable[[int], int]
    ) -> None:
        for cell, dot in zip(cells, self.dots.of(cells), strict=True):
            if not marks[dot]:
                marks[dot] = ink(cell)

    def _crossings(self, phase: Phase, step: int, place: Place | None) -> Sequence[int]:
        """By dot, whether the way back from `place` crosses it."""
        cell = self.puzzle.grid.cell(*(place or (0, 0)))
        # A source is its own way back: drawing it would only hide its colour.
        if not (place and phase.replay.times_queued(cell, step) and phase.search.depth[cell]):
            return bytes(self.dots.count)
        if not self._trail or self._trail[0] is not phase:
            self._trail = phase, Trail(phase.replay, self.dots)
        self._trail[1].lead_to(cell)
        return self._trail[1].crossings

    def _ground_rows(self, window: Window) -> Rows:
        if not self._ground or self._ground[0] != window:
            kinds = (self.dots.ground(row, window.columns) for row in window.rows)
            self._ground = window, [[self._terrain[kind] for kind in row] for row in kinds]
        return self._ground[1]

    def _popped_rows(self, phase: Phase, window: Window) -> Rows:
        """The ink that each dot will have once the search has come to it."""
        if not self._popped or self._popped[0] != (phase, window):
            first, queue, ink = self._first[phase], phase.search.queue, _popped_ink(phase)
            spans, ground_rows = self._spans(window), self._ground_rows(window)
            rows = [
                [
                    ground if position == NEVER else ink(queue[position], ground)
                    for position, ground in zip(first[span], grounds, strict=True)
                ]
                for span, grounds in zip(spans, ground_rows, strict=True)
            ]
            self._popped = (phase, window), rows
        return self._popped[1]


def _popped_ink(phase: Phase) -> Callable[[int, int], int]:
    replay, depth, islands = phase.replay, phase.search.depth, phase.islands
    per_step = (inks.RAMP_STEPS - 1) / max(1, replay.deepest)

    def by_depth(cell: int, ground: int) -> int:
        ramp = inks.RUBBLE_RAMP if ground in (inks.RUBBLE, inks.WALL) else inks.RAMP
        return ramp + int(depth[cell] * per_step)

    def by_island(cell: int, ground: int) -> int:
        at_sea = ground == inks.SEA and depth[cell] > 0
        return (inks.WAVE if at_sea else inks.ISLAND) + islands[cell] % inks.HUES

    once = by_island if islands else by_depth
    per_doubling = (inks.HEAT_STEPS - 1) / max(1, replay.most_queued.bit_length() - 2)

    def by_repeats(cell: int, ground: int) -> int:
        doublings = replay.times_queued(cell, replay.steps).bit_length() - 2
        return once(cell, ground) if doublings < 0 else inks.HEAT + int(doublings * per_doubling)

    return by_repeats if replay.most_queued > 1 else once
