"""Widgets draw the session and send messages. They keep no state of their own but caches."""
