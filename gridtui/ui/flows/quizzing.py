"""Starts a quiz on the open grid."""

from gridtui.problems.shared.recording import record
from gridtui.translation import Message, _
from gridtui.ui.dialogs.questions import Choose
from gridtui.ui.panes import PaneScreen
from gridtui.ui.quiz import QuizScreen
from gridtui.viewing.quiz import MOST_CELLS, Quiz, Topic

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
    recording = record(session.puzzle, order=session.order)
    if not recording.steps:
        screen.tell(_("There is nothing to search from, so there is nothing to ask."))
        return
    message = _("Predict breadth-first search on this grid, one pop at a time.")
    if topics := await screen.ask(Choose(_("Quiz"), message, _TOPICS)):
        await screen.ask(QuizScreen(Quiz(recording, topics)))
