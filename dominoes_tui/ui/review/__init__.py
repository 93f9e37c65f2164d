"""The review's screens and their parts."""
