"""The lesson, puzzles, the daily deal and progress."""
