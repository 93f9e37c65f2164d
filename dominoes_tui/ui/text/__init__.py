"""The match in words: moves, rules, the score sheet and the lesson."""
