import ast
import re
from pathlib import Path

import gridtui
from gridtui.problems import PROBLEMS

PACKAGE = Path(gridtui.__file__).parent
LAYERS = ["translation", "engine", "problems", "formats", "generating", "samples", "lessons"]
LAYERS += [
    "editing",
    "settings",
    "programs",
    "checking",
    "tracing",
    "diagnosis",
    "viewing",
    "export",
    "ui",
    "cli",
]


def modules():
    for path in PACKAGE.rglob("*.py"):
        if (layer := path.relative_to(PACKAGE).parts[0].removesuffix(".py")) in LAYERS:
            yield layer, path.read_text("utf-8")


def test_imports_point_towards_the_engine():
    for layer, source in modules():
        assert set(re.findall(r"from gridtui\.(\w+)", source)) <= set(
            LAYERS[: LAYERS.index(layer) + 1]
        )


def test_only_the_ui_imports_textual():
    assert {layer for layer, source in modules() if re.search("(from|import) textual", source)} == {
        "ui"
    }


def code_words(source):
    """Its names and its strings, but not its comments and docstrings."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in docstrings:
            yield str(node.value)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_nothing_outside_problems_names_a_problem_or_picks_one_out():
    names = {word for each in PROBLEMS for word in (each.name, each.title, str(each.number))}
    packages = "|".join(type(each).__module__ for each in PROBLEMS)
    for layer, source in modules():
        if layer != "problems":
            for word in code_words(source):
                assert word not in names and not re.match(rf"({packages})\b", word), (layer, word)
            assert not re.search(r"PROBLEMS\[|problem\.(name|number) (==|!=|in )", source), layer


def test_viewers_never_see_a_search():
    searches = re.compile(r"gridtui\.engine\.(search\.Search|bfs|tuned|variations|zero_one)\b")
    for layer, source in modules():
        if layer in ("viewing", "export", "ui", "cli"):
            assert not any(map(searches.match, code_words(source))), layer
