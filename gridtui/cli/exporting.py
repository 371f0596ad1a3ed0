"""`gridtui export`."""

from argparse import Namespace
from pathlib import Path

from gridtui.cli.common import Refusal, could_not_write, load, progress_bar, say
from gridtui.cli.recordings import (
    record_as_asked,
    search_flags_given,
    strategy_named,
    warn_about_recordings,
)
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Grid
from gridtui.export import check_can_export, export, is_animated
from gridtui.export.scene import Scene, Side
from gridtui.translation import _


def run_export(arguments: Namespace) -> int:
    path = Path(arguments.output)
    try:
        check_can_export(path)
    except ValueError as error:
        raise Refusal(error) from None
    _check_flags(arguments, path)
    loaded = load(arguments)
    if len(loaded) > 1:
        cause = _("the input has {count} cases: pick one with --case N")
        raise Refusal(cause.format(count=len(loaded)))
    [(origin, puzzle)] = loaded
    if arguments.unsolved:
        _check_room_to_write(puzzle.grid)
    strategies = [strategy_named(puzzle, arguments.strategy)]
    if arguments.compare is not None:
        strategies.append(strategy_named(puzzle, arguments.compare))
    recordings = [record_as_asked(puzzle, strategy, arguments) for strategy in strategies]
    sides = [Side(recording, recording.strategy.name) for recording in recordings]
    scene = Scene(sides, arguments.theme, step=arguments.step, unsolved=arguments.unsolved)
    if scene.last_step_shown > scene.steps:
        cause = _("--step {step} is past the end: the last step is {last}")
        raise Refusal(cause.format(step=arguments.step, last=scene.steps))
    try:
        with progress_bar() as progress:
            export(scene, path, CancelToken(), progress)
    except OSError as error:
        raise could_not_write(path, error) from None
    warn_about_recordings(origin, recordings)
    say(_("wrote {path}").format(path=path))
    return 0


def _check_flags(arguments: Namespace, path: Path) -> None:
    if arguments.unsolved:
        flags = search_flags_given(arguments)
        if arguments.step is not None:
            flags.append("--step")
        if arguments.compare is not None:
            flags.append("--compare")
        if flags:
            cause = _("--unsolved shows no search, so it cannot go with {flag}")
            raise Refusal(cause.format(flag=flags[0]))
        if is_animated(path):
            raise Refusal(_("--unsolved is one still picture: the name must end in .png"))
    if arguments.compare == arguments.strategy:
        cause = _(
            "both sides would be {name!r}: give --compare and --strategy different strategies"
        )
        raise Refusal(cause.format(name=arguments.strategy))
    if arguments.step == 0 and is_animated(path):
        raise Refusal(_("a GIF that ends at --step 0 would not move: the name must end in .png"))


def _check_room_to_write(grid: Grid) -> None:
    from gridtui.export.framer import LARGEST_SHEET, fits_on_a_sheet  # which needs Pillow

    if max(grid.rows, grid.columns) > LARGEST_SHEET:
        cause = _(
            "a {rows}×{columns} grid leaves no room to write in its cells: "
            "--unsolved takes at most {side} a side"
        )
        raise Refusal(cause.format(rows=grid.rows, columns=grid.columns, side=LARGEST_SHEET))
    if not fits_on_a_sheet(grid):
        cause = _("{layers} layers of {rows}×{columns} leave no room to write in the cells")
        raise Refusal(cause.format(layers=grid.layers, rows=grid.rows, columns=grid.columns))
