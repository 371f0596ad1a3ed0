"""Decides when unsaved edits go into the recovery file."""

import asyncio
from collections.abc import Callable

from gridtui.editing.recovery import Record
from gridtui.problems.problem import Puzzle
from gridtui.viewing.session import Session

_DELAY = 0.7  # seconds from an edit to its being on disk


class Safekeeper:
    def __init__(self, session: Session, complain: Callable[[str], None]) -> None:
        self._session = session
        self._complain = complain
        self._record = Record()
        self._kept: list[Puzzle] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._complained = False
        self._abandoned = False

    def _unsaved(self) -> list[Puzzle] | None:
        workbook = self._session.workbook
        return workbook.puzzles if workbook.dirty and not self._abandoned else None

    def note_change(self) -> None:
        unsaved = self._unsaved()
        if unsaved is None:
            self.flush()
        elif unsaved != self._kept and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_DELAY, self.flush)

    def flush(self) -> bool:
        """Whether the record is now up to date."""
        if self._timer:
            self._timer.cancel()
        self._timer, self._kept = None, self._unsaved()
        try:
            if self._kept is None:
                self._record.discard()
            else:
                self._record.keep(self._session.workbook)
        except OSError as error:
            if not self._complained:
                self._complain(f"Edits cannot be kept for recovery ({error.strerror}): save often.")
            self._complained = True
            return False
        return True

    def abandon(self) -> None:
        """The user chose to leave without these edits."""
        self._abandoned = True
        self.flush()

    def close(self) -> None:
        self.flush()
        self._record.release()
