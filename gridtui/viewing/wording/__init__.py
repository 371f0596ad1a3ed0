"""What is said about a search, on the screen and in exported pictures."""
