"""What the problems share. `problem.py` says what each has to declare."""
