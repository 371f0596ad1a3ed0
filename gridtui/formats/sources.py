"""From a file or a pipe to text."""

import codecs
import os
import re
from typing import BinaryIO

from gridtui.formats.errors import PuzzleError
from gridtui.formats.limits import MAX_BYTES, TOO_MANY_BYTES, too_many_cells
from gridtui.problems import PROBLEMS
from gridtui.translation import N_, _
from gridtui.translation.system import reason

# The names of text that has no file.
STANDARD_INPUT, PASTED_TEXT = N_("standard input"), N_("pasted text")
_IN_MEMORY = 4 * 2**20
_MARKS = {  # UTF-32's little-endian mark begins with UTF-16's, so it is tried first
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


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
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text, encoding
    raise PuzzleError(_("this is a binary file, not text"))


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows as a zero beside each cell.
    head = data[:4096]
    if head.count(0) > len(head) // 4:
        pairs = {head[at : at + 2] for at in range(0, len(head), 2)}
        cells = {symbol.text for problem in PROBLEMS for symbol in problem.symbols}
        for encoding in ("utf-16-le", "utf-16-be"):
            if any(cell.encode(encoding) in pairs for cell in cells):
                return [encoding]
    return ["utf-8", "cp949", "cp1252"]
