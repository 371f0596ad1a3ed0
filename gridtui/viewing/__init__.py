"""What is shown, as plain objects: the screen and the exported pictures both draw from these."""
