import gc

import pytest


@pytest.fixture(autouse=True)
def fewer_collections():
    """An app makes so many objects that the usual threshold spends much of a test collecting."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture
def no_cause(monkeypatch, no_rules):
    """As for a bug that neither a rule nor a small change explains."""
    monkeypatch.setattr("gridtui.diagnosis.explanation.prove", lambda *_: None)
