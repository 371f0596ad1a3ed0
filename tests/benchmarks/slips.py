"""Slips that learners make, each of which changes one line of a right program.

They are made in the text, for all four languages, and share nothing with the edits that gridtui
tries as mends.
"""

import re
from collections import defaultdict
from typing import NamedTuple

_TWINS = "x y", "nx ny", "dx dy", "r c", "nr nc", "dr dc", "i j", "n m", "N M", "R C", "rows cols"
TWIN = {a: b for pair in _TWINS for a, b in (pair.split(), pair.split()[::-1])}
_NOT_LOGIC = re.compile(r"\s*(?:import |from |#include|using |sys\.|ios::|public )|.*require\(")
_ITEM = r"(?:[\w.]+(?:\[[\w.]+\]|\([\w, ]*\))*|'.'|\".\")"
_COMPARISON = rf"(?:not |!)?-?{_ITEM}(?: (?:[<>]=?|[!=]==?|[-+]) -?{_ITEM})*"
_JOIN = r" (?:and|or|&&|\|\|) "
_OTHER_JOIN = {"and": "or", "or": "and", "&&": "||", "||": "&&"}
_TESTS = r"\b(?:if|elif|while)\b"
_MOVES = r"(?:-?[01]\W+){4}"
# A mark, a push, a count, a sort or a reset.
_FORGETTABLE = re.compile(
    r"\s*(?:\w+(?:\[.+\])+ = |\w+\.(?:append|push|add|offer|sort)\(|\w+(?:\+\+|--| [-+]= )"
    r"|memset|sort\(|q\.pop\(\))"
)

# By kind: what the line must hold, what is replaced, and by what.
_REWRITES = {
    "bound": [
        ("", r" ([<>]) ", r" \1= "),
        ("", r" ([<>])= ", r" \1 "),
        ("", r"range\((\w+)\)", r"range(\1 - 1)"),
        ("", r"range\(([a-zA-Z]+)\)", r"range(1, \1)"),
        ("for", r"\b([ijdk]) = 0;", r"\1 = 1;"),
    ],
    "comparison": [
        ("", r" ==(=?) ", r" !=\1 "),
        ("", r" !=(=?) ", r" ==\1 "),
        (_TESTS, r"\bnot |!(?=\w+\[)", ""),
        ("", r"\b(min|max)\(", lambda found: "min(" if found[1] == "max" else "max("),
    ],
    "and or": [("", r"\b(?:and|or)\b|&&|\|\|", lambda found: _OTHER_JOIN[found[0]])],
    "missing test": [
        (_TESTS, rf"{_JOIN}{_COMPARISON}(?={_JOIN}|\)|:)", ""),
        (_TESTS, rf"(?:(?<=if )|(?<=if \()){_COMPARISON}{_JOIN}", ""),
        ("", r"\b0 <= (?=\w+ < )", ""),
    ],
    "twin name": [("", rf"\b(?:{'|'.join(TWIN)})\b(?! = |, \w+ = )", lambda found: TWIN[found[0]])],
    "swapped pair": [
        ("", r"\[([a-zA-Z]+)\]\[([a-zA-Z]+)\]", r"[\2][\1]"),
        ("", r"\b(n?[xyrc]|[nmNMRCij]), (n?[xyrc]|[nmNMRCij])\b", r"\2, \1"),
        ("", r">> (\w) >> (\w);", r">> \2 >> \1;"),
    ],
    "old cell": [("", r"\bn([xyrc])(\]\[|, )n([xyrc])\b", r"\1\2\3")],
    "off by one": [("", r" [-+] 1\b", ""), ("", r" \+ 1\b", " - 1"), ("", r" \+= ", " = ")],
    "constant": [
        (rf"^(?!.*{_MOVES})", r"(?<![-\w%])(?<![-+] )[01]\b", lambda found: str(1 - int(found[0]))),
        (rf"^(?!.*{_MOVES})", r"-1\b", "0"),
        ("", r"\b[tT]rue\b", lambda found: "False" if found[0] == "True" else "false"),
        ("", r"(?<=[( ])4(?=[);])", "3"),
    ],
    "moves": [(_MOVES, r"-1\b", "1"), (_MOVES, r"(?<!-)\b[01]\b", lambda f: str(1 - int(f[0])))],
    "control": [
        ("", r"\bcontinue\b", "break"),
        ("", r"popleft\(|shift\(", "pop("),
        ("", "pollFirst", "pollLast"),
    ],
    "language": [
        ("", r"(?<== )['\"](\d)['\"]", r"\1"),
        (r":$", r"(?<=\] == )(\d)", r"'\1'"),
        ("", r"\[(\[-?\w+\] \* \w+) for _ in range\((\w+)\)\]", r"[\1] * \2"),
        ("", r"Array.from\(\{ length: (\w+) \}, \(\) => ", r"Array(\1).fill("),
        (r"^\s*\w+\[.*[^;]$", r"\] = ", "] == "),
        (r"if \(", r"\] ===? ", "] = "),
        ("", r"\(a, b\) => a - b| - '0'", ""),
        (r"^\w+ \w+\[", r"\[(\d\d+)\]", lambda found: f"[{int(found[1]) * 4 // 5}]"),
    ],
}


class Slip(NamedTuple):
    kind: str
    line: int
    before: str
    after: str
    own_lines: set[int]  # its line; of one that is forgotten, the lines on either side of the gap

    def planted_in(self, source):
        lines = source.split("\n")
        lines[self.line - 1] = self.after
        return "\n".join(lines)


def _rewritten(line):
    for kind, rewrites in _REWRITES.items():
        for needed, pattern, replacement in rewrites:
            for found in re.finditer(pattern, line) if re.search(needed, line) else ():
                new = replacement(found) if callable(replacement) else found.expand(replacement)
                yield kind, line[: found.start()] + new + line[found.end() :]


def _indent(line):
    return len(line) - len(line.lstrip())


def _misindented(lines, index):
    """Python's: the last statement of a block falls out of it, or the next falls in."""
    line, above, below = lines[index], lines[index - 1], lines[index + 1]
    if line.strip() and above.strip() and not line.endswith(":") and not above.endswith(":"):
        if _indent(line) == _indent(above) > _indent(below):
            yield line[4:]
        if _indent(line) < _indent(above) and _indent(below) <= _indent(line):
            yield "    " + line


def slips_by_kind(source, suffix):
    lines, slips = source.split("\n"), defaultdict(list)
    words = set(re.findall(r"\w+", source))
    for number, line in enumerate(lines[:-1], 1):
        if _NOT_LOGIC.match(line):
            continue
        changed = list(_rewritten(line))
        if suffix == ".py":
            changed += [("indent", after) for after in _misindented(lines, number - 1)]
        for kind, after in changed:
            has_unknown_twin = any(
                word in TWIN.keys() - words for word in re.findall(r"\w+", after)
            )
            if after != line and not has_unknown_twin:
                slips[kind].append(Slip(kind, number, line, after, {number}))
        if _FORGETTABLE.match(line):
            gap = {number - 1, number, number + 1}
            slips["forgotten"].append(Slip("forgotten", number, line, "", gap))
    return slips
