"""The top line: what is open, and what state it is in."""

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

from gridtui.ui.widgets.panel import plain
from gridtui.ui.widgets.sheet import Sheet
from gridtui.viewing.session import Session

_PALETTE = "/ All commands"
_OPENS_PALETTE = Style.from_meta({"@click": "app.command_palette"})


class TitleBar(Sheet):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def draw(self) -> Content:
        session, workbook, document = self._session, self._session.workbook, self._session.document
        (problem, grid), cases = session.puzzle, len(workbook.documents)
        before = [plain("gridtui", "bold $primary"), plain(problem.title, "bold")]
        after = [plain(f"{grid.rows}×{grid.columns}", "$foreground 70%")]
        if cases > 1:
            after.append(plain(f"case {workbook.index + 1}/{cases}"))
        if document.pen is not None:
            after.append(plain(f"pen: {problem.cell_names[document.pen]}", "bold $accent"))
        if area := document.selection:
            size = f"{len(area.rows)}×{len(area.columns)}"
            state = f"selecting {size} (v ends)" if document.selecting else f"{size} selected"
            after.append(plain(state, "bold $accent"))
        if session.busy:
            after.append(plain("working…", "bold $warning"))
        room = self.size.width - sum(part.cell_length + 3 for part in before + after) - 2
        name = plain(workbook.name).truncate(max(1, room), ellipsis=True)
        content = Content("   ").join([*before, name + (" *" if workbook.dirty else ""), *after])
        if (spare := self.size.width - content.cell_length) > cell_len(_PALETTE) + 2:
            label = plain(_PALETTE, "$foreground 70%").stylize(_OPENS_PALETTE)
            content = Content.assemble(content, " " * (spare - label.cell_length), label)
        return content
