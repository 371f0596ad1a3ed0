import pytest

from tests.ui.driving import opened

MAZE = "2 2\n11\n01\n"


async def start(user, choice):
    await user.command("Quiz me on this grid")
    await user.choose("Both questions", choice)
    await user.sees("Score 0/0")


async def test_a_quiz_hides_the_answer_keeps_score_and_leaves_the_puzzle_alone():
    async with opened(MAZE) as user:
        await user.press("down", "1")
        await user.sees("Answer: 3")
        before = user.session.puzzle, user.session.document.cursor
        await start(user, 0)
        assert not user.shows("Answer:") and not user.shows("head")
        await user.press("0", ")", "enter")
        await user.sees("Right.", "(0,0) is popped next", "Score 1/1")
        await user.press("down", "enter", " ")
        await user.sees("You missed (0,1)", "Score 1/2", "Which cell is popped next?")
        assert user.app.screen.session.playback.step == 1
        await user.press("escape")
        await user.sees("Answer: 3")
        assert (user.session.puzzle, user.session.document.cursor) == before
        assert user.session.workbook.dirty


async def test_clicks_answer_and_the_end_shows_the_score():
    async with opened(MAZE) as user:
        await start(user, 1)
        screen = user.app.screen
        viewport, corner = screen.session.view.viewport, screen.query_one("QuizGrid").content_region
        for asked, (row, column) in enumerate([(0, 0), (0, 1), (1, 0)], 1):
            (top, left), zoom = viewport.margins, viewport.zoom
            x, y = corner.x + left + column * zoom.width, corner.y + top + row * zoom.lines
            await user.pilot.click(offset=(x, y))
            await user.sees(f"/{asked} ")
        await user.sees("2 of 3 right", "Answer: 3")


async def test_a_large_grid_is_refused():
    async with opened("31 31\n" + ("1" * 31 + "\n") * 31) as user:
        await user.command("Quiz me on this grid")
        await user.sees("A quiz needs a grid")


@pytest.mark.parametrize(
    ("source", "sides"),
    [
        (MAZE, (2, 2)),
        ("knight/next-door", (4, 6)),
        ("31 31\n" + ("1" * 31 + "\n") * 31, (4, 6)),
    ],
    ids=["suited", "other moves", "too large"],
)
async def test_the_list_of_lessons_ends_with_a_quiz_that_always_starts(source, sides):
    async with opened(source) as user:
        await user.press("L")
        await user.sees("The queue holds one layer", "Quiz: predict")
        await user.answer("Lessons", ["end"])
        await user.answer("Both questions")
        await user.sees("Score 0/0")
        grid = user.app.screen.session.puzzle.grid
        assert (grid.rows, grid.columns) == sides
