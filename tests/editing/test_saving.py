import errno
import json
import os
import sys
from pathlib import Path

import pytest

import gridtui
from gridtui import settings
from gridtui.editing.atomic import write_atomically
from gridtui.editing.recovery import Record, abandoned_records, recovery_folder
from gridtui.editing.workbook import Workbook
from gridtui.formats.writing import rewriting
from tests.grids import CASES
from tests.ui.driving import opened


def edited(data, name="in.txt"):
    (path := Path(name)).write_bytes(data)
    workbook = Workbook.read(path)
    workbook.document.toggle()
    return workbook


@pytest.mark.skipif(sys.platform == "win32", reason="no mode bits, and symlinks need a privilege")
def test_saving_keeps_permissions_and_symlinks():
    (real := Path("real")).write_text("old")
    real.chmod(0o640)
    (link := Path("link")).symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_full_disk_leaves_the_old_file_and_the_edits(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    workbook = edited(b"2 2\n11\n01\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        workbook.save(workbook.path)
    assert (os.listdir(), workbook.path.read_text()) == (["in.txt"], "2 2\n11\n01\n")
    assert workbook.dirty


@pytest.mark.parametrize(
    ("before", "after", "encoding"),
    [
        ("# in\n# 2 2\n# 11\n# 01\n# out 3\n", "# in\n# 2 2\n# 01\n# 01\n# out 3\n", "utf-8"),
        ("미로\r\n1 1\r\n1\r\n\r\n1 2\r\n1 2", "미로\r\n1 1\r\n0\r\n\r\n1 2\r\n1 2", "cp949"),
        ("\ufeff1 2\n11\nnote", "\ufeff1 2\n01\nnote", "utf-16-le"),
        ("1 2\n11\n1 3\n111\n", "1 2\n01\n1 3\n111\n", "utf-8"),
        ("[[1,2,1],[0,1,1]], [0, 4]", "[[0,2,1],[0,1,1]], [0, 4]", "utf-8"),
        ("[[1,2,1],[0,\n 1,1]] # 1", "[[0,2,1],[0,\n 1,1]] # 1", "utf-8"),
    ],
)
def test_saving_keeps_notes_and_other_cases(before, after, encoding):
    workbook = edited(before.encode(encoding))
    workbook.save(workbook.path)
    assert workbook.path.read_bytes().decode(encoding) == after
    assert not workbook.dirty and not workbook.changed_on_disk()


def reshaped(data, text, problem=None):
    workbook = edited(data)
    workbook.document.change(gridtui.read(text, problem)[0])
    return workbook


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ("1 2\r\n11\r\n\r\n1 1\r\n1", "2 1\n1\n0", "2 1\r\n1\r\n0\r\n\r\n1 1\r\n1"),
        ("# 1 3\n# 111\n", "2\n1 0\n0 1", "# 2\n# 1 0\n# 0 1\n"),
        ("2\n1 0\n0 1", "2 2\n10\n01", "2 2\n10\n01"),
        ('s = "1 2\\n11";', "2 2\n11\n01", 's = "2 2\\n11\\n01";'),
        ('s = """1 2\n11"""', "2 2\n11\n01", 's = """2 2\n11\n01"""'),
        ("/* 1 2\n11 */", "2 2\n11\n01", "/* 2 2\n11\n01 */"),
        ("f([[2, 1]], 4)", "2 2\n2 1\n0 1", "f([[2, 1], [0, 1]], 4)"),
        ("[\n  [2, 1]\n]", "2 2\n2 1\n0 1", "[\n  [2, 1],\n  [0, 1]\n]"),
        ("[[2 1]]", "2 2\n2 1\n0 1", "[[2 1] [0 1]]"),
        ('[["2"], ["1"]]', "2 2\n2 1\n0 1", '[["2", "1"], ["0", "1"]]'),
        ("[[2], [1]]", "2 2\n2 1\n0 1", "[[2, 1], [0, 1]]"),
        ("2,1\n2\n1\n", "2 2\n2 1\n0 1", "2,2\n2,1\n0,1\n"),
    ],
)
def test_a_reshape_or_another_problem_keeps_the_style(before, text, after):
    workbook = reshaped(before.encode(), text)
    workbook.save(workbook.path)
    assert workbook.path.read_bytes().decode() == after


@pytest.mark.parametrize(
    ("before", "text", "problem"),
    [
        (b"2 2\n11 # top row\n01\n", "1 2\n11", None),
        (b"[[2,0],  # start\n [1,1]]", "1 2\n2 1", None),
        (b"[[2, /* a */ 0], [1, 1]]", "1 2\n2 1", None),
        (b"| a | b |\n|---|---|\n| 0 | 2 |\n| 1 | 1 |", "2 3\n2 1 1\n1 1 1", None),
        (b"2 3\n211\n011\n", "2 3\n111\n011", "distance"),  # it would reopen as a maze
        (b"0 2\n1 1\n", "2 2\n1 2\n1 1", None),  # its first row would be a size line
    ],
)
def test_a_file_that_cannot_take_the_edits_is_left_alone(before, text, problem):
    workbook = reshaped(before, text, problem)
    assert not workbook.can_save_in_place()
    with pytest.raises(OSError, match="do not fit"):
        workbook.save(workbook.path)
    assert (workbook.path.read_bytes(), workbook.dirty) == (before, True)
    workbook.save(Path("new.txt"))
    assert gridtui.read(Path("new.txt").read_bytes(), problem) == workbook.puzzles


async def test_the_app_asks_for_a_new_name_when_the_edits_do_not_fit():
    (path := Path("in.txt")).write_text("2 3\n211\n011\n")
    async with opened(path) as user:
        await user.press("1", "ctrl+s")
        await user.answer("do not fit")
        await user.sees("Saved in-2.txt")
    assert path.read_text() == "2 3\n211\n011\n"
    assert Path("in-2.txt").read_text() == "2 3\n1 1 1\n0 1 1\n"


def test_a_file_from_save_as_takes_later_edits():
    workbook = edited(b"[[2,1],[0,1]]")
    workbook.document.undo()
    workbook.save(Path("new.txt"))
    workbook.document.move_to(1, 0)
    workbook.document.toggle()
    workbook.save(workbook.path)
    assert Path("new.txt").read_text() == "2 2\n2 1\n1 1\n"


def test_a_save_reads_the_text_once(monkeypatch):
    workbook, readings, find_cases = edited(b"2 2\n11\n01\n"), [], rewriting.find_cases
    monkeypatch.setattr(
        rewriting, "find_cases", lambda t, problem: readings.append(t) or find_cases(t, problem)
    )
    assert workbook.can_save_in_place() and workbook.can_save_in_place()
    workbook.save(workbook.path)
    assert readings == ["2 2\n01\n01\n"]


def test_a_record_is_offered_only_once_its_owner_has_gone():
    workbook, record = edited(b"note\n2 2\n11\n01\n"), Record()
    record.keep(workbook)
    assert list(abandoned_records()) == []
    record.release()
    [found] = abandoned_records()
    assert list(abandoned_records()) == []
    recovered = found.restore()
    assert (recovered.puzzles, recovered.dirty) == (workbook.puzzles, True)
    recovered.save(recovered.path)
    assert Path("in.txt").read_text() == "note\n2 2\n01\n01\n"
    found.discard()
    assert os.listdir(recovery_folder()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="there is no flock")
def test_the_lock_is_the_one_that_earlier_releases_take():
    import fcntl

    record = Record()
    record.keep(edited(b"2 2\n11\n01\n"))
    with record.path.with_suffix(".lock").open("ab") as theirs:
        with pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        record.release()
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert list(abandoned_records()) == list(abandoned_records()) == []
    [found] = abandoned_records()
    found.discard()


def test_recovered_edits_do_not_go_over_a_file_that_has_changed():
    workbook, record = edited(b"2 2\n11\n01\n"), Record()
    record.keep(workbook)
    workbook.path.write_text("2 2\n11\n11\n")
    recovered = record.restore()
    record.release()
    assert (recovered.puzzles, recovered.path, recovered.dirty) == (workbook.puzzles, None, True)


def test_recovery_format_1_opens():
    workbook = Record(CASES / "stored" / "recovery-1.json").restore()
    assert (workbook.name, workbook.index) == ("two.txt", 1)
    assert list(map(gridtui.write, workbook.puzzles)) == ["2 2\n11\n01\n", "1 2\n1 1\n"]
    assert workbook.puzzles[1].problem.name == "distance"


@pytest.mark.parametrize("text", ["", "[]", '{"version": 99}', '{"version": 1, "cases": [7]}'])
def test_a_damaged_record_is_reported(text):
    Path("record.json").write_text(text)
    with pytest.raises(ValueError, match=r"damaged|version 99"):
        Record(Path("record.json")).restore()


def test_settings_format_1_opens_and_unknown_entries_survive():
    settings.remember("theme", "gridtui-dark")
    [path] = Path(".home").rglob("settings.json")
    path.write_text('{"version": 1, "theme": "gridtui-light", "later": [1]}')
    assert settings.recall("theme") == "gridtui-light"
    settings.remember("theme", "gridtui-dark")
    assert json.loads(path.read_text())["later"] == [1]
    for damage in (b"\xff{", b"[]", b'{"theme": 3}'):
        path.write_bytes(damage)
        assert settings.recall("theme") == ""
