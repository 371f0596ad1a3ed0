"""Checking and watching the user's own program."""
