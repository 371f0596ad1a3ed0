"""What each dot and cell of a grid shows: its colour and its label."""
