"""Keeps tests, and the programs that they start, out of the user's settings and recovery files."""

HOME_VARIABLES = (
    "HOME",
    "XDG_STATE_HOME",
    "XDG_CONFIG_HOME",
    "USERPROFILE",  # what ~ means on Windows
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",  # on Windows, platformdirs ignores all the others
)
