"""The rules for a search that takes a wrong step. Start at `search_rules.py`."""
