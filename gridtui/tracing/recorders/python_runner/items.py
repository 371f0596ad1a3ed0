"""Finds the whole numbers in an item, without running any of the program's code."""

from itertools import islice
from types import MemberDescriptorType

MOST_NUMBERS = 6
_MOST_PARTS = 8  # with more, it is a row or a path, and not a cell
_MOST_LEVELS = 3
_LARGEST = 2**63


def numbers_in(item: object, levels: int = _MOST_LEVELS) -> list[int]:
    if isinstance(item, int):
        return [int(item)] if -_LARGEST < item < _LARGEST else []
    numbers: list[int] = []
    if levels:
        for part in _parts(item):
            numbers += numbers_in(part, levels - 1)
            if len(numbers) >= MOST_NUMBERS:
                break
    return numbers[:MOST_NUMBERS]


def numbers_in_arguments(arguments: tuple[object, ...]) -> list[int]:
    """A list or a dict is usually the grid or its marks, so it counts only as a last resort."""
    plain = tuple(each for each in arguments if not isinstance(each, list | dict))
    numbers = numbers_in(plain[:_MOST_PARTS])
    if len(numbers) > 1:
        return numbers
    return numbers_in(tuple(each for each in arguments if not _is_table(each))[:_MOST_PARTS])


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def _parts(item: object) -> list[object]:
    if isinstance(item, tuple | list):
        return list(item) if len(item) <= _MOST_PARTS else []
    if isinstance(item, dict):
        return list(item.values()) if len(item) <= _MOST_PARTS else []
    if type(item).__module__ != "__main__":
        return []
    slots = vars(type(item)).get("__slots__")
    if slots is None:
        return list(islice(vars(item).values(), _MOST_PARTS))
    fields = (name for name in slots if type(vars(type(item)).get(name)) is MemberDescriptorType)
    return [getattr(item, name, None) for name in fields]
