"""The main screen: its layout, and the commands that belong to no one pane."""

from collections.abc import Collection, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer

from gridtui.editing.workbook import Workbook
from gridtui.translation import N_
from gridtui.ui import preferences
from gridtui.ui.drawing.grid_editor import GridEditor
from gridtui.ui.files import opening, saving, sharing
from gridtui.ui.learning.lesson_pane import LessonPane, choose_lesson
from gridtui.ui.palette import Commands, Help
from gridtui.ui.playing.animation_player import AnimationPlayer
from gridtui.ui.playing.comparison import Comparison
from gridtui.ui.playing.solver_panel import SolverPanel
from gridtui.ui.program import submitting
from gridtui.ui.program.source_pane import SourcePane
from gridtui.ui.program.watch_panel import Printed, WatchPanel
from gridtui.ui.shell.keymap import APP, FILE, WATCH, Command, FooterEntry, FooterPlace
from gridtui.ui.shell.panes import Flow, PaneScreen, flow
from gridtui.ui.title_bar import TitleBar

SCREEN_COMMANDS = (
    Command(
        title=N_("Save"),
        section=FILE,
        action="save",
        keys="ctrl+s",
        footer=FooterEntry(label=N_("Save"), keys="^s", place=FooterPlace.SAVE),
    ),
    Command(title=N_("Save as"), section=FILE, action="save_as"),
    Command(
        title=N_("Open"),
        section=FILE,
        action="open",
        keys="ctrl+o",
        footer=FooterEntry(label=N_("Open"), keys="^o", place=FooterPlace.OPEN),
    ),
    Command(title=N_("New puzzle"), section=FILE, action="new_puzzle", keys="ctrl+n"),
    Command(title=N_("Read as another problem"), section=FILE, action="read_as", keys="a"),
    Command(title=N_("Next case"), section=FILE, action="turn_case(1)", keys="n"),
    Command(title=N_("Previous case"), section=FILE, action="turn_case(-1)", keys="N"),
    Command(title=N_("Copy the puzzle as judge text"), section=FILE, action="copy_puzzle"),
    Command(title=N_("Copy the answer as judge text"), section=FILE, action="copy_answer"),
    Command(title=N_("Export a GIF or PNG"), section=FILE, action="export"),
    Command(title=N_("Check my solution"), section=APP, action="check_solution"),
    Command(
        title=N_("Check it again"),
        section=APP,
        action="check_again",
        keys="r",
        key_action="check_now",
        footer=FooterEntry(label=N_("Check"), place=FooterPlace.CHECK),
    ),
    Command(
        title=N_("Open the failing grid"),
        section=APP,
        action="open_failing_grid",
        keys="x",
        key_action="look_for_failing_grid",
    ),
    Command(
        title=N_("Take a lesson"),
        section=APP,
        action="learn",
        keys="L",
        footer=FooterEntry(label=N_("Learn"), keys="L", place=FooterPlace.LEARN),
    ),
    Command(
        title=N_("Help"),
        section=APP,
        action="help",
        keys="? f1",
        footer=FooterEntry(label=N_("Help"), keys="?", place=FooterPlace.HELP),
    ),
    Command(
        title=N_("Every command by name"),
        section=APP,
        action="app.command_palette",
        keys="/ ctrl+p",
        in_palette=False,
    ),
    Command(title=N_("Change the theme"), section=APP, action="choose_theme"),
    Command(
        title=preferences.LANGUAGE_TITLE,
        section=APP,
        action="choose_language",
        search_words=("English", "Korean", "영어", "한국어", "한글"),
    ),
    Command(
        title=N_("Quit"),
        section=APP,
        action="quit",
        keys="q ctrl+q ctrl+c",
        key_display="q Ctrl+C",
        footer=FooterEntry(label=N_("Quit"), keys="q", place=FooterPlace.QUIT),
    ),
)
PROBE_COMMANDS = (
    Command(
        title=N_("Show what it printed"),
        section=WATCH,
        action="show_printed",
        keys="o",
        footer=FooterEntry(label=N_("Output"), place=FooterPlace.WATCH),
    ),
    Command(title=N_("Stop running my solution"), section=WATCH, action="stop_checking", keys="X"),
)


_ROWS_FOR_EVERY_PANE = 28  # with fewer, a lesson takes the place of another pane
_KEPT_IN_A_LESSON = {FooterPlace.FIRST, FooterPlace.PLAY, FooterPlace.STEP}
_KEPT_IN_A_LESSON |= {FooterPlace.LEARN, FooterPlace.HELP, FooterPlace.QUIT}
_LEAST_NEEDED = {FooterPlace.COMPARE, FooterPlace.CHECK, FooterPlace.OPEN}  # while watching
_LEAST_NEEDED |= {FooterPlace.SAVE, FooterPlace.LEARN}


class Explorer(PaneScreen):
    COMMANDS: ClassVar = {Commands}  # Textual's name for what fills the palette
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (56, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self, workbook: Workbook, on_start: Flow | None) -> None:
        super().__init__(workbook)
        self._on_start = on_start

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Horizontal(GridEditor(side=0), GridEditor(side=1), SolverPanel(), SourcePane())
        yield Comparison()
        yield WatchPanel()
        yield AnimationPlayer()
        yield LessonPane()
        yield Footer(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.call_later(self.pacer.request))
        self.call_after_refresh(
            self.start_flow, lambda screen: opening.start(screen, self._on_start)
        )

    def redraw(self) -> None:
        if self.is_attached:
            self._arrange()
        super().redraw()

    def _arrange(self) -> None:
        session, probe = self.session, self.session.watched.probe
        has_source = session.watching and bool(probe and probe.submission.file)
        session.watched.make_room(for_both=not has_source or self.has_class("-wide"))
        self.set_class(session.solving.comparing, "-comparing")
        self.set_class(session.watching, "-watching")
        self.set_class(has_source, "-with-source")
        self.set_class(session.watched.takes_turns, "-taking-turns")
        self._make_room_for_lesson()

    def _make_room_for_lesson(self) -> None:
        is_cramped = self.bookmark is not None and self.size.height < _ROWS_FOR_EVERY_PANE
        hides_player = is_cramped and self.session.watching
        # None hands the choice back to the style sheet.
        for comparison in self.query_children(Comparison):
            comparison.styles.display = "none" if is_cramped else None
        for player in self.query_children(AnimationPlayer):
            player.styles.display = "none" if hides_player else None

    def left_out_of_footer(self) -> Collection[FooterPlace]:
        is_wide = self.has_class("-wide")
        if self.bookmark:
            return set(FooterPlace) - _KEPT_IN_A_LESSON
        if self.session.watching:
            return _LEAST_NEEDED if is_wide else _LEAST_NEEDED | {FooterPlace.DRAW}
        left_out = [] if is_wide else [FooterPlace.STEP, FooterPlace.SAVE]
        if self.session.watched.probe:
            left_out += [FooterPlace.OPEN, FooterPlace.LEARN]
        return left_out

    def commands(self) -> Sequence[Command]:
        return SCREEN_COMMANDS + PROBE_COMMANDS if self.session.watched.probe else SCREEN_COMMANDS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        match action:
            case "turn_case":
                return len(session.workbook.documents) > 1
            case "copy_answer" | "export":
                return bool(session.recordings)
            case "check_again":
                return submitting.last_submission(session) is not None
            case "open_failing_grid":
                return submitting.last_failure(session) is not None
        return True

    action_save = flow(saving.save)
    action_save_as = flow(saving.save_as)
    action_open = flow(opening.open_library)
    action_new_puzzle = flow(opening.new_puzzle)
    action_read_as = flow(opening.read_as_another_problem)
    action_copy_puzzle = sharing.copy_puzzle
    action_copy_answer = sharing.copy_answer
    action_export = flow(sharing.export_picture)
    action_learn = flow(choose_lesson)
    action_choose_theme = flow(preferences.choose_theme)
    action_choose_language = flow(preferences.choose_language)
    action_check_solution = flow(submitting.check_solution)
    action_check_again = flow(submitting.check_again)
    action_open_failing_grid = flow(submitting.open_failing_grid)
    # The palette offers these two only after a check, but their keys always answer.
    action_check_now = action_check_again
    action_look_for_failing_grid = action_open_failing_grid

    def action_stop_checking(self) -> None:
        self.session.watch(None)

    @flow
    async def action_show_printed(self) -> None:
        if not (probe := self.session.watched.probe):
            return
        if probe.run or probe.build_error:
            await self.ask(Printed(probe.run.attempt if probe.run else None, probe.build_error))
        else:
            self.tell(probe.headline())

    def action_turn_case(self, direction: int) -> None:
        workbook = self.session.workbook
        workbook.index = (workbook.index + direction) % len(workbook.documents)
        self.session.view.viewport.fit()

    @flow
    async def action_help(self) -> None:
        if await self.ask(Help(self.keymap().for_help())):
            self.app.action_command_palette()

    @flow
    async def action_quit(self) -> None:
        if await saving.may_leave(self):
            self.safekeeper.abandon()
            self.app.exit()
