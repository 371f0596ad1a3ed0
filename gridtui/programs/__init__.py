"""Builds and runs people's programs: bytes in, a run out. It knows no puzzle."""
