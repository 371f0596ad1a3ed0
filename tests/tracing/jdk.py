import re
import shutil
import subprocess

import pytest


def _javac_version():
    """0 if there is none, and 1 for Java 8, which calls itself 1.8."""
    if not shutil.which("javac"):
        return 0
    said = subprocess.run(["javac", "-version"], capture_output=True, text=True)
    version = re.search(r"javac (\d+)", said.stdout + said.stderr)
    return int(version[1]) if version else 0


needs_java_17 = pytest.mark.skipif(_javac_version() < 17, reason="its programs use Java 17")
