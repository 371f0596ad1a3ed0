"""The main screen's own commands. Their actions are methods of `Explorer`."""

from gridtui.translation import N_
from gridtui.ui.commands import APP, FILE, WATCH, Command, FooterEntry, FooterPlace
from gridtui.ui.flows import preferences

SCREEN_COMMANDS = (
    Command(
        title=N_("Save"),
        section=FILE,
        action="save",
        keys="ctrl+s",
        footer=FooterEntry(label=N_("Save"), keys="^s", place=FooterPlace.SAVE),
    ),
    Command(title=N_("Save as"), section=FILE, action="save_as"),
    Command(
        title=N_("Open"),
        section=FILE,
        action="open",
        keys="ctrl+o",
        footer=FooterEntry(label=N_("Open"), keys="^o", place=FooterPlace.OPEN),
    ),
    Command(title=N_("New puzzle"), section=FILE, action="new_puzzle", keys="ctrl+n"),
    Command(title=N_("Read as another problem"), section=FILE, action="read_as", keys="a"),
    Command(title=N_("Next case"), section=FILE, action="turn_case(1)", keys="n"),
    Command(title=N_("Previous case"), section=FILE, action="turn_case(-1)", keys="N"),
    Command(title=N_("Copy the puzzle as judge text"), section=FILE, action="copy_puzzle"),
    Command(title=N_("Copy the answer as judge text"), section=FILE, action="copy_answer"),
    Command(title=N_("Export a GIF or PNG"), section=FILE, action="export"),
    Command(title=N_("Check my solution"), section=APP, action="check_solution"),
    Command(
        title=N_("Check it again"),
        section=APP,
        action="check_again",
        keys="r",
        key_action="check_now",
        footer=FooterEntry(label=N_("Check"), place=FooterPlace.CHECK),
    ),
    Command(
        title=N_("Open the failing grid"),
        section=APP,
        action="open_failing_grid",
        keys="x",
        key_action="look_for_failing_grid",
    ),
    Command(
        title=N_("Take a lesson"),
        section=APP,
        action="learn",
        keys="L",
        footer=FooterEntry(label=N_("Learn"), keys="L", place=FooterPlace.LEARN),
    ),
    Command(
        title=N_("Help"),
        section=APP,
        action="help",
        keys="? f1",
        footer=FooterEntry(label=N_("Help"), keys="?", place=FooterPlace.HELP),
    ),
    Command(
        title=N_("Every command by name"),
        section=APP,
        action="app.command_palette",
        keys="/ ctrl+p",
        in_palette=False,
    ),
    Command(title=N_("Change the theme"), section=APP, action="choose_theme"),
    Command(
        title=preferences.LANGUAGE_TITLE,
        section=APP,
        action="choose_language",
        search_words=("English", "Korean", "영어", "한국어", "한글"),
    ),
    Command(
        title=N_("Quit"),
        section=APP,
        action="quit",
        keys="q ctrl+q ctrl+c",
        key_display="q Ctrl+C",
        footer=FooterEntry(label=N_("Quit"), keys="q", place=FooterPlace.QUIT),
    ),
)
PROBE_COMMANDS = (
    Command(
        title=N_("Show what it printed"),
        section=WATCH,
        action="show_printed",
        keys="o",
        footer=FooterEntry(label=N_("Output"), place=FooterPlace.WATCH),
    ),
    Command(title=N_("Stop running my solution"), section=WATCH, action="stop_checking", keys="X"),
)
