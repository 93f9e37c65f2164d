"""The Textual app: the only code that knows about a terminal."""
