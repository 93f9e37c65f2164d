"""The score sheet as paper on the felt."""
