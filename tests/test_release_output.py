"""The commands print what the release that brought each problem printed.

The digests were made by those releases. If one differs, the product is wrong, not the digest.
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
    "regions": ["bfs", "mark-on-pop"],
    "tomato": ["bfs", "one-source-at-a-time"],
    "wall-break": ["bfs", "one-visited"],
    "fire": ["bfs", "runner-first"],
    "programmers-1844": ["bfs"],
    "leetcode-934": ["bfs"],
}
OWN_KINDS = {
    "regions": ["villages"],
    "tomato": ["one-ripe", "few-ripe", "many-ripe"],
    "wall-break": ["walled-goal"],
    "fire": ["building", "hall", "tunnel", "chase", "many-fires"],
}
CORE, SQUARE = ["maze", "distance", "bridge"], ["bridge", "regions", "leetcode-934"]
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
    "regions": {
        "generate": "1065f6b98d5f",
        "solve": "a80be61402e4",
        "trace": "7cd3b344cfb2",
        "compare": "353d5930b2c2",
    },
    "tomato": {
        "generate": "6239899847f6",
        "solve": "e5f61c3c4063",
        "trace": "e8b7602f28e2",
        "compare": "043abf443d45",
    },
    "wall-break": {
        "generate": "42b05cbf77d8",
        "solve": "ad06e262d3c1",
        "trace": "da1eae7f20ee",
        "compare": "b30f1cc4da59",
    },
    "fire": {
        "generate": "ddc2e173abf4",
        "solve": "b1e4f141648d",
        "trace": "7c93f2ca18ed",
        "compare": "af6c5901120d",
    },
    "programmers-1844": {
        "generate": "f7aa02e8451f",
        "solve": "1d9a7d00acfe",
        "trace": "779ed0f987f2",
        "compare": "99f35abe6b04",
    },
    "leetcode-934": {
        "generate": "f801799871c4",
        "solve": "774b623f049a",
        "trace": "92bfaf64cd6d",
        "compare": "452fdad8edd3",
    },
}


def printed(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        assert main(arguments) == 0
    return output.getvalue()


def digests(problem):
    outputs = dict.fromkeys(["generate", "solve", "trace", "compare"], "")
    small, large = ("6x6", "35x35") if problem in SQUARE else ("5x7", "33x40")
    file = ["grid.txt"] if problem in CORE else ["grid.txt", "--problem", problem]
    for seed, kind in enumerate(KINDS + OWN_KINDS.get(problem, [])):
        order = ["--order", "UDLR" if seed % 2 else "RDLU"]
        for size in large, small:
            text = printed("generate", problem, "--kind", kind, "--size", size, "--seed", str(seed))
            Path("grid.txt").write_text(text)
            outputs["generate"] += text
            outputs["solve"] += printed("solve", *file)
        for strategy in STRATEGIES[problem]:
            outputs["trace"] += printed("trace", *file, "--strategy", strategy, *order)
        table, _, _lessons = printed("compare", *file, *order).partition("\n\n")
        outputs["compare"] += table
    outputs["generate"] += printed("generate", problem, "--seed", "1")
    return {name: hashlib.sha256(text.encode()).hexdigest()[:12] for name, text in outputs.items()}


@pytest.mark.parametrize("problem", STRATEGIES)
def test_the_output_is_that_of_the_release(problem):
    assert digests(problem) == DIGESTS[problem]
