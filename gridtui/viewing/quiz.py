"""A quiz on a breadth-first search: its questions, their marking and the score."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from gridtui.engine.grid import Place
from gridtui.engine.space import DEFAULT_ORDER, FOUR_WAYS
from gridtui.problems.shared.phase import place_text
from gridtui.problems.shared.problem import Problem
from gridtui.problems.shared.recording import Recording
from gridtui.translation import N_, Message

MOST_CELLS = 900


def suits_a_quiz(problem: Problem) -> bool:
    """The explanations speak of a queue and four neighbours."""
    return problem.moves(DEFAULT_ORDER) == FOUR_WAYS and not problem.has_costs


class Topic(Enum):
    POP = auto()  # which cell is popped next
    PUSHES = auto()  # which cells that pop pushes


class Question(NamedTuple):
    topic: Topic
    step: int  # the pop that it is about; the screen shows the step before


class Quiz:
    def __init__(self, recording: Recording, topics: Collection[Topic]) -> None:
        self.recording = recording
        self.questions = list(_questions(recording, topics))
        self.asked = 0
        self.right = 0
        self.picks: set[Place] = set()
        self._miss: Message | None = None

    @property
    def miss(self) -> str:
        """Why the last answer was wrong, if it was."""
        return str(self._miss) if self._miss else ""

    @property
    def question(self) -> Question | None:
        """None once all are answered."""
        return self.questions[self.asked] if self.asked < len(self.questions) else None

    @property
    def step_shown(self) -> int:
        return self.question.step - 1 if self.question else self.recording.steps

    def popped(self, step: int) -> Place:
        phase, local = self.recording.moment(step)
        return phase.history.place(phase.history.popped(local))

    def pick(self, place: Place) -> None:
        """It answers a question on the pop. For the pushes, it adds or removes a cell."""
        if not (question := self.question):
            return
        if question.topic is Topic.POP:
            self._score(self._wrong_pop(question.step, place))
        else:
            self.picks ^= {place}

    def hand_in_picks(self) -> None:
        if (question := self.question) and question.topic is Topic.PUSHES:
            self._score(self._wrong_pushes(question.step))

    def _score(self, miss: Message | None) -> None:
        self.asked += 1
        if not miss:
            self.right += 1
        self._miss, self.picks = miss, set()

    def _wrong_pop(self, step: int, guess: Place) -> Message | None:
        if guess == self.popped(step):
            return None
        phase, local = self.recording.moment(step)
        history = phase.history
        yours, head = place_text(guess), place_text(self.popped(step))
        waiting = [history.place(entry) for entry in history.waiting(local - 1)]
        if not waiting:
            return Message("The queue was empty, so a new search starts at {head}.", head=head)
        if guess in waiting:
            why = N_("{head} was pushed before {yours}, and a queue pops its oldest entry first.")
        elif any(history.place(history.popped(earlier)) == guess for earlier in range(1, local)):
            why = N_("{yours} had been popped already; the head of the queue was {head}.")
        else:
            why = N_("{yours} was not in the queue, whose head was {head}.")
        return Message(why, yours=yours, head=head)

    def _wrong_pushes(self, step: int) -> Message | None:
        phase, local = self.recording.moment(step)
        pushed = set(map(phase.history.place, phase.history.pushed(local)))
        if extra := self.picks - pushed:
            return self._why_not_pushed(step, min(extra))
        if not (missed := pushed - self.picks):
            return None
        history, place = phase.history, min(missed)
        cell, popped = place_text(place), place_text(self.popped(step))
        states = history.states_of(history.grid.cell(*place))
        if any(history.times_pushed(state, local - 1) for state in states):
            why = N_(
                "You missed {cell}: its mark was the other state's, and each has its own marks."
            )
        else:
            why = N_("You missed {cell}: it is next to {popped}, may be entered, and had no mark.")
        return Message(why, cell=cell, popped=popped)

    def _why_not_pushed(self, step: int, place: Place) -> Message:
        phase, local = self.recording.moment(step)
        problem, grid = self.recording.puzzle
        (row, column), cell = self.popped(step), place_text(place)
        popped = place_text((row, column))
        if phase.stops_at(local):
            return Message("Popping {popped} ends the search, so it pushes nothing.", popped=popped)
        if abs(place[0] - row) + abs(place[1] - column) != 1:
            why = N_("{cell} is not one step up, down, left or right of {popped}.")
            return Message(why, cell=cell, popped=popped)
        reason = phase.why_not(local, grid.cell(*place))
        if reason and not reason.is_mark:
            return Message("{cell} is ruled out: {reason}.", cell=cell, reason=Message(reason.name))
        if not reason and (value := grid.at(*place)) not in phase.history.space.passable:
            why = N_("{cell} is not pushed, because this search never enters {kind} cells.")
            return Message(why, cell=cell, kind=Message(problem.symbols[value].name))
        why = N_("{cell} was marked already, and a marked cell is never pushed again.")
        return Message(why, cell=cell)


def _questions(recording: Recording, topics: Collection[Topic]) -> Iterator[Question]:
    for step in range(1, recording.steps + 1):
        _phase, local = recording.moment(step)
        # Before a later phase's first pop the screen shows the phase before, which is no clue.
        if local > 1 or step == 1:
            yield from (Question(topic, step) for topic in Topic if topic in topics)
