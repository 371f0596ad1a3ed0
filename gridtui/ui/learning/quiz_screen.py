"""The quiz's screen. It has a session of its own, so it cannot change the user's puzzle."""

from collections.abc import Iterator, Sequence

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Footer

from gridtui.editing.workbook import Workbook
from gridtui.engine.grid import Place
from gridtui.lessons import Bookmark
from gridtui.problems.shared.phase import place_text
from gridtui.problems.shared.recording import Recording, record
from gridtui.translation import N_, Message, _
from gridtui.ui.drawing.grid_editor import MOVE_BY_ARROWS, GridEditor
from gridtui.ui.drawing.legend import Legend
from gridtui.ui.playing.queue_line import queue_line
from gridtui.ui.shell.dialogs import Choose
from gridtui.ui.shell.keymap import PLAY, Command
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.panes import PaneScreen
from gridtui.ui.shell.text import MUTED, plain
from gridtui.viewing.painting.overlay import CellText, Overlay
from gridtui.viewing.quiz import MOST_CELLS, Quiz, Topic, suits_a_quiz

_POPPED_MARK, _PICKED_MARK = "?", "✓"
_ARROWS = {"U": "↑", "D": "↓", "L": "←", "R": "→"}
_COMMANDS = (
    Command(
        PLAY, N_("Pick this cell"), "pick", keys="enter", footer=N_("Pick"), footer_keys="enter"
    ),
    Command(PLAY, N_("Submit the picked cells"), "hand_in", keys="space", footer=N_("Submit")),
    Command(PLAY, N_("Leave the quiz"), "leave", keys="escape q", footer=N_("Leave")),
)


class QuizGrid(GridEditor):
    """The cursor moves and a click answers, but nothing edits."""

    def commands(self) -> Sequence[Command]:
        return (MOVE_BY_ARROWS,)

    def click_cell(self, place: Place, *, select: bool) -> None:
        self.document.move_to(*place)
        self.query_ancestor(QuizScreen).action_pick()

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()  # a drag would draw


class QuizPanel(LinePane):
    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz

    def draw(self) -> Content:
        quiz, title = self.quiz, self.session.puzzle.problem.title
        score = _("Score {right}/{asked}").format(right=quiz.right, asked=quiz.asked)
        heading = Content.assemble((_("Quiz"), "bold $primary"), f" · {title} · ", (score, "bold"))
        self.set_title(heading)
        marking = self._marking()
        if marking.cell_length <= self.size.width:  # a long one takes two lines
            marking += "\n"
        return Content("\n").join([marking, *self._question()])

    def _marking(self) -> Content:
        if self.quiz.miss:
            # Translators: the answer to a quiz question was wrong.
            return Content.assemble((_("No."), "bold $error"), " ", self.quiz.miss)
        if self.quiz.asked:
            return plain(_("Right."), "bold $success")
        return plain(_("Answer with the arrows and Enter, or with a click."), MUTED)

    def _question(self) -> Iterator[Content]:
        quiz = self.quiz
        if not (question := quiz.question):
            ending = _("The search is over: {right} of {asked} right.")
            yield plain(ending.format(right=quiz.right, asked=quiz.asked), "bold")
            yield plain(quiz.recording.answer.summary()[0], "bold $accent")
        elif question.topic is Topic.POP:
            order = " ".join(_ARROWS[letter] for letter in quiz.recording.order)
            yield plain(_("Which cell is popped next?"), "bold")
            reminder = _("Neighbours are pushed in the order {order}.")
            yield plain(reminder.format(order=order), MUTED)
        else:
            popped = place_text(quiz.popped(question.step))
            asking = _("{cell} is popped next. Which cells does it push?")
            yield plain(asking.format(cell=popped), "bold")
            picks = " ".join(map(place_text, sorted(quiz.picks)))
            if picks:
                picked = _("Picked {cells}. Space submits them.")
                yield plain(picked.format(cells=picks), "$primary")
            else:
                yield plain(_("Pick each one, then press Space. There may be none."), MUTED)
            # For the other question, the queue would be the answer.
            yield queue_line(quiz.recording, quiz.step_shown, self.size.width)


class QuizScreen(PaneScreen):
    def __init__(self, quiz: Quiz) -> None:
        super().__init__(Workbook([quiz.recording.puzzle], "quiz"))
        self.quiz = quiz
        self.session.solving.use_order(quiz.recording.order)
        self.session.view.mark(Overlay(text_at=self._mark_at))
        self._show_question()

    def compose(self) -> ComposeResult:
        yield QuizGrid(side=0)
        yield Legend()
        yield QuizPanel(self.quiz)
        yield Footer(show_command_palette=False, compact=True)

    def redraw(self) -> None:
        session, viewport = self.session, self.session.view.viewport
        session.playback.seek(self.quiz.step_shown)
        if not viewport.zoom.numbered:  # the marks need room, even if the grid must then scroll
            while not viewport.zoom.numbered:
                viewport.zoom_by(1, session.document.cursor)
            session.sync()
        super().redraw()

    def commands(self) -> Sequence[Command]:
        return _COMMANDS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "hand_in":
            return self._popped() is not None
        return self.quiz.question is not None if action == "pick" else True

    async def on_key(self, event: events.Key) -> None:
        if self.is_active:
            await self.run_key(event)

    def action_pick(self) -> None:
        asked = self.quiz.asked
        self.quiz.pick(self.session.document.cursor)
        if self.quiz.asked > asked:
            self._show_question()

    def action_hand_in(self) -> None:
        self.quiz.hand_in_picks()
        self._show_question()

    def action_leave(self) -> None:
        self.dismiss()

    def _popped(self) -> Place | None:
        """The cell whose pushes are being asked for."""
        question = self.quiz.question
        if question and question.topic is Topic.PUSHES:
            return self.quiz.popped(question.step)
        return None

    def _show_question(self) -> None:
        if popped := self._popped():
            self.session.document.move_to(*popped)

    def _mark_at(self, place: Place) -> CellText | None:
        if place in self.quiz.picks:
            return CellText(_PICKED_MARK)
        return CellText(_POPPED_MARK) if place == self._popped() else None


_TOPICS = {
    Message("Both questions, in turn"): (Topic.POP, Topic.PUSHES),
    Message("Which cell is popped next?"): (Topic.POP,),
    Message("Which cells does this pop push?"): (Topic.PUSHES,),
}


async def take_quiz(screen: PaneScreen) -> None:
    session = screen.session
    if session.puzzle.grid.area > MOST_CELLS:
        message = _("A quiz needs a grid of at most {most} cells: Ctrl+O has small ones.")
        screen.tell(message.format(most=MOST_CELLS))
        return
    recording = record(session.puzzle, order=session.solving.query.order)
    if not recording.steps:
        screen.tell(_("There is nothing to search from, so there is nothing to ask."))
        return
    message = _("Predict breadth-first search on this grid, one pop at a time.")
    await _ask(screen, recording, message)


async def take_any_quiz(screen: PaneScreen) -> None:
    """On the grid in view if it suits, and otherwise on the first lesson's."""
    session, puzzle = screen.session, screen.session.puzzle
    is_suited = not session.input and suits_a_quiz(puzzle.problem)
    if is_suited and puzzle.grid.area <= MOST_CELLS and record(puzzle).steps:
        await take_quiz(screen)
    else:
        message = _("Predict breadth-first search in a small maze, one pop at a time.")
        await _ask(screen, record(Bookmark(1, 1).page.puzzle), message)


async def _ask(screen: PaneScreen, recording: Recording, message: str) -> None:
    if topics := await screen.ask(Choose(_("Quiz"), message, _TOPICS)):
        await screen.ask(QuizScreen(Quiz(recording, topics)))
