"""Chooses between the plain loop and the tuned ones, whatever the size of the grid."""

import sys

import pytest


def use_loop(monkeypatch, name):
    largest = {"plain": sys.maxsize, "tuned": 0}[name]
    monkeypatch.setattr("gridtui.engine.search._LARGEST_UNTUNED_AREA", largest)


@pytest.fixture(params=["plain", "tuned"])
def loop(request, monkeypatch):
    use_loop(monkeypatch, request.param)
