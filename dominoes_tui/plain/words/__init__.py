"""The typed game's own words, written to be heard through a screen reader."""
