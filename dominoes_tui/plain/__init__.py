"""The typed game: lines in and lines out, for screen readers. It holds no rule."""
