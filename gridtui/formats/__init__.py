"""Text to puzzles, forgivingly, and puzzles to judge text, strictly. See docs/formats.md."""
