import re
from pathlib import Path

import gridtui

PACKAGE = Path(gridtui.__file__).parent
LAYERS = ["engine", "problems", "formats", "generating", "samples", "editing", "settings"]
LAYERS += ["checking", "viewing", "ui", "cli"]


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


def test_the_ui_knows_no_problem_by_name():
    named = r"""["'](maze|distance|bridge)["']|problems\.(maze|distance|bridge|islands)"""
    assert not [s for layer, s in modules() if layer in ("ui", "viewing") and re.search(named, s)]
