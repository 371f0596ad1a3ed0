"""What a check finds is worded in the language that is spoken when it is shown."""

import re
import signal
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridtui.checking.judge import Attempt, Judge, Submission
from gridtui.checking.oracle import Input
from gridtui.checking.shrinking import _symptom
from gridtui.diagnosis import conclusion, report
from gridtui.diagnosis.observing import findings
from gridtui.diagnosis.observing import observation as where
from gridtui.diagnosis.watcher import Watcher
from gridtui.engine.cancelling import CancelToken
from gridtui.problems import PROBLEMS, find_problem
from gridtui.programs.languages import read_crash
from gridtui.programs.processes import Limits
from gridtui.programs.verdict import VERDICTS
from gridtui.samples import samples_of
from gridtui.translation import Message, speak, speaking
from gridtui.viewing.last_check import LastCheck
from gridtui.viewing.probe import Program, PuzzleProbe
from tests.checking.test_remarks import MAZE as RIGHT_MAZE
from tests.checking.test_remarks import check, pretend
from tests.translation.test_korean import HINT

MAZE = find_problem("maze")
EXAMPLE = samples_of(MAZE)[0].puzzle()
LIMITS = Limits(1, 100)
ENGLISH_WORDS = re.compile(r"[A-Za-z]{2,} [a-z]{2,}")

pytestmark = pytest.mark.usefixtures("only_the_example")


def assert_korean(*texts):
    assert texts
    for text in texts:
        assert re.search("[가-힣]", text) and not ENGLISH_WORDS.search(text), text


def headings(findings):
    sections = [
        *report.failure_sections(findings),
        *report.explanation_sections(findings, None, ""),
    ]
    return [report.headline(findings, LIMITS), *(each for each, _ in sections)]


def judge_of(source):
    Path("mine.py").write_text(source, "utf-8")
    return closing(Judge(Submission(MAZE, Path("mine.py"))))


def test_a_wrong_answer_found_in_english_is_reported_in_korean():
    findings = check(pretend("maze", lambda right: f"{int(right) + 1}\n"))
    english = report.as_json(findings)
    assert english["hint"].startswith("consistent with an off-by-one")
    speak("ko")
    assert_korean(*headings(findings))
    assert headings(findings)[0].startswith("WA 틀렸습니다")
    assert HINT.match(findings.hint)
    assert report.as_json(findings) == english | {"hint": findings.hint}


def test_remarks_made_in_korean_are_shown_in_english(korean):
    judge = pretend("maze", seconds=lambda _: 0.8)
    verdict = LastCheck(judge.submission, check(judge))
    assert_korean(*verdict.remarks, *headings(verdict.result))
    with speaking("en"):
        assert verdict.remarks[0].endswith("took 80% of it.")


@pytest.mark.parametrize("code", VERDICTS)
def test_a_headline_keeps_its_code(code, korean):
    failure = None if code in ("AC", "CE") else Attempt(Input.of(EXAMPLE), code, "", "", "", 0, 0)
    findings = conclusion.Conclusion(1, code, failure=failure)
    for headline in (headings(findings)[0], LastCheck(Submission(MAZE), findings).headline()):
        assert re.search(f"{code} [가-힣]", headline)
        assert_korean(headline)


def test_a_crash_is_explained_in_korean_and_keeps_the_program_s_words():
    with judge_of("raise ValueError('{line} Aborted')") as judge:
        judge.build(CancelToken())
        findings = conclusion.Conclusion(1, "RE", failure=judge.run(EXAMPLE, CancelToken()))
    assert findings.failure.errors.endswith("\n(exit status 1)")
    speak("ko")
    assert_korean(*headings(findings))
    assert headings(findings)[-1] == "런타임 에러: 1번째 줄에서 ValueError"
    assert findings.failure.errors.endswith("ValueError: {line} Aborted\n(종료 코드 1)")


def test_only_the_system_s_words_for_a_crash_are_translated(korean):
    traceback = '  File "mine.py", line 1\nValueError: Stack overflow'
    assert read_crash(traceback, 1, bool).explanation() == "Stack overflow"
    overflow = read_crash("", 0xC00000FD, bool)
    assert (overflow.summary(), overflow.explanation()) == ("SIGSEGV", "스택 오버플로")


def test_shrinking_tells_signals_apart_in_korean(korean):
    def symptom(number):
        return _symptom(
            Attempt(Input.of(EXAMPLE), "RE", "", "", "", 0, 0, read_crash("", -number, bool))
        )

    assert symptom(signal.SIGSEGV) != symptom(signal.SIGFPE)


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_no_hint_of_a_problem_claims_more_in_korean(problem, korean):
    for mistake in [*problem.mistakes(), *problem.slow_mistakes]:
        assert HINT.match(str(Message(mistake.hint)))


def entry(place, parent=None):
    return SimpleNamespace(place=place, parent=parent, depth=2, step=3, push_line=8, pop_line=5)


START = entry((0, 0))
NEXT = entry((0, 1), START)
SEARCH = SimpleNamespace(
    is_recursion=False, style=SimpleNamespace(coordinates=SimpleNamespace(origin=0))
)
FINDINGS = [
    findings.wrong_source((0, 1), (0, 0), START),
    findings.source_left_out((0, 1), START),
    findings.missed(START, (0, 1)),
    findings.missed(START, (0, 1), reached_otherwise=True),
    findings.outside(entry((0, -1), START), SEARCH, wraps_round=True),
    findings.outside(entry((-1, 0), START), SEARCH, wraps_round=True),
    findings.outside(entry((-1, 0), START), SEARCH, wraps_round=False),
    findings.wall(NEXT, SEARCH, "wall"),
    findings.jumped(entry((1, 1), START), SEARCH, (0, 0)),
    findings.out_of_order(NEXT, START, first_depth=1),
    findings.too_deep(NEXT, right_depth=1, first_depth=1),
    findings.repeated(NEXT),
    findings.popped_again(NEXT),
    findings.after(NEXT),
]


@pytest.mark.parametrize("finding", FINDINGS, ids=lambda finding: finding.kind)
def test_a_finding_changes_its_words_and_nothing_else(finding):
    observation = SimpleNamespace(finding=finding)
    english = where.as_json(observation)
    assert list(english) == ["kind", "line", "cell", "step", "text"]
    assert ENGLISH_WORDS.search(english["text"])
    speak("ko")
    assert_korean(finding.text)
    assert where.as_json(observation) == english | {"text": finding.text}


def test_a_probe_follows_a_change_of_language():
    with judge_of(RIGHT_MAZE) as judge:
        judge.build(CancelToken())
        watcher, hint = Watcher(judge), Message(next(iter(MAZE.mistakes())).hint)
        findings = conclusion.Conclusion(0, hint_message=hint)
        program = Program(watcher, watcher.observe(EXAMPLE, CancelToken()), findings)
    runner = SimpleNamespace(start=lambda *_: None, abandon=lambda: None)
    probe = PuzzleProbe(program, lambda: runner, changed=lambda: None)
    [phase] = probe.run.recording.phases
    assert probe.hint.startswith("Consistent with ")
    speak("ko")
    assert_korean(
        probe.headline(), probe.hint, str(phase.title), phase.narrate(0), phase.narrate(1)
    )
    probe.follow(EXAMPLE._replace(grid=EXAMPLE.grid.transposed()))
    with speaking("en"):
        assert probe.headline() == "Yours: running…"
