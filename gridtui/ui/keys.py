"""Other names under which a key can arrive."""

from textual import events

# What each letter key sends while a Korean input method is on.
_JAMO_KEYS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"
JAMO = dict(zip("qwertyuiopasdfghjklzxcvbnm", _JAMO_KEYS, strict=True))
_CTRL_JAMO = {f"ctrl+{jamo}": f"ctrl+{letter}" for letter, jamo in JAMO.items()}

# Under the kitty keyboard protocol. The keypad's digits, arrows and Enter have their usual names.
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}


def usual_key(event: events.Key) -> events.Key:
    """The key as bindings name it. A jamo without Ctrl stays: it may be text for a dialog."""
    if event.key in _CTRL_JAMO:
        return events.Key(_CTRL_JAMO[event.key], character=None)
    if event.key in _KEYPAD:
        name, character = _KEYPAD[event.key]
        return events.Key(name, event.character or character)
    return event
