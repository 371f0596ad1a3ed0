"""The top line: what is open, and what state it is in."""

from rich.cells import cell_len
from textual.content import Content
from textual.style import Style

from gridtui.formats.sources import shown_name
from gridtui.translation import _
from gridtui.ui.shell.line_view import LinePane
from gridtui.ui.shell.text import MUTED, plain

_GAP = "   "
_UNSAVED = " *"
_OPENS_PALETTE = Style.from_meta({"@click": "app.command_palette"})


class TitleBar(LinePane):
    PERMANENT = True

    def draw(self) -> Content:
        session, workbook, document = self.session, self.session.workbook, self.session.document
        (problem, grid), cases = session.puzzle, len(workbook.documents)
        before = [plain("gridtui", "bold $primary"), plain(problem.title, "bold")]
        after = [plain(f"{grid.rows}×{grid.columns}", MUTED)]
        if session.input and not session.input.has_grid:
            after.clear()
        elif grid.layers > 1:
            after[0] += plain(f"×{grid.layers}", MUTED)
        if document.typed:
            after.append(plain(_("typing {digits}").format(digits=document.typed), "bold $accent"))
        if cases > 1:
            case = _("case {number}/{count}").format(number=workbook.index + 1, count=cases)
            after.append(plain(case))
        if document.pen is not None:
            symbol = problem.symbols[document.pen]
            pen = _("pen: {symbol}").format(symbol=_(symbol.name) if symbol.name else symbol.text)
            after.append(plain(pen, "bold $accent"))
        if area := document.selection:
            size = f"{len(area.rows)}×{len(area.columns)}"
            state = _("selecting {size} (v ends)") if document.selecting else _("{size} selected")
            after.append(plain(state.format(size=size), "bold $accent"))
        if session.busy:
            after.append(plain(_("working…"), "bold $warning"))
        taken = sum(part.cell_length + len(_GAP) for part in before + after)
        room = self.size.width - taken - len(_UNSAVED)
        name = plain(shown_name(workbook.name)).truncate(max(1, room), ellipsis=True)
        if workbook.dirty:
            name += _UNSAVED
        content = Content(_GAP).join([*before, name, *after])
        palette = _("/ All commands")
        if (spare := self.size.width - content.cell_length) > cell_len(palette) + 2:
            label = plain(palette, MUTED).stylize(_OPENS_PALETTE)
            content = Content.assemble(content, " " * (spare - label.cell_length), label)
        return content
