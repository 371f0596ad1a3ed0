"""What is said of problems and searches, in Korean."""

import re
from functools import cache

import pytest
from rich.cells import cell_len

import gridtui
from gridtui import generating
from gridtui.editing.document import Document
from gridtui.problems import PROBLEMS, find_problem
from gridtui.problems.shared.problem import solve, warnings
from gridtui.problems.shared.recording import record
from gridtui.problems.shared.strategies import BFS, MARK_ON_POP
from gridtui.samples import samples_of
from gridtui.translation import ENGLISH, _, speak, speak_later
from gridtui.viewing.painting.overlay import NO_OVERLAY
from gridtui.viewing.quiz import Quiz, Topic
from gridtui.viewing.solving import Solving
from gridtui.viewing.wording import narration, side_by_side
from gridtui.viewing.wording.colour_names import colour_names

LEFT_IN_ENGLISH = {"push", "pop", "visited", "DFS", "IMPOSSIBLE"}
LEFT_IN_ENGLISH |= {strategy.name for problem in PROBLEMS for strategy in problem.strategies}
LEFT_IN_ENGLISH.add("wall-break")  # a warning gives the name to type
CODE = {"while", "for", "if", "enter", "cell", "who", "size", "count", "next", "broken"}
CODE_CELLS = 24  # in the solver panel at 80×24
STEPS_A_PHASE = 12
PHASES = 4  # each-coast-cell has one for every coast cell
LARGEST_SAMPLE = 100  # cells: on a larger one, a wrong strategy takes long to record

each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)


def english_in(texts):
    """Words of two letters or more: a single one is a key, a symbol or a plane's tag."""
    return set(re.findall(r"[A-Za-z][A-Za-z-]*[A-Za-z]", " ".join(texts))) - LEFT_IN_ENGLISH


def puzzle_of(problem, text):
    return gridtui.read(text, problem)[0]


@cache
def recordings_of(problem):
    """Of each sample, and of grids that break the constraints."""
    puzzles = [sample.puzzle() for sample in samples_of(problem)]
    blank = generating.blank(problem, 3, 3)
    for value in problem.blank, problem.drawn:
        puzzles.append(blank._replace(grid=blank.grid.filled(3, 3, value)))
    return [
        record(puzzle, strategy)
        for puzzle in puzzles
        for strategy in (problem.strategies if puzzle.grid.area <= LARGEST_SAMPLE else [BFS])
    ]


def spread_of_steps(recording):
    starts = [0, *recording.phase_ends]
    for start, end in zip(starts, recording.phase_ends[:PHASES], strict=False):
        yield from range(start, end, (end - start) // STEPS_A_PHASE + 1)
        yield end


def places_around(recording, step):
    """The popped cell, its neighbours, and two corners."""
    grid = recording.puzzle.grid
    phase, local = recording.moment(step)
    row, column = phase.history.place(phase.history.popped(local)) if local else (0, 0)
    near = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    places = [(row, column), *near, (0, 0), (grid.rows - 1, grid.columns - 1)]
    return [place for place in places if grid.contains(*place)]


def said_of(recording):
    answer, look = recording.answer, recording.puzzle.problem.look
    yield from [*answer.summary(), answer.brief(), *warnings(recording.puzzle, answer)]
    for phase in recording.phases[:PHASES]:
        yield from [str(phase.title), _(phase.peak_name)]
        yield from (name for _colours, name in colour_names(look, phase, NO_OVERLAY.wrong_name))
    for step in spread_of_steps(recording):
        yield narration.sentence(recording, step)
        yield narration.sentence(recording, step, brief=True)
        yield from narration.counts(recording, step)
        for place in places_around(recording, step):
            yield narration.cell_facts(recording, step, place)


def explanations(recording):
    """For a spread of questions, each answered with every cell nearby."""
    quiz = Quiz(recording, list(Topic))
    steps = set(spread_of_steps(recording))
    for number, question in enumerate(quiz.questions):
        if question.step not in steps:
            continue
        for place in places_around(recording, question.step):
            quiz.asked = number
            quiz.pick(place)
            if question.topic is Topic.PUSHES:
                quiz.hand_in_picks()
            yield quiz.miss


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_a_problem_describes_itself_in_korean(korean, problem):
    marked = [problem.statement, problem.unclear_name, *problem.descriptions.values()]
    for symbol in problem.symbols:
        marked += [symbol.name, symbol.missing]
    for strategy in problem.strategies:
        marked += [strategy.summary, strategy.lesson, strategy.caveat, strategy.consequence]
    assert english_in([problem.title, _(problem.grid_name), *map(_, marked)]) == set()
    assert str(problem.number) in problem.title


@each_problem
def test_searches_are_narrated_in_korean(korean, problem):
    for recording in recordings_of(problem):
        assert english_in(said_of(recording)) == set()


@each_problem
def test_pseudocode_is_korean_but_for_its_code_and_fits_the_panel(korean, problem):
    lines = {
        text
        for recording in recordings_of(problem)
        for phase in recording.phases[:PHASES]
        for text, _runs in narration.pseudocode(phase, 0)
    }
    assert "while 큐가 비지 않으면:" in lines
    assert english_in(lines) <= CODE
    assert [line for line in lines if cell_len(line) > CODE_CELLS] == []


@each_problem
def test_wrong_answers_in_a_quiz_are_explained_in_korean(korean, problem):
    searches = [each for each in recordings_of(problem) if each.strategy is BFS]
    misses = [miss for recording in searches for miss in explanations(recording) if miss]
    assert misses
    assert english_in(misses) == set()


def test_a_step_reads_as_whole_sentences(korean):
    recording = record(puzzle_of("maze", "2 3\n110\n111\n"))
    assert narration.sentence(recording, 2) == (
        "거리가 2인 (1,0) 칸을 꺼냅니다. (1,1) 칸을 넣습니다. 위는 이미 방문, 아래·왼쪽은 격자 밖."
    )


def test_a_quiz_knows_a_marked_wall_from_one_that_is_ruled_out(korean):
    quiz = Quiz(record(puzzle_of("wall-break", "3 3\n000\n010\n000\n")), [Topic.PUSHES])
    quiz.asked = 2  # (0,1) is popped, after (1,0) has broken the wall
    quiz.pick((1, 1))
    quiz.hand_in_picks()
    assert quiz.miss.startswith("(1,1) 칸은 이미 방문 처리했습니다.")


@each_problem
@pytest.mark.parametrize("table", [side_by_side.table, side_by_side.table_by_phase])
def test_tables_line_up_in_cells(korean, problem, table):
    lines = table(recordings_of(problem))
    assert english_in(lines) == set()
    assert len(set(map(cell_len, lines))) == 1


def test_a_search_that_ran_out_of_budget_says_so_in_korean(korean):
    recording = record(generating.blank(find_problem("maze"), 30, 30), MARK_ON_POP)
    note = side_by_side.budget_note(recording)
    assert "약 " in note
    assert english_in([note, *side_by_side.table([recording])]) == set()


@each_problem
def test_a_recording_follows_a_change_of_language(problem):
    puzzle = generating.generate(problem, problem.rules.calibration_kind, 6, 6, seed=1)
    recordings = [record(puzzle, strategy) for strategy in problem.strategies]
    in_english = [list(said_of(recording)) for recording in recordings]
    speak("ko")
    for recording in recordings:
        assert english_in(said_of(recording)) == set()
    speak(ENGLISH)
    assert [list(said_of(recording)) for recording in recordings] == in_english


def test_the_last_miss_of_a_quiz_follows_a_change_of_language():
    quiz = Quiz(record(puzzle_of("maze", "2 2\n10\n11\n")), [Topic.PUSHES])
    quiz.pick((0, 1))
    quiz.hand_in_picks()
    assert quiz.miss.endswith("never enters wall cells.")
    speak("ko")
    assert quiz.miss.startswith("이 탐색은 (0,1) 같은 칸(벽)을")


class RunsAtOnce:
    def start(self, work, done, cancel, patience):
        done(work())


def test_the_answer_before_an_edit_follows_a_change_of_language():
    near, far = puzzle_of("distance", "1 3\n1 2 1\n"), puzzle_of("distance", "1 3\n2 1 1\n")
    solving, document = Solving(RunsAtOnce(), changed=lambda: None), Document(near)
    for puzzle in near, far:
        document.change(puzzle)
        solving.start(document)
    assert solving.was == "farthest 1"
    speak("ko")
    assert solving.was == "최대 거리 1"
    solving.start(document)
    assert solving.was == ""  # other words are not another answer


@each_problem
def test_solving_a_legal_puzzle_never_chooses_a_language(problem):
    puzzles = [sample.puzzle() for sample in samples_of(problem)]
    speak_later(lambda: pytest.fail("something was translated"))
    for puzzle in puzzles:
        answer = solve(puzzle)
        assert answer.text()
        assert (problem.refusal(puzzle.grid), warnings(puzzle, answer)) == ("", [])


@each_problem
def test_only_a_tomato_box_has_cells_named_after_tomatoes(problem, korean):
    names = " ".join(_(symbol.name) for symbol in problem.symbols)
    assert "토마토" not in names or "tomato" in problem.name
