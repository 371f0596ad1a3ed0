"""The key for "why?", while a program is watched."""

from pathlib import Path

from gridtui.ui.program.listing import listing, underlined
from tests.ui.test_any_input import EACH_CASE, FARTHEST, GRID, NEVER_UP
from tests.ui.test_any_input import watching as watching_any
from tests.ui.test_watching import RIGHT, WRAPS, watching


async def test_the_answer_follows_the_cursor_and_the_step_and_marks_its_part_of_the_line():
    async with watching(RIGHT) as user:
        await user.sees("Y Why?")
        await user.press("Y")
        await user.sees("Why? (0,0) at step 7", "Line 11 starts the search", "? 11", "esc Close")
        await user.press("end")
        await user.sees("Why? (0,3) at step 7", "turns (0,3) away", "maze[0][3] = '0'", "? 18")
        assert user.underlined() == 'maze[y][x] == "1"'
        await user.press("(")
        await user.sees("No move has led to (0,3) yet")
        await user.press("escape")
        await user.sees("Y Why?", "Yours is right")
        assert not user.underlined() and not user.shows("? 1")


async def test_a_value_leads_to_the_step_of_its_write_and_back():
    async with watching(RIGHT) as user:
        await user.press("down", "right", "i", "Y")
        await user.sees("Line 19 sets dist[1][1] to 3 at step 2", "? 19", "enter Go there")
        await user.press("tab")
        await user.sees("? 20")
        await user.press("enter")
        await user.sees("Step 2/7", "? 20", "bksp Go back")
        await user.until(lambda: not user.shows("Go there"))
        await user.press("enter", "left", "backspace")
        await user.sees("Step 7/7", "Why? (1,1)", "? 20")
        await user.until(lambda: not user.shows("Go back"))
        assert not user.session.workbook.dirty


async def test_it_says_why_the_search_ended():
    source = RIGHT.replace("popleft()\n", "popleft()\n    if c == 1:\n        break\n")
    async with watching(source) as user:
        await user.press("g", *"0 1", "enter", ")")
        await user.until(lambda: len(user.session.recordings) == 2)
        await user.press("Y")
        await user.sees("Line 15 ends the search with break.", "? 15")


async def test_a_cell_that_was_pushed_by_a_negative_index_says_so():
    async with watching(WRAPS) as user:
        await user.press("Y")
        await user.sees("dist[1][-1] is this cell", "Line 20 pushes (1,-1) from (1,0)")


async def test_playing_closes_it_and_an_edit_asks_again():
    async with watching(WRAPS) as user:
        await user.press("up", "Y")
        await user.sees("Why? (0,3)")
        await user.press("1", "up", "end")
        await user.sees("Why? (0,3) at step 1", "pushes (0,-1)")
        await user.press("(", " ")
        await user.sees("Y Why?")
        await user.press("tab", "Y")
        await user.sees("Your search", "Why? (")
        assert not user.session.playback.playing
        await user.press("Y")
        await user.sees("Y Why?")


async def test_every_reason_can_be_reached_when_they_do_not_fit():
    async with watching(RIGHT, size=(56, 24)) as user:
        await user.press("down", "end", "Y")
        asking = user.session.watched.asking
        await user.sees("reason 1 of")
        for number, reason in enumerate(asking.reasons, 1):
            await user.sees(f"reason {number} of", f"? {str(reason.message)[:20]}")
            await user.press("tab")


async def test_any_program_answers_and_so_does_a_reference():
    async with watching_any(NEVER_UP, GRID, reference=FARTHEST) as user:
        await user.sees("Y Why?", "! Diff")
        await user.press("Y")
        await user.sees("No move has computed (1,2).", "it tries only (3,2) (2,3) (2,1)")
        await user.press("escape", "tab", "Y")
        await user.sees("The reference", "Line 12 pushes (1,2) from (2,2)", "? 12")


async def test_the_key_stays_in_a_full_footer_and_a_saved_source_is_asked_again():
    async with watching_any(EACH_CASE, "2\n2 3\n#.#\n#.#\n1 2\n##\n") as user:
        await user.sees("Y Why?", "s Searches", "q Quit")
        await user.press("Y")
        await user.sees("Line 13 starts the search")
        Path("mine.py").write_text("\n" + EACH_CASE)
        await user.sees("Line 14 starts the search")


def test_a_span_is_found_again_after_tabs_and_wrapping():
    source = 'while q:\n\tif  지도[y][x] == "1" and\tnot seen[y][x] and ok:\n'
    start = source.split("\n")[1].index("not")
    rows = underlined(listing(source, ".py", 38), source, 2, (start, start + len("not seen[y][x]")))
    marked = [
        row.code.plain[span.start : span.end]
        for row in rows
        for span in row.code.spans
        if "underline" in str(span.style)
    ]
    assert marked == ["not", "seen[y][x]"]
