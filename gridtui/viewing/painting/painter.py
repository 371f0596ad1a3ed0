"""Gives every dot in a window its colour, for any step. A frame costs the window alone."""

import math
from array import array
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, compress, count, pairwise

from gridtui.engine.grid import Grid, Place
from gridtui.engine.history import NEVER, Buckets, Container, History
from gridtui.engine.space import Space
from gridtui.problems.shared.look import LANDMARK_COLOURS, Look
from gridtui.problems.shared.phase import Phase
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.viewing.painting import colours
from gridtui.viewing.painting.dots import Dots, Picture, Rows, Trail, Window
from gridtui.viewing.painting.ground import paint_ground

# Walking so many entries costs about what asking each dot of a window does.
_FEW_ENTRIES = {Container.QUEUE: 5000, Container.STACK: 500, Container.DEQUE: 500}


class Frontier:
    """Which dots hold a waiting state, at a cost that does not grow with the queue."""

    def __init__(self, history: History, dots: Dots) -> None:
        self._history = history
        self._dots = dots
        self._few = _FEW_ENTRIES[history.container]
        if history.highest > self._few:
            self._by_dot = Buckets(array("I", dots.of(history.states)), dots.count)
            self._last_to_leave = self._running_departures()

    def _running_departures(self) -> Sequence[int]:
        """For each entry of a dot: the last step at which it or an earlier one still waits."""
        entries, last_steps = self._by_dot.positions, self._history.last_steps
        if last_steps == range(len(entries)):  # they leave in the order in which they came
            return entries
        departures = array("I", map(last_steps.__getitem__, entries))
        for start, stop in pairwise(self._by_dot.starts):
            if stop - start > 1:
                departures[start:stop] = array("I", accumulate(departures[start:stop], max))
        return departures

    def dots_at(self, step: int, window: Window, plane: int) -> Iterator[tuple[int, int]]:
        """Dots, each with a state that was pushed there. The last for a dot is its newest.

        Some may lie outside the window or the plane.
        """
        history, waiting = self._history, self._history.waiting(step)
        if len(waiting) <= self._few:
            states = [history.states[entry] for entry in waiting]
            yield from zip(self._dots.of(states), states, strict=True)
            return
        tail, by_dot = history.tails[step], self._by_dot
        for span in self._dots.spans(window, plane):
            for dot in range(span.start, span.stop):
                newest = by_dot.last_before(dot, tail)
                if newest >= 0 and self._last_to_leave[newest] >= step:
                    yield dot, history.states[by_dot.positions[newest]]


def _doublings(times: int) -> int:
    """0 for a state that is pushed 2 or 3 times, 1 for 4 to 7, and so on."""
    return int(math.log2(times)) - 1


def _jumps(space: Space, state: int) -> list[int]:
    """Unlike a cell's neighbours, they are hard to see."""
    ends = (space.step(state, move) for move in space.moves if move.is_jump)
    return [end for end in ends if end is not None]


class PhasePainter:
    """Its planes are those of the history: each of the look's, for every layer in turn."""

    def __init__(self, phase: Phase, look: Look, dots: Dots) -> None:
        self._phase, self._history = phase, phase.history
        self._look, self._dots = look, dots
        self._first_pops = dots.first_pops(phase.history)
        self._frontier = Frontier(phase.history, dots)
        self._first_contacts = self._find_first_contacts()
        self._sources = {  # they keep their colour, so that they can be told from what they reach
            colours.TERRAIN + value
            for value, symbol in enumerate(look.symbols)
            if symbol.colours == LANDMARK_COLOURS and value != look.low
        }
        self._trail: Trail | None = None
        self._layers = dots.grid.layers
        # By the look's plane: the latest window and plane, and their rows.
        self._popped: dict[int, tuple[Window, int, Rows]] = {}
        if phase.repaints:
            self._pops_by_dot = Buckets(array("I", dots.of(phase.history.pops)), dots.count)

    def draw_popped(self, picture: Picture, ground: Rows, step: int, plane: int) -> None:
        spans = self._dots.spans(picture.window, plane)
        if self._phase.repaints:
            by_dot = self._pops_by_dot  # each dot shows its latest pop
            for row, unders, span in zip(picture.rows, ground, spans, strict=True):
                for column, under in enumerate(unders):
                    latest = by_dot.last_before(span.start + column, step)
                    if latest >= 0:
                        row[column] = self._popped_colour(by_dot.positions[latest] + 1, under)
            return
        popped = self._popped_rows(picture.window, ground, plane)
        for row, afters, span in zip(picture.rows, popped, spans, strict=True):
            dots = zip(self._first_pops[span], afters, row, strict=True)
            row[:] = [after if pops < step else before for pops, after, before in dots]

    def draw_frontier(self, picture: Picture, step: int, plane: int) -> None:
        waiting, phase = self._frontier.dots_at(step, picture.window, plane), self._phase
        if phase.groups:
            hues = ((dot, phase.hue(cell) % colours.HUES) for dot, cell in waiting)
            coloured = ((dot, colours.WAVE_FRONT + hue) for dot, hue in hues)
        else:
            coloured = ((dot, colours.FRONTIER + plane // self._layers) for dot, _ in waiting)
        picture.draw_dots(coloured, plane)

    def draw_contacts(self, picture: Picture, step: int, plane: int) -> None:
        if self._first_contacts:
            spans = self._dots.spans(picture.window, plane)
            for row, span in zip(picture.rows, spans, strict=True):
                for column, first in enumerate(self._first_contacts[span]):
                    if first <= step:
                        row[column] = colours.CONTACT

    def trail_from(self, cell: int, step: int) -> Sequence[int]:
        """By dot, whether the way back from that cell crosses it. Empty if there is none."""
        states = self._history.states_of(cell)[:: self._layers]
        entries = (self._phase.entry_shown(state, step) for state in states)
        entry = next((entry for entry in entries if entry is not None), None)
        # A source is its own way back: drawing it would only hide its colour.
        if entry is None or self._history.depth(entry) == 0:
            return ()
        self._trail = self._trail or Trail(self._history, self._dots)
        self._trail.lead_to(entry)
        return self._trail.crossings

    def _find_first_contacts(self) -> Sequence[int]:
        """By dot: the step of its first contact. Empty if the phase has none."""
        steps, states = self._phase.contacts()
        first = array("I", [NEVER]) * (self._dots.count if steps else 0)
        for step, dot in zip(reversed(steps), self._dots.of(reversed(states)), strict=True):
            first[dot] = step
        return first

    def _popped_rows(self, window: Window, ground: Rows, plane: int) -> Rows:
        """The colour that each dot will have once the search has come to it."""
        slot = plane // self._layers
        if slot not in self._popped or self._popped[slot][:2] != (window, plane):
            steps = self._history.steps
            rows = [
                [
                    self._popped_colour(pops_before + 1, under) if pops_before < steps else under
                    for pops_before, under in zip(self._first_pops[span], row, strict=True)
                ]
                for span, row in zip(self._dots.spans(window, plane), ground, strict=True)
            ]
            self._popped[slot] = window, plane, rows
        return self._popped[slot][2]

    def _popped_colour(self, step: int, under: int) -> int:
        """Of the dot that this step pops, whose ground has the colour `under`."""
        history, look = self._history, self._look
        entry = history.popped(step)
        state, distance = history.states[entry], history.distance(entry)
        if history.most_pushes > 1 and not self._phase.repaints:
            times = history.times_pushed(state, history.steps)
            if times > 1:
                hottest = max(1, _doublings(history.most_pushes))
                return colours.HEAT + _doublings(times) * (colours.HEAT_STEPS - 1) // hottest
        if under in self._sources:
            return under
        is_low = under == colours.TERRAIN + look.low
        if self._phase.groups:
            is_at_sea = is_low and distance > 0 and not look.keeps_letters
            first = colours.WAVE if is_at_sea else colours.GROUP
            return first + self._phase.hue(state) % colours.HUES
        walled = look.symbols[look.low].solid and (is_low or under == colours.MIXED)
        first = colours.ramp(history.plane(state) // self._layers, mixed=walled)
        return first + distance * (colours.RAMP_STEPS - 1) // max(1, history.farthest)


class Painter:
    """Paints one recording at one scale, or without a recording, the bare grid.

    Making one takes a pass over the recording: do that in the background.
    """

    def __init__(self, puzzle: Puzzle, recording: Recording | None, scale: int) -> None:
        problem, grid = self.puzzle = puzzle
        self.recording = recording
        self.look = problem.look
        self.dots = dots = Dots(grid, scale, grid.layers * len(self.look.planes))
        phases = recording.phases if recording else []
        self._phases = {phase: PhasePainter(phase, self.look, dots) for phase in phases}
        self._landmarks: list[tuple[int, int]] = []  # dots, each with its colour
        if (unique := problem.unique_value) is not None:
            cells = grid.cells_holding(unique)
            self._landmarks = [(dots.at(cell), colours.TERRAIN + unique) for cell in cells]
        # Each of these is kept for as long as what it was made for stays the same.
        self._ground: tuple[Grid, int, Window, Rows] | None = None
        self._tables: dict[int, tuple[Collection[int], bytearray]] = {}  # by colour

    def paint(
        self,
        window: Window,
        step: int,
        trail_from: Place | None = None,
        wrong: Collection[int] = (),
        only_plane: int | None = None,
        *,
        layer: int = 0,
        trail_layer: int | None = None,
    ) -> Rows:
        """Thin things take their whole dot, and those drawn later cover the earlier."""
        grid, ground = self.puzzle.grid, self.ground_rows(window, step, layer)
        picture = Picture(self.dots, window, [row.copy() for row in ground])
        if not self.recording:
            picture.draw_dots(self._landmarks, plane=layer)
            return picture.rows
        phase, local = self.recording.moment(step)
        history, painter = phase.history, self._phases[phase]
        finished = step >= self.recording.steps and not self.recording.stopped
        planes: Sequence[int] = range(layer, history.planes, grid.layers)[::-1]
        if only_plane is not None:
            planes = [only_plane * grid.layers + layer]
        if finished and phase.unreached_name and not self.recording.answer.warning:
            high = colours.TERRAIN + self.look.high
            cut_off = {high: colours.UNREACHED, colours.MIXED: colours.UNREACHED_MIXED}
            picture.rows = [[cut_off.get(colour, colour) for colour in row] for row in ground]
        for plane in planes:
            painter.draw_popped(picture, ground, local, plane)
        trail_layer = layer if trail_layer is None else trail_layer
        if trail_from and (trail := painter.trail_from(grid.cell(*trail_from, trail_layer), local)):
            for plane in planes:
                if self.look.has_land:
                    self._draw_land_and_sea_trail(picture, trail, ground, plane)
                else:
                    picture.draw_where(trail, colours.TRAIL, plane)
        for plane in planes:
            # At the end, bright rings round every island would outshine the bridge.
            if not (finished and phase.groups):
                painter.draw_frontier(picture, local, plane)
            painter.draw_contacts(picture, local, plane)
        self._draw_states(picture, phase.route(local), colours.ROUTE, planes)
        self._draw_few(picture, phase.highlights(local), colours.CONTACT, planes)
        picture.draw_dots(self._landmarks, plane=layer)
        if local and not finished:
            current = history.states[history.popped(local)]
            if not phase.stops_at(local):
                self._draw_few(picture, _jumps(history.space, current), colours.JUMP, planes)
            self._draw_few(picture, [current], colours.CURRENT, planes)
        self._draw_states(picture, wrong, colours.WRONG, planes=[layer])
        return picture.rows

    def state_shown(self, phase: Phase, step: int, cell: int, colour: int) -> int:
        """Which of a cell's states has given it that colour, at scale 1."""
        history = phase.history
        if history.planes == history.grid.layers:
            return cell
        states = history.states_of(cell)[:: history.grid.layers]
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

    def _draw_land_and_sea_trail(
        self, picture: Picture, trail: Sequence[int], ground: Rows, plane: int
    ) -> None:
        sea, spans = colours.TERRAIN + self.look.low, self.dots.spans(picture.window, plane)
        for row, unders, span in zip(picture.rows, ground, spans, strict=True):
            for column in compress(count(), trail[span]):
                row[column] = colours.SEA_TRAIL if unders[column] == sea else colours.LAND_TRAIL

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

    def grid_at(self, step: int) -> Grid:
        """A phase may search a grid of its own, such as the puzzle's with a flood on it."""
        return self.recording.moment(step)[0].history.grid if self.recording else self.puzzle.grid

    def ground_rows(self, window: Window, step: int = 0, layer: int = 0) -> Rows:
        """The window with no search on it. The rows are shared: do not change them."""
        grid = self.grid_at(step)
        if not self._ground or self._ground[:3] != (grid, layer, window):
            rows = paint_ground(grid.layer(layer), self.look, self.dots.scale, window)
            self._ground = grid, layer, window, rows
        return self._ground[3]
