"""The cases that are open, and the file that they came from."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gridtui.editing.atomic import write_atomically
from gridtui.editing.document import Document
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reader import Reading, read_text
from gridtui.formats.rewriting import rewrite
from gridtui.formats.sources import decode, read_file
from gridtui.formats.writer import judge_texts
from gridtui.problems.problem import Problem, Puzzle
from gridtui.samples import Sample, is_sample


class Original(NamedTuple):
    """A file that holds more than its puzzles."""

    text: str
    encoding: str
    reading: Reading


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Workbook:
    def __init__(self, puzzles: Sequence[Puzzle], name: str) -> None:
        self.documents = [Document(puzzle) for puzzle in puzzles]
        self.index = 0
        self.name = name
        self.notes: list[str] = []  # from reading
        self.path: Path | None = None  # where Ctrl+S writes without asking
        self.digest = ""  # of that file, as last read or written
        self.saved = list(puzzles)
        self._original: Original | None = None

    @classmethod
    def from_sample(cls, sample: Sample) -> "Workbook":
        return cls([sample.puzzle()], sample.path.name)

    @classmethod
    def read(
        cls,
        source: Path | bytes,
        name: str = "",
        problem: Problem | None = None,
        if_unclear: Problem | None = None,
    ) -> "Workbook":
        """From a file, or from bytes that were pasted or piped in. Raises PuzzleError."""
        try:
            data = read_file(source) if isinstance(source, Path) else source
            text, encoding = decode(data)
            reading = read_text(text, problem, if_unclear)
        except PuzzleError as error:
            error.source = name or str(source)
            raise
        workbook = cls(reading.puzzles, source.name if isinstance(source, Path) else name)
        workbook.notes = reading.notes
        if isinstance(source, Path) and source.is_file() and not is_sample(source):
            workbook.path, workbook.digest = source.absolute(), digest(data)
            if reading.has_other_text:
                workbook._original = Original(text, encoding, reading)
        return workbook

    @property
    def document(self) -> Document:
        return self.documents[self.index]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [document.puzzle for document in self.documents]

    @property
    def dirty(self) -> bool:
        return self.puzzles != self.saved

    def is_own_file(self, path: Path) -> bool:
        return self.path is not None and os.path.realpath(path) == os.path.realpath(self.path)

    def changed_on_disk(self) -> bool:
        if self.path is None or not os.path.exists(self.path):
            return False
        try:
            return digest(read_file(self.path)) != self.digest
        except PuzzleError:
            return True

    def can_save_in_place(self) -> bool:
        return self.path is not None and (not self._original or bool(self._rewritten()))

    def save(self, path: Path) -> None:
        """Its own file keeps its notes; any other gets the cases alone. Raises OSError."""
        original = self._rewritten() if self.is_own_file(path) else None
        text, encoding = original[:2] if original else (judge_texts(self.puzzles), "utf-8")
        write_atomically(path, data := text.encode(encoding))
        self.path, self.name, self.digest = path.absolute(), path.name, digest(data)
        self.saved, self._original = self.puzzles, original

    def _rewritten(self) -> Original | None:
        """The file with the edited grids in their old places, if it then reads back right."""
        if not self._original:
            return None
        text, encoding, reading = self._original
        new = rewrite(text, reading, self.puzzles)
        return new and Original(new[0], encoding, new[1])
