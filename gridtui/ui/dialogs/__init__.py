"""Questions that are asked on top of the explorer."""
