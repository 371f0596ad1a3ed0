"""The grid, the search and its history. Start reading at `bfs.py`."""
