"""Saved matches: their list, the standings and the replay viewer."""
