"""For the core three, the commands print what release 0.1.0 printed.

The digests were made by that release. If one differs, the product is wrong, not the digest.
"""

import contextlib
import hashlib
import io
from pathlib import Path

import pytest

from gridtui.cli import main

KINDS = ["random", "dense", "open", "perfect", "loops", "spiral", "snake", "caves", "islands"]
KINDS += ["specks", "rings", "corners", "halves", "comb", "stripes", "checkerboard"]
STRATEGIES = {
    "maze": ["bfs", "mark-on-pop", "dfs"],
    "distance": ["bfs", "mark-on-pop"],
    "bridge": ["bfs", "each-coast-cell", "dfs-labels", "mark-on-pop"],
}
DIGESTS = {
    "maze": {
        "generate": "62fd8f06cb71",
        "solve": "8cf738cdda29",
        "trace": "489a9d2ef74e",
        "compare": "b082b7b46314",
    },
    "distance": {
        "generate": "959c5664552c",
        "solve": "0566c3e3033a",
        "trace": "7e26689ada40",
        "compare": "adfaaa3098a4",
    },
    "bridge": {
        "generate": "3c45f3fc747f",
        "solve": "9a6190863ea2",
        "trace": "f2ea29ddb387",
        "compare": "47898eb792ed",
    },
}


def printed(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(arguments) == 0
    return output.getvalue()


def digests(problem):
    outputs = dict.fromkeys(["generate", "solve", "trace", "compare"], "")
    small, large = ("6x6", "35x35") if problem == "bridge" else ("5x7", "33x40")
    for seed, kind in enumerate(KINDS):
        order = ["--order", "UDLR" if seed % 2 else "RDLU"]
        for size in large, small:
            text = printed("generate", problem, "--kind", kind, "--size", size, "--seed", str(seed))
            Path("grid.txt").write_text(text)
            outputs["generate"] += text
            outputs["solve"] += printed("solve", "grid.txt")
        for strategy in STRATEGIES[problem]:
            outputs["trace"] += printed("trace", "grid.txt", "--strategy", strategy, *order)
        table, _, _lessons = printed("compare", "grid.txt", *order).partition("\n\n")
        outputs["compare"] += table
    outputs["generate"] += printed("generate", problem, "--seed", "1")
    return {name: hashlib.sha256(text.encode()).hexdigest()[:12] for name, text in outputs.items()}


@pytest.mark.parametrize("problem", STRATEGIES)
def test_the_output_is_that_of_the_release(problem):
    assert digests(problem) == DIGESTS[problem]
