"""What the mouse does on the grid."""

from gridtui.editing.edits import Place
from gridtui.ui.host import Host


def click(host: Host, place: Place, select: bool) -> None:
    """The first click only looks, so that inspecting a cell does not change it."""
    document = host.document
    if place == document.cursor and not document.selection and not select:
        document.toggle()
        return
    if document.selecting and not select:
        document.let_go()
    document.move_to(*place, select=select)


def drag(host: Host, start: Place | None, place: Place, select: bool) -> None:
    document = host.document
    if start:
        document.let_go()
        document.move_to(*start)
        if not select:
            document.lower_pen()
    document.move_to(*place, select=document.pen is None)


def release(host: Host) -> None:
    if host.document.pen is not None:
        host.document.let_go()


def scroll(host: Host, down: int, right: int) -> None:
    viewport = host.session.viewport
    viewport.scroll(
        down * max(1, 6 // viewport.zoom.halves), right * max(1, 6 // viewport.zoom.width)
    )
