"""The main screen: its layout, and the actions that belong to no one pane."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Footer

from gridtui.editing.workbook import Workbook
from gridtui.ui.commands import Command, FooterPlace
from gridtui.ui.dialogs.help import Help
from gridtui.ui.dialogs.printed import Printed
from gridtui.ui.explorer_commands import PROBE_COMMANDS, SCREEN_COMMANDS
from gridtui.ui.flows import checking, learning, opening, preferences, saving, sharing
from gridtui.ui.palette import Commands
from gridtui.ui.panes import Flow, PaneScreen, flow
from gridtui.ui.widgets.animation_player import AnimationPlayer
from gridtui.ui.widgets.comparison import Comparison
from gridtui.ui.widgets.grid_editor import GridEditor
from gridtui.ui.widgets.lesson_pane import LessonPane
from gridtui.ui.widgets.solver_panel import SolverPanel
from gridtui.ui.widgets.source_pane import SourcePane
from gridtui.ui.widgets.title_bar import TitleBar
from gridtui.ui.widgets.watch_panel import WatchPanel
from gridtui.viewing.session import THEIR_SIDE

_ROWS_FOR_EVERY_PANE = 28  # with fewer, a lesson takes the place of another pane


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
        session = self.session
        has_source = session.watching and bool(session.probe and session.probe.submission.file)
        session.takes_turns = has_source and not self.has_class("-wide")
        if not session.takes_turns:
            session.turn = THEIR_SIDE
        self.set_class(session.comparing, "-comparing")
        self.set_class(session.watching, "-watching")
        self.set_class(has_source, "-with-source")
        self.set_class(session.takes_turns, "-taking-turns")
        self._make_room_for_lesson()

    def _make_room_for_lesson(self) -> None:
        is_cramped = self.bookmark is not None and self.size.height < _ROWS_FOR_EVERY_PANE
        hides_player = is_cramped and self.session.watching
        # None hands the choice back to the style sheet.
        for comparison in self.query_children(Comparison):
            comparison.styles.display = "none" if is_cramped else None
        for player in self.query_children(AnimationPlayer):
            player.styles.display = "none" if hides_player else None

    def left_out_of_footer(self) -> Sequence[FooterPlace]:
        if self.bookmark:
            return self._left_out_in_a_lesson()
        if not self.session.watching:
            left_out = [] if self.has_class("-wide") else [FooterPlace.STEP, FooterPlace.SAVE]
            return (
                [*left_out, FooterPlace.OPEN, FooterPlace.LEARN] if self.session.probe else left_out
            )
        least_needed = [FooterPlace.COMPARE, FooterPlace.CHECK, FooterPlace.OPEN, FooterPlace.SAVE]
        least_needed.append(FooterPlace.LEARN)
        return least_needed if self.has_class("-wide") else [*least_needed, FooterPlace.DRAW]

    def _left_out_in_a_lesson(self) -> Sequence[FooterPlace]:
        kept = {FooterPlace.FIRST, FooterPlace.PLAY, FooterPlace.STEP}
        kept |= {FooterPlace.LEARN, FooterPlace.HELP, FooterPlace.QUIT}
        return [place for place in FooterPlace if place not in kept]

    def commands(self) -> Sequence[Command]:
        return SCREEN_COMMANDS + PROBE_COMMANDS if self.session.probe else SCREEN_COMMANDS

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        match action:
            case "turn_case":
                return len(session.workbook.documents) > 1
            case "copy_answer" | "export":
                return bool(session.recordings)
            case "check_again":
                return checking.last_submission(session) is not None
            case "open_failing_grid":
                return checking.last_failure(session) is not None
        return True

    def action_save(self) -> None:
        self.start_flow(saving.save)

    def action_save_as(self) -> None:
        self.start_flow(saving.save_as)

    def action_open(self) -> None:
        self.start_flow(opening.open_library)

    def action_new_puzzle(self) -> None:
        self.start_flow(opening.new_puzzle)

    def action_read_as(self) -> None:
        self.start_flow(opening.read_as_another_problem)

    def action_learn(self) -> None:
        self.start_flow(learning.choose_lesson)

    def action_export(self) -> None:
        self.start_flow(sharing.export_picture)

    def action_check_solution(self) -> None:
        self.start_flow(checking.check_solution)

    def action_check_again(self) -> None:
        self.start_flow(checking.check_again)

    def action_open_failing_grid(self) -> None:
        self.start_flow(checking.open_failing_grid)

    # The palette offers these two only after a check, but their keys always answer.
    action_check_now = action_check_again
    action_look_for_failing_grid = action_open_failing_grid

    def action_stop_checking(self) -> None:
        self.session.watch(None)

    @flow
    async def action_show_printed(self) -> None:
        if not (probe := self.session.probe):
            return
        if probe.run or probe.build_error:
            await self.ask(Printed(probe.run.attempt if probe.run else None, probe.build_error))
        else:
            self.tell(probe.headline())

    def action_turn_case(self, direction: int) -> None:
        workbook = self.session.workbook
        workbook.index = (workbook.index + direction) % len(workbook.documents)
        self.session.viewport.fitted = True

    def action_copy_puzzle(self) -> None:
        sharing.copy_puzzle(self)

    def action_copy_answer(self) -> None:
        sharing.copy_answer(self)

    @flow
    async def action_help(self) -> None:
        if await self.ask(Help(self.keymap().for_help())):
            self.app.action_command_palette()

    def action_choose_theme(self) -> None:
        self.start_flow(preferences.choose_theme)

    def action_choose_language(self) -> None:
        self.start_flow(preferences.choose_language)

    @flow
    async def action_quit(self) -> None:
        if await saving.may_leave(self):
            self.safekeeper.abandon()
            self.app.exit()
