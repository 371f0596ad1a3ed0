"""A progress bar on standard error, if that is a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.table import Column

from gridtui.engine import cancelling

_ACTIVITY_CELLS = 26


@contextmanager
def progress_bar() -> Iterator[cancelling.Progress]:
    console = Console(stderr=True)
    what = TextColumn(
        "{task.description}",
        markup=False,
        table_column=Column(min_width=_ACTIVITY_CELLS, no_wrap=True),
    )
    columns = what, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=None)

        def report(activity: str, done: int, total: int) -> None:
            bar.tasks[0].total = total or None  # `update` cannot go back to an unknown total
            bar.update(task, description=activity, completed=done)

        yield report
