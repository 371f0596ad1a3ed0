"""Notices when the user saves their program."""

from pathlib import Path

from gridtui.formats.errors import PuzzleError
from gridtui.formats.sources import decode, read_file


class SourceFile:
    def __init__(self, path: Path, source: str) -> None:
        self._path, self._source = path, source
        self._last_stamp: object = None
        self._read_stamp: object = None

    def has_changed(self) -> bool:
        """True once for each save. It waits until the file has kept still for two calls.

        A missing file is no change: many editors delete it, and then write it again.
        """
        try:
            status = self._path.stat()
            stamp = status.st_mtime_ns, status.st_size, status.st_ino
            before, self._last_stamp = self._last_stamp, stamp
            if stamp != before or stamp == self._read_stamp:
                return False
            self._read_stamp = stamp
            source = decode(read_file(self._path))[0].removeprefix("\ufeff")
        except OSError:
            return False
        except PuzzleError:
            return True  # building it will say why it cannot be read
        old, self._source = self._source, source
        return source != old
