"""What is said to the terminal itself, and heard from it, beside what Textual does."""
