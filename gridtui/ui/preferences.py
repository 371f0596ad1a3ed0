"""The choices that are remembered between runs: the theme and the language."""

from textual.theme import Theme

from gridtui import settings
from gridtui.translation import N_, Message, _, languages, own_name, reason, speak, spoken
from gridtui.ui.shell.dialogs import Choose
from gridtui.ui.shell.panes import PaneScreen

DARK = Theme(
    "gridtui-dark",
    primary="#62c8f5",
    secondary="#3cb88a",
    accent="#ffd54a",
    warning="#ffab5e",
    error="#ff7a70",
    success="#5fd7a0",
    foreground="#e2e2e4",
    background="#1c1d21",
    surface="#26272c",
    panel="#303136",
    variables={"frame": "#63666e", "cursor": "#ff5fd7", "footer-background": "#26272c"},
)
LIGHT = Theme(
    "gridtui-light",
    primary="#1c64c4",
    secondary="#17805c",
    accent="#9a5b00",
    warning="#b04a00",
    error="#c81e2b",
    success="#17805c",
    foreground="#1e1f22",
    background="#f6f6f5",
    surface="#ebebec",
    panel="#dcdcde",
    dark=False,
    variables={"frame": "#8b8e95", "cursor": "#d6129c", "footer-background": "#e4e4e5"},
)


# Never translated, so that it can be found by someone who cannot read the language in force.
LANGUAGE_TITLE = "Language / 언어"


async def choose_theme(screen: PaneScreen) -> None:
    themes = {Message("Dark"): DARK.name, Message("Light"): LIGHT.name}
    if theme := await screen.ask(Choose(_("Theme"), "", themes, screen.app.theme)):
        screen.app.theme = theme
        _remember(screen, "theme", theme, N_("The theme cannot be remembered: {reason}."))


async def choose_language(screen: PaneScreen) -> None:
    """The frame that follows every flow shows the change, since panes translate as they draw."""
    choices = {f"{language}  {own_name(language)}": language for language in languages()}
    if language := await screen.ask(Choose(LANGUAGE_TITLE, "", choices, spoken())):
        speak(language)
        _remember(screen, "language", language, N_("The language cannot be remembered: {reason}."))


def _remember(screen: PaneScreen, name: str, value: str, complaint: str) -> None:
    try:
        settings.remember(name, value)
    except OSError as error:
        screen.tell(_(complaint).format(reason=reason(error)), "warning")
