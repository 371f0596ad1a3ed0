"""Writes a file wholly or not at all."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from gridtui.translation import _


def write_atomically(path: Path, data: bytes) -> None:
    """Keeps the file's permissions, and writes through a symlink. Raises OSError."""
    target = Path(os.path.realpath(path))
    old = _writable_status(target)
    temporary = target.with_name(f".gridtui-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old:
                if hasattr(os, "chown"):
                    with suppress(OSError):  # only root may give a file away
                        os.chown(temporary, old.st_uid, old.st_gid)
                os.chmod(temporary, stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _writable_status(target: Path) -> os.stat_result | None:
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, _("it is a folder or a device, not a plain file"))
    # Renaming over a read-only file would succeed, against its owner's wish.
    if not status.st_mode & 0o222 or not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, _("the file is read-only"))
    return status
