import os
import tempfile
from pathlib import Path

import platformdirs
import pytest

from gridtui.translation import ENGLISH, speak
from tests.grids import example
from tests.homes import HOME_VARIABLES

PROJECT = Path(__file__).parent.parent


def move_home(monkeypatch, home):
    for name in HOME_VARIABLES:
        monkeypatch.setenv(name, str(home))
    for folder in (platformdirs.user_config_path(), platformdirs.user_state_path()):
        if not folder.is_relative_to(home):
            pytest.exit(f"The tests would use your own {folder}. Upgrade platformdirs.")


def pytest_configure(config):
    """Covers what runs outside `private_home`: imports, doctests and fixtures of wider scope."""
    home, monkeypatch = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
    config.add_cleanup(home.cleanup)
    config.add_cleanup(monkeypatch.undo)
    move_home(monkeypatch, Path(home.name))
    # A Python that a test starts finds this gridtui, installed or not.
    monkeypatch.setenv("PYTHONPATH", str(PROJECT), prepend=os.pathsep)
    monkeypatch.setenv("LANGUAGE", ENGLISH)  # whatever the system's is


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test reads or writes the user's settings, recovery files or working folder."""
    move_home(monkeypatch, tmp_path / ".home")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)


@pytest.fixture
def korean():
    speak("ko")


@pytest.fixture
def no_large_grids(monkeypatch):
    monkeypatch.setattr("gridtui.checking.oracle.large_recipes", lambda *_: [])


@pytest.fixture
def no_small_grids_but_the_example(monkeypatch):
    monkeypatch.setattr("gridtui.checking.oracle.fixed_cases", lambda each: [example(each.name)])
    monkeypatch.setattr("gridtui.checking.oracle.small_recipes", lambda *_: [])


@pytest.fixture
def only_the_example(no_small_grids_but_the_example, no_large_grids, monkeypatch):
    """A check runs on that one grid, and does not shrink it."""
    monkeypatch.setattr("gridtui.diagnosis.conclusion.Shrinker.shrink", lambda self, _: self.best)


@pytest.fixture
def no_rules(monkeypatch):
    """A hint is looked for only when no rule finds the cause."""
    monkeypatch.setattr("gridtui.diagnosis.causes.rules._RULES", [])
