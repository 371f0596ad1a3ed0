"""What the mouse does on the grid."""

from textual import events

from gridtui.engine.grid import Place
from gridtui.ui.panes import Pane

_RIGHT_BUTTON = 3
_WHEEL_DISTANCE = 6  # for each notch: columns of the terminal, or half lines


class GridMouse(Pane):
    """The part of `GridEditor` that handles clicks, drags and the wheel."""

    _pressed: Place | None = None
    _dragging = False

    def _place(self, event: events.MouseEvent) -> Place:
        x, y = event.screen_offset - self.content_region.offset
        if self.session.planes_apart and y >= self.session.viewport.height:
            y -= self.session.viewport.height
        return self.session.viewport.place_at(x, y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        place = self._place(event)
        if self.session.puzzle.grid.contains(*place) and self.session.viewport.shows(place):
            self._pressed, self._dragging = place, False
            self.capture_mouse()

    async def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._pressed:
            return
        place = self._place(event)
        if place == self._pressed and not self._dragging:
            return
        async with self.pane_screen.changing_session():
            document = self.session.document
            if not self._dragging:
                self._dragging = True
                document.let_go()
                document.move_to(*self._pressed)
                if not _selects(event):
                    document.lower_pen()
            document.move_to(*place, select=document.pen is None)

    async def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, self._pressed = self._pressed, None
        self.release_mouse()
        if not pressed:
            return
        async with self.pane_screen.changing_session():
            if not self._dragging:
                self.click_cell(pressed, select=_selects(event))
            elif self.session.document.pen is not None:
                self.session.document.let_go()

    def click_cell(self, place: Place, *, select: bool) -> None:
        """The first click only looks, so that inspecting a cell does not change it."""
        document = self.session.document
        if place == document.cursor and not document.selection and not select:
            document.toggle()
            return
        if document.selecting and not select:
            document.let_go()
        document.move_to(*place, select=select)

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self._turn_wheel(event, direction=1)

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self._turn_wheel(event, direction=-1)

    async def on_mouse_scroll_left(self) -> None:
        await self._pan(right=-1)

    async def on_mouse_scroll_right(self) -> None:
        await self._pan(right=1)

    async def _turn_wheel(self, event: events.MouseEvent, *, direction: int) -> None:
        if event.ctrl:
            async with self.pane_screen.changing_session():
                self.session.viewport.zoom_by(-direction, self.session.document.cursor)
        elif event.shift:
            await self._pan(right=direction)
        else:
            await self._pan(down=direction)

    async def _pan(self, *, down: int = 0, right: int = 0) -> None:
        async with self.pane_screen.changing_session():
            viewport = self.session.viewport
            rows = max(1, _WHEEL_DISTANCE // viewport.zoom.halves)
            columns = max(1, _WHEEL_DISTANCE // viewport.zoom.width)
            viewport.scroll(down * rows, right * columns)


def _selects(event: events.MouseEvent) -> bool:
    return event.shift or event.button == _RIGHT_BUTTON
