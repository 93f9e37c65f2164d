"""Dominoes in the terminal. The public names are listed in docs/library.md."""

__version__ = "2.0.0"
