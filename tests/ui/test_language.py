from functools import partial
from pathlib import Path

import pytest
from rich.cells import cell_len

from gridtui import settings
from gridtui.editing.workbook import Workbook
from gridtui.lessons import Bookmark, lessons
from gridtui.samples import samples_of
from gridtui.translation import _, speak, spoken
from gridtui.ui.files.browsing import end_of_path
from gridtui.ui.learning.lesson_pane import open_page
from tests.ui.driving import opened
from tests.ui.test_watching import WRAPS, builds, watching  # noqa: F401 (`builds` is a fixture)

LANGUAGE = "Language / 언어"


async def switch_to(user, language):
    await user.command(LANGUAGE)
    await user.sees("English", "한국어")
    await user.answer(LANGUAGE, language[0])
    await user.until(lambda: spoken() == language)


async def footer_shows(user, *entries):
    """The last entry is cut off if the footer is too long."""
    await user.until(lambda: all(entry in user.screen.split("\n")[-1] for entry in entries))


async def test_the_whole_screen_changes_both_ways_and_nothing_is_lost():
    async with opened() as user:
        session = user.session
        await user.press("down", "down", "down", "0")
        await user.until(lambda: session.recordings and not session.busy)
        await user.press("(", ".", ".")
        await user.sees("Step 2/", "q Quit")
        before = user.screen, session.puzzle, session.document.cursor

        await switch_to(user, "ko")
        await user.sees("q 종료", "길 찾기 · 3행 1열", "단계 2/", "/ 모든 명령")
        await user.sees(f"{_('wall')} (0)")
        assert settings.recall("language") == "ko"
        await user.press("?")
        await user.sees("단축키", "재생/일시 정지", "Esc: 닫기")
        await user.press("escape")

        await switch_to(user, "en")
        await user.until(lambda: (user.screen, session.puzzle, session.document.cursor) == before)
        assert settings.recall("language") == "en" and session.workbook.dirty


async def test_an_open_lesson_changes_and_stays_on_its_page():
    async with opened() as user:
        await user.press("L")
        await user.answer("Lessons")
        await user.press("n")
        await user.sees("Lesson 1:", "· 2/")
        await switch_to(user, "ko")
        await user.sees("레슨 1:", "· 2/", _(Bookmark(1, 2).page.text)[:20])
        await footer_shows(user, "n 다음", "esc 나가기", "q 종료")
        await switch_to(user, "en")
        await user.sees("Lesson 1:", "· 2/", "n Next")


async def test_a_watched_program_stays_and_its_footer_fits():
    async with watching(WRAPS) as user:
        await user.sees("Your search", "Step 2/")
        await switch_to(user, "ko")
        await user.sees("내 탐색", "단계 2/", "정답: 5", "! 20", "큐 3")
        await footer_shows(user, "! 틀린 곳", "tab 전환", "q 종료")
        await user.press("c")
        await footer_shows(user, "o 출력", "r 검사", "q 종료")


async def test_side_by_side_their_queue_is_named_in_korean():
    async with watching(WRAPS, size=(160, 40)) as user:
        await switch_to(user, "ko")
        await user.sees("내 풀이 큐 3")


async def test_a_language_that_cannot_be_remembered_is_still_spoken():
    Path(".home").write_text("a file, where the settings' folder should be")
    async with opened() as user:
        await switch_to(user, "ko")
        await user.sees("언어 설정을 저장할 수 없습니다", "q 종료")
        assert spoken() == "ko"


@pytest.mark.parametrize(("language", "shown"), [("en", "Insert a row"), ("ko", "행 삽입")])
async def test_the_palette_finds_a_title_in_either_language(language, shown):
    async with opened() as user:
        await switch_to(user, language)
        for rows, typed in enumerate(["insert a row", "행 삽입"], 5):
            await user.press("/", *typed)
            await user.sees(shown)
            await user.press("enter")
            await user.until(lambda rows=rows: user.session.puzzle.grid.rows == rows)


async def test_the_palette_has_its_own_words_in_korean(korean):
    async with opened() as user:
        await user.press("/")
        await user.sees("명령 검색…", "다른 이름으로 저장")
        await user.press("ㅂ")  # on the grid, it would be q
        await user.sees("No matches found")  # Textual has no public way to change these words


async def test_the_footer_fits_80_columns_in_korean(korean):
    last_page = Bookmark(len(lessons()), len(lessons()[-1].pages))
    end_of_first = Bookmark(1, len(lessons()[0].pages))
    async with opened() as user:
        await footer_shows(user, "space 재생", "q 종료")
        await user.press("c")
        await user.until(lambda: user.session.solving.comparing and not user.session.busy)
        await footer_shows(user, "c 비교", "q 종료")
        await user.command("이 격자로 퀴즈 풀기")
        await user.choose("두 유형 섞어서 풀기", downs=2)
        await footer_shows(user, "enter 고르기", "space 제출", "esc 나가기")
        await user.press("escape")
        for page, onward in (end_of_first, "n 다음 레슨"), (last_page, "n 마치기"):
            user.app.explorer.start_flow(lambda screen, page=page: open_page(screen, page))
            await footer_shows(user, onward, "q 종료")


async def test_open_filters_by_english_names_and_by_translated_titles_and_notes(korean):
    async with opened() as user:
        problem = user.session.puzzle.problem
        sample = samples_of(problem)[-1]
        for typed in f"maze {sample.name}", f"{problem.title} {sample.name}", _(sample.shows):
            await user.press("ctrl+o")
            await user.sees("예제")
            await user.press(*typed, "enter")
            await user.until(lambda: user.session.puzzle == sample.puzzle())
            await user.paste("2 2\n11\n01\n")
            await user.sees("붙여 넣은 텍스트")


async def test_a_problem_is_chosen_by_typing_its_english_name(korean):
    async with opened() as user:
        await user.press("ctrl+n")
        await user.answer("새 퍼즐", "tom")
        await user.sees("새 퍼즐: tomato")


@pytest.mark.parametrize("letter", ["d", "편"])
async def test_a_choice_answers_to_its_first_letter_in_either_language(korean, letter):
    Path("mine.txt").write_text("2 2\n11\n11\n")
    async with opened(Path("mine.txt")) as user:
        await user.press("right", "enter", "q")
        await user.answer("편집 내용 버리기", letter)
        await user.until(lambda: user.app.return_code == 0)
    assert Path("mine.txt").read_text() == "2 2\n11\n11\n"


async def test_only_our_own_names_for_a_grid_are_translated(korean):
    async with opened() as user:
        user.session.open(Workbook(user.session.workbook.puzzles, "wall"))
        user.session.sync()
        await user.until(lambda: " wall " in user.screen.split("\n")[0])
        await user.paste("2 2\n11\n01\n")
        await user.sees("붙여 넣은 텍스트")
        assert user.session.workbook.name == "pasted text"  # which a recovery file stores


async def test_with_no_font_an_exported_view_of_the_input_is_english(monkeypatch):
    monkeypatch.setattr("gridtui.export.lettering.font_for", lambda _language: None)
    pictures = []
    for language in "en", "ko":
        speak(language)
        async with opened() as user:
            await user.press("t")
            await user.command(_("Export a GIF or PNG"))
            await user.answer("example.gif", f"{language}.png")
            await user.until(Path(f"{language}.png").exists)
        pictures.append(Path(f"{language}.png").read_bytes())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@pytest.mark.parametrize("keys", ["", "c"])
async def test_a_notice_keeps_every_syllable(size, keys):
    async with opened(size=size) as user:
        await user.press(*keys)
        for start in "", "-":  # syllables start in even columns, and in odd ones
            user.app.explorer.tell("\n".join([start + "한" * 18] * 2))
        await user.until(lambda: user.screen.count("한") == 18 * 4)


def test_a_long_korean_folder_keeps_its_end():
    shown = end_of_path(Path("가" * 40, "끝"))
    assert shown.endswith("끝") and cell_len(shown) in (49, 50)


async def test_the_name_of_a_kind_is_not_taken_for_a_message(korean):
    async with opened() as user:
        await user.press("ctrl+n")
        await user.answer("새 퍼즐")
        await user.sees(" perfect ", " open ")


async def test_a_long_narration_gives_up_its_reasons_before_the_pseudocode_goes(korean):
    async with opened() as user:
        user.app.explorer.start_flow(partial(open_page, bookmark=Bookmark(7, page_number=1)))
        await user.sees("레슨 7:", "단계 4/")
        for step in range(5, 15):
            await user.press(".")
            await user.sees(f"단계 {step}/", "cell = pop()", "꺼냅니다")


async def test_the_palette_finds_the_language_by_its_name():
    async with opened() as user:
        await user.press("/", *"한국어")
        await user.sees(LANGUAGE)
