import os
import shlex
import signal
import sys
from pathlib import Path

import pytest

from gridtui.editing.recovery import recovery_folder
from tests.terminal import APP, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pty")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "closed terminal"])
def test_edits_are_recovered(ending):
    (path := Path("in.txt")).write_text("2 3\n111\n111\n")
    with Terminal([*APP, path]) as first:
        first.until_text("Answer: 4")
        first.send("0")
        first.until_text("Answer: -1")
        if ending == "SIGKILL":
            first.until(lambda: list(recovery_folder().glob("*.json")))
        if ending == "closed terminal":
            first.hang_up()
            first.process.wait(20)
        else:
            first.process.send_signal(getattr(signal, ending))
            first.until_exit()
    with Terminal(APP) as second:
        second.until_text("Ask me next time")
        second.send("\r")
        second.until_text("in.txt *")
        second.send("\x13")
        second.until_text("Saved")
        second.send("q")
        assert second.until_exit() == 0
    assert path.read_text() == "2 3\n011\n111\n"
    assert not list(recovery_folder().iterdir())


def test_with_no_file_the_sample_plays():
    with Terminal(APP) as terminal:
        terminal.until_text("▶ Step")
        terminal.send("q")
        assert terminal.until_exit() == 0


def test_a_piped_puzzle_opens_with_the_keyboard_working():
    with Terminal(["sh", "-c", rf"printf '2\n1 0\n0 1\n' | {shlex.join(APP)}"]) as terminal:
        terminal.until_text("Answer: 1")
        terminal.send(",")
        terminal.until_text("Step 3/4")
        terminal.send("q")
        assert terminal.until_exit() == 0


def test_check_can_open_its_failing_grid():
    with Terminal([*APP, "check", "maze", "-c", "echo 9", "--open"]) as terminal:
        terminal.until_text("Yours: 9")
        terminal.send("q")
        assert terminal.until_exit() == 1


@pytest.mark.parametrize(
    ("arguments", "shown", "status"),
    [("", "Answer:", 0), ("check maze -c 'echo 9' --open", "Yours: 9", 1)],
)
def test_the_app_draws_on_the_terminal_when_errors_go_to_a_log(arguments, shown, status):
    with Terminal(["sh", "-c", f"exec {shlex.join(APP)} {arguments} 2>log"]) as terminal:
        terminal.until_text(shown)
        terminal.send("\x03")
        assert terminal.until_exit() == status
    assert "\x1b" not in Path("log").read_text()


def test_the_app_says_why_it_cannot_start_when_its_output_goes_to_a_log():
    with Terminal(["sh", "-c", f"exec {shlex.join(APP)} >log"]) as terminal:
        terminal.until_text("the app needs a terminal")
        assert terminal.until_exit() == 2


def test_a_whole_session_can_be_typed_at_once():
    (path := Path("in.txt")).write_text("2 3\n111\n111\n")
    with Terminal([*APP, path]) as terminal:
        terminal.until_text("Answer: 4")
        terminal.send("010\r001\r/inv\rg1 2\r1\x13\x03")
        assert terminal.until_exit() == 0
    assert path.read_text() == "2 3\n101\n111\n"


def test_watch_finds_a_failing_grid_and_leaves_nothing_behind(tmp_path):
    solution = Path(__file__).parents[2] / "docs/examples/wrong_maze.py"
    (builds := tmp_path / "builds").mkdir()
    command = [*APP, "watch", "maze", solution, "--seed", "1"]
    with Terminal(command, os.environ | {"TMPDIR": str(builds)}) as terminal:
        terminal.until_text("Python reads index -1")
        terminal.until_text("but lets x = -1 through")
        assert os.listdir(builds)
        terminal.send("q")
        assert terminal.until_exit() == 0
    assert not os.listdir(builds)
