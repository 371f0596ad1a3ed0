"""From a file or a pipe to text.

The encoding is UTF-8, UTF-16, UTF-32, CP949 or CP1252, whichever charset-normalizer finds
likeliest. Piped input over 4 MiB goes to a temporary file, so an endless pipe cannot fill memory.
"""

import os
import re
from typing import BinaryIO

import charset_normalizer

from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_BYTES, TOO_MANY_BYTES, too_many_cells
from gridtui.translation import N_, _, reason

# The names of text that has no file.
STANDARD_INPUT, PASTED_TEXT = N_("standard input"), N_("pasted text")
_IN_MEMORY = 4 * 2**20
_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be", "cp949", "cp1252"]
# A grid is no prose: it must not be refused as a mess, or ranked by its likeness to a language.
_ANY_MESS, _NO_LANGUAGE = 100.0, 2.0
_ENOUGH_BYTES = 64  # for the library to weigh: it takes any fewer for UTF-16
# Weighed as punctuation, these cells would make the right encoding look the messiest.
_CELLS_AS_DIGITS = bytes.maketrans(b"#.", b"00")


def shown_name(name: str) -> str:
    """A file's name is the user's own, and is never translated."""
    return _(name) if name in (STANDARD_INPUT, PASTED_TEXT) else name


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        if os.path.isdir(path):
            raise PuzzleError(_("this is a folder, not a file"))
        if os.path.getsize(path) > MAX_BYTES:
            raise PuzzleError(str(TOO_MANY_BYTES))
        with open(path, "rb") as file:
            return read_stream(file)
    except (FileNotFoundError, NotADirectoryError):
        raise PuzzleError(_("there is no such file")) from None
    except OSError as error:
        cause = _("the file cannot be read: {reason}").format(reason=reason(error))
        raise PuzzleError(cause) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(_IN_MEMORY)
    if len(data) < _IN_MEMORY:
        return data
    _refuse_by_size_line(data)
    # A pipe may never end: keep what it gives on disk until its size is known.
    import tempfile

    with tempfile.TemporaryFile() as spool:
        while data:
            if spool.tell() + len(data) > MAX_BYTES:
                raise PuzzleError(str(TOO_MANY_BYTES))
            spool.write(data)
            data = stream.read(_IN_MEMORY)
        spool.seek(0)
        return spool.read()


def _refuse_by_size_line(head: bytes) -> None:
    """So that a grid which says that it is too large is not read to its end first."""
    match = re.match(rb"([1-9]\d{0,11})(?: +([1-9]\d{0,11}))? *\r?\n([^\r\n]*)", head)
    if not match:
        return
    rows, columns = int(match[1]), int(match[2] or match[1])
    if len(match[3]) >= columns and (cause := too_many_cells(rows, columns)):
        raise PuzzleError(str(cause), 1, 1)


def decode(data: bytes) -> tuple[str, str]:
    """The text and its encoding. A byte-order mark stays in the text, so a save keeps it."""
    if data.startswith((b"\x1f\x8b", b"PK\x03\x04")):
        raise PuzzleError(
            _(
                "this is a binary file, not text: "
                "it is compressed or a workbook; unpack or export it first"
            )
        )
    # An odd number of copies decodes just when one does.
    copies = 2 * (_ENOUGH_BYTES // (len(data) + 1)) + 1
    match = charset_normalizer.from_bytes(
        data.translate(_CELLS_AS_DIGITS) * copies,
        cp_isolation=_ENCODINGS,
        threshold=_ANY_MESS,
        language_threshold=_NO_LANGUAGE,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := data.decode(match.encoding)):
        raise PuzzleError(_("this is a binary file, not text"))
    return text, match.encoding
