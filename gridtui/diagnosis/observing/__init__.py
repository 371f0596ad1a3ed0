"""What one run of a program did, beside what a right search does."""
