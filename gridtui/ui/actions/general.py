"""Help, the palette, the theme and leaving."""

from gridtui import settings
from gridtui.ui.actions.saving import may_leave
from gridtui.ui.commands import Section
from gridtui.ui.dialogs.help import Help
from gridtui.ui.dialogs.questions import Choose
from gridtui.ui.host import Host
from gridtui.ui.themes import DARK, LIGHT

command = Section("App")


@command("Help", "? f1", footer=(8, "?", "Help"))
async def show_help(host: Host) -> None:
    if await host.ask(Help()):
        palette(host)


@command("Every command by name", {"/ ctrl+p": ()})
def palette(host: Host) -> None:
    host.app.action_command_palette()


@command("Change the theme")
async def choose_theme(host: Host) -> None:
    themes = {"Dark": DARK.name, "Light": LIGHT.name}
    if theme := await host.ask(Choose("Theme", "", themes, host.app.theme)):
        host.app.theme = theme
        try:
            settings.remember("theme", theme)
        except OSError as error:
            host.tell(f"The theme cannot be remembered: {error.strerror}.", "warning")


@command("Quit", "q ctrl+q ctrl+c", shown="q Ctrl+C", footer=(9, "q", "Quit"))
async def leave(host: Host) -> None:
    if await may_leave(host):
        host.safekeeper.abandon()
        host.app.exit()
