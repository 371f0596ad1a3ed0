"""The input of an unknown problem. Its text is what is edited: a grid is only a view of it."""

from itertools import product
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.editing.document import Document
from gridtui.editing.edits import EditRefused
from gridtui.editing.workbook import Workbook, digest
from gridtui.engine.grid import Grid
from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import read_file
from gridtui.formats.text_grids import TextGrid, grids_in
from gridtui.problems.shared.problem import Puzzle
from gridtui.problems.unknown import UnknownProblem
from gridtui.samples import is_sample
from gridtui.translation import _

_NO_PUZZLE = Puzzle(UnknownProblem(), Grid.filled(1, 1, 0))
_MOST_UNDO_CHARACTERS = 2**26  # the oldest edits of a huge input are forgotten
_SEPARATORS = set("\"',[]")  # of a list's cells


def _decoded(data: bytes) -> str:
    """Whatever the encoding, the same bytes come back."""
    return data.decode(errors="surrogateescape")


class InputDocument(Document):
    def __init__(self, text: str) -> None:
        super().__init__(_NO_PUZZLE)
        self.text = text
        self.text_grid: TextGrid | None = None  # the part of the text that the puzzle shows
        self._words: set[str] = set()  # that its cells have held
        self._earlier: list[str] = []
        self._later: list[str] = []
        self._is_drawing = False  # whether the pen has changed a cell since it was lowered

    @property
    def has_grid(self) -> bool:
        return self.puzzle is not _NO_PUZZLE

    def show(self, puzzle: Puzzle | None, text_grid: TextGrid | None) -> None:
        """The grid on which a search was seen, if one was."""
        self.puzzle, self.text_grid = puzzle or _NO_PUZZLE, text_grid
        if text_grid:
            self._words.update(text_grid.alphabet)
        if puzzle:
            self.cursor = self._clamped(*self.cursor)
            self.anchor = self.anchor and self._clamped(*self.anchor)
            self.layer = min(self.layer, puzzle.grid.layers - 1)

    def change_text(self, text: str) -> None:
        if text == self.text:
            return
        if not self._is_drawing:
            self._earlier.append(self.text)
        self._is_drawing = self.pen is not None
        while len(self._earlier) > 1 and sum(map(len, self._earlier)) > _MOST_UNDO_CHARACTERS:
            del self._earlier[0]
        self._later.clear()
        self._use(text)

    @property
    def word(self) -> str:
        """Under the cursor."""
        return self._editable().words[self._index(*self.cursor, self.layer)]

    def checked(self, word: str) -> str:
        """Raises EditRefused unless a cell can hold it."""
        text_grid = self._editable()
        if word.split() != [word] or (text_grid.is_nested and _SEPARATORS & set(word)):
            raise EditRefused(_("a cell holds one word"))
        if text_grid.is_packed and len(word) > 1:
            raise EditRefused(_("a cell of this grid holds one character"))
        return word

    def write_word(self, word: str) -> None:
        """In the selection, or else in the cursor's cell."""
        text_grid, word = self._editable(), self.checked(word)
        indexes = [self._index(*place, self.layer) for place in product(*self.area)]
        self.let_go()
        self.change_text(text_grid.with_cells(dict.fromkeys(indexes, word)))

    def write_next_word(self) -> None:
        """The words that the input has had take turns."""
        word, words = self.word, sorted(self._words)
        self.write_word(words[(words.index(word) + 1) % len(words)])

    def toggle(self) -> None:
        self.write_next_word()

    def word_at(self, row: int, column: int, layer: int) -> str:
        """Nothing if the grid is not in the text."""
        return self.text_grid.words[self._index(row, column, layer)] if self.text_grid else ""

    @property
    def _problem(self) -> UnknownProblem:
        assert isinstance(self.puzzle.problem, UnknownProblem)
        return self.puzzle.problem

    def _editable(self) -> TextGrid:
        if not self.text_grid:
            raise EditRefused(
                _("this grid was not found in the input, so press e to edit the text")
            )
        return self.text_grid

    def _index(self, row: int, column: int, layer: int) -> int:
        return (layer * self.grid.rows + row) * self.grid.columns + column

    def lower_pen(self) -> None:
        self._editable()
        super().lower_pen()

    def _lift_pen(self) -> None:
        super()._lift_pen()
        self._is_drawing = False

    def _record(self, stages: list[Puzzle]) -> None:
        text_grid, (problem, grid) = self._editable(), stages[-1]
        pairs = enumerate(zip(self.grid.values, grid.values, strict=True))
        words = {index: problem.symbols[new].text for index, (old, new) in pairs if old != new}
        self.change_text(text_grid.with_cells(words))

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    def _step(self, source: list[str], sink: list[str]) -> None:
        self.let_go()
        if source:
            sink.append(self.text)
            self._use(source.pop())

    def _use(self, text: str) -> None:
        """The grid stays on screen if it is still in its place, without waiting for a run."""
        self.text, old, problem = text, self.text_grid, self._problem
        if not old:
            return
        same = (each for each in grids_in(text) if _outline(each) == _outline(old))
        if not (new := next(same, None)):
            self.show(None, None)
            self._words.clear()
            return
        if not problem.can_draw(new.alphabet):
            problem = problem.with_words(new.words)
        self.show(Puzzle(problem, problem.encoded(self.grid, new.words)), new)


def _outline(grid: TextGrid) -> object:
    return grid.row_extents[0].start, grid.sides, grid.is_packed


class InputBook(Workbook):
    """It is saved byte for byte."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__([], name)
        self.saved_text = _decoded(data)
        self.input = InputDocument(self.saved_text)
        self.documents = [self.input]

    @classmethod
    def from_file(cls, path: Path) -> "InputBook":
        """Raises PuzzleError."""
        try:
            data = read_file(path)
        except PuzzleError as error:
            error.source = str(path)
            raise
        book = cls(data, path.name)
        if path.is_file() and not is_sample(path):
            book.path, book.digest = path.absolute(), digest(data)
        return book

    @property
    def contents(self) -> str:
        return self.input.text

    @property
    def dirty(self) -> bool:
        return self.input.text != self.saved_text

    def text(self) -> str:
        return self.input.text

    def can_save_in_place(self) -> bool:
        return self.path is not None

    def save(self, path: Path) -> None:
        write_atomically(path, data := self.input.text.encode(errors="surrogateescape"))
        self.path, self.name, self.digest = path.absolute(), path.name, digest(data)
        self.saved_text = self.input.text
