"""Runs a program in a real pseudo-terminal. POSIX only."""

import os
import re
import select
import struct
import subprocess
import sys
import time

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

FRAME_END = b"\x1b[?2026l"
_ASKS_FOR_FRAMES, _HAS_FRAMES = b"\x1b[?2026$p", b"\x1b[?2026;2$y"
_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>$]*[a-zA-Z]")
# Opening the terminal by name, in a new session, makes it the controlling terminal.
_ATTACH = 'exec <"$0" >"$0" 2>&1; exec "$@"'


class Terminal:
    def __init__(self, command, environment=os.environ, size=(100, 30), cwd=None):
        self._master, self._slave = pty.openpty()
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        kept = {k: v for k, v in environment.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            ["/bin/sh", "-c", _ATTACH, os.ttyname(self._slave), *map(str, command)],
            env=kept | {"TERM": "xterm-256color", "COLORTERM": "truecolor"},
            cwd=cwd,
            start_new_session=True,
        )
        self.output = b""  # since the last keys were sent

    def send(self, keys):
        self.output = b""
        os.write(self._master, keys.encode())

    def read(self, seconds):
        """Whether anything came."""
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        chunk = os.read(self._master, 2**20)
        if _ASKS_FOR_FRAMES in chunk:
            os.write(self._master, _HAS_FRAMES)
        self.output += chunk
        return True

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, _ESCAPES.sub(b"", self.output)[-3000:].decode(
                errors="replace"
            )
            self.read(0.02)

    def until_text(self, text):
        self.until(lambda: text.encode() in _ESCAPES.sub(b"", self.output))

    def until_exit(self):
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def hang_up(self):
        os.close(self._master)
        self._master = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in filter(None, (self._master, self._slave)):
            os.close(descriptor)


APP = [sys.executable, "-m", "gridtui"]
