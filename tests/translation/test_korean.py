"""The Korean has one word for one thing, and none of the forms that sound translated."""

import re

import pytest

from tests.messages import read_catalogue
from tests.translation.test_catalogues import PLACE, translations

# What must not be written, and what to write instead.
BANNED = {
    r"(?<!재귀 )깊이(?! 우선)": "거리, but for 재귀 깊이 and 깊이 우선 탐색",
    r"경우와 결과가 같습니다": "혹시 …하지 않았나요?",
    r"탐색을 찾지 못했습니다": "BFS를 인식하지 못했습니다",
    r"큐가 빌 때까지:": "큐가 비지 않으면:",
    r"방문처리|방문 표시|방문 체크": "방문 처리",
    r"이웃": "인접한 칸",
    r"샘플": "예제",
    r"채점기": "채점 서버",
    r"표준 오류|런타임 오류|컴파일 오류": "에러",
    r"번 줄": "번째 줄",
    r"\b[상하좌우]\b": "위, 아래, 왼쪽, 오른쪽",
    r"날짜": "일수",
    r"당신|여러분": "내, or nothing",
    r"니다;": "two sentences",
    r"[은는이가을를와과]\([은는이가을를와과]\)|\([으이]\)": "a fixed noun before the particle",
    # A percentage always ends in the same sound.
    rf"({PLACE})(?<!%}})['\"`]?(은|는|이|가(?!지)|을|를|으?로|와|과|[면며고나라])": (
        "a fixed noun after the place, since the particle depends on the value's sound"
    ),
}
HINT = re.compile(r"혹시 [^?]+지 않았나요\? ")


@pytest.fixture(scope="module")
def pairs():
    return [(entry.msgid, text) for entry in read_catalogue("ko") for text in translations(entry)]


@pytest.mark.parametrize("banned", BANNED, ids=range(len(BANNED)))
def test_a_banned_form_is_not_used(pairs, banned):
    found = [korean for _english, korean in pairs if re.search(banned, korean)]
    assert found == [], f"write {BANNED[banned]}"


def test_a_hint_asks_since_it_is_a_guess_and_nothing_else_does(pairs):
    for english, korean in pairs:
        assert bool(HINT.match(korean)) == english.startswith("consistent with "), korean
