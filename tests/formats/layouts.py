"""The ways in which people write a grid, each as a function of the grid alone."""

import json
from typing import NamedTuple


class Layout(NamedTuple):
    """`head`, the size line and the rows with `joint` between them, and `tail`."""

    head: str = ""
    joint: str = "\n"
    tail: str = "\n"
    separator: str | None = None  # between cells; None for the judge's own
    sized: bool = True
    full_width: bool = False
    reshapes: bool = True  # whether it can take a grid of another shape

    def render(self, problem, rows):
        separator = self.separator
        if separator is None:
            separator = " " if problem in ("distance", "bridge", "tomato") else ""
        lines = [separator.join(map(str, row)) for row in rows]
        if self.sized:
            size = [len(rows)] if problem in SQUARE else [len(rows), len(rows[0])]
            if problem == "tomato":
                size.reverse()
            lines.insert(0, (separator or " ").join(map(str, size)))
        if self.full_width:
            lines = [line.translate(FULL_WIDTH) for line in lines]
        return self.head + self.joint.join(lines) + self.tail


class Table:
    sized, reshapes = False, True

    def render(self, problem, rows):
        lines = ["| " + " | ".join(map(str, row)) + " |" for row in rows]
        lines.insert(1, "|" + "---|" * len(rows[0]))
        return "\n".join(lines) + "\n"


class IndentedJson:
    sized, reshapes = False, True

    def render(self, problem, rows):
        return json.dumps({"grid": rows, "answer": 12}, indent=2)


def unsized(head, joint, tail, separator, reshapes=True):
    return Layout(head, joint, tail, separator, sized=False, reshapes=reshapes)


SQUARE = ("bridge", "regions")
FULL_WIDTH = str.maketrans("0123456789-#.JF", "０１２３４５６７８９－＃．ＪＦ")
LAYOUTS = {
    "judge": Layout(),
    "no last line end": Layout(tail=""),
    "trailing spaces": Layout(joint=" \n", tail=" \n"),
    "double spaced": Layout(joint="\n\n"),
    "indented": Layout("    ", "\n    "),
    "page": Layout("예제 입력 1\n", tail="\n예제 출력 1\n15\n"),
    "full width": Layout(separator="\u3000", full_width=True),
    "invisible": Layout(joint="\u200b\n", tail="\u200b\n", separator="\xa0"),
    "tabs": Layout(separator="\t"),
    "csv": Layout(separator=","),
    "quoted csv": Layout('"', '"\n"', '"\n', '";"'),
    "hashes": Layout("moves = [[1,0],[-1,0]]\n# ", "\n# ", "\nseen = [[0, 0]]\n"),
    "slashes": Layout("// ", "\n// "),
    "block comment": Layout("int seen[9][9] = {{0}};\n/* ", "\n * ", " */\n"),
    "notes on rows": Layout(joint=" # 1 of 2\n", reshapes=False),
    "fence": Layout("```text\n", tail="\n```\n"),
    "triple quotes": Layout('data = """', tail='""".split()\n'),
    "template": Layout("const data = `", tail="`;\n"),
    "escapes": Layout('run("', "\\n", '", 15);\n'),
    "joined strings": Layout('String s = "', '\\n" +\n    "', '\\n";\n'),
    "html": Layout('<h2>Input 1</h2><pre class="a">', tail="</pre>\n"),
    "html breaks": Layout("<p>", "<br>", "</p>\n"),
    "bare rows": unsized("", "\n", "\n", None),
    "bare csv": unsized("", "\n", "\n", ","),
    "json": unsized("[[", "],[", "]], [0, 4]", ","),
    "named list": unsized("maps = [\n    [", "],\n    [", "],\n]\n", ", "),
    "braces": unsized("int[][] a = {{", "},\n  {", "}};\n", ", "),
    "tuples": unsized("a = [(", "), (", ")]\n", ", "),
    "numpy": unsized("[[", "]\n [", "]]\n", " "),
    "loose lists": unsized("[", "]\n[", "]\n", ", "),
    "list of characters": unsized('[["', '"],["', '"]]', '","'),
    "list of strings": unsized('rows = ["', '", "', '"]\n', ""),
    "list in a comment": unsized("# [[", "],\n#  [", "]]\n", ","),
    "commented list": unsized("{{", "}, /* 1 */\n{", "}}\n", ",", reshapes=False),
    "table": Table(),
    "indented json": IndentedJson(),
}
