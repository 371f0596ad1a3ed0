"""Decides when unsaved edits go into the recovery file."""

import asyncio
import threading
from collections.abc import Callable

from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.translation import _, reason

_DELAY = 0.7  # seconds from an edit to its being on disk


class Safekeeper:
    def __init__(self, workbook: Callable[[], Workbook], complain: Callable[[str], None]) -> None:
        self._workbook = workbook
        self._complain = complain
        self._record = Record()
        self._kept: object = None
        self._timer: asyncio.TimerHandle | None = None
        self._complained = False
        self._abandoned = False
        self._closed = False
        self._writing = threading.Lock()

    def _unsaved(self) -> object:
        workbook = self._workbook()
        return workbook.contents if workbook.dirty and not self._abandoned else None

    def note_change(self) -> None:
        unsaved = self._unsaved()
        if unsaved is None:
            self.flush()
        elif unsaved != self._kept and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(_DELAY, self._flush_on_a_thread)

    def _flush_on_a_thread(self) -> None:
        """Writing a huge grid would hold up the keys."""
        self._kept = self._unsaved()
        written = asyncio.get_running_loop().run_in_executor(None, self._write)
        written.add_done_callback(self._written)

    def _written(self, written: asyncio.Future[OSError | None]) -> None:
        self._timer = None
        self._report(written.result())
        if not self._closed:
            self.note_change()

    def flush(self) -> bool:
        """Whether the record is now up to date."""
        if self._timer:
            self._timer.cancel()
        self._timer, self._kept = None, self._unsaved()
        self._report(error := self._write())
        return error is None

    def _write(self) -> OSError | None:
        with self._writing:
            if self._closed:
                return None
            try:
                if self._unsaved() is None:
                    self._record.discard()
                else:
                    self._record.keep(self._workbook())
            except OSError as error:
                return error
        return None

    def _report(self, error: OSError | None) -> None:
        if error and not self._complained:
            self._complained = True
            message = _("Edits cannot be kept for recovery ({reason}): save often.")
            self._complain(message.format(reason=reason(error)))

    def abandon(self) -> None:
        """The user chose to leave without these edits."""
        self._abandoned = True
        self.flush()

    def close(self) -> None:
        self.flush()
        self._closed = True
        self._record.release()
