"""Everything said to a player, as plain text."""
