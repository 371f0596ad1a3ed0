"""What the keys and the palette do. Importing a module declares its commands, in this order."""

from importlib import import_module

for _name in ("playing", "moving", "editing", "opening", "sharing", "checking", "general"):
    import_module(f"{__name__}.{_name}")
