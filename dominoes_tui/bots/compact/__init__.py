"""The rules again, as bit masks and tables, for speed. A test holds them to the engine."""
