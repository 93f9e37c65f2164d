"""The drawn parts of the review screen."""
