import re
from ast import literal_eval
from itertools import product
from pathlib import Path

import pytest

from gridtui.cli import main
from gridtui.lessons import Bookmark, LessonError, lessons, read_lesson
from gridtui.problems.shared.phase import place_text
from gridtui.problems.shared.recording import record
from tests import oracle
from tests.ui.driving import opened

FIGURE = re.compile(r"\(-?\d+,-?\d+\)|-?\d+(?:,\d{3})*")
ON_WATCHING, ON_CASES = 11, 15
MAZE = "3 3\n111\n111\n111\n"


def figure(name, recording, step, cursor):
    """What a fact of that name is, by the engine."""
    phase, local = recording.moment(step)
    history, grid = phase.history, recording.puzzle.grid

    def places(entries):
        return " ".join(place_text(history.place(entry)) for entry in entries)

    def waiting_depths():
        return " ".join(map(str, sorted({phase.depth(each) for each in history.waiting(local)})))

    return {
        "answer": recording.answer.brief,
        "first_line": lambda: recording.answer.text().split("\n")[0],
        "at_cursor": lambda: recording.answer.at(recording.puzzle.grid.cell(*cursor)),
        "pops": lambda: recording.total_pops,
        "peak": recording.peak,
        "first_phase_peak": lambda: recording.phases[0].history.highest,
        "popped": lambda: places([history.popped(local)]),
        "pushed": lambda: places(history.pushed(local)),
        "waiting": lambda: places(history.waiting(local)),
        "waiting_depths": waiting_depths,
        "length": lambda: len(history.waiting(local)),
        "route": lambda: len(phase.route(local)),
        "head": lambda: history.tails[local] - len(history.waiting(local)),
        "tail": lambda: history.tails[local],
        "width": lambda: grid.columns,
        "cells": lambda: len(grid.values),
        "four_way_groups": lambda: len(oracle.groups(land(grid), oracle.share_a_side)),
    }[name]()


def land(grid):
    return {place for place in reading_order(grid) if grid.at(*place)}


def reading_order(grid):
    return list(product(range(grid.rows), range(grid.columns)))


def cell_figure(name, cell, recording, step):
    """For a cell as a page writes it."""
    place, grid = literal_eval(cell), recording.puzzle.grid
    if name == "indexes":
        return reading_order(grid).index(place)
    phase, local = recording.moment(step)
    return phase.depth(phase.history.latest_entry(grid.cell(*place), local))


def program_figure(name, run):
    return {
        "answer": lambda: " ".join(run.attempt.output.split()),
        "fault_line": lambda: run.finding.line,
        "fault_cell": lambda: place_text(run.finding.cell),
    }[name]()


def check_facts(page, session):
    step, cursor = session.playback.step, session.document.cursor
    recordings = [record(page.puzzle, strategy) for strategy in page.strategies]
    pairs = []  # what the page says, and what is so
    known = {str(page.step), page.cursor and place_text(page.cursor)}
    for name, said in page.facts.items():
        if name == "other":
            pairs += [(said[each], figure(each, recordings[1], step, cursor)) for each in said]
        elif name == "next":
            pairs += [(said[each], figure(each, recordings[0], step + 1, cursor)) for each in said]
        elif name in ("indexes", "depths"):
            pairs += [(said[cell], cell_figure(name, cell, recordings[0], step)) for cell in said]
            known.update(said)
        elif name == "program":
            pairs += [(said[each], program_figure(each, session.watched.run)) for each in said]
        elif name == "lines":
            lines = list(enumerate(page.program.split("\n"), 1))
            pairs += [(said[code], next(n for n, line in lines if code in line)) for code in said]
        else:
            pairs.append((said, figure(name, recordings[0], step, cursor)))
    assert [str(said) for said, _ in pairs] == [str(true) for _, true in pairs], page.text
    for said, _ in pairs:
        known.update(FIGURE.findall(f"{said:,}" if isinstance(said, int) else said))
    assert set(FIGURE.findall(page.text)) <= known, page.text


async def at_page(user, bookmark):
    await user.until(lambda: user.app.explorer.bookmark == bookmark and user.session.recordings)
    await user.sees(bookmark.page.text[:30], bookmark.page.text.split()[-1], bookmark.lesson.title)


async def start_lesson(user, number=1):
    await user.press("L")
    await user.choose("Lessons", downs=number - 1)
    await at_page(user, Bookmark(number, 1))


async def test_every_page_shows_what_it_says_in_one_sitting():
    async with opened() as user:
        await start_lesson(user)
        session = user.session
        for lesson_number, lesson in enumerate(lessons(), 1):
            for page_number, page in enumerate(lesson.pages, 1):
                await at_page(user, Bookmark(lesson_number, page_number))
                assert (session.puzzle, session.solving.query.strategies) == (
                    page.puzzle,
                    page.strategies,
                )
                assert page.step in (None, session.playback.step)
                assert page.cursor in (None, session.document.cursor)
                assert session.watching == bool(page.program)
                assert user.app.query_one("LessonPane").outer_size.height == 4, page.text
                check_facts(page, session)
                await user.press("n")
        await user.until(lambda: not user.shows("Lesson"))
        assert user.session.workbook.name == "example.txt" and not user.session.watched.probe


async def test_back_restores_a_page_that_was_played_with():
    async with opened() as user:
        await start_lesson(user, 2)
        await user.press("right", "enter", "c", "n", "b")
        await at_page(user, Bookmark(2, 1))
        page = Bookmark(2, 1).page
        assert user.session.puzzle == page.puzzle and user.session.solving.comparing
        await user.press("b")
        await at_page(user, Bookmark(1, len(lessons()[0].pages)))
        await user.sees("n Next lesson")


async def test_own_work_is_kept_for_recovery_and_comes_back(tmp_path):
    def kept():
        return [path.read_bytes() for path in (tmp_path / ".home").rglob("*.json")]

    async with opened(MAZE) as user:
        session, safekeeper = user.session, user.app.explorer.safekeeper
        await user.press("right", "enter", "c", "(", ".", ".")
        edited, strategies = session.puzzle, session.solving.query.strategies
        safekeeper.flush()
        before = kept()
        await start_lesson(user)
        await user.press("down", "enter")
        safekeeper.flush()
        assert len(kept()) == len(before) == 1 and b"example" not in kept()[0]
        await user.press("escape")
        await user.until(lambda: user.session.puzzle is edited and session.recordings)
        assert (session.solving.query.strategies, session.playback.step) == (strategies, 2)
        await user.press("ctrl+z")
        assert not session.workbook.dirty


@pytest.mark.parametrize("way_out", ["quit", "paste"])
async def test_going_elsewhere_from_a_lesson_asks_about_own_edits(way_out):
    path = Path("mine.txt")
    path.write_text(MAZE)
    async with opened(path) as user:
        await user.press("right", "enter")
        await start_lesson(user)
        await (user.press("q") if way_out == "quit" else user.paste("2 2\n11\n11\n"))
        await user.answer("mine.txt has unsaved edits")
        await user.until(lambda: path.read_text() == "3 3\n101\n111\n111\n")


@pytest.mark.parametrize(("key", "question"), [("q", "Save first?"), ("r", "source file")])
async def test_cancelling_a_way_out_goes_back_to_the_page(key, question):
    async with opened(MAZE) as user:
        await user.press("right", "enter")
        await start_lesson(user)
        await user.press("n", key)
        await user.sees(question)
        await user.press("escape")
        await at_page(user, Bookmark(1, 2))
        assert user.app.explorer.own_session.workbook.dirty


async def test_saving_in_a_lesson_writes_a_copy():
    async with opened(MAZE) as user:
        await start_lesson(user)
        await user.press("ctrl+s")
        await user.answer("copy of the lesson's grid")
        await user.sees("Saved example.txt")
        assert Path("example.txt").read_text().startswith("4 6")
        assert user.session.workbook.path is None


@pytest.mark.parametrize(
    ("size", "shown"), [((80, 24), "cell = pop(); mark it"), ((120, 30), "is already waiting")]
)
async def test_a_comparison_in_a_lesson_shows_what_there_is_room_for(size, shown):
    async with opened(size=size) as user:
        await start_lesson(user, 2)
        await user.press("n")
        await user.sees(shown)


async def test_a_watched_program_outlives_the_lesson_on_watching():
    async with opened() as user:
        await start_lesson(user, ON_WATCHING)
        # The lesson's program stands in for the user's own.
        explorer, probe = user.app.explorer, user.session.watched.probe
        explorer.bookmark, explorer.own_session = None, user.session
        await start_lesson(user, ON_WATCHING)
        assert user.session.watched.probe is not probe
        await user.press("escape", "g", *"0 5", "enter", "enter")
        await user.until(lambda: probe.run and probe.run.attempt.puzzle.grid.at(0, 5))
        assert user.session.watched.probe is probe and probe.run.recording


async def test_the_cause_waits_until_the_learner_asks_or_moves_on():
    async with opened() as user:
        await start_lesson(user, ON_WATCHING)
        probe = user.session.watched.probe
        await user.until(lambda: probe.explainer.latest.cause and probe.explainer.latest.cause.edit)

        async def nothing_is_told():
            await user.press("F")
            await user.sees("Ask why first")
            user.app.clear_notifications()
            await user.until(lambda: not user.shows("Ask why first"))
            assert not any(map(user.shows, ["Line 13", "line 13", "✗ 13", "the last column"]))
            assert not user.underlined()

        await nothing_is_told()
        await user.press("n")
        await at_page(user, Bookmark(ON_WATCHING, 2))
        await nothing_is_told()
        await user.press("Y")
        await user.sees("a negative index counts from the end")
        await user.press("escape")
        await user.sees("Line 13 tests x")
        await user.press("b", "n")
        await at_page(user, Bookmark(ON_WATCHING, 2))
        await nothing_is_told()
        await user.press("n")
        await at_page(user, Bookmark(ON_WATCHING, 3))
        await user.sees("Line 13 tests x")
        await user.press("F")
        await user.sees("x >= 0")


@pytest.mark.parametrize(
    ("lesson", "page", "keys", "shown"),
    [
        (12, 1, ["down"], "index 19"),
        (12, 2, ["g", "1", "2", "enter"], "row 2, col 0, index 12"),
        (12, 4, ["."], "tail 9"),
        (13, 1, ["."], "(1,2) (2,1)"),
        (13, 3, ["enter"], "1 (was 2)"),
        (ON_CASES, 2, ["Y"], "not seen[y][x] is false"),
        (ON_CASES, 2, ["n"], "for an earlier case"),
    ],
)
async def test_the_screen_answers_what_a_page_asks(lesson, page, keys, shown):
    async with opened() as user:
        await start_lesson(user, lesson)
        await user.press(*"n" * (page - 1))
        await at_page(user, Bookmark(lesson, page))
        assert not user.shows(shown)
        await user.press(*keys)
        await user.sees(shown)


GOOD = 'title = "T"\nproblem = "maze"\n[[page]]\ntext = "A."\n'


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("title = ", "Invalid value"),
        ("", "a lesson needs a title"),
        ('title = "T"\npage = [1]', "at least one"),
        (GOOD, "page 1: give either a sample or a puzzle"),
        (GOOD + 'sample = "nope"', "page 1: maze has no sample named 'nope'"),
        (GOOD + 'puzzle = "2 2\\n11\\n1x"', "page 1: in its puzzle: "),
        (GOOD + "stpe = 1", "page 1: 'stpe' is none of"),
        (GOOD + 'step = "1"', "page 1: step must be a whole number"),
        (GOOD + "hide_cause = 1", "page 1: hide_cause must be true or false"),
        (GOOD + 'sample = "example"\nstep = -1', "step must be 0 or more"),
        (GOOD + 'sample = "example"\ncursor = [4, 0]', "cursor must be"),
        (GOOD + 'sample = "example"\nstrategies = ["x"]', "no strategy named 'x'"),
        (GOOD + 'sample = "example"\nstrategies = []', "one or two"),
    ],
)
def test_a_bad_lesson_file_is_explained(text, complaint):
    Path("bad.toml").write_text(text)
    with pytest.raises(LessonError, match=rf"^bad\.toml: .*{complaint}"):
        read_lesson(Path("bad.toml"))


def test_a_lesson_that_does_not_exist_is_refused(capsys):
    assert main(["learn", "99"]) == 2
    assert f"no lesson 99: they go from 1 to {len(lessons())}" in capsys.readouterr().err
