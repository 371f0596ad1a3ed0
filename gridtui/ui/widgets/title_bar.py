"""The top line: what is open, and what state it is in."""

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from gridtui.ui.panes import Pane
from gridtui.ui.text import plain

_GAP = "   "
_UNSAVED = " *"
_PALETTE = "/ All commands"
_OPENS_PALETTE = Style.from_meta({"@click": "app.command_palette"})


class TitleBar(Static, Pane):
    ALLOW_SELECT = False
    PERMANENT = True
    _shown = Content()

    def redraw(self) -> None:
        content = self._line()
        if not content.is_same(self._shown):
            self._shown = content
            self.update(content, layout=False)

    def on_resize(self) -> None:
        if self.pane_screen.pacer.is_held:
            self.pane_screen.pacer.request()
        else:
            self.redraw()

    def _line(self) -> Content:
        session, workbook, document = self.session, self.session.workbook, self.session.document
        (problem, grid), cases = session.puzzle, len(workbook.documents)
        before = [plain("gridtui", "bold $primary"), plain(problem.title, "bold")]
        after = [plain(f"{grid.rows}×{grid.columns}", "$foreground 70%")]
        if cases > 1:
            after.append(plain(f"case {workbook.index + 1}/{cases}"))
        if document.pen is not None:
            after.append(plain(f"pen: {problem.symbols[document.pen].name}", "bold $accent"))
        if area := document.selection:
            size = f"{len(area.rows)}×{len(area.columns)}"
            state = f"selecting {size} (v ends)" if document.selecting else f"{size} selected"
            after.append(plain(state, "bold $accent"))
        if session.busy:
            after.append(plain("working…", "bold $warning"))
        room = (
            self.size.width
            - sum(part.cell_length + len(_GAP) for part in before + after)
            - len(_UNSAVED)
        )
        name = plain(workbook.name).truncate(max(1, room), ellipsis=True)
        if workbook.dirty:
            name += _UNSAVED
        content = Content(_GAP).join([*before, name, *after])
        if (spare := self.size.width - content.cell_length) > cell_len(_PALETTE) + 2:
            label = plain(_PALETTE, "$foreground 70%").stylize(_OPENS_PALETTE)
            content = Content.assemble(content, " " * (spare - label.cell_length), label)
        return content
