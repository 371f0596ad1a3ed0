"""A list of options that is safe to page through at any moment."""

from textual.widgets import OptionList


def can_page(options: OptionList) -> bool:
    """Textual raises KeyError on paging a list that is not laid out yet, or has no room."""
    return bool(options.scrollable_content_region)


class Options(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("page_up", "page_down") or can_page(self)
