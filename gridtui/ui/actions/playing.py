"""The clock, and the choice of strategy."""

from gridtui.engine.plan import parse_order
from gridtui.problems.strategies import BFS
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.questions import Choose, Prompt
from gridtui.ui.host import Host
from gridtui.viewing.playback import layer_edge, phase_edge, pop_of

command = Section("Play")


def seek(host: Host, step: int) -> None:
    host.session.playback.seek(step)
    host.session.follow()


@command("Play or pause", "space", footer=(1, "space", "Play"))
def play(host: Host) -> None:
    host.session.playback.toggle()


@command("Step forward", ".", 1, footer=(2, ", .", "Step"))
@command("Step back", "comma", -1)
def step(host: Host, way: int) -> None:
    seek(host, host.session.playback.step + way)


@command("Next layer", ">", 1)
@command("Previous layer", "<", -1)
def layer(host: Host, way: int) -> None:
    if solution := host.session.leader(way):
        seek(host, layer_edge(solution, host.session.playback.step, way))


@command("To the phase's end", "}", 1)
@command("To the phase's start", "{", -1)
def phase(host: Host, way: int) -> None:
    if solution := host.session.leader(way):
        seek(host, phase_edge(solution, host.session.playback.step, way))


@command("To the first step", "(", 0)
@command("To the last step", ")", 1)
def either_end(host: Host, end: int) -> None:
    seek(host, end * host.session.playback.steps)


@command("Go to a step", ":")
async def go_to_step(host: Host) -> None:
    playback = host.session.playback
    playback.seek(playback.step)

    def parse(text: str) -> int:
        digits = text.strip().replace(",", "")
        if not digits.isdecimal() or len(digits) > 12 or int(digits) > playback.steps:
            raise ValueError(f"Type a number from 0 to {playback.steps}.")
        return int(digits)

    if (number := await host.ask(Prompt("Go to a step", "How many pops?", parse))) is not None:
        seek(host, number)


@command("To this cell's pop", "@")
def go_to_pop(host: Host) -> None:
    session = host.session
    if session.solutions:
        cell = session.puzzle.grid.cell(*host.document.cursor)
        if number := pop_of(session.solutions[0], session.playback.step, cell):
            seek(host, number)
        else:
            host.tell("This cell is never popped.")


@command("Slower", "[", -1)
@command("Faster", "]", 1)
def speed(host: Host, notches: int) -> None:
    host.session.playback.change_speed(notches)


@command("Choose a strategy", "s", -1)
@command("Choose the left strategy", "", 0, applies=lambda session: session.comparing)
async def choose_strategy(host: Host, side: int) -> None:
    session = host.session
    choices = {f"{each.name:<17}{each.summary}": each for each in session.puzzle.problem.strategies}
    message = f"For the {'right' if side else 'left'} side." if session.comparing else ""
    if chosen := await host.ask(Choose("Strategy", message, choices, session.strategies[side])):
        session.strategies[side] = chosen


@command("Compare two strategies", "c", footer=(4, "c", "Compare"))
def compare(host: Host) -> None:
    session, (first, *others) = host.session, host.session.strategies
    rival = session.puzzle.problem.strategies[:2][-1] if first == BFS else first
    session.strategies = [first] if others else [BFS, rival]


@command("Set the order of neighbours")
async def choose_order(host: Host) -> None:
    message = "U, D, L and R, in the order in which your code tries them."
    if order := await host.ask(Prompt("Neighbours", message, parse_order, host.session.order)):
        host.session.order = order
