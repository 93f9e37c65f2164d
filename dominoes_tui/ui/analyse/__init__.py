"""Entering a hand from a real table."""
