"""Computer players. They are given one seat's view and nothing else."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .levels import choose_move, should_call_muggins
else:

    def __getattr__(name: str) -> object:
        """The tracker needs only `compact` before the first frame, so the search loads on use."""
        if name not in __all__:
            raise AttributeError(name)
        from . import levels

        return getattr(levels, name)


__all__ = ["choose_move", "should_call_muggins"]
