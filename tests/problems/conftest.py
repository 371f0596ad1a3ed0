from tests.loops import loop

__all__ = ["loop"]
