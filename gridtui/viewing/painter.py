"""Gives every dot in a window its ink, for any step. A frame costs the window alone."""

from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import compress, count

from gridtui.editing.edits import Place
from gridtui.engine.replay import NEVER
from gridtui.problems.phase import Phase
from gridtui.problems.problem import TARGET, Puzzle
from gridtui.problems.solution import Solution
from gridtui.viewing import inks
from gridtui.viewing.dots import Dots, Trail, Window
from gridtui.viewing.frontier import Frontier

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
        self._frontiers = {phase: Frontier(phase.replay, dots) for phase in phases}
        self._contacts = {phase: self._first_contacts(phase) for phase in phases}
        targets = puzzle.grid.cells_holding(TARGET)
        self._targets = [dots.at(*puzzle.grid.place(cell)) for cell in targets]
        self._trails: dict[Phase, Trail] = {}
        # Each of these is kept for as long as what it was made for stays the same.
        self._ground: tuple[Window, Rows] | None = None
        self._popped: tuple[tuple[Phase, Window], Rows] | None = None
        self._tables: dict[int, tuple[Collection[int], bytearray]] = {}  # by ink

    def paint(
        self,
        window: Window,
        step: int,
        trail_from: Place | None = None,
        wrong: Collection[int] = (),
    ) -> Rows:
        """Thin things take their whole dot, and those drawn later cover the earlier."""
        if not self.solution:
            rows = [row.copy() for row in self._ground_rows(window)]
            self._draw_dots(rows, window, ((dot, inks.TARGET) for dot in self._targets))
            return rows
        phase, local = self.solution.moment(step)
        finished = step >= self.solution.steps and not self.solution.stopped
        rows = self._searched_rows(window, phase, local, finished=finished)
        if crossings := self._crossings(phase, local, trail_from):
            self._draw_table(rows, window, crossings, inks.TRAIL)
        # At the end, bright rings round every island would outshine the bridge.
        if not (finished and phase.islands):
            self._draw_frontier(rows, window, phase, local)
        self._draw_contacts(rows, window, phase, local)
        self._draw_cells(rows, window, phase.route(local), inks.ROUTE)
        self._draw_dots(rows, window, ((dot, inks.TARGET) for dot in self._targets))
        if local and not finished:
            [current] = self.dots.of([phase.replay.queue[local - 1]])
            self._draw_dots(rows, window, [(current, inks.CURRENT)])
        self._draw_cells(rows, window, wrong, inks.WRONG)
        return rows

    def _searched_rows(self, window: Window, phase: Phase, step: int, *, finished: bool) -> Rows:
        ground = self._ground_rows(window)
        if finished and phase.marks_unreachable and phase.search.queue:
            cut_off = {inks.OPEN: inks.UNREACHABLE, inks.RUBBLE: inks.UNREACHABLE_RUBBLE}
            ground = [[cut_off.get(ink, ink) for ink in row] for row in ground]
        first, popped = self._first[phase], self._popped_rows(phase, window)
        return [
            [
                after if position < step else before
                for position, after, before in zip(first[span], afters, befores, strict=True)
            ]
            for span, afters, befores in zip(self.dots.spans(window), popped, ground, strict=True)
        ]

    def _draw_dots(self, rows: Rows, window: Window, inked: Iterable[tuple[int, int]]) -> None:
        for dot, ink in inked:
            row, column = divmod(dot, self.dots.stride)
            if row in window.rows and column in window.columns:
                rows[row - window.rows.start][column - window.columns.start] = ink

    def _draw_table(self, rows: Rows, window: Window, by_dot: Sequence[int], ink: int) -> None:
        for row, span in zip(rows, self.dots.spans(window), strict=True):
            for column in compress(count(), by_dot[span]):
                row[column] = ink

    def _draw_cells(self, rows: Rows, window: Window, cells: Collection[int], ink: int) -> None:
        """There may be millions, so they are laid out by dot once for all frames."""
        if not cells:
            return
        if ink not in self._tables or self._tables[ink][0] is not cells:
            self._tables[ink] = cells, (table := bytearray(self.dots.count))
            for dot in self.dots.of(cells):
                table[dot] = True
        self._draw_table(rows, window, self._tables[ink][1], ink)

    def _draw_frontier(self, rows: Rows, window: Window, phase: Phase, step: int) -> None:
        waiting, islands = self._frontiers[phase].dots_at(step, window), phase.islands
        if islands:
            inked = ((dot, inks.WAVE_FRONT + islands[cell] % inks.HUES) for dot, cell in waiting)
        else:
            inked = ((dot, inks.FRONTIER) for dot, _ in waiting)
        self._draw_dots(rows, window, inked)

    def _first_contacts(self, phase: Phase) -> Sequence[int]:
        """By dot: the step of its first contact. Empty if the phase has none."""
        steps, cells = phase.contacts()
        first = array("I", [NEVER]) * (self.dots.count if steps else 0)
        for step, dot in zip(reversed(steps), self.dots.of(reversed(cells)), strict=True):
            first[dot] = step
        return first

    def _draw_contacts(self, rows: Rows, window: Window, phase: Phase, step: int) -> None:
        for row, span in zip(rows, self.dots.spans(window), strict=True):
            for column, first in enumerate(self._contacts[phase][span]):
                if first <= step:
                    row[column] = inks.CONTACT

    def _crossings(self, phase: Phase, step: int, place: Place | None) -> Sequence[int]:
        """By dot, whether the way back from `place` crosses it. Empty if there is none."""
        cell = self.puzzle.grid.cell(*(place or (0, 0)))
        # A source is its own way back: drawing it would only hide its colour.
        if not (place and phase.replay.times_queued(cell, step) and phase.search.depth[cell]):
            return ()
        if phase not in self._trails:
            self._trails[phase] = Trail(phase.replay, self.dots)
        self._trails[phase].lead_to(cell)
        return self._trails[phase].crossings

    def _ground_rows(self, window: Window) -> Rows:
        if not self._ground or self._ground[0] != window:
            kinds = (self.dots.ground(row, window.columns) for row in window.rows)
            self._ground = window, [[self._terrain[kind] for kind in row] for row in kinds]
        return self._ground[1]

    def _popped_rows(self, phase: Phase, window: Window) -> Rows:
        """The ink that each dot will have once the search has come to it."""
        if not self._popped or self._popped[0] != (phase, window):
            first, queue, ink = self._first[phase], phase.search.queue, _popped_ink(phase)
            spans, ground_rows = self.dots.spans(window), self._ground_rows(window)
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
