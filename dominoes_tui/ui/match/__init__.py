"""The screens of a match in play."""
