"""Finds the line that must change. Start at `rules.py`, which lists the rules in order."""
