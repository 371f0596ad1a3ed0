"""Records somebody's own program, and finds its searches and its tables in the record.

"Tracing" in docs/architecture.md follows a run through the modules.
"""
