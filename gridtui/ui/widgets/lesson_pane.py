"""A lesson's page of text, and the keys that turn it."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from gridtui.lessons import Bookmark
from gridtui.translation import N_, _, spoken
from gridtui.ui.commands import Command, FooterEntry
from gridtui.ui.flows.learning import open_page
from gridtui.ui.panes import Pane, flow
from gridtui.ui.text import plain

_LESSON = N_("Lesson")


def _onward(title: str, label: str, action: str) -> Command:
    footer = FooterEntry(label=label)
    return Command(title=title, section=_LESSON, action=action, keys="n", footer=footer)


_NEXT_PAGE = _onward(N_("Next page"), N_("Next"), "go_on")
_NEXT_LESSON = _onward(N_("Next lesson"), N_("Next lesson"), "go_on")
_FINISH = _onward(N_("Finish the lessons"), N_("Finish"), "finish")
_COMMANDS = (
    Command(
        title=N_("Previous page"),
        section=_LESSON,
        action="go_back",
        keys="b",
        footer=FooterEntry(label=N_("Back")),
    ),
    Command(
        title=N_("Leave the lesson"),
        section=_LESSON,
        action="leave",
        keys="escape",
        footer=FooterEntry(label=N_("Leave"), keys="esc"),
    ),
)


class LessonPane(Static, Pane):
    DEFAULT_CSS = """
    LessonPane {
        display: none;
        height: auto;
        min-height: 4;
        padding: 0 1;
        background: $surface;
        border-top: solid $accent;
        border-title-color: $accent;
    }
    """
    _shown: tuple[Bookmark | None, str] | None = None  # the page, and its language

    def redraw(self) -> None:
        bookmark = self.pane_screen.bookmark
        if (bookmark, spoken()) == self._shown:
            return
        self._shown, self.display = (bookmark, spoken()), bookmark is not None
        if bookmark:
            lesson = bookmark.lesson
            heading = _("Lesson {number}: {title}")
            self.border_title = Content.assemble(
                (heading.format(number=bookmark.lesson_number, title=_(lesson.title)), "bold"),
                f" · {bookmark.page_number}/{len(lesson.pages)}",
            )
            self.update(plain(_(bookmark.page.text)))

    @property
    def is_displayed(self) -> bool:
        """Keys that are typed before the next frame count too."""
        return self.pane_screen.bookmark is not None

    def commands(self) -> Sequence[Command]:
        if not (bookmark := self.pane_screen.bookmark):
            return ()
        if not (following := bookmark.following()):
            return _FINISH, *_COMMANDS
        return _NEXT_LESSON if following.page_number == 1 else _NEXT_PAGE, *_COMMANDS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave":  # Esc first drops a selection or lifts the pen
            document = self.session.document
            return document.selection is None and document.pen is None
        return True

    @flow
    async def action_go_on(self) -> None:
        bookmark = self.pane_screen.bookmark
        if bookmark and (following := bookmark.following()):
            await open_page(self.pane_screen, following)

    @flow
    async def action_go_back(self) -> None:
        if bookmark := self.pane_screen.bookmark:
            await open_page(self.pane_screen, bookmark.preceding() or bookmark)

    def action_leave(self) -> None:
        self.pane_screen.leave_lesson()

    action_finish = action_leave
