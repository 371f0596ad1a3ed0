"""Tells a site's function from a whole program, and which function the site calls."""

import re

from gridtui.programs.languages.language import PROGRAMMERS_FUNCTION, Language, SiteFunction

READS_INPUT = re.compile(
    r"\b(stdin|System\.in|cin|scanf|getchar|readFileSync|readline)\b|\binput\(|\bopen\(0"
)
_HELPER = re.compile(r"\A(_|print|is_?valid)|[bd]fs|helper", re.IGNORECASE)


def site_function(source: str, language: Language) -> SiteFunction | None:
    """None for a whole program."""
    functions = language.driver.site_functions(source) if language.driver else []
    candidates = [each for each in functions if each.parameters and each.function != "main"]

    def likelihood(candidate: SiteFunction) -> tuple[bool, bool, bool, int]:
        name = candidate.function
        others = (each for each in candidates if each.function != name)
        is_called = any(_mentions(language.code(each.code), name) for each in others)
        is_helper = bool(_HELPER.search(name))
        return name == PROGRAMMERS_FUNCTION, not is_called, not is_helper, len(candidate.code)

    best, code = max(candidates, key=likelihood, default=None), language.code(source)
    if not best or not READS_INPUT.search(code):
        return best
    # A habit such as `input = sys.stdin.readline` may be left above a function that nothing calls.
    is_as_at_a_site = best.in_class or best.function == PROGRAMMERS_FUNCTION
    is_run = _mentions(code, best.function) > 1 or _mentions(code, "main")
    return best if is_as_at_a_site and not is_run else None


def _mentions(code: str, name: str) -> int:
    return len(re.findall(rf"\b{re.escape(name)}\b", code))
