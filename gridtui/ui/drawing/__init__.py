"""Drawing the grid, and editing it."""
