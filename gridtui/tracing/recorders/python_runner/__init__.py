"""Runs inside the recorded program, and writes the events of `gridtui.tracing.events`.

It is copied beside the program. To start fast it imports nothing of gridtui, and not `typing`.
"""

HOOKS_NAME = "_gridtui_"  # the built-in name by which a rewritten program reaches `hooks`
WATCHED_METHODS = {
    *("append", "appendleft", "insert", "add", "put", "put_nowait"),
    *("extend", "extendleft", "update"),
    *("pop", "popleft", "get", "get_nowait", "remove", "clear"),
}
