"""A search with a state is drawn in the planes that its own items and tables name."""

import pytest

from gridtui.viewing.painting.dots import Window
from gridtui.viewing.painting.labels import Labeller
from gridtui.viewing.painting.painter import Painter
from tests.tracing.test_why import RIGHT, run_from

SOURCE = (RIGHT / "wall-break.py").read_text()
COUNTING_DOWN = {
    "(0, 0, 0)": "(0, 0, 1)",
    "visited[0][0][0]": "visited[0][0][1]",
    "broken == 0": "broken == 1",
    "[ny][1]": "[ny][0]",
    "[y][0]": "[y][1]",
    "ny, 1)": "ny, 0)",
}


@pytest.mark.parametrize("unbroken", [0, 1])
def test_an_item_is_drawn_in_the_plane_that_it_names(unbroken):
    source = SOURCE.replace("ny, broken))", "ny, 1 if ny == 1 else broken))")
    if unbroken:
        source = source.replace("1 if ny", "0 if ny")
        for old, new in COUNTING_DOWN.items():
            source = source.replace(old, new)
    history = run_from(source, "2 3\n000\n110\n", "wall-break").recording.phases[0].history
    entries = history.entries_in_order
    assert any(entry.numbers[2] != unbroken and not entry.plane for entry in entries)
    for entry, state in zip(entries, history.states, strict=True):
        assert history.plane(state) == (entry.numbers[2] != unbroken)


def test_one_plane_of_a_table_is_written_in_that_plane_alone():
    run = run_from(SOURCE, "2 3\n010\n000\n", "wall-break")
    painter, step = Painter(run.attempt.puzzle, run.recording, 1), run.recording.steps
    overlay = run.overlay(step, "visited[…][…][1]", Window(range(2), range(3)), 0)
    assert overlay.name == "visited[…][…][1]"
    labellers = [
        Labeller(painter, step, 3, tall=False, overlay=overlay, only_plane=plane)
        for plane in (0, 1)
    ]
    assert [each.label(0, 2, 0)[0].strip() for each in labellers] == ["", "3"]
