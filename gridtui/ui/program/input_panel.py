"""The lines under a program that is watched on any input, and the keys for that."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from gridtui.editing.input_book import InputDocument
from gridtui.translation import N_, _
from gridtui.ui.playing.panel import Paragraph, Priority
from gridtui.ui.program.watch_panel import SHOW_FIX, SHOW_VARIABLE, WatchPanel
from gridtui.ui.shell.dialogs import Prompt
from gridtui.ui.shell.keymap import EDIT, WATCH, Command
from gridtui.ui.shell.panes import flow
from gridtui.ui.shell.text import plain

_TEXT = Command(EDIT, N_("Edit the input's text"), "edit_text", keys="e", footer=N_("Input"))
_CELLS = (
    Command(EDIT, N_("Next word in the cell"), "next_word", keys="enter"),
    Command(EDIT, N_("Write any word"), "ask_for_word", keys="c"),
    Command(
        EDIT,
        N_("Write and move on"),
        actions_by_keys={str(digit): f"write_digit({digit})" for digit in range(10)},
        key_display="0-9",
    ),
)
_SEARCHES = (
    Command(WATCH, N_("Choose a search"), "choose_search", keys="s", footer=N_("Searches")),
    Command(WATCH, N_("Next search"), "turn_search(1)", keys="n"),
    Command(WATCH, N_("Previous search"), "turn_search(-1)", keys="N"),
)
_AGAINST = (
    Command(WATCH, N_("To where they differ"), "go_to_difference", keys="!", footer=N_("Diff")),
    Command(WATCH, N_("Yours or the reference"), "take_turns", keys="tab", footer=N_("Swap")),
)


class InputPanel(WatchPanel):
    @property
    def document(self) -> InputDocument:
        assert self.session.input
        return self.session.input

    def commands(self) -> Sequence[Command]:
        if not self.session.input:
            return ()
        probe = self.session.watched.input_probe
        commands = [_TEXT, *_CELLS, SHOW_FIX]
        if self.document.has_grid:
            commands.append(SHOW_VARIABLE)
        if probe and probe.total > 1:
            commands += _SEARCHES
        if probe and probe.reference and self.document.has_grid:
            commands += _AGAINST
        return commands

    @flow
    async def action_edit_text(self) -> None:
        from gridtui.ui.program.input_dialogs import EditText

        self.session.pause()
        self.document.let_go()
        if (text := await self.pane_screen.ask(EditText(self.document.text))) is not None:
            self.document.change_text(text)

    def action_next_word(self) -> None:
        if self.document.row_just_typed:  # people end each row that they type with Enter
            self.document.row_just_typed = False
        else:
            self.document.write_next_word()

    def action_write_digit(self, digit: int) -> None:
        had_selection = self.document.selection is not None
        self.document.write_word(str(digit))
        if not had_selection:
            self.document.move_on()

    @flow
    async def action_ask_for_word(self) -> None:
        message = _("For this cell, or for each cell of the selection.")
        dialog = Prompt(_("Write any word"), message, self.document.checked, self.document.word)
        if word := await self.pane_screen.ask(dialog):
            self.document.write_word(word)

    def action_turn_search(self, direction: int) -> None:
        if probe := self.session.watched.input_probe:
            self.session.go_to_search(probe.search_beside(self.session.playback.step, direction))

    @flow
    async def action_choose_search(self) -> None:
        from gridtui.ui.program.input_dialogs import SearchList

        if probe := self.session.watched.input_probe:
            self.session.pause()
            current = probe.search_at(self.session.playback.step)
            dialog = SearchList(probe, current)
            if (search := await self.pane_screen.ask(dialog)) is not None:
                self.session.go_to_search(search)

    def action_go_to_difference(self) -> None:
        if probe := self.session.watched.input_probe:
            probe.go_to_difference()

    def parts(self) -> Iterator[Paragraph]:
        probe = self.session.watched.input_probe
        if not probe:
            return
        episode = probe.episode
        yield from self.cause(probe)
        yield from self.crash(probe)
        if episode and episode.comparison and episode.fault:
            yield from self.fault(probe, str(episode.comparison))
        if note := probe.build_note():
            yield Paragraph(Priority.ESSENTIAL, plain(note, "bold $error"))
        if not episode or probe.is_running:
            yield Paragraph(Priority.ESSENTIAL, plain(probe.headline(), "bold"))
        else:
            yours = plain(episode.headline(), "bold $accent")
            outputs = [
                yours if episode.agrees else self.their_headline(probe),
                plain(episode.reference_headline(), "bold"),
            ]
            yield Paragraph(Priority.ESSENTIAL, Content("   ").join(outputs))
        if not episode:
            return
        if episode.comparison and not episode.fault:
            yield Paragraph(Priority.WARNING, plain(str(episode.comparison), "$warning"))
        if sentence := self.narration():
            yield Paragraph(Priority.NARRATION, sentence)
        if note := episode.note():
            yield Paragraph(Priority.WARNING, plain(note, "$warning"))
