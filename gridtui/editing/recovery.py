"""Keeps unsaved edits in the state folder, for the next start to offer.

Each running copy holds a lock that the system drops when it dies, however it dies. A record
whose lock can be taken therefore belongs to nobody.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from gridtui.editing.atomic import write_atomically
from gridtui.editing.input_book import InputBook
from gridtui.editing.workbook import Workbook
from gridtui.formats.errors import PuzzleError
from gridtui.formats.reading import read_text
from gridtui.formats.reading.recognition import needs_naming, written_alike
from gridtui.formats.writing import judge_text
from gridtui.problems import find_problem
from gridtui.translation import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT_VERSION = 1
_DAMAGE = OSError, json.JSONDecodeError, LookupError, TypeError, AttributeError, RecursionError


def recovery_folder() -> Path:
    return platformdirs.user_state_path("gridtui", appauthor=False) / "recovery"


class Record:
    """One recovery file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or recovery_folder() / f"{os.urandom(8).hex()}.json"
        self._lock: BaseFileLock | None = None

    def claim(self) -> None:
        """Raises OSError if a running copy has it."""
        from filelock import FileLock  # slow to import, and most starts lock nothing

        if self._lock is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(self.path.with_suffix(".lock"), thread_local=False)
            lock.acquire(blocking=False)
            self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def discard(self) -> None:
        if self._lock:
            with suppress(OSError):
                self.path.unlink(missing_ok=True)
                self.release()
                self.path.with_suffix(".lock").unlink()

    def keep(self, workbook: Workbook) -> None:
        """Raises OSError."""
        self.claim()
        record: dict[str, object] = {
            "version": FORMAT_VERSION,
            "name": workbook.name,
            "path": workbook.path and str(workbook.path),
            "sha256": workbook.digest,
            "index": workbook.index,
        }
        if isinstance(workbook, InputBook):
            record["input"] = workbook.text()
        else:
            record["cases"] = [
                {"problem": puzzle.problem.name, "text": judge_text(puzzle)}
                for puzzle in workbook.puzzles
            ]
        write_atomically(self.path, json.dumps(record).encode())

    def restore(self) -> Workbook:
        """Raises ValueError for a record that is damaged or from a later version."""
        try:
            record = json.loads(self.path.read_text("utf-8"))
            if record["version"] != FORMAT_VERSION:
                wording = _("it has format version {version}")
                raise ValueError(wording.format(version=record["version"]))
            if "input" in record:
                book = InputBook(b"", str(record["name"]))
                with suppress(PuzzleError):  # as for a puzzle, if the file is as it was
                    on_disk = record["path"] and InputBook.from_file(Path(record["path"]))
                    book = on_disk if on_disk and on_disk.digest == record["sha256"] else book
                book.input.change_text(str(record["input"]))
                return book
            puzzles = [
                read_text(case.pop("text"), find_problem(case["problem"])).puzzles[0]
                for case in record["cases"]
            ]
            workbook = Workbook(puzzles, str(record["name"]))
            workbook.saved = []
            if record["path"]:
                workbook = _on_top_of_file(workbook, Path(record["path"]), record["sha256"])
            workbook.index = range(len(puzzles))[record["index"]]
        except _DAMAGE as error:
            raise ValueError(_("it is damaged")) from error
        return workbook


def _on_top_of_file(recovered: Workbook, path: Path, digest: str) -> Workbook:
    """If the file is as it was, the edits go back into it. If not, saving asks for a name."""
    problem = recovered.puzzles[0].problem
    for forced in (problem, None) if needs_naming(problem) else (None, problem):
        with suppress(PuzzleError):
            workbook = Workbook.read(path, problem=forced, if_unclear=problem)
            found = workbook.puzzles[0].problem
            is_uniform = len({puzzle.problem for puzzle in recovered.puzzles}) == 1
            if is_uniform and found is not problem and written_alike(found, problem):
                with suppress(PuzzleError):
                    workbook = workbook.read_as(problem)
            if workbook.digest == digest and len(workbook.puzzles) == len(recovered.puzzles):
                for document, puzzle in zip(workbook.documents, recovered.puzzles, strict=True):
                    document.change(puzzle)
                return workbook
    return recovered


def abandoned_records() -> Iterator[Record]:
    """Newest first. Each comes claimed, so that no other copy offers it at the same time."""
    try:
        paths = sorted(recovery_folder().glob("*.json"), key=os.path.getmtime, reverse=True)
    except OSError:
        return
    for record in map(Record, paths):
        try:
            record.claim()
        except OSError:
            continue
        if record.path.exists():
            yield record
        else:
            record.discard()
