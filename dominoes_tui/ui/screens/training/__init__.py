"""The screens of puzzles, the daily deal and progress, and what they draw."""
