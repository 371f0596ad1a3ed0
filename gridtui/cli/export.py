"""`gridtui export`."""

from argparse import Namespace
from pathlib import Path

from gridtui.cli.common import Refusal, say
from gridtui.cli.progress import progress_bar
from gridtui.cli.recordings import recordings
from gridtui.engine.cancelling import CancelToken
from gridtui.viewing.export import check_can_export, export


def run(arguments: Namespace) -> int:
    path = Path(arguments.output)
    try:
        check_can_export(path)
    except ValueError as error:
        raise Refusal(error) from None
    for recording in recordings(arguments, arguments.strategy, only_one=True):
        try:
            with progress_bar() as progress:
                export(recording, path, arguments.theme, CancelToken(), progress)
        except OSError as error:
            raise Refusal(f"could not write {path}: {error.strerror}") from None
    say(f"wrote {path}")
    return 0
