"""What reading, editing and saving say, in Korean."""

import re
from pathlib import Path
from random import Random

import pytest

import gridtui
from gridtui import PuzzleError
from gridtui.editing import edits
from gridtui.editing.atomic import write_atomically
from gridtui.editing.recovery import Record
from gridtui.editing.workbook import Workbook
from gridtui.formats.reading import read_text
from gridtui.formats.writing import judge_texts
from gridtui.generating import generate
from gridtui.lessons import LessonError, read_lesson
from gridtui.problems import FIRST_GUESSES
from gridtui.samples import samples
from gridtui.translation import ENGLISH, reason, speak_later, speaking

MAZE = "2 3\n110\n011\n"


def error_of(source):
    with pytest.raises(PuzzleError) as caught:
        gridtui.read(source)
    return caught.value


def numbers(text):
    return sorted(re.findall(r"\d+", text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2 3\n110\n0110\n", "3번째 줄은 3칸이어야 하는데 4칸입니다"),
        ("2 3\n110\n0x1\n", "'x' 값은 칸에 쓸 수 없습니다"),
        ("2 3\n1 1 0\n0 {a} 1\n", "'{a}' 값은 칸에 쓸 수 없습니다"),
        (f"{MAZE}111\n", "행은 2개인데 4번째 줄에 세 번째 행이 있습니다"),
        ("4 3\n110\n011\n", "4개여야 하는데 2개입니다"),
        ("3 2\n1111\n", "2칸이어야 하는데 4칸입니다"),
        ("2 2\n2 1\n1 2\n", "3번째 줄에 또 있습니다. 첫 번째는 2번째 줄에"),
        ("1,1,0\n1,,1\n", "2번째 줄에 값이 빠진 칸이 있습니다"),
        ("[[1,1],[0,1],[1,", "리스트가 여기서 끊깁니다"),
        ("1 0 0\n0 0 0\n0 0 1\n", "어느 문제인지 알 수 없습니다"),
    ],
)
def test_an_error_names_the_same_place_and_figures_as_in_english(text, cause, korean):
    with speaking(ENGLISH):
        english = error_of(text)
    error = error_of(text)
    assert str(error).startswith(f"{english.line}번째 줄 {english.column}번째 글자: ")
    assert cause in error.cause
    assert numbers(error.cause) == numbers(english.cause)


def test_limits_and_files_that_cannot_be_read(korean):
    assert error_of("4001 4000\n").cause == "4001행 4000열은 크기 제한인 16,000,000칸을 넘습니다"
    assert str(error_of(b"\0\1\2")) == "텍스트가 아니라 바이너리 파일입니다"
    with pytest.raises(PuzzleError, match=r"^none\.txt: 파일이 없습니다$"):
        Workbook.read(Path("none.txt"))


def test_notes_say_what_was_skipped(korean):
    assert read_text(f"7\n{MAZE}").notes == [
        "1번째 줄을 건너뛰었습니다: 7 (케이스 수를 적은 것이라면, 실제로는 1개입니다)"
    ]


def test_refusals_to_edit_save_and_recover(korean):
    with pytest.raises(edits.EditRefused, match="하나 이상 있어야 합니다"):
        edits.splice_rows(gridtui.read(MAZE)[0], at=0, count=-2)
    with pytest.raises(OSError) as caught:
        write_atomically(Path.cwd(), b"")
    assert reason(caught.value) == "일반 파일이 아니라 폴더나 장치입니다"
    Path("record.json").write_text("{")
    with pytest.raises(ValueError, match="손상되었습니다"):
        Record(Path("record.json")).restore()


def test_a_bad_lesson_names_its_file_and_page(korean):
    Path("bad.toml").write_text('title = "A"\n[[page]]\nstep = "1"\n')
    with pytest.raises(LessonError, match=r"^bad\.toml: 1쪽: step 값은 정수여야 합니다$"):
        read_lesson(Path("bad.toml"))


def small_files(count):
    """Narrow grids, several to a file, are where most is tried and thrown away."""
    random = Random(1)
    for seed in range(count):
        puzzles = []
        for problem in random.choices(FIRST_GUESSES, k=random.randint(1, 3)):
            rows = random.randint(2, 4)
            columns = rows if problem.square else random.randint(2, 4)
            puzzles.append(generate(problem, problem.default_kind, rows, columns, seed))
        yield judge_texts(puzzles)


def is_unremarkable(text):
    try:
        return not read_text(text).notes
    except PuzzleError:  # some could be several problems
        return False


def test_reading_with_nothing_to_remark_never_chooses_a_language():
    texts = [*(sample.path.read_text("utf-8") for sample in samples()), *small_files(300)]
    plain_texts = list(filter(is_unremarkable, texts))
    assert len(plain_texts) > 200
    for text in plain_texts:
        speak_later(lambda text=text: pytest.fail(f"A message was worded for:\n{text}"))
        read_text(text)
