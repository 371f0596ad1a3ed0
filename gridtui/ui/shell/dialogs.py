"""The dialogs that every feature uses: choosing from a list, typing a line, and waiting."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, ProgressBar, Static
from textual.widgets.option_list import Option

from gridtui.formats.errors import PuzzleError
from gridtui.problems.shared.problem import Idea, Problem
from gridtui.translation import N_, Message, _
from gridtui.ui.shell.text import MUTED, in_every_language, plain

T = TypeVar("T")


class Dialog(ModalScreen[T | None], Generic[T]):
    """Esc answers None."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer", priority=True)]
    HINT = N_("Enter: choose · Esc: cancel")

    def __init__(self, heading: str) -> None:
        super().__init__()
        self._heading = heading
        self._answered = False

    def compose(self) -> ComposeResult:
        with Vertical(classes="box") as box:
            box.border_title = plain(self._heading)
            box.border_subtitle = Content(_(self.HINT))
            yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def write(self, selector: str, text: str, style: str = "") -> None:
        self.query_one(selector, Static).update(plain(text, style))

    def action_answer(self, value: T | None = None) -> None:
        # A held key can answer twice before the dialog has gone.
        if not self._answered and self.is_active:
            self._answered = True
            self.dismiss(value)


def can_page(options: OptionList) -> bool:
    """Textual raises KeyError on paging a list that is not laid out yet, or has no room."""
    return bool(options.scrollable_content_region)


class PageableList(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("page_up", "page_down") or can_page(self)


class Choose(Dialog[T]):
    """Arrows and Enter answer it, so it works under any input method.

    A label that is a `Message` answers to its letters in every language.
    """

    def __init__(
        self,
        heading: str,
        message: str | Content,
        choices: Mapping[str, T] | Mapping[Message, T],
        start: T | None = None,
    ) -> None:
        super().__init__(heading)
        self._message = plain(message) if isinstance(message, str) else message
        self._typed = ""
        self._labels: list[str | Message] = [*choices]
        self._values = list(choices.values())
        self._start = next((at for at, value in enumerate(self._values) if value == start), 0)

    def body(self) -> ComposeResult:
        if self._message:
            yield Static(self._message, classes="message")
        options = PageableList(*(plain(f" {label}") for label in self._labels))
        options.highlighted = self._start
        yield options

    def on_key(self, event: events.Key) -> None:
        """Typing the start of a choice goes to it."""
        if not (event.is_printable and event.character):
            return
        for typed in (self._typed + event.character.lower(), event.character.lower()):
            for index, label in enumerate(self._labels):
                wordings = in_every_language(partial(str, label))
                if any(wording.lower().startswith(typed) for wording in wordings):
                    self._typed, self.query_one(OptionList).highlighted = typed, index
                    return

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(self._values[event.option_index])


class ChooseProblem(Dialog[Problem]):
    """Grouped by idea. Typing narrows the list, by name, title or number."""

    HINT = N_("Type to filter · Enter: choose · Esc: cancel")

    def __init__(
        self, heading: str, message: str, problems: Sequence[Problem], start: Problem | None = None
    ) -> None:
        super().__init__(heading)
        self._message = message
        self._problems = {problem.name: problem for problem in problems}
        self._start = start if start in problems else problems[0]
        self._filter = ""

    def body(self) -> ComposeResult:
        yield Static(classes="message")
        yield PageableList()

    def on_mount(self) -> None:
        self._fill()

    def on_key(self, event: events.Key) -> None:
        if event.key == "backspace":
            self._filter = self._filter[:-1]
        elif event.is_printable and event.character:
            self._filter += event.character
        else:
            return
        self._fill()

    def _fill(self) -> None:
        found = [
            problem
            for problem in self._problems.values()
            if has_words(partial(problem_names, problem), self._filter)
        ]
        options = self.query_one(OptionList).clear_options()
        for idea in Idea:
            if members := [problem for problem in found if problem.idea is idea]:
                options.add_option(Option(plain(_(idea.value), "bold $primary"), disabled=True))
                options.add_options(Option(plain(f"  {each.title}"), each.name) for each in members)
        message = plain(self._message)
        if self._filter:
            options.action_first()
            message = plain(_("Filter: {text}").format(text=self._filter), "bold $accent")
        elif self._start:
            options.highlighted = options.get_option_index(self._start.name)
        if not found:
            message += "\n" + _("Nothing matches. Backspace widens the filter.")
        self.query_one(".message", Static).update(message)
        self.query_one(".message").display = bool(message)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(self._problems[str(event.option_id)])


def problem_names(problem: Problem) -> str:
    return f"{problem.name} {problem.title} {problem.number}"


def has_words(wording: Callable[[], str], wanted: str) -> bool:
    """Each may be in any language."""
    text = " ".join(in_every_language(wording)).casefold()
    return all(word in text for word in wanted.casefold().split())


class Notice(Choose[None]):
    """Stays until it has been read."""

    def __init__(self, heading: str, message: Content) -> None:
        super().__init__(heading, message, {Message("Back to the grid"): None})


class Prompt(Dialog[T]):
    """Stays open, with the reason, for as long as `parse` raises ValueError."""

    HINT = N_("Enter: accept · Esc: cancel")

    def __init__(
        self, heading: str, message: str, parse: Callable[[str], T], start: str = ""
    ) -> None:
        super().__init__(heading)
        self._message = message
        self._parse = parse
        self._start = start

    def body(self) -> ComposeResult:
        yield Static(plain(self._message), classes="message")
        yield Input(plain(self._start).plain)
        yield Static(classes="complaint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.action_answer(self._parse(event.value))
        except ValueError as error:
            self.write(".complaint", str(error))


def error_report(error: PuzzleError) -> Content:
    """The message, and under it the line with the place marked."""
    if not error.text:
        return plain(str(error))
    before, at, after = error.excerpt()
    margin = f"{error.line} │ "
    pointer = " " * Content(margin + before).cell_length + "^"
    return Content.assemble(
        f"{error}\n\n",
        (margin, MUTED),
        before,
        (at, "bold reverse $error"),
        f"{after}\n",
        (pointer, "bold $error"),
    )


class Waiting(Dialog[bool]):
    """Answers True when the work ends."""

    HINT = N_("Esc: cancel")

    def __init__(self, heading: str, *, keeps_keys: bool) -> None:
        super().__init__(heading)
        self.keeps_keys = keeps_keys  # whether keys typed meanwhile take effect afterwards
        self._progress = _("Working…"), 0, 0
        self._finished = False

    def body(self) -> ComposeResult:
        yield Static(plain(self._progress[0]), classes="message")
        yield ProgressBar(show_eta=False, show_percentage=False)

    def report(self, activity: str, done: int, total: int) -> None:
        """Safe to call from any thread."""
        self._progress = activity, done, total

    def finish(self) -> None:
        self._finished = True

    def on_mount(self) -> None:
        self.set_interval(0.05, self._show)

    def _show(self) -> None:
        if self._finished:
            self.action_answer(value=True)
            return
        activity, done, total = self._progress
        self.write(".message", activity)
        self.query_one(ProgressBar).update(total=total or None, progress=done)
