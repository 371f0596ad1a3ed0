import subprocess
import sys
from pathlib import Path

from gridtui import settings
from gridtui.editing.recovery import recovery_folder

PRINT_PLACES = """
from gridtui import settings
from gridtui.editing.recovery import recovery_folder
print(settings._path(), recovery_folder(), sep="\\n")
"""


def test_a_test_has_a_home_of_its_own(tmp_path):
    for place in (settings._path(), recovery_folder(), Path.home()):
        assert place.is_relative_to(tmp_path)


def test_a_program_that_a_test_starts_has_the_same_home():
    command = [sys.executable, "-Xutf8", "-c", PRINT_PLACES]
    places = subprocess.run(
        command, input="", capture_output=True, encoding="utf-8"
    ).stdout.splitlines()
    assert places == [str(settings._path()), str(recovery_folder())]
