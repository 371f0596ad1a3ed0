"""Records somebody's own program, and makes a recording of its search. See docs/watching.md."""
