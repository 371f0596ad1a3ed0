"""Chooses between the plain loop and the tuned ones, whatever the size of the grid."""

import pytest


def use_loop(monkeypatch, name):
    monkeypatch.setattr("gridtui.engine.search._is_worth_tuning", lambda *_: name == "tuned")


@pytest.fixture(params=["plain", "tuned"])
def loop(request, monkeypatch):
    use_loop(monkeypatch, request.param)
