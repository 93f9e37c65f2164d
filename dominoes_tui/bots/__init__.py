"""Computer players. They are given one seat's view and nothing else."""

from .levels import choose_move, should_call_muggins

__all__ = ["choose_move", "should_call_muggins"]
