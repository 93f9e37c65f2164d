"""Finds the puzzles that come with the game."""
