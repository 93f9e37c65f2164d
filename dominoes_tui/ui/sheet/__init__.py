"""The score sheet: its screen, and the paper, pegboard and chart that it draws."""
