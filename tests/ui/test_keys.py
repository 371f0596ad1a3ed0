"""Keys as terminals really send them: in bursts, under other names, and at awkward moments."""

import asyncio
import sys
import threading
from pathlib import Path

import pytest
from textual import events
from textual.widgets import Input

import gridtui
from gridtui.editing import edits
from gridtui.ui.files.browsing import typed_path
from gridtui.ui.palette import Commands
from tests.ui.driving import opened

posix_paths = pytest.mark.skipif(sys.platform == "win32", reason="a backslash parts folders there")
OPEN = "3 4\n1111\n1111\n1111\n"
CTRL_C, CTRL_N, CTRL_O, CTRL_P, CTRL_Q = "\x03", "\x0e", "\x0f", "\x10", "\x11"
ESC, DOWN, PAGE_UP, PAGE_DOWN = "\x1b[27u", "\x1b[B", "\x1b[5~", "\x1b[6~"
KEYPAD_CODES = {"0": 57399, "1": 57400, ".": 57409, "/": 57410, "-": 57412, "+": 57413}
KEYPAD_CODES |= {"enter": 57414, "right": 57418, "down": 57420}


def keypad(*keys):
    return "".join(f"\x1b[{KEYPAD_CODES[key]}u" for key in keys)


def ctrl(jamo):
    return f"\x1b[{ord(jamo)};5u"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def rows(user):
    return " ".join(gridtui.write(user.session.puzzle).splitlines()[1:])


async def rows_after(user, sent):
    """The prompt for a step opens only after every earlier key has acted."""
    user.burst(sent + ":")
    await user.sees("How many pops?")
    return rows(user)


@pytest.fixture
def saved_file():
    (path := Path("in.txt")).write_text(OPEN)
    return path


@pytest.fixture
def may_fill(monkeypatch):
    """A flood fill lasts until this is set."""
    allowed, flood = threading.Event(), edits.flood

    def slow_flood(*arguments):
        allowed.wait()
        return flood(*arguments)

    monkeypatch.setattr(edits, "flood", slow_flood)
    yield allowed
    allowed.set()


@pytest.mark.parametrize(
    ("sent", "after"),
    [
        pytest.param("1011\r1010\r0111\r", "1011 1010 0111", id="rows end in Enter"),
        pytest.param("1011\r\r1\r", "1011 1011 1111", id="a second Enter, and one mid-row"),
        pytest.param("1011x\r1111,\r", "1011 1111 0111", id="Enter after another key"),
        pytest.param("lvlj0l0", "1001 1000 1111", id="v, and a digit fills and ends it"),
        pytest.param(f"vlvl0vl{ESC}j0", "1101 1110 1111", id="v and Esc end it"),
        pytest.param("0ㅍㅗㅛjp", "0111 0111 1111", id="y ends it"),
        pytest.param("dvjdl", "0111 0011 1111", id="v lifts the pen, and the pen ends it"),
        pytest.param("vg1 2\r\r", "0001 0001 1111", id="g stretches it"),
        pytest.param("/inv\r1", "1000 0000 0000", id="palette"),
        pytest.param("?/inv\r1", "1000 0000 0000", id="palette from the help"),
        pytest.param("g1 2\r0g2 0\r0", "1111 1101 0111", id="two prompts"),
        pytest.param("/resize\r2x2\r0", "01 11", id="palette, then a prompt"),
        pytest.param(f"g1{CTRL_C}0/inv{CTRL_Q}0?{CTRL_C}0", "0001 1111 1111", id="backing out"),
        pytest.param("f1", "1000 0000 0000", id="quick fill"),
        pytest.param(pasted("2 2\n11\n11\n") + "l0", "10 11", id="paste"),
        pytest.param(f"{CTRL_N}\r\r2x3\rl0", "101 111", id="three dialogs"),
        pytest.param(keypad("0", "down", "right", "enter"), "0111 1101 1111", id="keypad"),
        pytest.param(keypad("/") + "inv" + keypad("enter"), "0000 0000 0000", id="keypad /"),
        pytest.param("00" + ctrl("ㅋ"), "0111 1111 1111", id="Ctrl with a jamo"),
    ],
)
async def test_a_burst_acts_in_the_order_typed(sent, after):
    async with opened(OPEN) as user:
        assert await rows_after(user, sent) == after


async def test_enter_waits_for_the_palettes_search_and_later_keys_for_its_command(monkeypatch):
    search = Commands.search

    async def slow_search(self, query):
        await asyncio.sleep(0.05)
        async for hit in search(self, query):
            yield hit

    monkeypatch.setattr(Commands, "search", slow_search)
    monkeypatch.setattr("gridtui.ui.type_ahead._RETRY_SECONDS", 1e-6)  # the worst moment comes up
    async with opened(OPEN) as user:
        assert await rows_after(user, "/inv\r1") == "1000 0000 0000"


@pytest.mark.parametrize("order", [("enter", "click"), ("click", "enter"), ("click", "click")])
async def test_the_palette_closes_once_however_it_is_told_twice(order):
    async with opened(OPEN) as user:
        user.burst(CTRL_P + "inv")
        await user.until(lambda: (user._first_hit() or "").startswith("Inv"))
        palette = user.app.screen
        # What Enter leaves for its last step, so that both arrive in the same instant.
        palette._selected_command = palette.query_one("CommandList").highlighted_option.hit
        palette._list_visible = False
        for how in order:
            if how == "click":
                palette.post_message(events.Click(palette, 0, 23, 0, 0, 1, False, False, False))
            else:
                palette.post_message(Input.Submitted(palette.query_one(Input), "inv"))
        await user.until(lambda: user.app.screen is not palette)
        await user.press("v", "right")
        await user.sees("selecting 1×2")


async def test_the_title_shows_a_selection_until_a_click_ends_it():
    async with opened(OPEN) as user:
        await user.press("v", "right", "right", "down")
        await user.sees("selecting 2×3")
        await user.pilot.click(offset=user.spot(2, 0))
        await user.sees("row 2, col 0")
        assert await rows_after(user, "l0") == "1111 1111 1011"


async def test_a_click_on_the_label_opens_the_palette():
    async with opened(OPEN) as user:
        await user.sees("/ All commands")
        await user.pilot.click(offset=(user.screen.index("All commands"), 0))
        await user.sees("Search for commands")


async def test_ctrl_c_asks_about_unsaved_edits_and_quits(saved_file):
    async with opened(saved_file) as user:
        user.burst("0" + CTRL_C)
        await user.sees("Save first?")
        user.burst(ctrl("ㅊ"))
        await user.until(lambda: not user.shows("Save first?"))
        assert user.app.return_code is None
        user.burst(CTRL_C + "\r")
        await user.until(lambda: user.app.return_code == 0)
    assert saved_file.read_text() == "3 4\n0111\n1111\n1111\n"


async def test_a_prompt_takes_hangul_and_the_keypad_as_text():
    async with opened(OPEN) as user:
        user.burst(ctrl("ㄴ") + "미로ㄴ" + keypad("-", "1", "+", ".") + "txt\r")
        await user.sees("Saved")
    assert Path("미로ㄴ-1+.txt").read_text() == OPEN


async def test_the_keypad_steps_and_zooms():
    async with opened() as user:
        user.burst("(" + keypad(".", "."))
        await user.sees("Step 2/")
        large_cell = "█▀▀▀▀▀▀█"  # the top of the cursor's frame
        await user.sees(large_cell)
        user.burst(keypad("-"))
        await user.until(lambda: large_cell not in user.screen)
        user.burst(keypad("+"))
        await user.sees(large_cell)


@pytest.mark.parametrize("size", [(80, 24), (4, 24), (7, 24)])
async def test_no_key_crashes_a_list_that_is_new_empty_or_without_room(size):
    moves = f"{PAGE_DOWN}{PAGE_UP}{DOWN}\x1b[A\x1b[H\x1b[F\x1b[1;5H\x1b[1;5F"
    async with opened(OPEN, size) as user:
        for opening in (CTRL_P, CTRL_P + "zzz\r", "s", CTRL_O):
            user.burst(opening + moves + ESC)
        user.burst("0")
        await user.until(lambda: rows(user) == "0111 1111 1111")


async def test_keys_typed_during_a_slow_fill_act_after_it(saved_file, may_fill):
    async with opened(saved_file) as user:
        user.burst("f1")
        await user.sees("Filling")
        await user.press(*"g2 3", "enter", "1", "ctrl+s")
        assert saved_file.read_text() == OPEN
        may_fill.set()
        await user.sees("Saved")
    assert saved_file.read_text() == "3 4\n1000\n0000\n0001\n"


@pytest.mark.parametrize("cancel", [ESC, CTRL_C])
async def test_cancelling_slow_work_drops_the_keys_that_waited_for_it(cancel, may_fill):
    async with opened(OPEN) as user:
        user.burst("f00")
        await user.sees("Filling")
        assert await rows_after(user, cancel + "j0") == "1111 0111 1111"


async def test_waiting_keys_do_not_answer_a_question_that_nobody_has_seen(monkeypatch):
    async with opened(OPEN) as user:
        allowed, workbook = threading.Event(), user.session.workbook
        read = workbook.read
        monkeypatch.setattr(
            type(workbook), "read", lambda *given, **named: allowed.wait() and read(*given, **named)
        )
        user.burst("0" + pasted("2 2\n11\n11\n"))
        await user.sees("Reading")
        await user.press("down", "enter")  # would choose "Discard the edits"
        allowed.set()
        await user.sees("Save first?")
        await user.until(lambda: not user.app.type_ahead.held)
        assert await rows_after(user, ESC) == "0111 1111 1111"


@posix_paths
async def test_a_dropped_file_opens(tmp_path):
    (tmp_path / "my maze (1).txt").write_text("2 2\n10\n11\n")
    async with opened(OPEN) as user:
        assert await rows_after(user, pasted(rf"{tmp_path}/my\ maze\ \(1\).txt ")) == "10 11"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        pytest.param(
            r"/a/it\'s\ \[1\]\ \&\ 미로\\.txt", r"/a/it's [1] & 미로\.txt", marks=posix_paths
        ),
        (r"'/a/it'\''s here.txt' ", "/a/it's here.txt"),
        ("file:///a/my%20%EB%AF%B8%EB%A1%9C.txt\r\n", "/a/my 미로.txt"),
        ("file://localhost/a/b.txt", "/a/b.txt"),
        ("/a/100%20.txt", "/a/100%20.txt"),
        (r'"/a/b\ c"', r"/a/b\ c"),
    ],
)
def test_each_way_of_dropping_a_path(typed, meant):
    assert typed_path(typed) == Path(meant)


@posix_paths
def test_a_backslash_that_is_part_of_the_path_stays(monkeypatch):
    (existing := Path(r"a\ b.txt")).touch()
    assert typed_path(r"a\ b.txt") == existing
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        assert str(typed_path(r"\\server\.puzzles\(1).txt")) == r"\\server\.puzzles\(1).txt"
