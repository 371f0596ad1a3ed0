"""The cases that are open, and the file that they came from."""

import errno
import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.editing.document import Document
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reading import Case, read_text
from gridtui.formats.sources import decode, read_file, shown_name
from gridtui.formats.writing import judge_texts
from gridtui.formats.writing.rewriting import Original, Rewritten, locate, rewrite
from gridtui.problems import PROBLEMS
from gridtui.problems.shared.problem import Problem, Puzzle
from gridtui.samples import Sample, is_sample, problem_of_sample
from gridtui.translation import _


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
        self._original: Original | None = None  # the text that was read; None after Save as
        self._draft: Rewritten | None = None
        self._drafted: list[Puzzle] | None = None  # the puzzles that it is of

    @classmethod
    def from_sample(cls, sample: Sample) -> "Workbook":
        return cls(sample.puzzles(), sample.path.name)

    @classmethod
    def read(
        cls,
        source: Path | bytes,
        name: str = "",
        problem: Problem | None = None,
        if_unclear: Problem | None = None,
    ) -> "Workbook":
        """From a file, or from bytes that were pasted or piped in. Raises PuzzleError."""
        if isinstance(source, Path):
            problem = problem or problem_of_sample(source)
        try:
            data = read_file(source) if isinstance(source, Path) else source
            text, encoding = decode(data)
            data_digest = digest(data)
            del data  # reading needs the room
            file_name = source.name if isinstance(source, Path) else ""
            reading = read_text(text, problem, if_unclear, file_name)
        except PuzzleError as error:
            error.source = shown_name(name) or str(source)
            raise
        workbook = cls(reading.puzzles, source.name if isinstance(source, Path) else name)
        workbook.notes = reading.notes
        if isinstance(source, Path) and source.is_file() and not is_sample(source):
            workbook.path, workbook.digest = source.absolute(), data_digest
        workbook._original = Original(text, encoding, reading.cases)
        return workbook

    @property
    def document(self) -> Document:
        return self.documents[self.index]

    @property
    def puzzles(self) -> list[Puzzle]:
        return [document.puzzle for document in self.documents]

    @property
    def contents(self) -> object:
        """It compares equal for as long as nothing is edited."""
        return self.puzzles

    @property
    def dirty(self) -> bool:
        return self.puzzles != self.saved

    @property
    def reshaped_among_other_text(self) -> bool:
        """Whether a case with no size line has a new shape, which nearby code may contradict."""
        cases = self._original.cases if self._original and self.path else []
        return any(
            case.puzzle.grid[:2] != puzzle.grid[:2] and case.candidate.first_line.context.in_code
            for case, puzzle in zip(cases, self.puzzles, strict=False)
            if isinstance(case, Case)
        )

    def add_case(self) -> None:
        """A copy of this one, at the end."""
        self.documents.append(Document(self.document.puzzle))
        self.index = len(self.documents) - 1

    def delete_case(self) -> None:
        del self.documents[self.index]
        self.index = min(self.index, len(self.documents) - 1)

    def read_as(self, problem: Problem) -> "Workbook":
        """The same text, with any unsaved edits, as another problem. Raises PuzzleError."""
        try:
            reading = read_text(self.text(), problem)
        except PuzzleError as error:
            error.source = shown_name(self.name)
            raise
        workbook = Workbook(reading.puzzles, self.name)
        workbook.notes = reading.notes
        workbook.index = min(self.index, len(reading.cases) - 1)
        if len(reading.cases) == len(self.documents):
            for old, new in zip(self.documents, workbook.documents, strict=True):
                new.move_to(*old.cursor)
        if self.dirty:
            workbook.saved = []
        # If the text as it was saved is no such problem, saving has to ask for a name.
        with suppress(PuzzleError):
            text, encoding, _cases = self._saved_text()
            saved = read_text(text, problem) if self.dirty else reading
            workbook.path, workbook.digest, workbook.saved = self.path, self.digest, saved.puzzles
            workbook._original = Original(text, encoding, saved.cases)
        return workbook

    def other_readings(self) -> list[Problem]:
        """The other problems that `read_as` would take, and find as many cases for."""
        text, readings = self.text(), []
        for problem in PROBLEMS:
            if all(puzzle.problem is problem for puzzle in self.puzzles):
                continue
            with suppress(PuzzleError):
                puzzles = read_text(text, problem).puzzles
                if len(puzzles) == len(self.documents):
                    readings.append(problem)
        return readings

    def text(self) -> str:
        """What a save would write."""
        if not self.dirty:
            return self._saved_text().text
        rewritten = self._rewritten()
        return rewritten.original.text if rewritten else judge_texts(self.puzzles)

    def _saved_text(self) -> Original:
        if not self._original:  # the file that Save as wrote
            text = judge_texts(self.saved)
            # With no cases, as over the size limit, only Save as can write it.
            cases = locate(text, self.saved)
            if self.saved and not cases:
                cases = locate(text, self.saved, self.saved[0].problem)
            self._original = Original(text, "utf-8", cases)
        return self._original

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
        return self.path is not None and self._rewritten() is not None

    def save(self, path: Path) -> None:
        """Its own file changes only where it was edited; any other gets judge text.

        Raises OSError.
        """
        original = None
        if not self.is_own_file(path):
            data = judge_texts(self.puzzles).encode()
        elif rewritten := self._rewritten():
            data, original = rewritten
        else:
            raise OSError(errno.EINVAL, _("these edits do not fit the way that it is written"))
        write_atomically(path, data)
        self.path, self.name, self.digest = path.absolute(), path.name, digest(data)
        self.saved, self._original = self.puzzles, original
        self._drafted = self._draft = None

    def _rewritten(self) -> Rewritten | None:
        """The file with the edits in it. It is kept, since a save asks for it more than once."""
        if self._drafted != self.puzzles:
            self._drafted = self._draft = None  # it is as large as the file: let it go first
            self._draft, self._drafted = rewrite(self._saved_text(), self.puzzles), self.puzzles
        return self._draft
