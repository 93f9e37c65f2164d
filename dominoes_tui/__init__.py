"""Dominoes in the terminal. The public names are listed in docs/library.md."""
