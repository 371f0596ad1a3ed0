"""The answer to "why?", for the cell under the cursor. It takes the place of the watch panel."""

from collections.abc import Sequence

from textual.content import Content

from gridtui.translation import N_, _
from gridtui.ui.shell.keymap import WATCH, Command
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import MUTED, hanging, plain, with_code
from gridtui.viewing.asking import Asking

_ASK = Command(WATCH, N_("Why? Explain this cell"), "ask", keys="Y", footer=N_("Why?"))
_WHILE_OPEN = (
    Command(
        WATCH,
        N_("Next reason"),
        actions_by_keys={"tab": "choose(1)", "shift+tab": "choose(-1)"},
        key_display="Tab",
        footer=N_("Reasons"),
    ),
    Command(
        WATCH,
        N_("To the reason's step"),
        "go_there",
        keys="enter",
        footer=N_("Go there"),
        footer_keys="enter",
    ),
    Command(
        WATCH,
        N_("Back from that step"),
        "go_back",
        keys="backspace",
        footer=N_("Go back"),
        footer_keys="bksp",
    ),
    Command(WATCH, N_("Close the answer"), "close", keys="escape Y", footer=N_("Close")),
)


class WhyPanel(LinePane):
    @property
    def asking(self) -> Asking:
        return self.session.watched.asking

    @property
    def is_displayed(self) -> bool:
        """Its key opens it."""
        return self.session.can_ask

    def commands(self) -> Sequence[Command]:
        return _WHILE_OPEN if self.asking.is_open else (_ASK,)

    def idle_labels(self) -> list[str]:
        """Of the keys with nothing to do. They are still taken, so that Enter edits no cell."""
        is_useful = {
            "Reasons": len(self.asking.reasons) > 1,
            "Go there": self.asking.step_to_go_to is not None,
            "Go back": self.asking.can_go_back,
        }
        return [label for label in is_useful if not is_useful[label]]

    def action_ask(self) -> None:
        self.session.ask_why()

    def action_close(self) -> None:
        self.asking.close()

    def action_choose(self, direction: int) -> None:
        self.asking.choose_next(direction)

    def action_go_there(self) -> None:
        if (step := self.asking.step_to_go_to) is not None:
            self.asking.leave_for_reason()
            self.session.playback.seek(step)

    def action_go_back(self) -> None:
        if self.asking.can_go_back:
            doubt = self.asking.way_back()
            self.session.playback.seek(doubt.step)
            self.session.go_to_spot(doubt.spot)

    def draw(self) -> Content:
        from gridtui.tracing.arena import spot_text

        asking, probe = self.asking, self.session.watched.probe
        title = plain(_("Why?"), "bold $accent")
        if not asking.doubt:
            self.set_title(title)
            return plain(probe.headline() if probe else "", MUTED)
        about = _("{cell} at step {step}")
        title += " " + about.format(cell=spot_text(asking.doubt.spot), step=asking.doubt.step)
        answers = [self._lines_of(index) for index in range(len(asking.reasons))]
        first = 0  # whole reasons scroll away, until the chosen one fits
        while (
            first < asking.chosen and _height(answers[first : asking.chosen + 1]) > self.size.height
        ):
            first += 1
        last = asking.chosen + 1
        while last < len(answers) and _height(answers[first : last + 1]) <= self.size.height:
            last += 1
        if first or last < len(answers):
            place = _("reason {number} of {count}")
            title += " · " + place.format(number=asking.chosen + 1, count=len(answers))
        advice = _("arrows: another cell")
        self.set_title(title + plain(f" · {advice}", MUTED))
        lines = [line for answer in answers[first:last] for line in answer]
        return Content("\n").join(lines or [plain(_("Working…"), MUTED)])

    def _lines_of(self, index: int) -> list[Content]:
        is_chosen = index == self.asking.chosen
        text = with_code(str(self.asking.reasons[index].message), "bold" if is_chosen else MUTED)
        mark = plain("?", "bold $accent") if is_chosen else plain("·", MUTED)
        return hanging(mark, text, self.size.width)


def _height(answers: list[list[Content]]) -> int:
    return sum(map(len, answers))
