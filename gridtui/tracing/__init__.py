"""Records somebody's own program, and finds its searches and its tables in the record.

"Tracing" in docs/architecture.md goes through the modules in order.
"""
