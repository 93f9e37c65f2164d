"""The first screen, house rules and settings."""
