"""The choices that are remembered between runs: the theme and the language."""

from gridtui import settings
from gridtui.translation import N_, Message, _, languages, own_name, reason, speak, spoken
from gridtui.ui.dialogs.questions import Choose
from gridtui.ui.panes import PaneScreen
from gridtui.ui.themes import DARK, LIGHT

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
