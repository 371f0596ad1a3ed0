"""The grid, the search and its recording. Start reading at `search.py`."""
