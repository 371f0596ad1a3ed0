"""Playing a search, and the panels that explain it."""
