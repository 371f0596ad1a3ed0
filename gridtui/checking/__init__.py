"""Runs someone's solution, hunts for an input that it fails on, and shrinks that input."""
