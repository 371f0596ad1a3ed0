"""The open puzzles: edits, undo, saving and recovery."""
