"""The main screen: its layout, and the commands that belong to no one pane."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer

from gridtui.editing.workbook import Workbook
from gridtui.problems.shared.inputs import Cases
from gridtui.translation import N_, Message, _
from gridtui.ui import preferences
from gridtui.ui.drawing.grid_editor import GridEditor
from gridtui.ui.drawing.legend import Legend
from gridtui.ui.files import opening, saving, sharing
from gridtui.ui.learning.lesson_pane import LessonPane, choose_lesson
from gridtui.ui.palette import Commands, Help
from gridtui.ui.playing.animation_player import AnimationPlayer
from gridtui.ui.playing.comparison import Comparison
from gridtui.ui.playing.solver_panel import SolverPanel
from gridtui.ui.program import submitting
from gridtui.ui.program.input_panel import InputPanel
from gridtui.ui.program.source_pane import SourcePane
from gridtui.ui.program.watch_panel import Printed, WatchPanel
from gridtui.ui.program.why_panel import WhyPanel
from gridtui.ui.shell.dialogs import Choose
from gridtui.ui.shell.keymap import APP, FILE, FOOTER_ORDER, WATCH, Command
from gridtui.ui.shell.panes import Flow, PaneScreen, flow
from gridtui.ui.title_bar import TitleBar

SCREEN_COMMANDS = (
    Command(FILE, N_("Save"), "save", keys="ctrl+s", footer=N_("Save")),
    Command(FILE, N_("Save as"), "save_as"),
    Command(FILE, N_("Open"), "open", keys="ctrl+o", footer=N_("Open")),
    Command(FILE, N_("New puzzle"), "new_puzzle", keys="ctrl+n"),
    Command(FILE, N_("Read as another problem"), "read_as", keys="a"),
    Command(FILE, N_("Next case"), "turn_case(1)", keys="n", footer=N_("Case")),
    Command(FILE, N_("Previous case"), "turn_case(-1)", keys="N"),
    Command(FILE, N_("Add a case"), "add_case"),
    Command(FILE, N_("Delete the case"), "delete_case"),
    Command(FILE, N_("Copy the puzzle as judge text"), "copy_puzzle"),
    Command(FILE, N_("Copy the answer as judge text"), "copy_answer"),
    Command(FILE, N_("Export a GIF or PNG"), "export"),
    Command(APP, N_("Watch my program"), "watch_program", keys="W", footer=N_("My code")),
    Command(APP, N_("Check my solution"), "check_solution"),
    Command(
        APP,
        N_("Check it again"),
        "check_again",
        keys="r",
        key_action="check_now",
        footer=N_("Check"),
    ),
    Command(
        APP,
        N_("Open the failing grid"),
        "open_failing_grid",
        keys="x",
        key_action="look_for_failing_grid",
    ),
    Command(APP, N_("Take a lesson"), "learn", keys="L", footer=N_("Lessons")),
    Command(APP, N_("Help"), "help", keys="? f1", footer=N_("Help")),
    Command(
        APP, N_("Every command by name"), "app.command_palette", keys="/ ctrl+p", in_palette=False
    ),
    Command(APP, N_("Change the theme"), "choose_theme"),
    Command(
        APP,
        preferences.LANGUAGE_TITLE,
        "choose_language",
        search_words=("English", "Korean", "영어", "한국어", "한글"),
    ),
    Command(
        APP, N_("Quit"), "quit", keys="q ctrl+q ctrl+c", key_display="q Ctrl+C", footer=N_("Quit")
    ),
)
PROBE_COMMANDS = (
    Command(WATCH, N_("Show what it printed"), "show_printed", keys="o", footer=N_("Output")),
    Command(WATCH, N_("Stop running my solution"), "stop_checking", keys="X"),
)


_NEED_A_KNOWN_PROBLEM = {
    *("read_as", "copy_puzzle", "copy_answer", "check_solution", "check_again"),
    *("open_failing_grid", "add_case", "delete_case", "turn_case(1)", "turn_case(-1)"),
}
_SPEED_KEYS = ("left_square_bracket", "right_square_bracket")
_ROWS_FOR_EVERY_PANE = 28  # with fewer, a lesson takes the place of another pane
_KEPT_IN_A_LESSON = {"Play", "Step", "Why?", "Lessons", "Help", "Quit"}
_KEPT_WHILE_ASKING = {"Step", "Reasons", "Go there", "Go back", "Close", "Table", "Help", "Quit"}
_LEAST_NEEDED = {
    "Compare",
    "Check",
    "My code",
    "Open",
    "Save",
    "Lessons",
    "Case",
    "Other",
    "List",
}  # while watching


class Explorer(PaneScreen):
    COMMANDS: ClassVar = {Commands}  # Textual's name for what fills the palette
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (56, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012

    def __init__(self, workbook: Workbook, on_start: Flow | None, *, plays_at_once: bool) -> None:
        super().__init__(workbook)
        self._on_start = on_start
        self._plays_unasked = plays_at_once
        if plays_at_once:
            self.session.playback.toggle()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Horizontal(GridEditor(side=0), GridEditor(side=1), SolverPanel(), SourcePane())
        yield Legend()
        yield Comparison()
        yield WatchPanel()
        yield InputPanel()
        yield WhyPanel()
        yield AnimationPlayer()
        yield LessonPane()
        yield Footer(show_command_palette=False, compact=True)

    def on_mount(self) -> None:
        self._arrange_panes()
        self.app.theme_changed_signal.subscribe(self, lambda _: self.call_later(self.pacer.request))
        self.call_after_refresh(self.start_flow, partial(opening.start, first=self._on_start))

    async def run_key(self, event: events.Key) -> bool:
        """The first key stops a search that nobody asked for, and then does what it always does."""
        if event.key == "space":  # it pauses by itself
            self._plays_unasked = False
        elif event.key not in _SPEED_KEYS:
            self._take_over()
        return await super().run_key(event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if any(grid.region.contains_point(event.screen_offset) for grid in self.query(GridEditor)):
            self._take_over()

    def _take_over(self) -> None:
        if self._plays_unasked:
            self._plays_unasked = False
            self.session.pause()
            self.session.sync()

    def redraw(self) -> None:
        if self.is_attached:
            self._arrange_panes()
            super().redraw()

    def _arrange_panes(self) -> None:
        session, probe = self.session, self.session.watched.probe
        has_source = session.watching and bool(probe and probe.submission.file)
        has_room = not has_source or self.has_class("-wide")
        session.watched.make_room(for_both=has_room, has_both=session.has_other_side)
        self.set_class(session.input is not None, "-any")
        self.set_class(session.solving.comparing, "-comparing")
        self.set_class(session.watching, "-watching")
        self.set_class(session.watched.asking.is_open, "-asking")
        self.set_class(has_source, "-with-source")
        self.set_class(session.watched.takes_turns, "-taking-turns")
        is_cramped = self.bookmark is not None and self.size.height < _ROWS_FOR_EVERY_PANE
        self.set_class(is_cramped, "-cramped")

    def left_out_of_footer(self) -> Collection[str]:
        cause = self.session.watched.cause
        idle = [] if cause and cause.edit else ["Fix"]  # its key only says that there is none
        return [*idle, *self._less_needed_keys()]

    def _less_needed_keys(self) -> Collection[str]:
        is_wide = self.has_class("-wide")
        if self.session.watched.asking.is_open:
            return {*FOOTER_ORDER} - _KEPT_WHILE_ASKING | {*self.query_one(WhyPanel).idle_labels()}
        if self.bookmark:
            return set(FOOTER_ORDER) - _KEPT_IN_A_LESSON
        if self.session.input:
            needed = {
                "Save": self.session.workbook.dirty,
                "My code": not self.session.watched.probe,
            }
            idle = () if self.session.input.has_grid else ("Play", "Step")
            return [*idle, *(label for label in _LEAST_NEEDED if not needed.get(label))]
        if self.session.watching:
            return _LEAST_NEEDED if is_wide else _LEAST_NEEDED | {"Draw"}
        left_out = [] if is_wide else ["Step", "Save"]
        if self.session.watched.probe:
            left_out += ["Open", "Lessons", "My code"]
        elif not is_wide:
            left_out.append("Check")
        return left_out

    def commands(self) -> Sequence[Command]:
        commands = SCREEN_COMMANDS + (PROBE_COMMANDS if self.session.watched.probe else ())
        if self.session.input:
            return [each for each in commands if each.action not in _NEED_A_KNOWN_PROBLEM]
        return commands

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        match action:
            case "add_case":
                return session.puzzle.problem.layout.cases is not Cases.ONE
            case "turn_case" | "delete_case":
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
    action_watch_program = flow(submitting.watch_program)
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

    def action_add_case(self) -> None:
        self.session.workbook.add_case()

    @flow
    async def action_delete_case(self) -> None:
        choices = {Message("Back to the grid"): False, Message("Delete the case"): True}
        if await self.ask(Choose(_("Delete the case"), _("This cannot be undone."), choices)):
            self.session.workbook.delete_case()

    @flow
    async def action_help(self) -> None:
        if await self.ask(Help(self.keymap().for_help())):
            self.app.action_command_palette()

    @flow
    async def action_quit(self) -> None:
        if await saving.may_leave(self):
            self.safekeeper.abandon()
            self.app.exit()
