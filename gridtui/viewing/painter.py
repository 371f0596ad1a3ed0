"""Gives every dot in a window its colour, for any step. A frame costs the window alone."""

from collections.abc import Collection, Sequence

from gridtui.engine.grid import Place
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.viewing import colours
from gridtui.viewing.dots import Dots, Window
from gridtui.viewing.phase_painter import PhasePainter
from gridtui.viewing.picture import Picture, Rows

# Three coarse classes of dot, none of which ends near a half, keep a fine maze from striping.
_LOW_ABOVE, _MIXED_ABOVE = 0.85, 0.36


class Painter:
    """Paints one recording at one scale, or without a recording, the bare grid.

    Making one takes a pass over the recording: do that in the background.
    """

    def __init__(self, puzzle: Puzzle, recording: Recording | None, scale: int) -> None:
        problem, grid = self.puzzle = puzzle
        self.recording = recording
        self.look = problem.look
        self.dots = dots = Dots(grid, scale, len(self.look.planes))
        phases = recording.phases if recording else []
        self._phases = {phase: PhasePainter(phase, self.look, dots) for phase in phases}
        self._landmarks: list[tuple[int, int]] = []  # dots, each with its colour
        if (unique := problem.unique_value) is not None:
            places = map(grid.place, grid.cells_holding(unique))
            self._landmarks = [(dots.at(*place), colours.TERRAIN + unique) for place in places]
        # Each of these is kept for as long as what it was made for stays the same.
        self._ground: tuple[Window, Rows] | None = None
        self._tables: dict[int, tuple[Collection[int], bytearray]] = {}  # by colour

    def paint(
        self,
        window: Window,
        step: int,
        trail_from: Place | None = None,
        wrong: Collection[int] = (),
        only_plane: int | None = None,
    ) -> Rows:
        """Thin things take their whole dot, and those drawn later cover the earlier."""
        ground = self.ground_rows(window)
        picture = Picture(self.dots, window, [row.copy() for row in ground])
        if not self.recording:
            picture.draw_dots(self._landmarks, plane=0)
            return picture.rows
        phase, local = self.recording.moment(step)
        history, painter = phase.history, self._phases[phase]
        finished = step >= self.recording.steps and not self.recording.stopped
        planes = range(history.planes)[::-1] if only_plane is None else [only_plane]
        if finished and phase.unreached_name and not self.recording.answer.warning:
            picture.rows = self._as_unreached(ground)
        for plane in planes:
            painter.draw_popped(picture, ground, local, plane)
        if trail_from and (trail := painter.trail_from(self.puzzle.grid.cell(*trail_from), local)):
            for plane in planes:
                if self.look.has_land:
                    picture.draw_by_ground(trail, ground, self._trail_colour, plane)
                else:
                    picture.draw_where(trail, colours.TRAIL, plane)
        for plane in planes:
            # At the end, bright rings round every island would outshine the bridge.
            if not (finished and phase.groups):
                painter.draw_frontier(picture, local, plane)
            painter.draw_contacts(picture, local, plane)
        self._draw_states(picture, phase.route(local), colours.ROUTE, planes)
        self._draw_few(picture, phase.highlights(local), colours.CONTACT, planes)
        picture.draw_dots(self._landmarks, plane=0)
        if local and not finished:
            current = history.states[history.popped(local)]
            self._draw_few(picture, [current], colours.CURRENT, planes)
        self._draw_states(picture, wrong, colours.WRONG, planes=[0])
        return picture.rows

    def state_shown(self, phase: Phase, step: int, cell: int, colour: int) -> int:
        """Which of a cell's states has given it that colour, at scale 1."""
        history = phase.history
        if history.planes == 1:
            return cell
        states = history.states_of(cell)
        if (plane := colours.plane_of(colour)) is not None:
            return states[plane]
        if colour == colours.CURRENT:
            return history.states[history.popped(step)]
        if colour == colours.ROUTE:
            on_route = self._table(phase.route(step), colours.ROUTE)
            return next(state for state in states if on_route[state])
        if colour != colours.TRAIL:  # a landmark, which belongs to whatever started there
            return min(states, key=history.first_entries.__getitem__)
        return next((state for state in states if history.times_pushed(state, step)), cell)

    def _trail_colour(self, under: int) -> int:
        return colours.SEA_TRAIL if under == colours.TERRAIN + self.look.low else colours.LAND_TRAIL

    def _draw_few(
        self, picture: Picture, states: Sequence[int], colour: int, planes: Sequence[int]
    ) -> None:
        for plane in planes:
            picture.draw_dots(((dot, colour) for dot in self.dots.of(states)), plane)

    def _draw_states(
        self, picture: Picture, states: Collection[int], colour: int, planes: Sequence[int]
    ) -> None:
        for plane in planes if states else ():
            picture.draw_where(self._table(states, colour), colour, plane)

    def _table(self, states: Collection[int], colour: int) -> bytearray:
        """There may be millions of them, so they are laid out by dot once for all frames."""
        if colour not in self._tables or self._tables[colour][0] is not states:
            by_dot = bytearray(self.dots.count)
            for dot in self.dots.of(states):
                by_dot[dot] = True
            self._tables[colour] = states, by_dot
        return self._tables[colour][1]

    def _as_unreached(self, ground: Rows) -> Rows:
        cut_off = {
            colours.TERRAIN + self.look.high: colours.UNREACHED,
            colours.MIXED: colours.UNREACHED_MIXED,
        }
        return [[cut_off.get(colour, colour) for colour in row] for row in ground]

    def ground_rows(self, window: Window) -> Rows:
        """The window with no search on it. The rows are shared: do not change them."""
        if not self._ground or self._ground[0] != window:
            self._ground = window, [self._ground_row(row, window.columns) for row in window.rows]
        return self._ground[1]

    def _ground_row(self, row: int, columns: range) -> list[int]:
        if self.dots.scale == 1:
            values = self.puzzle.grid.block(range(row, row + 1), columns).values
            return [colours.TERRAIN + value for value in values]
        return list(map(self._overview_colour, self.dots.shares(self.look.low, row, columns)))

    def _overview_colour(self, low_share: float) -> int:
        if low_share > _LOW_ABOVE:
            return colours.TERRAIN + self.look.low
        return colours.MIXED if low_share > _MIXED_ABOVE else colours.TERRAIN + self.look.high
