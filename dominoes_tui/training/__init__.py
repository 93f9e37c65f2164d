"""Getting better: puzzles, the daily deal, a rating and progress. None of it knows a screen."""
