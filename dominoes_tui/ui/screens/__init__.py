"""The base of every screen, and the few that any feature may open."""
