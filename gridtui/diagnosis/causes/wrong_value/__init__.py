"""The rules for a wrong value in the output. Start at `value_rules.py`."""
