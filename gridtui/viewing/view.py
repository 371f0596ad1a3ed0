"""How the grid is looked at: which part, what its cells say, and the painters for that scale."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from gridtui import generating
from gridtui.editing.input_book import InputBook
from gridtui.editing.workbook import Workbook
from gridtui.engine.cancelling import CancelToken
from gridtui.engine.grid import Place
from gridtui.engine.history import Container
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.problems.shared.recording import Recording
from gridtui.viewing.background import PATIENCE, JobRunner, patience_for
from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.overlay import Overlay, input_overlay, output_overlay
from gridtui.viewing.painting.painter import Painter
from gridtui.viewing.painting.viewport import Viewport, fits_in_cells

LAYER_GAP = 1  # characters between layers that are side by side
_FRONTIER_SAMPLES = 99
_SCALES_KEPT = 6
_ONE_DOT = Window(range(1), range(1))


class CellView(Enum):
    SEARCH = auto()
    INPUT = auto()
    OUTPUT = auto()


def views_of(problem: Problem) -> list[CellView]:
    """In the order that they take turns. An output fits the cells only if it is a grid."""
    if problem.answers_with_steps:
        return [CellView.SEARCH, CellView.INPUT, CellView.OUTPUT]
    return [CellView.SEARCH, CellView.INPUT]


class View:
    def __init__(self) -> None:
        self.viewport = Viewport()
        self.pane_size = self.viewport.width, self.viewport.height
        self.planes_apart = False  # whether the viewport is drawn twice, once for each plane
        self.layers_apart = False  # whether a box's layers are side by side, and not one at a time
        self.following = True
        self._cursor_is_in_use = False
        self._cells = CellView.SEARCH
        self._marks: Overlay | None = None
        self._revealed: Place | None = None

    def open(self, workbook: Workbook) -> None:
        """A new blank grid is there to be typed in, and a finished search would hide that."""
        problem, grid = workbook.document.puzzle
        is_new = (
            not isinstance(workbook, InputBook)
            and workbook.path is None
            and workbook.name == f"{problem.name}.txt"
        )
        is_blank = (
            is_new and grid.layer(0) == generating.blank(problem, grid.rows, grid.columns).grid
        )
        self._cells = CellView.INPUT if is_blank else CellView.SEARCH
        self._cursor_is_in_use = False
        self.viewport.fit()

    @property
    def explains_cursor(self) -> bool:
        """Its way back and its facts would only distract until the user has moved it."""
        return self._cursor_is_in_use and not self.is_marked

    def note_cursor(self, *, is_in_use: bool = True) -> None:
        self._cursor_is_in_use = is_in_use

    def take_over_from(self, other: "View") -> None:
        """For a view that replaces another in the same pane."""
        self.following = other.following
        self.resize(*other.pane_size)

    def resize(self, width: int, height: int) -> None:
        self.pane_size = width, height
        self.lose_cursor()

    def suit(self, puzzle: Puzzle) -> None:
        (problem, grid), (width, height) = puzzle, self.pane_size
        shape, look = (grid.rows, grid.columns), problem.look
        if self._cells not in views_of(problem):
            self.show_search()
        if grid.layers > 1:
            height -= 1  # for the layers' names
        share = width // grid.layers - LAYER_GAP
        self.layers_apart = grid.layers > 1 and fits_in_cells(shape, share, height)
        self.planes_apart = look.planes_apart and fits_in_cells(shape, width, height // 2)
        self.viewport.width = share if self.layers_apart else width
        self.viewport.height = height // 2 if self.planes_apart else height
        self.viewport.reshape(shape)

    def reveal_cursor(self, cursor: Place) -> None:
        """Only once it has moved or been lost, so that the user can scroll away from it."""
        if cursor != self._revealed:
            self._revealed = cursor
            self.viewport.reveal(cursor)

    def lose_cursor(self) -> None:
        self._revealed = None

    def toggle_following(self) -> None:
        self.following = not self.following

    def follow(self, recording: Recording, step: int, *, playing: bool) -> None:
        """Shows the current cell. While playing, it scrolls only once the frontier is gone."""
        if not self.following:
            return
        phase, step = recording.moment(step)
        history = phase.history
        if not step or self.viewport.shows(current := history.place(history.popped(step))):
            return
        if playing and history.container is Container.QUEUE:
            waiting = history.waiting(step)
            sample = waiting[:: len(waiting) // _FRONTIER_SAMPLES + 1]
            if any(self.viewport.shows(history.place(entry)) for entry in sample):
                return
        self.viewport.centre(current)

    def layer_to_follow(self, recording: Recording, step: int, shown: int, *, playing: bool) -> int:
        """The current cell's. While playing, the one shown stays until the frontier leaves it."""
        phase, step = recording.moment(step)
        history, layers = phase.history, phase.history.grid.layers
        if layers == 1 or self.layers_apart or not self.following or not history.steps:
            return shown

        def layer_of(entry: int) -> int:
            return history.plane(history.states[entry]) % layers

        waiting = history.waiting(step)
        if playing and shown in map(layer_of, waiting[:: len(waiting) // _FRONTIER_SAMPLES + 1]):
            return shown
        return layer_of(history.popped(max(1, step)))

    def show_search(self) -> None:
        self._cells = CellView.SEARCH

    def cycle_cells(self, puzzle: Puzzle) -> None:
        views = views_of(puzzle.problem)
        self._cells = views[(views.index(self._cells) + 1) % len(views)]

    def mark(self, marks: Overlay) -> None:
        """From now on the cells say nothing else. A quiz shows its picks so."""
        self._marks = marks

    @property
    def is_marked(self) -> bool:
        return self._marks is not None

    def overlay(self, puzzle: Puzzle, answered: Recording | None, layer: int) -> Overlay | None:
        """None while the cells simply show the search."""
        if self._marks:
            return self._marks
        if self._cells is CellView.INPUT:
            return input_overlay(puzzle, layer)
        if self._cells is CellView.OUTPUT:
            return output_overlay(puzzle, answered, layer)
        return None


class Painters:
    """Keeps those of the scales that have been shown, and makes new ones in the background."""

    def __init__(self, runner: JobRunner, changed: Callable[[], None]) -> None:
        self.runner = runner
        self._changed = changed
        self._by_scale: dict[int, list[Painter]] = {}
        self._pending_scale = 0
        self._bare: Painter | None = None

    def clear(self) -> None:
        self.runner.abandon()
        self._by_scale, self._pending_scale = {}, 0

    def get(self, side: int, puzzle: Puzzle, scale: int) -> Painter:
        """The bare grid's, until the recording's is ready."""
        painters = self._by_scale.get(scale, [])
        return painters[side] if side < len(painters) else self.bare(puzzle, scale)

    def bare(self, puzzle: Puzzle, scale: int) -> Painter:
        if not self._bare or self._bare.puzzle is not puzzle or self._bare.dots.scale != scale:
            self._bare = Painter(puzzle, None, scale)
        return self._bare

    def prepare(self, recordings: Sequence[Recording], scale: int, cursor: Place) -> None:
        if not recordings or scale in self._by_scale or scale == self._pending_scale:
            return

        def work() -> list[Painter]:
            painters = [Painter(recording.puzzle, recording, scale) for recording in recordings]
            for painter, recording in zip(painters, recordings, strict=True):
                # One dot is enough to have it lay out a long path or trail.
                painter.paint(_ONE_DOT, recording.steps, cursor)
            return painters

        def deliver(painters: list[Painter]) -> None:
            self._by_scale[scale] = painters
            if len(self._by_scale) > _SCALES_KEPT:
                oldest = next(iter(self._by_scale))
                del self._by_scale[oldest]
            self._pending_scale = 0
            self._changed()

        self._pending_scale = scale
        patience = PATIENCE if scale == 1 else patience_for(recordings[0].puzzle.grid)
        self.runner.start(work, deliver, CancelToken(), patience)
