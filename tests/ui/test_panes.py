"""A pane brings its keys, footer entries, help and palette entries just by being displayed."""

from textual import actions
from textual.widgets import Static

from gridtui.ui.shell.keymap import Command
from gridtui.ui.shell.panes import Pane
from tests.ui.driving import opened

OPEN = "2 3\n111\n111\n"


class Quiz(Static, Pane):
    OWN_COMMANDS = (
        Command("Quiz time", "Give this cell", "guess", keys="enter", footer="Guess"),
        Command("Quiz time", "Give a clue", "clue", keys="c"),
    )
    has_clues = True

    def __init__(self):
        super().__init__()
        self.answers = []

    def commands(self):
        return self.OWN_COMMANDS

    def check_action(self, action, parameters):
        return self.has_clues or action != "clue"

    def redraw(self):
        self.update(f"answers: {' '.join(self.answers)}.")

    def action_guess(self):
        self.answers.append("{}/{}".format(*self.session.document.cursor))

    def action_clue(self):
        self.answers.append("clue")


async def test_a_new_pane_has_its_commands_while_it_is_displayed():
    async with opened(OPEN, (120, 50)) as user:
        await user.app.explorer.mount(quiz := Quiz(), before=0)
        await user.sees("Guess", "space Play")
        assert not user.shows("c Compare")
        user.burst("l\rㅊj\r")
        await user.sees("answers: 0/1 clue 1/1.")
        assert not user.session.workbook.dirty and not user.session.solving.comparing

        await user.command("Give a clue")
        await user.sees("1/1 clue.")
        await user.press("?")
        await user.sees("Quiz time", "Give this cell", "Flood fill")
        assert not user.shows("Toggle the cell")
        await user.press("escape")

        quiz.display = False
        await user.until(lambda: user.shows("c Compare") and not user.shows("Guess"))
        await user.press("enter")
        await user.sees("typed *")

        quiz.display, quiz.has_clues = True, False
        await user.sees("Guess")
        await user.press("c")
        await user.sees("peak queue")

        await quiz.remove()
        await user.until(lambda: user.shows("space Play") and not user.shows("Guess"))


async def test_every_command_names_an_action_and_no_two_share_a_key():
    async with opened() as user:
        screen, keys = user.app.explorer, []
        for owner in [screen, *screen.walk_children(Pane)]:
            for command in owner.commands():
                if owner is screen or owner.PERMANENT:  # other panes may take a key from these
                    keys += command.bindings
                named = {command.action, *(each.action for each in command.bindings.values())}
                for namespace, name, _ in map(actions.parse, named - {""}):
                    assert hasattr(user.app if namespace else owner, f"action_{name}")
        assert len(keys) == len(set(keys)) > 60
