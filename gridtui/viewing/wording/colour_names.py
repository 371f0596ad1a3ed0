"""What each colour is called, in the legends of the screen and of exported pictures."""

from collections.abc import Iterator, Sequence

from gridtui.engine.history import Container
from gridtui.problems.shared.look import Look
from gridtui.problems.shared.phase import Phase
from gridtui.translation import _
from gridtui.viewing.painting import colours


def colour_names(
    look: Look, phase: Phase | None, wrong_name: str
) -> Iterator[tuple[Sequence[int], str]]:
    """Colours with their name, the most important first. `wrong_name` is marked with `N_`."""
    yield [colours.WRONG], _(wrong_name)
    yield [colours.CURRENT], _("now")
    yield [colours.JUMP], _("one jump away")
    if phase:
        yield [colours.ROUTE], _(phase.route_name)
        if len(look.planes) > 1:  # telling them apart is the point of such a problem
            yield from _popped_names(look, phase)
            yield [colours.CONTACT], _(phase.contact_name)
        waiting = _("on the stack") if phase.history.container is Container.STACK else _("queued")
        for number, plane in enumerate(look.planes):
            yield [colours.FRONTIER + number], _(plane.waiting_name) or waiting
        yield range(colours.WAVE_FRONT, colours.COUNT), waiting
        yield range(colours.HEAT, colours.GROUP), _("repeats")
        yield [colours.UNREACHED, colours.UNREACHED_MIXED], _(phase.unreached_name)
        yield [colours.CONTACT], _(phase.contact_name)
    for value, symbol in enumerate(look.symbols):
        if symbol.unique:
            yield [colours.TERRAIN + value], _(symbol.name)
    if phase:
        yield from _popped_names(look, phase)
        yield range(colours.GROUP, colours.WAVE), _(phase.group_name)
        yield range(colours.WAVE, colours.WAVE_FRONT), _("wave")
    by_name: dict[str, list[int]] = {look.symbols[look.low].name: []}  # heights share a name
    for value, symbol in enumerate(look.symbols):
        if symbol.name and not (symbol.faint and value == look.high):
            by_name.setdefault(symbol.name, []).append(colours.TERRAIN + value)
    yield from zip(by_name.values(), map(_, by_name), strict=True)
    yield [colours.TRAIL, colours.LAND_TRAIL, colours.SEA_TRAIL], _("way back")
    yield [colours.TERRAIN + look.high], _(look.symbols[look.high].name)
    yield [colours.MIXED], _(look.mixed_name)


def _popped_names(look: Look, phase: Phase) -> Iterator[tuple[Sequence[int], str]]:
    for number, plane in enumerate(look.planes):
        name = phase.popped_name or plane.popped_name
        yield range(colours.ramp(number), colours.ramp(number + 1)), _(name)
