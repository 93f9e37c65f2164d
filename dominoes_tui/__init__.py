"""Dominoes in the terminal. The public names are listed in docs/library.md."""

__version__ = "1.0.0"
