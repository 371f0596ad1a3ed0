"""Draws one phase of a search. Making one takes a pass over its history; a frame does not."""

import math
from array import array
from collections.abc import Sequence

from gridtui.engine.history import NEVER, Buckets
from gridtui.problems.shared.look import Look
from gridtui.problems.shared.phase import Phase
from gridtui.viewing import colours
from gridtui.viewing.dots import Dots, Trail, Window
from gridtui.viewing.frontier import Frontier
from gridtui.viewing.picture import Picture, Rows


def _doublings(times: int) -> int:
    """0 for a state that is pushed 2 or 3 times, 1 for 4 to 7, and so on."""
    return int(math.log2(times)) - 1


class PhasePainter:
    def __init__(self, phase: Phase, look: Look, dots: Dots) -> None:
        self._phase, self._history = phase, phase.history
        self._look, self._dots = look, dots
        self._first_pops = dots.first_pops(phase.history)
        self._frontier = Frontier(phase.history, dots)
        self._first_contacts = self._find_first_contacts()
        self._trail: Trail | None = None
        self._popped: dict[int, tuple[Window, Rows]] = {}  # by plane, for the latest window
        if phase.repaints:
            self._pops_by_dot = Buckets(array("I", dots.of(phase.history.pops)), dots.count)

    def draw_popped(self, picture: Picture, ground: Rows, step: int, plane: int) -> None:
        spans = self._dots.spans(picture.window, plane)
        if self._phase.repaints:
            self._draw_latest_pops(picture, ground, step, plane)
            return
        popped = self._popped_rows(picture.window, ground, plane)
        picture.rows = [
            [
                after if pops_before < step else before
                for pops_before, after, before in zip(
                    self._first_pops[span], afters, befores, strict=True
                )
            ]
            for span, afters, befores in zip(spans, popped, picture.rows, strict=True)
        ]

    def draw_frontier(self, picture: Picture, step: int, plane: int) -> None:
        waiting, groups = self._frontier.dots_at(step, picture.window, plane), self._phase.groups
        if groups:
            hues = ((dot, groups[cell] % colours.HUES) for dot, cell in waiting)
            coloured = ((dot, colours.WAVE_FRONT + hue) for dot, hue in hues)
        else:
            coloured = ((dot, colours.FRONTIER + plane) for dot, _ in waiting)
        picture.draw_dots(coloured, plane)

    def draw_contacts(self, picture: Picture, step: int, plane: int) -> None:
        if self._first_contacts:
            picture.draw_since(self._first_contacts, step, colours.CONTACT, plane)

    def trail_from(self, cell: int, step: int) -> Sequence[int]:
        """By dot, whether the way back from that cell crosses it. Empty if there is none."""
        entries = (self._phase.entry_shown(state, step) for state in self._history.states_of(cell))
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
        if plane not in self._popped or self._popped[plane][0] != window:
            steps = self._history.steps
            rows = [
                [
                    self._popped_colour(pops_before + 1, under) if pops_before < steps else under
                    for pops_before, under in zip(self._first_pops[span], row, strict=True)
                ]
                for span, row in zip(self._dots.spans(window, plane), ground, strict=True)
            ]
            self._popped[plane] = window, rows
        return self._popped[plane][1]

    def _draw_latest_pops(self, picture: Picture, ground: Rows, step: int, plane: int) -> None:
        by_dot, spans = self._pops_by_dot, self._dots.spans(picture.window, plane)
        for row, unders, span in zip(picture.rows, ground, spans, strict=True):
            for column, under in enumerate(unders):
                latest = by_dot.last_before(span.start + column, step)
                if latest >= 0:
                    row[column] = self._popped_colour(by_dot.positions[latest] + 1, under)

    def _popped_colour(self, step: int, under: int) -> int:
        """Of the dot that this step pops, whose ground has the colour `under`."""
        history, look = self._history, self._look
        entry = history.popped(step)
        state, depth = history.states[entry], history.depth(entry)
        if history.most_pushes > 1 and not self._phase.repaints:
            times = history.times_pushed(state, history.steps)
            if times > 1:
                hottest = max(1, _doublings(history.most_pushes))
                return colours.HEAT + _doublings(times) * (colours.HEAT_STEPS - 1) // hottest
        is_low = under == colours.TERRAIN + look.low
        if groups := self._phase.groups:
            first = colours.WAVE if is_low and depth > 0 else colours.GROUP
            return first + groups[state] % colours.HUES
        walled = look.symbols[look.low].solid and (is_low or under == colours.MIXED)
        first = colours.ramp(history.plane(state), mixed=walled)
        return first + depth * (colours.RAMP_STEPS - 1) // max(1, history.farthest)
