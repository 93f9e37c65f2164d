"""Hints, grades, the review and the tracker. Advice uses only what the player could know."""
