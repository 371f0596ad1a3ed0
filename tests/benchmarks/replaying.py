"""Remembers on the disk what a program did, so that it is built and run only once."""

import hashlib
import io
import pickle
import tempfile
import threading
from functools import cache
from pathlib import Path

from gridtui.editing.atomic import write_atomically
from gridtui.problems import find_problem
from gridtui.problems.shared.problem import Problem
from gridtui.programs import languages
from gridtui.programs.runner import Runner

FOLDER = Path(tempfile.gettempdir()) / "gridtui-planted"
_LOG = "GRIDTUI_EVENTS"


class _Pickler(pickle.Pickler):
    def reducer_override(self, value):
        return (find_problem, (value.name,)) if isinstance(value, Problem) else NotImplemented


def remembered(key, work):
    path = FOLDER / hashlib.sha256(repr(key).encode()).hexdigest()
    if not path.exists():
        _Pickler(data := io.BytesIO()).dump(work())
        FOLDER.mkdir(mode=0o700, exist_ok=True)
        write_atomically(path, data.getvalue())
    return pickle.loads(path.read_bytes())


@cache
def _version(language):
    """Of all that builds and records a program in it."""
    shared = Path(languages.__file__).parent
    own = shared / ("cpp" if language == "c" else language)
    files = sorted([*shared.glob("*.*"), *own.glob("*.*")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def _command(built):
    return getattr(built, "command", built)


class ReplayingRunner(Runner):
    """It builds nothing until it is asked for a run that it does not remember."""

    def build(self, cancel, complete=str):
        self.source = self._program.read_text("utf-8")
        self._whole_source = complete(self.source)
        self._key = self._whole_source, _version(self.language.name)
        self._builders, self._real = {}, {}
        self._building = threading.Lock()

    def _built(self, builder, cancel):
        with self._building:
            if builder not in self._real:
                self._real[builder] = super().build_variant(builder, cancel)
        return self._real[builder]

    def build_variant(self, builder, cancel):
        name = builder.__module__, builder.__name__
        built = remembered((self._key, name), lambda: self._built(builder, cancel))
        if plain := getattr(built, "plain_command", None):
            self._builders[tuple(plain)] = (*name, "plain"), builder
        self._builders[tuple(_command(built))] = name, builder
        return built

    def run(self, stdin, limits, cancel, variant=None):
        name, builder = self._builders[tuple(variant.command)] if variant else (None, None)
        settings = dict(variant.environment) if variant else {}
        log = Path(settings.pop(_LOG, None) or self.scratch_file())

        def really():
            if variant:
                built = self._built(builder, cancel)
                command = built.plain_command if name[-1] == "plain" else _command(built)
                real = variant._replace(command=command)
            else:
                real = None
                with self._building:
                    self._command = self._command or self.language.build(
                        self._plan_build(self._folder, cancel)
                    )
            run = Runner.run(self, stdin, limits, cancel, real)
            return run, log.read_bytes() if log.exists() else b""

        run, events = remembered((self._key, name, settings, stdin, limits), really)
        log.write_bytes(events)
        return run
