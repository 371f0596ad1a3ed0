"""The app's two themes."""

from textual.theme import Theme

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
